"""Requests and streams that outlast an outage."""

import asyncio
import json
import logging
import random
import time
import uuid
from collections.abc import AsyncGenerator, Mapping
from contextlib import aclosing
from typing import Any
from urllib.parse import quote

import httpx
from pydantic import ValidationError
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus, WebSocketException

from mansfield.errors import MansfieldError, Refused, Unreachable
from mansfield.models import Problem

log = logging.getLogger("mansfield")

PATIENCE_SECONDS = 120.0
# A server that has never answered is more likely mistyped than restarting.
FIRST_CONTACT_SECONDS = 3.0
FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS = 0.1, 3.0
CONNECTING_SECONDS = 10.0
# The server answers sooner than this, and sends an idle socket something every 15 seconds.
SILENCE_SECONDS = 40.0
LONGEST_MESSAGE_BYTES = 64 << 20
HEARTBEAT = "heartbeat"

Json = dict[str, Any]


def path_of(pattern: str, *parts: str) -> str:
    """Fills in each `{}` with a part that cannot reach another route."""
    if any(part in ("", ".", "..") for part in parts):
        raise ValueError(f"An id is missing from {pattern}.")
    return pattern.format(*(quote(part, safe="") for part in parts))


class Transport:
    def __init__(self, url: str, token: str, patience: float) -> None:
        self.url, self.token, self.patience = _base_of(url), token.strip(), patience
        if not (self.token.isascii() and self.token.isprintable()):
            raise ValueError("The token has a character that no token has. Copy it again.")
        self.has_answered = False
        self._http = httpx.AsyncClient(base_url=self.url)

    async def close(self) -> None:
        await self._http.aclose()

    async def request(
        self, method: str, path: str, body: object = None, query: Mapping[str, Any] | None = None
    ) -> Any:
        if not path.startswith("/") or path.startswith("//"):
            raise ValueError(f"A path begins with one slash, as /v1/me does, and {path!r} does not.")
        params, headers = _given(query or {}), self._bearing()
        if method.upper() != "GET":
            # The same key on each attempt, so that the request is done once.
            headers["Idempotency-Key"] = str(uuid.uuid4())
        timeout = httpx.Timeout(SILENCE_SECONDS + float(params.get("wait", 0)), connect=CONNECTING_SECONDS)
        outage = _Outage(self)
        while True:
            try:
                answer = await self._http.request(
                    method, path, json=body, params=params or None, headers=headers, timeout=timeout
                )
            except httpx.TransportError as error:
                await outage.wait_after(error)
                continue
            self.has_answered = True
            if not answer.is_success:
                await outage.wait_after(_refusal(answer.status_code, answer.headers, answer.content))
            elif answer.headers.get("content-type", "").startswith("application/json"):
                return answer.json()
            else:
                return answer.text or None

    async def records(self, **query: object) -> AsyncGenerator[Json]:
        """Each once: after a break it asks for what follows the last whole line."""
        outage, timeout = _Outage(self), httpx.Timeout(SILENCE_SECONDS, connect=CONNECTING_SECONDS)
        while True:
            try:
                async with self._http.stream(
                    "GET", "/v1/records", params=_given(query), headers=self._bearing(), timeout=timeout
                ) as answer:
                    self.has_answered = True
                    if not answer.is_success:
                        raise _refusal(answer.status_code, answer.headers, await answer.aread())
                    # `aiter_lines` would also split at the Unicode separators, which JSON may hold.
                    rest = b""
                    async for chunk in answer.aiter_bytes():
                        *lines, rest = (rest + chunk).split(b"\n")
                        for record in map(json.loads, lines):
                            query["after"], outage = record["room"], _Outage(self)
                            yield record
                    return
            except (Refused, httpx.TransportError) as error:
                await outage.wait_after(error)

    async def follow(self, **wish: object) -> AsyncGenerator[tuple[str, Json]]:
        """A stream's events and their data, each once, and a `HEARTBEAT` when it is idle."""
        outage = _Outage(self)
        while True:
            try:
                async with aclosing(self._items(wish)) as items:
                    async for item in items:
                        if "error" in item:
                            raise Refused(Problem.model_validate(item["error"]))
                        if item.get("id") != "hello":
                            outage = _Outage(self)
                        event, data = item.get("event"), item.get("data", {})
                        if event == "end":
                            return
                        if event in ("snapshot", "update"):
                            wish["after"] = data["seq"]
                        if event:
                            yield event, data
            except InvalidStatus as error:
                answer = error.response
                await outage.wait_after(_refusal(answer.status_code, answer.headers, bytes(answer.body)))
            except (Refused, WebSocketException, OSError, EOFError) as error:
                await outage.wait_after(error)

    async def _items(self, wish: Json) -> AsyncGenerator[Json]:
        """Ends only by an error."""
        url = f"ws{self.url.removeprefix('http')}/v1/socket"
        async with connect(
            url,
            open_timeout=CONNECTING_SECONDS,
            close_timeout=1,
            ping_interval=None,
            max_size=LONGEST_MESSAGE_BYTES,
        ) as socket:
            self.has_answered = True
            await socket.send(json.dumps({"id": "hello", "op": "hello", "token": self.token}))
            await socket.send(json.dumps({"id": "follow", "op": "follow", **wish}))
            while True:
                async with asyncio.timeout(SILENCE_SECONDS):
                    message = await socket.recv()
                for item in json.loads(message) or [{"event": HEARTBEAT}]:
                    yield item

    def _bearing(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}


