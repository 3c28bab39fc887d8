"""`mansfield-bot`."""

import argparse
import asyncio
import getpass
import importlib
import logging
import os
import runpy
import signal
import sys
from typing import Any

from mansfield import dicts
from mansfield.async_client import AsyncClient
from mansfield.bot.players import Program
from mansfield.bot.runner import MOST_STAKE, ROOMS, SLOW_TURN_SECONDS, WAIT_SECONDS, Runner, log
from mansfield.errors import MansfieldError, Refused
from mansfield.models import Room
from mansfield.playing import Choose

KEY = "MANSFIELD_KEY"
# Long enough for any upgrade.
PATIENCE_SECONDS = 3600


def main() -> None:
    given = _parser().parse_args()
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%X")
    logging.getLogger("mansfield").setLevel(logging.INFO)
    try:
        if given.command == "register":
            password = getpass.getpass() if sys.stdin.isatty() else sys.stdin.readline().rstrip("\r\n")
            print(asyncio.run(_register(given, password)))
        else:
            asyncio.run(_play(given, _player(given.player)))
    except (MansfieldError, ValueError) as error:
        sys.exit(f"mansfield-bot: {error}")
    except (KeyboardInterrupt, asyncio.CancelledError):
        sys.exit(130)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="mansfield-bot", description="Keeps a bot at play on a Mansfield server."
    )
    commands = parser.add_subparsers(dest="command", required=True)
    about = "Makes an account that is marked as a bot, or signs in to it, and prints a new key. Asks for a password."
    register = commands.add_parser("register", help=about, description=about)
    register.add_argument("name")
    about = f"Plays with the key in {KEY}. Ctrl-C stops it after the matches in hand, and another at once."
    play = commands.add_parser("play", help=about, description=about)
    for command in register, play:
        command.add_argument("--url", default="http://127.0.0.1:8080", help="the server (%(default)s)")
    add = play.add_argument
    add("player", help="exec:COMMAND, FILE.py:FUNCTION or MODULE:FUNCTION")
    add(
        "--queue",
        action="append",
        default=[],
        metavar="GAME",
        help="wait for tables of this game; repeatable",
    )
    add("--seats", type=_count, help="at those tables (the game's usual number)")
    add("--stake", type=_count, default=1, help="at those tables (%(default)s)")
    add("--bots-after-seconds", type=int, metavar="SECONDS", help="then let the house fill the table (never)")
    add("--tournament", action="append", default=[], metavar="ID", help="enter it; repeatable")
    add("--game", action="append", default=[], help="accept invitations to this game alone; repeatable (any)")
    add("--most-stake", type=int, default=MOST_STAKE, metavar="FISH", help="in an invitation (%(default)s)")
    add("--slow", action="store_true", help="accept invitations with a clock of an hour or more")
    add(
        "--wait-seconds",
        type=_count,
        default=WAIT_SECONDS,
        metavar="SECONDS",
        help="for a start (%(default)s)",
    )
    add("--rooms", type=_count, default=ROOMS, help="how many to play at once (%(default)s)")
    add("--matches", type=_count, help="stop after this many (never)")
    return parser


def _count(text: str) -> int:
    if not text.strip().isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1")
    return int(text)


def _player(named: str) -> Choose | Program:
    if named.startswith("exec:") and (command := named.removeprefix("exec:").strip()):
        return Program(command)
    place, _, name = named.rpartition(":")
    if not place or not name.isidentifier():
        raise ValueError(
            f"{named!r} names no player. Give exec:COMMAND, FILE.py:FUNCTION or MODULE:FUNCTION."
        )
    is_file = place.endswith(".py")
    # As `python` does, so that the player can import its neighbours.
    sys.path.insert(0, os.path.abspath(os.path.dirname(place) if is_file else ""))
    try:
        members: dict[str, Any] = runpy.run_path(place) if is_file else vars(importlib.import_module(place))
    except (OSError, ImportError) as error:
        raise ValueError(f"Cannot load {place}: {error}") from None
    if not callable(members.get(name)):
        raise ValueError(f"{place} has no function {name}.")  # noqa: TRY004
    choose: Choose = members[name]
    return choose


async def _register(given: argparse.Namespace, password: str) -> str:
    try:
        client = await AsyncClient.register(given.url, given.name, password, bot=True)
    except Refused as refusal:
        if refusal.code != "name_taken":
            raise
        try:
            client = await AsyncClient.sign_in(given.url, given.name, password)
        except Refused:
            raise refusal from None
    async with client:
        key = await client.create_key("mansfield-bot")
        await client.request("DELETE", "/v1/sessions/current")
        return key.token


async def _play(given: argparse.Namespace, player: Choose | Program) -> None:
    if not (key := os.environ.get(KEY, "").strip()):
        raise ValueError(f"Set {KEY} to an API key. `mansfield-bot register NAME` makes one.")

    def accept(room: Room) -> bool:
        is_wanted = not given.game or room.game in given.game
        is_brisk = room.turn_seconds < SLOW_TURN_SECONDS
        return is_wanted and room.stake <= given.most_stake and (is_brisk or given.slow)

    async with AsyncClient(given.url, key, patience=PATIENCE_SECONDS) as client:
        usual_seats = {game.id: game.default_seats for game in await client.games()}
        for game in given.queue + given.game:
            if game not in usual_seats:
                raise ValueError(f"There is no game {game!r}. The server has {', '.join(usual_seats)}.")
        queues = [
            dicts.NewTicket(
                game=game,
                seats=given.seats or usual_seats[game],
                stake=given.stake,
                bots_after_seconds=given.bots_after_seconds,
            )
            for game in dict.fromkeys(given.queue)
        ]
        limits = {"rooms": given.rooms, "matches": given.matches, "wait_seconds": given.wait_seconds}
        runner = Runner(client, player, queues=queues, tournaments=given.tournament, accept=accept, **limits)
        running = asyncio.create_task(runner.run())
        _stop_on_signals(runner, running)
        await running


def _stop_on_signals(runner: Runner, running: asyncio.Task[None]) -> None:
    def gently() -> None:
        log.info("Stopping after the matches in hand. Ctrl-C stops at once.")
        runner.stop()

    steps, loop = iter([gently]), asyncio.get_running_loop()
    for number in signal.SIGINT, signal.SIGTERM:
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(next(steps, running.cancel)))
