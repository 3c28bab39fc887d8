"""How soon a large Swiss has each round's rooms open, and what other tables notice of it."""

import json
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from typing import Any

from cluster import Cluster, apart, report
from crowds import guests

ENTRANTS, ROUNDS = 1000, 5
# Long enough for the other tables' measurement to begin, and to have the pairing in its middle.
BREAK_SECONDS = 6
OTHERS = ("--matches", 200, "--rate", 500, "--warmup", 2, "--seconds", 8)
TERMS = {"name": "A congress", "game": "vingt-un", "seats": 2, "options": {"deals": 1}, "format": "swiss"}


def play(cluster: Cluster, table: Any, tokens: dict[str, str]) -> None:
    path = f"/v1/rooms/{table['room']}"
    room = cluster.call(path, tokens[table["players"][0]])
    while room["status"] == "playing":
        token = tokens[table["players"][room["to_act"][0]]]
        room = cluster.call(path, token)
        move = {"turn": room["turn"], "move": room["legal"][0]}
        room = cluster.call(f"{path}/moves", token, json.dumps(move).encode())


def swiss() -> None:
    def wait_for(is_wanted: Any) -> Any:
        """By the tournament's first row alone, so that watching it costs next to nothing."""
        shown = cluster.call(f"{path}?top=1", organiser)
        while not is_wanted(shown):
            shown = cluster.call(f"{path}?top=1&after={shown['version']}", organiser)
        return shown

    with apart() as cluster, ThreadPoolExecutor(8) as threads:
        organiser = cluster.guest()
        tokens = {cluster.call("/v1/me", token)["id"]: token for token in guests(cluster, ENTRANTS)}
        more = {"rounds": ROUNDS, "entry_fee": 10, "break_seconds": BREAK_SECONDS, "turn_seconds": 600}
        path = (
            "/v1/tournaments/"
            + cluster.call("/v1/tournaments", organiser, json.dumps(TERMS | more).encode())["id"]
        )
        began, entry = time.time(), f"{path}/entries/me"
        list(threads.map(lambda token: cluster.call(entry, token, b"{}", "PUT"), tokens.values()))
        report("entering", entrants=ENTRANTS, seconds=round(time.time() - began, 1))
        report("other tables alone", **cluster.load(*OTHERS))

        for number in range(1, ROUNDS + 1):
            with subprocess.Popen(cluster.load_command(*OTHERS), stdout=subprocess.PIPE) as others:
                if number == 1:
                    time.sleep(BREAK_SECONDS)
                    due = time.time()
                    cluster.call(f"{path}/start", organiser, b"{}")
                else:
                    due = datetime.fromisoformat(
                        cluster.call(f"{path}?top=1", organiser)["next_round_at"]
                    ).timestamp()
                figures = json.loads(others.communicate()[0])
            # By the rooms' own clocks: from when the round was due until the last of them was opened.
            rooms, last = cluster.sql(
                "SELECT count(*), extract(epoch FROM max((summary::jsonb ->> 'created_at')::timestamptz)) FROM engine.rooms"
                f" WHERE summary::jsonb #>> '{{tournament,round}}' = '{number}'"
            ).split("|")
            told = cluster.sql(
                "SELECT extract(epoch FROM max(at)) FROM gateway.notices"
                f" WHERE type = 'tournament_round' AND about::jsonb ->> 'round' = '{number}'"
            )
            if int(rooms) != ENTRANTS // 2 or not told:
                raise SystemExit(
                    f"round {number} had only {rooms} rooms when the other tables had been measured"
                )
            open_s, told_s = (round(float(moment) - due, 2) for moment in (last, told))
            report("swiss", round=number, rooms=int(rooms), open_s=open_s, told_s=told_s, others=figures)
            tables = [table for table in cluster.call(path, organiser)["tables"] if not table["finished"]]
            list(threads.map(lambda table: play(cluster, table, tokens), tables))
            ended = time.time()
            wait_for(lambda shown: shown["next_round_at"] or shown["settlement"] == "settled")

        prizes = sum(row["prize"] for row in cluster.call(path, organiser)["standings"])
        report("prizes", fish=prizes, paid_s=round(time.time() - ended, 2))
