"""Decides which rooms a bot sits in."""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from contextlib import aclosing, suppress

from mansfield import dicts
from mansfield.async_client import GIVING_UP_SECONDS, AsyncClient
from mansfield.bot.players import Program, seated
from mansfield.errors import MansfieldError, Refused, Unreachable
from mansfield.models import Me, Room
from mansfield.playing import Choose

log = logging.getLogger("mansfield.bot")

ROOMS = 4
MOST_STAKE = 10
WAIT_SECONDS = 600
SLOW_TURN_SECONDS = 3600
# A bot that fails every time would otherwise go on losing fish, and spoiling others' matches.
MOST_FAILURES_RUNNING = 3
# For what no event tells of: a ticket that has lapsed, a room that never fills, a top-up that is due.
LOOKING_SECONDS = 15


def is_modest(room: Room) -> bool:
    """A small stake, and a clock that does not keep a place for days."""
    return room.stake <= MOST_STAKE and room.turn_seconds < SLOW_TURN_SECONDS


class Runner:
    """Plays every room in which the client's account has a seat, and finds it more.

    It takes the invitations that `accept` approves, and waits in each of `queues`, while it has fewer than `rooms`.
    It enters `tournaments`, whose rooms it always plays. It gives up another's room that has not started in
    `wait_seconds`. After `matches`, it stops.
    """

    def __init__(
        self,
        client: AsyncClient,
        player: Choose | Program,
        *,
        queues: Sequence[dicts.NewTicket] = (),
        tournaments: Sequence[str] = (),
        accept: Callable[[Room], bool] = is_modest,
        rooms: int = ROOMS,
        matches: int | None = None,
        wait_seconds: float = WAIT_SECONDS,
    ) -> None:
        self._client, self._player, self._queues, self._accept = client, player, queues, accept
        self._most_rooms, self._matches_left, self._wait_seconds = rooms, matches, wait_seconds
        self._tournaments = tournaments
        self._playing: dict[str, asyncio.Task[None]] = {}
        # The server may list these for a while yet.
        self._done: set[str] = set()
        # Since when each room has been waiting to start.
        self._waiting: dict[str, float] = {}
        # By the queue's place in `queues`.
        self._tickets: dict[int, str] = {}
        self._failures_running = 0
        self._is_stopping = False
        self._changed = asyncio.Event()

    def stop(self) -> None:
        """`run` returns once the matches in hand are over. To stop at once, cancel it."""
        self._is_stopping = True
        self._changed.set()

    async def run(self) -> None:
        me = await self._client.me()
        if not me.bot_account:
            raise MansfieldError(
                f"{me.name} is not marked as a bot, so others could not tell that a program plays. "
                "Mark the account in the card room, or make one with `mansfield-bot register`."
            )
        log.info("%s is ready at %s, with %d fish.", me.name, self._client.url, me.balance)
        for tournament in self._tournaments:
            await self._enter(tournament)
        listening = asyncio.create_task(self._listen())
        listening.add_done_callback(lambda _: self._changed.set())
        try:
            while not listening.done():
                self._changed.clear()
                try:
                    await self._look()
                except Refused as refusal:
                    if refusal.code != "internal":
                        raise
                    log.warning("The server failed. %s", refusal)
                if self._is_stopping and not self._playing and not self._tickets:
                    break
                with suppress(TimeoutError):
                    async with asyncio.timeout(LOOKING_SECONDS):
                        await self._changed.wait()
            else:
                listening.result()
        finally:
            tasks = [listening, *self._playing.values()]
            for task in tasks:
                task.cancel()
            leaving = [
                asyncio.wait_for(self._client.cancel_ticket(ticket), GIVING_UP_SECONDS)
                for ticket in self._tickets.values()
            ]
            await asyncio.gather(*tasks, *leaving, return_exceptions=True)
        if self._failures_running >= MOST_FAILURES_RUNNING:
            raise MansfieldError(f"The bot failed in {self._failures_running} matches running.")

    async def _listen(self) -> None:
        async with aclosing(self._client.follow_me()) as stream:
            async for news in stream:
                if news.event not in ("your_turn", "turn_taken"):
                    self._changed.set()
                if news.event == "notice" and news.data["type"] == "tournament_finished":
                    log.info(
                        "Tournament %s is over: place %s.", news.data["tournament"], news.data.get("place")
                    )

    async def _enter(self, tournament: str) -> None:
        """It also brings back a bot that missed a round while it was stopped."""
        try:
            await self._client.enter_tournament(tournament)
            log.info("Entered tournament %s.", tournament)
        except Refused as refusal:
            # A runner may be started again with the same flags, long after.
            if refusal.code != "tournament_over":
                raise
            log.info("Tournament %s is over.", tournament)

    async def _look(self) -> None:
        """Works from how things stand, so that no event need be heard."""
        self._note_ended()
        me = await self._client.me()
        self._done &= set(me.rooms)
        await self._note_tickets(me)
        await self._leave_stalled(me)
        if not self._is_stopping:
            for room in me.rooms:
                self._begin(room)
            if me.can_top_up:
                with suppress(Refused):
                    await self._client.request("POST", "/v1/me/top-up")
            for room in me.invitations:
                await self._answer(room)
        for place in range(len(self._queues)):
            await self._keep_ticket(place)

    def _has_place(self, besides: int = 0) -> bool:
        most = self._most_rooms if self._matches_left is None else min(self._most_rooms, self._matches_left)
        return not self._is_stopping and len(self._playing) + besides < most

    def _begin(self, room: str) -> None:
        if room not in self._playing and room not in self._done:
            self._playing[room] = asyncio.create_task(self._play(room))
            self._playing[room].add_done_callback(lambda _: self._changed.set())
            self._waiting[room] = time.monotonic()

    def _note_ended(self) -> None:
        for room in [room for room, task in self._playing.items() if task.done()]:
            task = self._playing.pop(room)
            self._waiting.pop(room, None)
            if not task.cancelled():
                self._done.add(room)
                task.result()
        has_played_all = self._matches_left is not None and self._matches_left <= 0
        self._is_stopping |= has_played_all or self._failures_running >= MOST_FAILURES_RUNNING

    async def _note_tickets(self, me: Me) -> None:
        for place, ticket in list(self._tickets.items()):
            if ticket not in me.tickets:
                await self._forget_ticket(place)

    async def _forget_ticket(self, place: int) -> None:
        if room := (await self._client.ticket(self._tickets.pop(place))).room:
            self._begin(room)

    async def _keep_ticket(self, place: int) -> None:
        # Each ticket may become a room, so it needs a place of its own.
        is_wanted = self._has_place(besides=len(self._tickets.keys() - {place}))
        try:
            if is_wanted and place not in self._tickets:
                self._tickets[place] = (await self._client.create_ticket(**self._queues[place])).id
                log.info("Waiting for a table of %s.", self._queues[place]["game"])
            elif not is_wanted and place in self._tickets:
                await self._client.cancel_ticket(self._tickets[place])
                del self._tickets[place]
        except Refused as refusal:
            if refusal.code == "ticket_matched":
                await self._forget_ticket(place)
            elif refusal.code in ("too_few_fish", "too_many_rooms", "too_many_tickets"):
                log.warning("Cannot queue for %s yet. %s", self._queues[place]["game"], refusal)
            else:
                raise

    async def _answer(self, invitation: str) -> None:
        try:
            room = await self._client.room(invitation)
            if not self._accept(room):
                await self._client.decline(invitation)
                log.info("Declined %s at a stake of %d, in room %s.", room.game, room.stake, room.id)
            elif self._has_place():
                await self._client.join(invitation)
                self._begin(invitation)
        except Refused as refusal:
            log.warning("Cannot sit in room %s. %s", invitation, refusal)
            with suppress(Refused):
                await self._client.decline(invitation)

    async def _leave_stalled(self, me: Me) -> None:
        for room_id, since in list(self._waiting.items()):
            if self._is_stopping or time.monotonic() - since > self._wait_seconds:
                del self._waiting[room_id]
                with suppress(Refused):
                    room = await self._client.room(room_id)
                    if room.status == "waiting" and (self._is_stopping or room.host != me.id):
                        self._playing[room_id].cancel()
                        await self._client.leave(room_id)
                        log.info("Left room %s, which had not started.", room_id)
                        # If it started just then, the next look finds the seat again.
                        me.rooms[:] = [other for other in me.rooms if other != room_id]

    async def _play(self, room_id: str) -> None:
        log.info("Sitting in room %s.", room_id)
        try:
            async with seated(self._player) as choose:
                room = await self._client.play(room_id, choose)
        except Unreachable:
            raise
        except Exception as error:  # noqa: BLE001
            await self._give_up(room_id, error)
            return
        if room.status == "finished" and room.seat is not None:
            log.info("Finished %s in room %s: %+d.", room.game, room_id, room.net[room.seat])
            # Once it has given up, a match that was still in hand does not undo that.
            if self._failures_running < MOST_FAILURES_RUNNING:
                self._failures_running = 0
            if self._matches_left is not None:
                self._matches_left -= 1
        else:
            log.info("Room %s is %s. %s", room_id, room.status, room.void_reason)

    async def _give_up(self, room: str, error: Exception) -> None:
        # A host may take a seat away, which is no fault of the bot's.
        if isinstance(error, Refused) and error.code in ("not_seated", "room_not_found"):
            log.info("No longer seated in room %s.", room)
            return
        self._failures_running += 1
        trace = None if isinstance(error, MansfieldError) else error
        log.error("The house plays on in room %s. %s", room, error, exc_info=trace)
        with suppress(Refused):
            await self._client.leave(room)
