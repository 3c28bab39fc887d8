"""Starts the platform on loopback for a benchmark, with a Postgres that syncs every commit."""

import json
import os
import secrets
import socket
import subprocess
import tempfile
import time
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

BINARY = os.environ.get("MANSFIELD", "target/release/mansfield")
# Every limit is counted. Only the budgets that a tireless crowd from one address would spend are widened.
USUAL = {
    "MANSFIELD_RATE_LIMIT": ",".join(
        f"{it}=1000000/60" for it in ("moves", "requests", "address", "sign_ups")
    ),
    "RUST_LOG": "warn",
}
Process = subprocess.Popen[str]


@dataclass
class Cluster:
    url: str
    stores: dict[str, str]
    data: Path
    processes: list[tuple[str, Process]] = field(default_factory=list)

    def of(self, role: str) -> list[Process]:
        return [process for name, process in self.processes if name == role]

    def sql(self, statement: str) -> str:
        return run(
            "psql", "-qAtX", "-vON_ERROR_STOP=1", self.stores["MANSFIELD_DATABASE_URL"], "-c", statement
        )

    def silence_the_keeper(self) -> None:
        """With the roles apart, the idle `mansfield up` that keeps the stores is not to be counted."""
        self.sql("ALTER DATABASE postgres SET log_statement = 'none'")
        self.sql("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = 'postgres'")

    def store_pids(self) -> dict[str, int]:
        redis = run(
            "redis-cli",
            "--no-auth-warning",
            "-u",
            self.stores["MANSFIELD_REDIS_URL"].replace("//:", "//default:"),
            "info",
            "server",
        )
        postgres = next(self.data.glob("*/postmaster.pid")).read_text()
        return {"postgres": int(postgres.split()[0]), "redis": int(redis.split("process_id:")[1].split()[0])}

    def guest(self) -> str:
        return str(self.call("/v1/guests", body=b"{}")["token"])

    def load_command(self, *flags: object) -> list[str]:
        return [BINARY, "load", "--json", "--url", self.url, *map(str, flags)]

    def load(self, *flags: object) -> Any:
        return json.loads(run(*self.load_command(*flags)))

    def call(self, path: str, token: str = "", body: bytes | None = None, method: str | None = None) -> Any:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        with urllib.request.urlopen(
            urllib.request.Request(self.url + path, body, headers, method=method), timeout=60
        ) as answer:
            return json.loads(answer.read() or "null")


def report(work: str, **figures: object) -> None:
    print(json.dumps({"work": work, **figures}), flush=True)


def run(*command: str) -> str:
    done = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=False)
    if done.returncode != 0:
        raise SystemExit(f"{Path(command[0]).name} failed: {done.stdout}")
    return done.stdout.strip()


def wait_until(holds: Callable[[], object], seconds: float = 120) -> None:
    give_up = time.monotonic() + seconds
    while not holds():
        if time.monotonic() > give_up:
            raise SystemExit("gave up waiting")
        time.sleep(0.1)


@contextmanager
def started(command: list[str], settings: dict[str, str]) -> Iterator[tuple[Process, str]]:
    """The process, and the address that it printed."""
    own = {name: value for name, value in os.environ.items() if not name.startswith("MANSFIELD_")}
    with subprocess.Popen(command, env=own | USUAL | settings, stdout=subprocess.PIPE, text=True) as it:
        try:
            assert it.stdout
            yield it, it.stdout.readline().split()[-1]
        finally:
            it.terminate()


@contextmanager
def together(binary: str = BINARY) -> Iterator[Cluster]:
    """`mansfield up`. Whichever binary serves, the load comes from BINARY."""
    with (
        tempfile.TemporaryDirectory(prefix="mansfield-bench-") as data,
        started([binary, "up", "--data", data, "--listen", "127.0.0.1:0"], {}) as (process, url),
    ):
        stores = dict(line.split("=", 1) for line in Path(data, "urls.env").read_text().splitlines())
        yield Cluster(url, stores, Path(data), [("up", process)])


@contextmanager
def apart(engines: int = 1, **own: str) -> Iterator[Cluster]:
    """Each role as its own process, in a database of their own beside that of an idle `mansfield up`."""
    with together() as idle, ExitStack() as running:
        idle.sql("CREATE DATABASE apart")
        database = idle.stores["MANSFIELD_DATABASE_URL"].rsplit("/", 1)[0] + "/apart"
        run(BINARY, "migrate", "--database-url", database)
        roles = [
            (role, free_address()) for role in ["ledger", *["engine"] * engines, "matchmaking", "gateway"]
        ]
        settings = idle.stores | {
            "MANSFIELD_DATABASE_URL": database,
            "MANSFIELD_SERVICE_SECRET": secrets.token_hex(),
        }
        settings |= own
        for role in ("ledger", "engine", "matchmaking"):
            settings[f"MANSFIELD_{role.upper()}_URL"] = ",".join(
                f"http://{at}" for name, at in roles if name == role
            )
        cluster = Cluster(f"http://{roles[-1][1]}", settings, idle.data)
        for role, address in roles:
            process, _ = running.enter_context(
                started([BINARY, "serve", role, "--listen", address], settings)
            )
            cluster.processes.append((role, process))
        owners = "SELECT count(*) FROM (SELECT FROM engine.shards GROUP BY owner HAVING owner IS NOT NULL"
        wait_until(lambda: cluster.sql(f"{owners} AND count(*) = 256 / {engines}) even") == str(engines))
        time.sleep(1.5)
        yield cluster


def free_address() -> str:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return f"127.0.0.1:{listener.getsockname()[1]}"


def resident_kib(process: Process) -> int:
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.split("RssAnon:")[1].split()[0])


@contextmanager
def held_to(processes: list[Process], percent_of_a_core: int) -> Iterator[None]:
    """Puts each process in a control group of its own. It needs root."""
    version_one = Path("/sys/fs/cgroup/cpu")
    root = version_one if version_one.is_dir() else version_one.parent
    period, quota = 20_000, 200 * percent_of_a_core
    limits = (
        {"cpu.cfs_period_us": period, "cpu.cfs_quota_us": quota}
        if root == version_one
        else {"cpu.max": f"{quota} {period}"}
    )
    with ExitStack() as undo:
        for process in processes:
            group = root / f"mansfield-bench-{process.pid}"
            group.mkdir()
            undo.callback(group.rmdir)
            for name, limit in limits.items():
                (group / name).write_text(str(limit))
            (group / "cgroup.procs").write_text(str(process.pid))
            undo.callback((root / "cgroup.procs").write_text, str(process.pid))
        yield
