"""The libraries as their users get them: outside the checkout, from a built package or a git URL."""

import atexit
import functools
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from cluster import ROOT

WAYS = ["package", "git"]
# Nothing may be found in the checkout by accident.
OUTSIDE = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
NODE_TOOLS = ROOT / "clients/typescript/node_modules"
QUIETLY = ["--no-audit", "--no-fund", "--loglevel=error", "--prefer-offline"]


def run(*command, cwd=None, env=OUTSIDE, **more):
    done = subprocess.run(
        command, cwd=cwd, env=env, capture_output=True, text=True, timeout=600, check=False, **more
    )
    assert done.returncode == 0, f"{command}\n{done.stdout}{done.stderr}"
    return done.stdout


def folder():
    made = tempfile.mkdtemp(prefix="mansfield-installed-")
    atexit.register(shutil.rmtree, made, ignore_errors=True)
    return Path(made)


@functools.cache
def repository():
    """The checkout as it stands, committed, so that a change is tested before it is."""
    copy = folder()
    for name in run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT).split(
        "\0"
    ):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@localhost", "-c", "commit.gpgsign=false"]
    for step in "init --quiet", "add .", "commit --quiet --no-verify --message=test":
        run(*git, *step.split(), cwd=copy)
    return copy


@functools.cache
def python_programs(way):
    """The `bin` of a new virtual environment."""
    home = folder()
    source = f"git+{repository().as_uri()}#subdirectory=clients/python"
    if way == "package":
        run(sys.executable, "-m", "build", "--outdir", home / "dist", repository() / "clients/python")
        [source] = home.glob("dist/*.whl")
    run(sys.executable, "-m", "venv", "--without-pip", home)
    run(sys.executable, "-m", "pip", "--python", home / "bin/python", "install", "--no-compile", source)
    return home / "bin"


@functools.cache
def node_project(way):
    """A new project, with the programs of `typescript/` in it."""
    home = folder()
    source = f"git+{repository().as_uri()}"
    if way == "package":
        run("npm", "pack", "--pack-destination", home, cwd=ROOT / "clients/typescript")
        [source] = home.glob("*.tgz")
    shutil.copytree(Path(__file__).with_name("typescript"), home, dirs_exist_ok=True)
    (home / "package.json").write_text('{"type": "module"}')
    run("npm", "install", *QUIETLY, source, cwd=home)
    return home


def examples(language, page="docs/clients.md"):
    return re.findall(rf"^```{language}\n(.*?)^```", (ROOT / page).read_text(), re.DOTALL | re.MULTILINE)
