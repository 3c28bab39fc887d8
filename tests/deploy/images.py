"""Images made from this machine's files, since the node has no way to a registry."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from installation import postgres_program
from programs import BINARY, CHECKOUT, run

LAY_OUT = CHECKOUT / "deploy/image-root.sh"


def build_images(folder):
    """Gives their archives, with Mansfield's first."""
    folder.mkdir()
    tools = Path(postgres_program("postgres")).parent
    names = ["postgres", "initdb", "pg_isready", "pg_dump", "pg_restore", "psql"]
    postgres = [tools / name for name in names]
    files = [*postgres, tools.parent / "lib/plpgsql.so", tools.parent / "lib/dict_snowball.so"]
    files += [f"/usr/share/postgresql/{tools.parent.name}", "/usr/share/zoneinfo", "/usr/lib/locale/C.utf8"]
    with ThreadPoolExecutor() as pool:
        builds = [
            pool.submit(mansfield, folder / "mansfield"),
            pool.submit(stand_in, folder / "pause", ["/bin/true"], 'ENTRYPOINT ["/bin/sleep", "86400"]'),
            pool.submit(stand_in, folder / "redis", [shutil.which("redis-server")], "ENV PATH=/bin"),
            pool.submit(stand_in, folder / "postgres", postgres, f"ENV PATH={tools}:/bin", files),
        ]
    return [build.result() for build in builds]


def mansfield(folder):
    """The last stage of the real Dockerfile, with the binary given in place of the first."""
    (folder / "context").mkdir(parents=True)
    run("strip", "-o", folder / "mansfield", BINARY)
    run(LAY_OUT, folder / "built/image", folder / "mansfield")
    dockerfile = CHECKOUT / "deploy/Dockerfile"
    return build(folder, "--file", dockerfile, f"--build-context=built={folder}/built")


def stand_in(folder, programs, instruction, files=()):
    root = folder / "context/root"
    run(LAY_OUT, root, *programs)
    if files:
        run("cp", "--parents", "--recursive", "--dereference", *files, root)
    shutil.copy(shutil.which("busybox"), root / "bin")
    for tool in ["sh", "sleep", "rm", "mv", "chmod"]:
        (root / "bin" / tool).symlink_to("busybox")
    (root / "etc/passwd").write_text(f"{folder.name}:x:999:999::/:\n")
    (root.parent / "Dockerfile").write_text(f"FROM scratch\nCOPY root /\n{instruction}\n")
    return build(folder)


def build(folder, *arguments):
    buildah = ["buildah", f"--root={folder}/store", f"--runroot={folder}/run", "--storage-driver=vfs"]
    archive = folder / "image.tar"
    tag = f"--tag=docker-archive:{archive}:localhost/{folder.name}:local"
    run(*buildah, "bud", "--isolation=chroot", "--pull-never", tag, *arguments, folder / "context")
    return archive
