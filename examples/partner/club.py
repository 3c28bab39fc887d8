#!/usr/bin/env python3
"""A partner's site: it seats two of its own users at a table, shows it in frames, and hears the result."""

import argparse
import base64
import hmac
import json
import os
import re
import sys
import time
import urllib.error
import urllib.request
import uuid
from dataclasses import dataclass
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

# A real site has its own sign-in, and gives each user only their own frame.
USERS = {"member-1": "Emma", "member-2": "Harriet"}
TERMS = {"game": "vingt-un", "seats": 2, "stake": 10, "options": {"deals": 4}, "turn_seconds": 300}
KEPT_MATCHES = 100
LARGEST_BODY_BYTES = 65_536
SIGNATURE_SECONDS = 300

PAGE = """<!doctype html>
<html lang="en-GB"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>The Highbury Club</title><link rel="icon" href="data:,">
<style>body {{ font-family: sans-serif }} iframe {{ width: min(100%, 37rem); height: 42rem; border: 0 }}</style>
<main><h1>The Highbury Club</h1>{}</main></html>"""


class Refused(Exception):
    """Mansfield said no, or said nothing."""


@dataclass
class Match:
    room: str
    # Mansfield's id for each of our users.
    players: dict[str, str]
    result: str = "in play"


class Club:
    def __init__(self, mansfield: str, key: str, own_url: str) -> None:
        self.api, self.key = mansfield.rstrip("/") + "/v1/admin", key
        self.matches: dict[str, Match] = {}
        secret = self.call("PUT", "/webhook", {"url": own_url.rstrip("/") + "/webhook"})["secret"]
        self.secret = base64.b64decode(secret.removeprefix("whsec_"))

    def call(self, method: str, path: str, body: dict[str, Any], once: str | None = None) -> Any:
        """Requests with the same `once` are done only once."""
        headers = {"Authorization": f"Bearer {self.key}", "Idempotency-Key": once or str(uuid.uuid4())}
        request = urllib.request.Request(self.api + path, json.dumps(body).encode(), headers, method=method)
        try:
            with urllib.request.urlopen(request, timeout=30) as answer:
                return json.load(answer)
        except urllib.error.HTTPError as error:
            is_problem = error.headers.get_content_type() == "application/problem+json"
            raise Refused(json.load(error)["detail"] if is_problem else str(error)) from None
        except OSError as error:
            raise Refused(f"{self.api} does not answer: {error}") from None

    def seat(self, reference: str) -> None:
        # The same `external_id` gives the same player each time.
        players = {
            user: self.call("POST", "/players", {"name": name, "external_id": user})["id"]
            for user, name in USERS.items()
        }
        terms = {**TERMS, "players": list(players.values()), "reference": reference}
        room = self.call("POST", "/rooms", terms, once=reference)
        self.matches.setdefault(reference, Match(room["id"], players))
        for old in list(self.matches)[:-KEPT_MATCHES]:
            self.matches.pop(old, None)

    def frame(self, match: Match, user: str) -> str:
        """A link works once, so each showing of the page has new ones."""
        link = self.call("POST", f"/players/{match.players[user]}/links", {"next": f"#/rooms/{match.room}"})
        return f'<iframe title="{escape(USERS[user])}" src="{escape(link["url"])}"></iframe> '

    def is_signed(self, message: str, at: str, signatures: str, body: bytes) -> bool:
        """As Standard Webhooks has it. Its libraries do this for you."""
        digest = hmac.digest(self.secret, f"{message}.{at}.".encode() + body, "sha256")
        wanted = b"v1," + base64.b64encode(digest)
        is_right = any(hmac.compare_digest(wanted, given) for given in signatures.encode().split())
        return is_right and abs(time.time() - int(at)) < SIGNATURE_SECONDS

    def hear(self, message: Any) -> None:
        """A message may come twice, or out of order."""
        room = message["data"]
        match = self.matches.get(room.get("reference"))
        if match and message["type"] == "room.finished":
            nets = [f"{it.get('external_id', it['name'])} {it['net']:+}" for it in room["players"]]
            match.result = f"{room['status']}, {', '.join(nets)}"
            print(f"{room['reference']}: {match.result}", flush=True)


class Pages(BaseHTTPRequestHandler):
    club: Club
    timeout = 30

    def do_GET(self) -> None:
        if match := self.club.matches.get(self.path.removeprefix("/matches/")):
            try:
                frames = "".join(self.club.frame(match, user) for user in USERS)
            except Refused as refusal:
                return self.answer(502, escape(str(refusal)))
            return self.answer(200, f'<p><a href="/">Results</a></p>{frames}')
        if self.path != "/":
            return self.answer(404, "There is no such page.")
        lines = "".join(
            f'<li><a href="/matches/{reference}">{reference}</a>: {escape(match.result)}</li>'
            for reference, match in list(self.club.matches.items())
        )
        # The reference is chosen here, so that a double click opens one table.
        action = f"/matches/evening-{uuid.uuid4().hex[:12]}"
        form = f'<form method="post" action="{action}"><button>Seat two members</button></form>'
        self.answer(200, f"{form}<ul>{lines}</ul>")

    def do_POST(self) -> None:
        length = self.headers.get("Content-Length", "0")
        if not length.isdecimal() or int(length) > LARGEST_BODY_BYTES:
            return self.answer(413, "That is too long.")
        body = self.rfile.read(int(length))
        if self.path == "/webhook":
            message, at, signatures = (
                self.headers.get(f"webhook-{name}", "") for name in ("id", "timestamp", "signature")
            )
            if not self.club.is_signed(message, at, signatures, body):
                return self.answer(401, "That is not signed by Mansfield.")
            self.club.hear(json.loads(body))
            return self.answer(200, "")
        if not (asked := re.fullmatch(r"/matches/(evening-[0-9a-f]{12})", self.path)):
            return self.answer(404, "There is no such page.")
        try:
            self.club.seat(asked[1])
        except Refused as refusal:
            return self.answer(502, escape(str(refusal)))
        self.answer(303, "", Location=self.path)

    def answer(self, status: int, html: str, **headers: str) -> None:
        self.send_response(status)
        usual = {"Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-store"}
        for name, value in (usual | headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(PAGE.format(html).encode())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="It reads its API key from PARTNER_KEY.")
    parser.add_argument("--mansfield", default="http://127.0.0.1:8080", help="where Mansfield is")
    parser.add_argument("--port", type=int, default=3000, help="where this site listens, on the loopback")
    parser.add_argument("--url", help="where Mansfield reaches this site, if not at that port")
    flags = parser.parse_args()
    key = os.environ.get("PARTNER_KEY", "").strip()
    if not key:
        parser.error("put a partner's API key, with the admin scope, in PARTNER_KEY")
    try:
        # The port is taken first, since setting the webhook ends the secret of any copy that is running.
        with ThreadingHTTPServer(("127.0.0.1", flags.port), Pages) as server:
            Pages.club = Club(flags.mansfield, key, flags.url or f"http://127.0.0.1:{flags.port}")
            print(f"The club is at http://localhost:{flags.port}", flush=True)
            server.serve_forever()
    except (Refused, OSError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        pass


if __name__ == "__main__":
    main()
