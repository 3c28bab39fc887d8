"""Starting programs, waiting for them, and leaving none behind."""

import contextlib
import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
CHART = CHECKOUT / "deploy/helm/mansfield"
BINARY = os.environ["MANSFIELD"]
BEGAN = time.monotonic()


def say(text):
    print(f"[{time.monotonic() - BEGAN:4.0f} s] {text}", flush=True)


def run(*command, check=True, **options):
    """Gives the output, or with `check=False` the finished process."""
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, check=False, **options)
    if not check:
        return done
    assert done.returncode == 0, f"{command[:4]} failed:\n{done.stdout}{done.stderr}"
    return done.stdout


def wait_for(what, look, seconds=90):
    """Gives the first true answer of `look`."""
    deadline, last = time.monotonic() + seconds, None
    while time.monotonic() < deadline:
        try:
            if last := look():
                return last
        except (OSError, AssertionError) as error:
            last = error
        time.sleep(0.5)
    raise AssertionError(f"waited {seconds} s for {what}; the last answer was {last}")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Programs(contextlib.ExitStack):
    """A temporary folder and the programs that log into it. A failure prints the ends of their logs."""

    def __enter__(self):
        signal.signal(signal.SIGTERM, lambda *_: sys.exit("told to stop"))
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="mansfield-")))
        self.folder.chmod(0o755)
        return self

    def __exit__(self, kind, *rest):
        for log in sorted(self.folder.glob("*.log")) if kind else []:
            lines = log.read_text(errors="replace").splitlines()[-8:]
            print(f"--- {log.name}", *(line[:400] for line in lines), sep="\n", file=sys.stderr)
        return super().__exit__(kind, *rest)

    def start(self, name, *command, env=None, stop_with=signal.SIGKILL, **options):
        with (self.folder / f"{name}.log").open("a") as log:
            inherited = {
                key: it
                for key, it in os.environ.items()
                if not key.startswith(("MANSFIELD_", "OTEL_", "SSL_CERT_"))
            }
            env = inherited | {key: str(value) for key, value in (env or {}).items()}
            process = subprocess.Popen(
                list(map(str, command)), env=env, cwd=self.folder, stdout=log, stderr=log, **options
            )
        self.callback(process.wait)
        self.callback(process.send_signal, stop_with)
        return process

    def log(self, name):
        return (self.folder / f"{name}.log").read_text()


def certify(folder, names):
    """Makes a new authority's ca.crt, and from it tls.crt and tls.key for `names`."""
    folder.mkdir()
    request = [
        "openssl",
        "req",
        "-x509",
        "-days",
        "2",
        "-nodes",
        "-newkey",
        "ec",
        "-pkeyopt",
        "ec_paramgen_curve:prime256v1",
    ]
    authority = "-subj /CN=authority -keyout ../ca.key -out ca.crt -addext keyUsage=keyCertSign"
    run(*request, *authority.split(), cwd=folder)
    server = "-subj /CN=server -keyout tls.key -out tls.crt -CA ca.crt -CAkey ../ca.key"
    extensions = ["-addext", "basicConstraints=CA:FALSE", "-addext", f"subjectAltName={names}"]
    run(*request, *server.split(), *extensions, cwd=folder)
    return folder
