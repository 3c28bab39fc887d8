"""The plain client: `AsyncClient`'s methods, made to wait."""

import asyncio
import functools
import weakref
from collections.abc import AsyncGenerator, Awaitable, Callable, Generator
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from queue import SimpleQueue
from typing import Concatenate, ParamSpec, Self, TypeVar

from mansfield._loop import Loop
from mansfield._transport import PATIENCE_SECONDS
from mansfield.async_client import AsyncClient
from mansfield.models import Room, Tournament
from mansfield.playing import Choose, Move, Turn

Given = ParamSpec("Given")
Result = TypeVar("Result")


def _waiting(
    method: Callable[Concatenate[AsyncClient, Given], Awaitable[Result]],
) -> Callable[Concatenate["Client", Given], Result]:
    @functools.wraps(method)
    def call(self: "Client", /, *args: Given.args, **kwargs: Given.kwargs) -> Result:
        return self._loop.run(lambda: method(self._async, *args, **kwargs))

    return call


def _iterating(
    method: Callable[Concatenate[AsyncClient, Given], AsyncGenerator[Result]],
) -> Callable[Concatenate["Client", Given], Generator[Result]]:
    @functools.wraps(method)
    def call(self: "Client", /, *args: Given.args, **kwargs: Given.kwargs) -> Generator[Result]:
        items = method(self._async, *args, **kwargs)
        # The loop closes `items` when it is dropped.
        with suppress(StopAsyncIteration):
            while True:
                yield self._loop.run(items.__anext__)

    return call


class Client:
    """One player on one server. `token` is a session's or an API key. Threads may share it.

    While the server is away or busy, whatever is asked is sent again for `patience` seconds, and is done once.
    """

    def __init__(self, url: str, token: str = "", *, patience: float = PATIENCE_SECONDS) -> None:
        self._async = AsyncClient(url, token, patience=patience)
        self._loop = Loop(self._async.close)
        self._stop = weakref.finalize(self, self._loop.stop)

    @classmethod
    def guest(cls, url: str, name: str | None = None, *, patience: float = PATIENCE_SECONDS) -> Self:
        """A new guest. Keep its `token`, which is the only way back in."""
        return cls(url, patience=patience)._enter("/v1/guests", name=name)

    @classmethod
    def register(
        cls, url: str, name: str, password: str, *, bot: bool = False, patience: float = PATIENCE_SECONDS
    ) -> Self:
        """A new account. `bot` shows everyone that a program plays it, and cannot be unsaid."""
        return cls(url, patience=patience)._enter("/v1/accounts", name=name, password=password, bot=bot)

    @classmethod
    def sign_in(cls, url: str, name: str, password: str, *, patience: float = PATIENCE_SECONDS) -> Self:
        return cls(url, patience=patience)._enter("/v1/sessions", name=name, password=password)

    @property
    def url(self) -> str:
        return self._async.url

    @property
    def token(self) -> str:
        return self._async.token

    def close(self) -> None:
        self._stop()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    request = _waiting(AsyncClient.request)
    items = _iterating(AsyncClient.items)
    me = _waiting(AsyncClient.me)
    create_key = _waiting(AsyncClient.create_key)
    games = _waiting(AsyncClient.games)
    rooms = _iterating(AsyncClient.rooms)
    matches = _iterating(AsyncClient.matches)
    statement = _iterating(AsyncClient.statement)
    notices = _iterating(AsyncClient.notices)
    open_room = _waiting(AsyncClient.open_room)
    room = _waiting(AsyncClient.room)
    join = _waiting(AsyncClient.join)
    decline = _waiting(AsyncClient.decline)
    leave = _waiting(AsyncClient.leave)
    move = _waiting(AsyncClient.move)
    talk = _waiting(AsyncClient.talk)
    record = _waiting(AsyncClient.record)
    records = _iterating(AsyncClient.records)
    create_ticket = _waiting(AsyncClient.create_ticket)
    ticket = _waiting(AsyncClient.ticket)
    cancel_ticket = _waiting(AsyncClient.cancel_ticket)
    queue = _waiting(AsyncClient.queue)
    follow = _iterating(AsyncClient.follow)
    follow_me = _iterating(AsyncClient.follow_me)
    tournaments = _iterating(AsyncClient.tournaments)
    tournament = _waiting(AsyncClient.tournament)
    create_tournament = _waiting(AsyncClient.create_tournament)
    start_tournament = _waiting(AsyncClient.start_tournament)
    enter_tournament = _waiting(AsyncClient.enter_tournament)
    withdraw = _waiting(AsyncClient.withdraw)
    clubs = _iterating(AsyncClient.clubs)
    create_club = _waiting(AsyncClient.create_club)
    join_club = _waiting(AsyncClient.join_club)
    leave_club = _waiting(AsyncClient.leave_club)
    open_daily = _waiting(AsyncClient.open_daily)
    daily_standings = _iterating(AsyncClient.daily_standings)

    def play(self, room: str, choose: Callable[[Turn], Move]) -> Room:
        """Makes the move that `choose` gives at each turn, and returns the room once it is over."""
        return self._playing(lambda ask: self._async.play(room, ask), choose)

    def play_tournament(self, tournament: str, choose: Callable[[Turn], Move]) -> Tournament:
        """Plays each of an entrant's rooms as `play` does, and returns the tournament once it is over."""
        return self._playing(lambda ask: self._async.play_tournament(tournament, ask), choose)

    def _playing(self, play: Callable[[Choose], Awaitable[Result]], choose: Callable[[Turn], Move]) -> Result:
        """Runs `choose` on the caller's thread, where it may use the client, and be interrupted."""
        asked: SimpleQueue[tuple[Turn, Future[Move]] | None] = SimpleQueue()

        def ask(turn: Turn) -> Awaitable[Move]:
            answer: Future[Move] = Future()
            asked.put((turn, answer))
            return asyncio.wrap_future(answer)

        playing = self._loop.start(lambda: play(ask))
        playing.add_done_callback(lambda _: asked.put(None))
        try:
            for turn, answer in iter(asked.get, None):
                move = choose(turn)
                with suppress(InvalidStateError):
                    answer.set_result(move)
            return playing.result()
        finally:
            playing.cancel()

    def _enter(self, path: str, **body: object) -> Self:
        self._loop.run(lambda: self._async._enter(path, **body))
        return self
