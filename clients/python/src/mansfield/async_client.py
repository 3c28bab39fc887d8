"""The client, for asyncio."""

import asyncio
from collections.abc import AsyncGenerator, Mapping
from contextlib import aclosing, suppress
from typing import Any, Self, TypeVar, Unpack

from mansfield import dicts, following, models, playing
from mansfield._model import Model
from mansfield._transport import HEARTBEAT, PATIENCE_SECONDS, Transport, path_of
from mansfield.errors import MansfieldError
from mansfield.models import Room

Answer = TypeVar("Answer", bound=Model)

GIVING_UP_SECONDS = 3


class AsyncClient:
    """One player on one server. `token` is a session's or an API key.

    While the server is away or busy, whatever is asked is sent again for `patience` seconds, and is done once.
    """

    def __init__(self, url: str, token: str = "", *, patience: float = PATIENCE_SECONDS) -> None:
        self._transport = Transport(url, token, patience)

    @classmethod
    async def guest(cls, url: str, name: str | None = None, *, patience: float = PATIENCE_SECONDS) -> Self:
        """A new guest. Keep its `token`, which is the only way back in."""
        return await cls(url, patience=patience)._enter("/v1/guests", name=name)

    @classmethod
    async def register(
        cls, url: str, name: str, password: str, *, bot: bool = False, patience: float = PATIENCE_SECONDS
    ) -> Self:
        """A new account. `bot` shows everyone that a program plays it, and cannot be unsaid."""
        return await cls(url, patience=patience)._enter("/v1/accounts", name=name, password=password, bot=bot)

    @classmethod
    async def sign_in(cls, url: str, name: str, password: str, *, patience: float = PATIENCE_SECONDS) -> Self:
        return await cls(url, patience=patience)._enter("/v1/sessions", name=name, password=password)

    @property
    def url(self) -> str:
        return self._transport.url

    @property
    def token(self) -> str:
        return self._transport.token

    async def close(self) -> None:
        await self._transport.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def request(
        self, method: str, path: str, body: object = None, query: Mapping[str, Any] | None = None
    ) -> Any:
        """Any route at all. Gives its JSON as it came, or its text, or None."""
        return await self._transport.request(method, path, body, query)

    async def items(self, path: str, /, **query: object) -> AsyncGenerator[dict[str, Any]]:
        """Each item of any list. A page is fetched when it is reached."""
        while True:
            page = await self.request("GET", path, query=query)
            for item in page["items"]:
                yield item
            if page.get("next") is None:
                return
            query["after"] = page["next"]

    async def me(self) -> models.Me:
        return await self._ask(models.Me, "GET", "/v1/me")

    async def create_key(self, name: str) -> models.IssuedApiKey:
        """A token that can play, but cannot touch the account."""
        return await self._ask(models.IssuedApiKey, "POST", "/v1/me/keys", {"name": name, "scopes": ["play"]})

    async def games(self) -> list[models.GameDescription]:
        return (await self._ask(models.Games, "GET", "/v1/games")).items

    def rooms(
        self, game: str | None = None, status: models.RoomStatus | None = None
    ) -> AsyncGenerator[models.RoomSummary]:
        """The public rooms: without `status`, those that are waiting or playing."""
        return self._each(models.RoomSummary, "/v1/rooms", game=game, status=status)

    def matches(self, player: str, game: str | None = None) -> AsyncGenerator[models.RoomSummary]:
        return self._each(models.RoomSummary, path_of("/v1/players/{}/matches", player), game=game)

    def statement(self) -> AsyncGenerator[models.StatementLine]:
        return self._each(models.StatementLine, "/v1/me/statement")

    def notices(self) -> AsyncGenerator[models.Notice]:
        return self._each(models.Notice, "/v1/me/notices")

    async def open_room(self, **terms: Unpack[dicts.NewRoom]) -> Room:
        return await self._ask(Room, "POST", "/v1/rooms", terms)

    async def room(self, room: str, invite: str | None = None) -> Room:
        return await self._ask(Room, "GET", path_of("/v1/rooms/{}", room), invite=invite)

    async def join(self, room: str, **seat: Unpack[dicts.NewSeat]) -> Room:
        """Takes a seat, which also accepts an invitation."""
        return await self._ask(Room, "POST", path_of("/v1/rooms/{}/seats", room), seat)

    async def decline(self, room: str) -> None:
        await self.request("DELETE", path_of("/v1/me/invitations/{}", room))

    async def leave(self, room: str) -> None:
        """Once play has begun, this leaves the seat to the house."""
        await self.request("DELETE", path_of("/v1/rooms/{}/seats/me", room))

    async def move(self, room: str, turn: int, move: playing.Move) -> Room:
        made = {"turn": turn, "move": dict(move)}
        return await self._ask(Room, "POST", path_of("/v1/rooms/{}/moves", room), made)

    async def talk(self, room: str, text: str) -> None:
        await self.request("POST", path_of("/v1/rooms/{}/talk", room), {"text": text})

    async def record(self, room: str, invite: str | None = None) -> dict[str, Any]:
        """Saved as JSON, it is what `mansfield replay` reads."""
        return dict(await self.request("GET", path_of("/v1/rooms/{}/record", room), query={"invite": invite}))

    def records(
        self, game: str | None = None, *, since: str | None = None, after: str | None = None
    ) -> AsyncGenerator[dict[str, Any]]:
        """Those of all finished public matches, the oldest first. `after` is the `room` of one already read."""
        return self._transport.records(game=game, since=since, after=after)

    async def create_ticket(self, **terms: Unpack[dicts.NewTicket]) -> models.Ticket:
        return await self._ask(models.Ticket, "POST", "/v1/tickets", terms)

    async def ticket(self, ticket: str) -> models.Ticket:
        return await self._ask(models.Ticket, "GET", path_of("/v1/tickets/{}", ticket))

    async def cancel_ticket(self, ticket: str) -> models.Ticket:
        return await self._ask(models.Ticket, "DELETE", path_of("/v1/tickets/{}", ticket))

    async def queue(self, **terms: Unpack[dicts.NewTicket]) -> Room:
        """Waits for others who want the same table, and gives its room. If interrupted, it leaves the queue."""
        creating = asyncio.create_task(self.create_ticket(**terms))
        try:
            # The server may make the ticket even if its answer is not waited for.
            ticket = await asyncio.shield(creating)
            async with aclosing(self._transport.follow()) as stream:
                while ticket.status == "waiting":
                    # No event says that a ticket was cancelled, so a quiet spell is a reason to look too.
                    if (await anext(stream))[0] in ("standing", "matched", HEARTBEAT):
                        ticket = await self.ticket(ticket.id)
        except asyncio.CancelledError:
            with suppress(MansfieldError, TimeoutError):
                async with asyncio.timeout(GIVING_UP_SECONDS):
                    await self.cancel_ticket((await creating).id)
            raise
        if ticket.room is None:
            raise MansfieldError(f"The ticket for {ticket.game} is {ticket.status}.")
        return await self.room(ticket.room)

    def follow(
        self, room: str, *, after: int | None = None, invite: str | None = None, linger: bool = False
    ) -> AsyncGenerator[following.Frame]:
        """A snapshot, or all that came `after` that `seq`; and then each change, with no gap, until the end."""
        return following.follow_room(self._transport, room, after, invite, linger)

    def follow_me(self) -> AsyncGenerator[following.News]:
        """What happens to the player's rooms, tickets and invitations. It keeps their tickets alive."""
        return following.follow_player(self._transport)

    async def play(self, room: str, choose: playing.Choose) -> Room:
        """Makes the move that `choose` gives at each turn, and returns the room once it is over."""
        return await playing.play(self._transport, room, choose)

    def tournaments(
        self, *, club: str | None = None, mine: bool | None = None
    ) -> AsyncGenerator[models.TournamentSummary]:
        """Those that are open or playing: the listed ones, a club's, or the player's own."""
        return self._each(models.TournamentSummary, "/v1/tournaments", club=club, mine=mine)

    async def tournament(self, tournament: str, invite: str | None = None) -> models.Tournament:
        return await self._ask(
            models.Tournament, "GET", path_of("/v1/tournaments/{}", tournament), invite=invite
        )

    async def create_tournament(self, **terms: Unpack[dicts.NewTournament]) -> models.Tournament:
        return await self._ask(models.Tournament, "POST", "/v1/tournaments", terms)

    async def start_tournament(self, tournament: str) -> models.Tournament:
        return await self._ask(models.Tournament, "POST", path_of("/v1/tournaments/{}/start", tournament))

    async def enter_tournament(self, tournament: str, **entry: Unpack[dicts.NewEntry]) -> None:
        await self.request("PUT", path_of("/v1/tournaments/{}/entries/me", tournament), entry)

    async def withdraw(self, tournament: str) -> None:
        await self.request("DELETE", path_of("/v1/tournaments/{}/entries/me", tournament))

    async def play_tournament(self, tournament: str, choose: playing.Choose) -> models.Tournament:
        """Plays each of an entrant's rooms as `play` does, and returns the tournament once it is over."""
        path, me = path_of("/v1/tournaments/{}", tournament), (await self.me()).id
        version, played = None, set()
        while True:
            now = await self._ask(models.Tournament, "GET", path, after=version, top=1)
            if now.status not in ("open", "playing"):
                return await self.tournament(tournament)
            for table in now.tables:
                if me in table.players and not table.finished and table.room not in played:
                    played.add(table.room)
                    await self.play(table.room, choose)
            version = now.version

    def clubs(self, *, mine: bool | None = None) -> AsyncGenerator[models.Club]:
        """The open ones, or the player's own."""
        return self._each(models.Club, "/v1/clubs", mine=mine)

    async def create_club(self, **club: Unpack[dicts.NewClub]) -> models.Club:
        return await self._ask(models.Club, "POST", "/v1/clubs", club)

    async def join_club(self, club: str, **joining: Unpack[dicts.Joining]) -> None:
        await self.request("PUT", path_of("/v1/clubs/{}/members/me", club), joining)

    async def leave_club(self, club: str) -> None:
        await self.request("DELETE", path_of("/v1/clubs/{}/members/me", club))

    async def open_daily(self, game: str) -> Room:
        """The room of an account's one try at today's deal, to `play`."""
        return await self._ask(Room, "POST", path_of("/v1/daily/{}", game))

    def daily_standings(self, game: str, day: str | None = None) -> AsyncGenerator[models.DailyPlace]:
        """The best first. Without `day`, today's."""
        return self._each(models.DailyPlace, path_of("/v1/daily/{}", game), day=day)

    async def _enter(self, path: str, **body: object) -> Self:
        try:
            self._transport.token = (await self._ask(models.SignedIn, "POST", path, body)).token
        except BaseException:
            await self.close()
            raise
        return self

    async def _ask(
        self, model: type[Answer], method: str, path: str, body: object = None, **query: object
    ) -> Answer:
        return model.model_validate(await self.request(method, path, body, query))

    async def _each(self, model: type[Answer], path: str, **query: object) -> AsyncGenerator[Answer]:
        async for item in self.items(path, **query):
            yield model.model_validate(item)
