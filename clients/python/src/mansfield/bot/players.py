"""What chooses a bot's moves in one room: a function, or a program that speaks the arena's line protocol."""

import asyncio
import inspect
import json
import os
import signal
import threading
from collections.abc import AsyncIterator, Awaitable
from concurrent.futures import Future
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

from mansfield.errors import MansfieldError
from mansfield.playing import Choose, Move, Turn

TOLD = {"seat", "view", "legal", "events", "game", "seats", "stake", "options", "scores"}
LONGEST_ANSWER_BYTES = 16 << 10
QUOTED_CHARACTERS = 200
LEAVING_SECONDS = 1


class ProgramFailed(MansfieldError):
    """An outside program ended, kept silent, or answered with something that is no move."""


@dataclass(frozen=True)
class Program:
    """A shell command, which is started once for each room."""

    command: str


@asynccontextmanager
async def seated(player: Choose | Program) -> AsyncIterator[Choose]:
    if not isinstance(player, Program):
        yield lambda turn: _think(player, turn)
        return
    pipe = asyncio.subprocess.PIPE
    # In a session of its own, so that Ctrl-C leaves it to finish its match, and its children can be ended with it.
    process = await asyncio.create_subprocess_shell(
        player.command, stdin=pipe, stdout=pipe, limit=LONGEST_ANSWER_BYTES, start_new_session=True
    )
    try:
        yield lambda turn: _ask(process, turn)
    finally:
        await _dismiss(process)


async def _think(choose: Choose, turn: Turn) -> Move:
    """On a thread, so that one room's thinking holds up no other; and not a pool's, which would hold up the exit."""
    chosen: Future[Move | Awaitable[Move]] = Future()
    chosen.set_running_or_notify_cancel()

    def work() -> None:
        try:
            chosen.set_result(choose(turn))
        except StopIteration as error:
            # No future of asyncio's can carry it, and `next(...)` over no legal move raises it.
            chosen.set_exception(
                RuntimeError("The function raised StopIteration.").with_traceback(error.__traceback__)
            )
        except BaseException as error:  # noqa: BLE001
            chosen.set_exception(error)

    threading.Thread(target=work, daemon=True).start()
    move = await asyncio.wrap_future(chosen)
    return await move if inspect.isawaitable(move) else move


async def _ask(process: asyncio.subprocess.Process, turn: Turn) -> Move:
    assert process.stdin and process.stdout
    line = ""
    try:
        async with asyncio.timeout(turn.turn_seconds):
            process.stdin.write(turn.model_dump_json(include=TOLD).encode() + b"\n")
            while not line:
                if not (read := await process.stdout.readline()):
                    raise ProgramFailed(
                        f"The program ended, with status {await process.wait()}, and made no move."
                    )
                line = read.decode("utf-8-sig", errors="replace").strip()
    except TimeoutError:
        raise ProgramFailed(
            f"The program made no move in {turn.turn_seconds} seconds. Does it flush each line that it writes?"
        ) from None
    except ValueError:
        raise ProgramFailed(f"The program wrote a line of over {LONGEST_ANSWER_BYTES} bytes.") from None
    with suppress(ValueError, RecursionError):
        if isinstance(move := json.loads(line), dict):
            return move
    raise ProgramFailed(
        f"The program wrote {line[:QUOTED_CHARACTERS]!r}, which is no JSON object. Its own messages go to stderr."
    )


async def _dismiss(process: asyncio.subprocess.Process) -> None:
    assert process.stdin
    process.stdin.close()
    try:
        with suppress(TimeoutError):
            await asyncio.wait_for(process.wait(), LEAVING_SECONDS)
    finally:
        with suppress(ProcessLookupError, PermissionError):
            if hasattr(os, "killpg"):
                os.killpg(process.pid, signal.SIGKILL)
            else:
                process.kill()
        with suppress(TimeoutError):
            await asyncio.wait_for(process.communicate(), LEAVING_SECONDS)
