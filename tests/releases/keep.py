"""Keeps what this release stores, for later ones to open: `MANSFIELD=BINARY python3 tests/releases/keep.py`.

The database has a finished and a live room of every game, a waiting room, a waiting ticket, ratings, and a
settlement that the ledger has not yet heard of. Two more players are friends, have a club whose tournament is in its
second round, and have each had a try at the daily deal.
What the release promises to programs goes in `contract-VERSION`, whose `rust.rs` needs a `[[test]]` in Cargo.toml.
"""

import json
import random
import shutil
import sys
import time
from pathlib import Path

HERE = Path(__file__).parent
sys.path.insert(0, str(HERE.parents[1] / "benches" / "platform"))

from cluster import BINARY, apart, run, wait_until

NAMES = ["Fanny", "Edmund", "Mary", "Henry"]
CLUB = ["Maria", "Julia"]
PASSWORD = "the east room"
TABLES = [
    ("cassino", 2, {"target": 1}),
    ("speculation", 3, {"deals": 4}),
    ("whist", 4, {"variant": "short", "rubber": False}),
    ("cribbage", 2, {}),
    ("vingt-un", 3, {"deals": 6}),
    ("commerce", 3, {"deals": 3}),
    ("quadrille", 4, {"deals": 1}),
    ("modern-casino", 2, {"target": 1}),
    ("piquet", 2, {}),
    ("loo", 3, {"deals": 3}),
]

folder = HERE / run(BINARY, "--version").split()[1]
folder.mkdir()
contract, root = HERE / f"contract-{folder.name}", HERE.parents[1]
contract.mkdir()
shutil.copy(root / "docs/openapi.json", contract)
(contract / "help.txt").write_text(run(sys.executable, f"{root}/tests/compatibility/flags.py", BINARY) + "\n")
(contract / "rust.rs").write_text(run(sys.executable, f"{HERE}/public_items.py") + "\n")
run("buf", "build", f"{root}/proto", "--exclude-source-info", "--output", f"{contract}/protos.binpb")
with apart(MANSFIELD_BOT_DELAY_MS="0") as cluster:

    def post(path, token, **body):
        return cluster.call(path, token, json.dumps(body).encode())

    def seat(game, seats, options, players=None):
        terms = {"game": game, "seats": seats, "stake": 3, "options": options, "turn_seconds": 86400}
        room = f"/v1/rooms/{post('/v1/rooms', tokens[0], seed='a seed', **terms)['id']}"
        for token in tokens[1 : players or seats]:
            post(f"{room}/seats", token)
        return room

    def play(room, tokens, most=10_000):
        for _ in range(most):
            looks = ((token, cluster.call(room, token)) for token in tokens)
            token, seen = next(((token, seen) for token, seen in looks if seen["legal"]), (None, None))
            if not seen:
                return
            post(f"{room}/moves", token, turn=seen["turn"], move=random.choice(seen["legal"]))

    def register(names):
        return [post("/v1/accounts", "", name=name, password=PASSWORD)["token"] for name in names]

    def hold_an_evening(members):
        organiser, ids = members[0], [cluster.call("/v1/me", token)["id"] for token in members]
        club = post("/v1/clubs", organiser, name="Sotherton")
        terms = {"game": "cassino", "options": {"target": 1}, "turn_seconds": 86400, "break_seconds": 0}
        terms |= {"name": "Theatricals", "club": club["id"], "format": "swiss", "rounds": 2, "entry_fee": 10}
        path = f"/v1/tournaments/{post('/v1/tournaments', organiser, **terms)['id']}"
        for token, other in zip(members, reversed(ids), strict=True):
            cluster.call(f"/v1/me/friends/{other}", token, b"{}", "PUT")
            cluster.call(f"{path}/entries/me", token, json.dumps({"invite": club["invite"]}).encode(), "PUT")
            daily = f"/v1/rooms/{post('/v1/daily/cassino', token)['id']}"
            while cluster.call(f"{daily}?wait=30", token)["legal"]:
                play(daily, [token])
        post(f"{path}/start", organiser)
        for number, most in enumerate([10_000, 2]):
            wait_until(lambda number=number: len(cluster.call(path, organiser)["tables"]) > number)
            play(f"/v1/rooms/{cluster.call(path, organiser)['tables'][number]['room']}", members, most)

    hold_an_evening(register(CLUB))
    tokens = register(NAMES)
    for table in TABLES:
        room = seat(*table)
        play(room, tokens)
        (folder / f"{table[0]}.json").write_text(json.dumps(cluster.call(f"{room}/record", tokens[0])) + "\n")
        play(seat(*table), tokens, most=2)
    seat("whist", 4, {}, players=2)
    unsettled = seat(*TABLES[0])
    wait_until(lambda: cluster.sql("SELECT count(*) FROM engine.outbox") == "0")
    time.sleep(3)
    post("/v1/tickets", tokens[0], game="commerce", seats=12, stake=1)
    cluster.of("ledger")[0].kill()
    play(unsettled, tokens)
    dump = run(
        "pg_dump", "--inserts", "--no-owner", "--no-privileges", cluster.stores["MANSFIELD_DATABASE_URL"]
    )
    # Without psql's own commands and the comments, it is plain SQL.
    lines = [line for line in dump.splitlines() if line and not line.startswith(("\\", "--"))]
    (folder / "database.sql").write_text("\n".join(lines) + "\n")
