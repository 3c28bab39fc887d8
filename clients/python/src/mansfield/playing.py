"""Playing a match to its end."""

import inspect
from collections.abc import Awaitable, Callable, Mapping
from contextlib import aclosing
from typing import Any, TypeAlias

from mansfield._transport import Json, Transport, path_of
from mansfield.errors import Refused
from mansfield.following import follow_room
from mansfield.models import Room, View

Move: TypeAlias = Mapping[str, Any]


class Turn(Room):
    """The room, when it waits for the player's move."""

    seat: int
    turn: int
    view: View
    events: list[dict[str, Any]]
    """What the seat has seen since it was last asked; the first time, since the room was opened."""


Choose: TypeAlias = Callable[[Turn], Move | Awaitable[Move]]


async def play(transport: Transport, room_id: str, choose: Choose) -> Room:
    path = path_of("/v1/rooms/{}", room_id)
    events: list[Json] = []
    # The stream lags behind the answers, so it still shows turns that are known to be over.
    known_seq = 0
    async with aclosing(follow_room(transport, room_id, after=0)) as frames:
        async for frame in frames:
            if frame.event not in ("snapshot", "update"):
                continue
            room = frame.room
            if room.seat is None:
                raise Refused.locally(
                    403, "not_seated", f"You have no seat in room {room_id}. Join it first."
                )
            events += frame.data.get("events", [])
            if frame.event == "snapshot":
                # Only a server that was restored from a backup sends one here.
                known_seq = 0
            if frame.data["seq"] < max(room.seq, known_seq) or not room.legal or room.paused_until:
                continue
            move = choose(Turn.model_validate({**dict(room), "events": events}))
            events = []
            made = {
                "turn": room.turn,
                "move": dict(_checked(await move if inspect.isawaitable(move) else move)),
            }
            try:
                known_seq = (await transport.request("POST", f"{path}/moves", made))["seq"]
            except Refused as refusal:
                if refusal.status not in (409, 422):
                    raise
                # The clock, a pause or another player may have come first. Otherwise the move was wrong.
                known_seq = (await transport.request("GET", path))["seq"]
                if known_seq == room.seq:
                    raise
    return Room.model_validate(await transport.request("GET", path))


def _checked(move: object) -> Move:
    if not isinstance(move, Mapping):
        raise TypeError(f"A move is a dict, such as one of `room.legal`, and {move!r} is not.")
    return move
