"""The platform's benchmarks. Each prints lines of JSON; docs/performance.md says what they mean."""

import argparse
import json
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from cluster import BINARY, Cluster, apart, held_to, report, resident_kib, run, together, wait_until
from crowds import deaf, packed, spectators, waiting
from moves import against, peers, roles, up
from records import readers, records
from slow import slow
from swiss import swiss

IDLE_ROOMS = 3000
# With a clock too short for the rooms to leave memory.
IDLE = ("--idle", "--turn-seconds", 3000)
CROWD, ARCHIVE = 50_000, 1_000_000

# Copies of one finished room, dated over the past year, with their seats and the last entry of their logs.
FILL_ARCHIVE = f"""
CREATE TEMP TABLE old AS SELECT (lpad(to_hex(ms), 12, '0') || '7' || left(md5(ms::text), 19))::uuid AS id
FROM (SELECT (extract(epoch FROM now()) * 1000)::bigint - 30000::bigint * n AS ms FROM generate_series({ARCHIVE}, 1, -1) n) times;
CREATE TEMP TABLE model AS SELECT * FROM engine.rooms WHERE status = 'finished' LIMIT 1;
INSERT INTO engine.rooms SELECT old.id, get_byte(uuid_send(old.id), 15), game, status, public, purses, summary, ended_at FROM old, model;
INSERT INTO engine.seats SELECT old.id, player, seats.ended_at FROM old, model JOIN engine.seats ON room = model.id;
INSERT INTO engine.log SELECT old.id, seq, entry FROM old, (SELECT log.* FROM model JOIN engine.log ON room = id WHERE seq = 4) one;
ANALYZE;
"""

PLAIN_LEDGER = """
CREATE TABLE accounts (id int PRIMARY KEY, balance bigint NOT NULL CHECK (balance >= 0));
CREATE TABLE transfers (id uuid PRIMARY KEY, payer int NOT NULL, payee int NOT NULL, amount bigint NOT NULL);
INSERT INTO accounts SELECT n, 1000000000 FROM generate_series(0, 999) n;
"""
PLAIN_TRANSFER = r"""
\set payer random(0, :accounts - 1)
\set payee (:payer + random(1, :accounts - 1)) % :accounts
BEGIN;
SELECT FROM accounts WHERE id IN (:payer, :payee) ORDER BY id FOR UPDATE;
UPDATE accounts SET balance = balance - 1 WHERE id = :payer;
UPDATE accounts SET balance = balance + 1 WHERE id = :payee;
INSERT INTO transfers VALUES (gen_random_uuid(), :payer, :payee, 1);
COMMIT;
"""


def paced() -> None:
    with together() as cluster:
        report("paced", **cluster.load("--matches", 5000, "--rate", 2000, "--seconds", 20))


def memory() -> None:
    for transport in ("socket", "sse"):
        idle_rooms(transport)


def idle_rooms(transport: str) -> None:
    with apart() as cluster:
        cluster.load("--transport", transport, "--matches", 10, "--seconds", 1, "--warmup", 0)
        before = [resident_kib(process) for _, process in cluster.processes]
        command = cluster.load_command(
            "--transport", transport, *IDLE, "--matches", IDLE_ROOMS, "--seconds", 12
        )
        with subprocess.Popen(command, stdout=subprocess.PIPE) as holder:
            wait_until(
                lambda: (
                    int(cluster.sql("SELECT count(*) FROM engine.rooms WHERE status = 'playing'"))
                    >= IDLE_ROOMS
                )
            )
            time.sleep(8)
            grown = {
                role: (resident_kib(it) - was) / IDLE_ROOMS
                for (role, it), was in zip(cluster.processes, before, strict=True)
            }
            errors = json.loads(holder.communicate()[0])["errors"]
        report(
            "memory",
            transport=transport,
            kib_a_room={role: round(kib, 1) for role, kib in grown.items()},
            in_all=round(sum(grown.values()), 1),
            errors=errors,
        )


