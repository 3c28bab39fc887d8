#!/usr/bin/env python3
"""Plays one match of any game against the house, knowing no rules: it picks from `legal` at random."""

import argparse
import json
import random
import sys
import time
import urllib.error
import urllib.request
import uuid
from typing import Any

ATTEMPTS = 20


class Refused(Exception):
    """A problem answer."""

    def __init__(self, problem: dict[str, Any]) -> None:
        super().__init__(problem["detail"])
        self.code: str = problem["code"]


def call(url: str, token: str = "", body: dict[str, Any] | None = None) -> Any:
    """GETs, or POSTs `body`. The key, and a move's `turn`, make it safe to send again."""
    headers = {"Content-Type": "application/json", "Idempotency-Key": str(uuid.uuid4())}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    request = urllib.request.Request(url, None if body is None else json.dumps(body).encode(), headers)
    for _ in range(ATTEMPTS):
        try:
            with urllib.request.urlopen(request, timeout=60) as answer:
                return json.load(answer)
        except urllib.error.HTTPError as error:
            if error.code not in (429, 503):
                raise Refused(json.load(error)) from None
            time.sleep(int(error.headers["Retry-After"]))
        except OSError:
            time.sleep(0.5)
    sys.exit(f"{url} does not answer. Is Mansfield running?")


def play(url: str, game: str, seats: int, stake: int, level: str) -> None:
    token = call(f"{url}/v1/guests", body={})["token"]
    terms = {"game": game, "seats": seats, "stake": stake, "bots": seats - 1, "bot_level": level}
    room = call(f"{url}/v1/rooms", token, terms)
    room_url = f"{url}/v1/rooms/{room['id']}"
    print(f"Playing in {room_url}")

    while room["settlement"] == "pending":
        if not room["legal"]:
            time.sleep(0 if room["status"] == "playing" else 0.1)
            room = call(f"{room_url}?wait=30", token)
            continue
        move = random.choice(room["legal"])
        print(json.dumps(move))
        try:
            room = call(f"{room_url}/moves", token, {"turn": room["turn"], "move": move})
        except Refused as refusal:
            if refusal.code != "played_by_house":
                raise
            room = call(room_url, token)

    balance = call(f"{url}/v1/me", token)["balance"]
    print(f"Result {room['net'][room['seat']]:+} fish, leaving {balance}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", default="cassino")
    parser.add_argument("--seats", type=int, default=2)
    parser.add_argument("--stake", type=int, default=10)
    parser.add_argument("--level", default="steady", help="novice, steady or sharp")
    parser.add_argument("--url", default="http://127.0.0.1:8080")
    try:
        play(**vars(parser.parse_args()))
    except Refused as refusal:
        sys.exit(str(refusal))