class _Outage:
    """Counts from its first failure."""

    def __init__(self, transport: Transport) -> None:
        self.transport, self.pause = transport, FIRST_PAUSE_SECONDS
        self.began: float | None = None

    async def wait_after(self, error: Exception) -> None:
        """Returns when it is time to try again, and raises if that is of no use."""
        least, patience = 0, self.transport.patience
        failure: MansfieldError
        if isinstance(error, Refused):
            if error.status not in (408, 429, 502, 503, 504) and error.code != "request_in_progress":
                raise error
            least, failure = error.problem.retry_after or 0, error
        else:
            failure = Unreachable(f"{self.transport.url} does not answer: {str(error) or repr(error)}")
            failure.__cause__ = error
        if not self.transport.has_answered:
            patience = min(patience, FIRST_CONTACT_SECONDS)
        self.began = self.began or time.monotonic()
        # At random, so that the clients of a server that comes back do not all call at once.
        pause = least + self.pause * random.uniform(0.5, 1)
        if time.monotonic() + pause - self.began > patience:
            raise failure
        log.log(
            logging.INFO if self.pause == FIRST_PAUSE_SECONDS else logging.DEBUG, "Trying again. %s", failure
        )
        self.pause = min(self.pause * 2, LONGEST_PAUSE_SECONDS)
        await asyncio.sleep(pause)


def _given(query: Mapping[str, Any]) -> Json:
    return {name: value for name, value in query.items() if value is not None}


def _refusal(status: int, headers: Mapping[str, str], body: bytes) -> Refused:
    try:
        refusal = Refused(Problem.model_validate_json(body))
    except ValidationError:
        place = f" It points to {headers['location']}." if "location" in headers else ""
        detail = f"Something other than Mansfield answered, with status {status}.{place}"
        refusal = Refused.locally(status, "not_mansfield", detail)
    if (seconds := headers.get("retry-after", "")).isdecimal():
        refusal.problem.retry_after = int(seconds)
    return refusal


def _base_of(url: str) -> str:
    """Takes the address as it is copied from the card room or from a `curl` command."""
    advice = f"{url!r} is not a server's address, such as http://127.0.0.1:8080."
    try:
        parsed = httpx.URL(url.strip())
    except httpx.InvalidURL:
        raise ValueError(advice) from None
    if parsed.scheme not in ("http", "https") or not parsed.host:
        raise ValueError(advice)
    return str(parsed.copy_with(query=None, fragment=None)).rstrip("/").removesuffix("/v1")