def lobby_ms(cluster: Cluster) -> dict[str, float]:
    token = cluster.guest()

    def once(query: str) -> float:
        began = time.perf_counter()
        cluster.call(f"/v1/rooms?{query}", token)
        return 1000 * (time.perf_counter() - began)

    queries = ("", "status=waiting", "game=cassino&status=finished")
    return {
        query or "live": round(statistics.median(once(query) for _ in range(200)), 2) for query in queries
    }


def tenfold() -> None:
    with apart(engines=2) as cluster:
        report("usual", **cluster.load("--seconds", 10), lobby_ms=lobby_ms(cluster))
        cluster.load(*IDLE, "--no-streams", "--matches", CROWD, "--seconds", 1)
        cluster.sql(FILL_ARCHIVE)
        cluster.sql("CHECKPOINT")
        report("tenfold", **cluster.load("--seconds", 10), lobby_ms=lobby_ms(cluster))
        live = cluster.sql("SELECT count(*) FROM engine.rooms WHERE ended_at IS NULL")
        began = time.monotonic()
        cluster.of("engine")[0].kill()
        wait_until(
            lambda: (
                cluster.sql(
                    "SELECT count(*) FROM engine.shards JOIN engine.engines ON owner = id GROUP BY id"
                )
                == "256"
            )
        )
        owned = time.monotonic() - began
        wait_until(lambda: cluster.sql("SELECT live_rooms FROM engine.engines") == live)
        report(
            "takeover",
            rooms=int(live) // 2,
            owned_s=round(owned, 1),
            all_loaded_s=round(time.monotonic() - began, 1),
        )


def engines() -> None:
    for count in (1, 2, 4):
        with apart(count) as cluster, held_to(cluster.of("engine"), percent_of_a_core=5):
            report("engines", engines=count, **cluster.load("--matches", 200, "--seconds", 10, "--warmup", 3))


def ledger() -> None:
    transfers = str(Path(BINARY).with_name("examples") / "transfers")
    with together() as cluster, tempfile.NamedTemporaryFile("w") as script:
        cluster.sql(PLAIN_LEDGER)
        script.write(PLAIN_TRANSFER)
        script.flush()
        for accounts in ("1000", "10"):
            flags = ["-n", "-Mprepared", "-c16", "-T5", f"-Daccounts={accounts}", "-f", script.name]
            plain = run("pgbench", *flags, cluster.stores["MANSFIELD_DATABASE_URL"]).split("tps = ")[1]
            ours = [
                run(transfers, "--accounts", accounts, "--seconds", "5", "--batch", batch)
                for batch in ("1", "8")
            ]
            single, batched = (int(said.split()[0]) for said in ours)
            report(
                "ledger",
                accounts=int(accounts),
                plain=round(float(plain.split()[0])),
                one_a_call=single,
                eight_a_call=batched,
            )
    report("statements", said=run(transfers, "--statements").splitlines())


BY_TURNS: dict[str, Callable[[int, int], None]] = {it.__name__: it for it in (up, roles, peers)}
ONCE: dict[str, Callable[[], None]] = {
    it.__name__: it
    for it in (
        paced,
        memory,
        waiting,
        spectators,
        deaf,
        packed,
        slow,
        swiss,
        records,
        readers,
        tenfold,
        engines,
        ledger,
    )
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    is_comparison = sys.argv[1:2] == ["against"]
    parser.add_argument("names", nargs=1 if is_comparison else "+", choices=[*BY_TURNS, *ONCE, "against"])
    if is_comparison:
        parser.add_argument("file", help="the other `mansfield`")
    parser.add_argument("--runs", type=int, default=5, help="of each work that takes turns")
    parser.add_argument("--seconds", type=int, default=15, help="of each such run, after warming up")
    asked = parser.parse_args()
    if asked.runs < 1 or asked.seconds < 2:
        parser.error("--runs must be at least 1, and --seconds at least 2")
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    for name in asked.names:
        if name in ONCE:
            ONCE[name]()
        elif name in BY_TURNS:
            BY_TURNS[name](asked.runs, asked.seconds)
        elif other := is_comparison and shutil.which(Path(asked.file).resolve()):
            against(other, asked.runs, asked.seconds)
        else:
            parser.error("`against` comes first, and is followed by a program")


if __name__ == "__main__":
    main()
