"""What a stream of records costs the gateway, and those who are playing."""

import json
import statistics
import threading
import time
import urllib.request
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import takewhile

from cluster import Cluster, apart, report, resident_kib, wait_until

RECORDS, READINGS = 100_000, 10
READERS, RATE, TURNS = 8, 500, 3
FINISHED = "FROM engine.rooms WHERE status = 'finished'"
# A shuffle follows from its room's id, unless the log names another. A copy must be dealt what its model was.
NAME_SHUFFLE = """
UPDATE engine.log SET entry = replace(entry, '"charter":{', '"charter":{"shuffled_as":"' || room || '",') WHERE seq = 1
"""
# Copies of the packed match, a second apart.
COPY = """
WITH model AS (SELECT * FROM engine.rooms JOIN engine.packed_logs ON room = id), new AS (
    INSERT INTO engine.rooms (id, shard, game, status, public, purses, summary, ended_at)
    SELECT gen_random_uuid(), shard, game, status, public, purses, summary, ended_at - make_interval(secs => n)
    FROM model, generate_series(1, {count}) n RETURNING id
) INSERT INTO engine.packed_logs (room, seq, entry, packed) SELECT new.id, seq, entry, packed FROM new, model;
ANALYZE;
"""


def fill(cluster: Cluster, **terms: object) -> None:
    token = cluster.guest()
    room = cluster.call("/v1/rooms", token, json.dumps(terms | {"stake": 1, "bot_level": "novice"}).encode())
    path = f"/v1/rooms/{room['id']}"
    while (room := cluster.call(f"{path}?wait=30", token))["settlement"] != "settled":
        if room["legal"]:
            move = {"turn": room["turn"], "move": room["legal"][-1]}
            cluster.call(f"{path}/moves", token, json.dumps(move).encode())
    cluster.sql(NAME_SHUFFLE)
    cluster.sql("UPDATE engine.rooms SET ended_at = ended_at - interval '8 days'")
    wait_until(lambda: cluster.sql("SELECT count(*) FROM engine.packed_logs") == "1")
    cluster.sql(COPY.format(count=RECORDS - 1))


def lines(cluster: Cluster, token: str) -> Iterator[bytes]:
    request = urllib.request.Request(
        f"{cluster.url}/v1/records", headers={"Authorization": f"Bearer {token}"}
    )
    with urllib.request.urlopen(request, timeout=120) as answer:
        yield from answer


def stream_all(cluster: Cluster) -> None:
    watched = {role: cluster.of(role)[0] for role in ("gateway", "engine")}
    kib = {role: [resident_kib(it)] for role, it in watched.items()}
    began, rooms, count, size = time.monotonic(), set(), 0, 0
    for count, line in enumerate(lines(cluster, cluster.guest()), 1):
        rooms.add(json.loads(line)["room"])
        size += len(line)
        if count % (RECORDS // READINGS) == 0:
            for role, it in watched.items():
                kib[role].append(resident_kib(it))
    finished = set(cluster.sql(f"SELECT id {FINISHED}").split())
    report(
        "records",
        lines=count,
        missed=len(finished - rooms),
        repeated=count - len(rooms),
        mib=size >> 20,
        seconds=round(time.monotonic() - began),
        resident_kib=kib,
    )


def play_beside(cluster: Cluster, readers: int) -> dict[str, float]:
    done = threading.Event()

    def read(token: str) -> int:
        return sum(1 for _ in takewhile(lambda _: not done.is_set(), lines(cluster, token)))

    with ThreadPoolExecutor(READERS) as threads:
        counts, began = threads.map(read, [cluster.guest() for _ in range(readers)]), time.monotonic()
        try:
            played = cluster.load("--transport", "socket", "--rate", RATE, "--warmup", 2, "--seconds", 8)
        finally:
            done.set()
        seconds = time.monotonic() - began
    return {it: played[it] for it in ("p50_ms", "p99_ms")} | {"records_per_s": round(sum(counts) / seconds)}


def records() -> None:
    with apart(MANSFIELD_BOT_DELAY_MS="0", MANSFIELD_RECORDS_PERCENT="100") as cluster:
        fill(cluster, game="commerce", seats=3, bots=2, options={"deals": 1})
        stream_all(cluster)


def readers() -> None:
    with apart(MANSFIELD_BOT_DELAY_MS="0") as cluster:
        fill(cluster, game="cassino", seats=2, bots=1, options={"target": 1})
        wait_until(lambda: cluster.sql(f"SELECT count(*) {FINISHED} AND published_at IS NULL") == "0", 300)
        runs = [{count: play_beside(cluster, count) for count in (0, READERS)} for _ in range(TURNS)]
        for count, figures in runs[0].items():
            report(
                "readers",
                readers=count,
                **{it: statistics.median(run[count][it] for run in runs) for it in figures},
            )
