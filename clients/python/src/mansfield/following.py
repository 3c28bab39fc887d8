"""A room's stream, and the player's own."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import dataclass
from typing import Any

from mansfield._transport import HEARTBEAT, Json, Transport, path_of
from mansfield.models import Room


@dataclass(frozen=True)
class Frame:
    """One event of a room's stream."""

    event: str
    """`snapshot`, `update`, `presence`, `deadline` or `talk`."""
    data: dict[str, Any]
    room: Room
    """The newest that is known of the room. While the past is told again, it is ahead of `data`."""


@dataclass(frozen=True)
class News:
    """One event of the player's own stream."""

    event: str
    """`standing` each time that it connects; then `matched`, `your_turn`, `notice` and the rest."""
    data: dict[str, Any]


async def follow_room(
    transport: Transport, room: str, after: int | None, invite: str | None = None, linger: bool = False
) -> AsyncGenerator[Frame]:
    state: Json = {}
    if after is not None:
        state = await transport.request("GET", path_of("/v1/rooms/{}", room), query={"invite": invite})
    async with aclosing(transport.follow(room=room, after=after, invite=invite, linger=linger)) as stream:
        async for event, data in stream:
            if event != HEARTBEAT:
                state = _changed(state, event, data)
                yield Frame(event, data, Room.model_validate(state))


async def follow_player(transport: Transport) -> AsyncGenerator[News]:
    async with aclosing(transport.follow()) as stream:
        async for event, data in stream:
            if event != HEARTBEAT:
                yield News(event, data)


def _changed(room: Json, event: str, data: Json) -> Json:
    if event == "snapshot":
        return data
    if event == "deadline" or (event == "update" and data["seq"] > room["seq"]):
        return room | {name: value for name, value in data.items() if name != "events"}
    if event == "presence":
        players = [it | {"connected": it["bot"] or it["id"] in data["connected"]} for it in room["players"]]
        return room | {"players": players}
    return room
