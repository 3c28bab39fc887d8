#!/usr/bin/env python3
"""Plays one match of any game against the house, knowing no rules: it picks from `legal` at random.

It needs the library: pip install ./clients/python
"""

import argparse
import json
import random
import sys
import time
from typing import Any

from mansfield import Client, MansfieldError, Turn
from mansfield.dicts import BotLevel


def choose(room: Turn) -> dict[str, Any]:
    move = random.choice(room.legal)
    print(json.dumps(move))
    return move


def play(url: str, game: str, seats: int, stake: int, level: BotLevel) -> None:
    client = Client.guest(url)
    room = client.open_room(game=game, seats=seats, stake=stake, bots=seats - 1, bot_level=level)
    print(f"Playing in {client.url}/v1/rooms/{room.id}")
    ended = client.play(room.id, choose)

    # The fish reach the wallet a moment after the last move.
    while client.room(room.id).settlement == "pending":
        time.sleep(0.1)
    print(f"Result {ended.net[ended.seat or 0]:+} fish, leaving {client.me().balance}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", default="cassino")
    parser.add_argument("--seats", type=int, default=2)
    parser.add_argument("--stake", type=int, default=10)
    parser.add_argument("--level", default="steady", help="novice, steady or sharp")
    parser.add_argument("--url", default="http://127.0.0.1:8080")
    try:
        play(**vars(parser.parse_args()))
    except (MansfieldError, ValueError) as error:
        sys.exit(str(error))
