"""Gives Schemathesis real tokens and ids, so that its requests get past the door."""

import functools
import itertools
import json
import os

import schemathesis
from cluster import ADMIN_TOKEN, call

ask = functools.partial(call, os.environ["MANSFIELD_FUZZED_URL"])
turns = itertools.count()
# These would end the session, or the rooms, that the others use.
SPENDS_ITS_PLAYER = {"sign_out", "sign_out_everywhere", "delete_me"}


@functools.cache
def fixtures(operation):
    me, other = ask("POST", "/v1/guests", body={}), ask("POST", "/v1/guests", body={})
    if "daily" in operation:
        account = {"name": operation, "password": "a fuzzed password"}
        ask("POST", "/v1/me/account", me["token"], account)
        return me["token"], {"daily": ["cassino", "whist"]}
    if any(word in operation for word in ("club", "tournament", "entrant")):
        return me["token"], events(me, other)
    table = {"game": "cassino", "seats": 2, "stake": 1, "private": True}
    rooms = [ask("POST", "/v1/rooms", me["token"], {**table, "bots": bots})["id"] for bots in (0, 1, 1)]
    ask("POST", f"/v1/admin/rooms/{rooms[2]}/void", ADMIN_TOKEN, {"reason": "to have a record"})
    ticket = ask(
        "POST", "/v1/tickets", me["token"], {"game": "speculation", "seats": 9, "stake": next(turns) % 50 + 1}
    )
    key = ask("POST", "/v1/me/keys", me["token"], {"name": "fuzzed", "scopes": ["read"]})
    players = [other["player"]["id"]]
    ids = {
        "rooms": rooms,
        "tickets": [ticket["id"]],
        "keys": [key["id"]],
        "players": players,
        "mutes": players,
    }
    return me["token"], {**ids, "games": ["whist"], "leaderboards": ["cribbage"]}


def events(organiser, member):
    """A club, with a tournament that is open and two that are playing."""
    token, tournaments = organiser["token"], []
    club = ask("POST", "/v1/clubs", token, {"name": "Fuzzed", "open": True})["id"]
    for game, form in ("cribbage", "swiss"), ("cassino", "knockout"), ("whist", "whist_drive"):
        terms = {"name": "Fuzzed", "game": game, "format": form, "club": club, "entry_fee": 1}
        tournaments.append(ask("POST", "/v1/tournaments", token, terms | {"turn_seconds": 3600})["id"])
        for entrant in organiser, member:
            ask("PUT", f"/v1/tournaments/{tournaments[-1]}/entries/me", entrant["token"])
    for tournament in tournaments[1:]:
        ask("POST", f"/v1/tournaments/{tournament}/start", token)
    players = [member["player"]["id"]]
    return {"clubs": [club], "tournaments": tournaments, "members": players, "entries": players}


@schemathesis.deserializer("text/event-stream")
def frames(context, response):
    """The document describes each event's `data`, where Schemathesis would expect the whole event."""
    return [json.loads(line[5:]) for line in response.content.splitlines() if line.startswith(b"data:")]


@schemathesis.hook
def before_call(context, case, kwargs):
    name = case.operation.definition.raw["operationId"]
    token, ids = fixtures(name)
    if name in SPENDS_ITS_PLAYER:
        token = ask("POST", "/v1/guests", body={})["token"]
    case.headers["Authorization"] = f"Bearer {ADMIN_TOKEN if name.startswith('admin_') else token}"
    turn = next(turns)
    # One request in five keeps the ids and the game that Schemathesis made up.
    if turn % 5:
        for kind, part in itertools.pairwise(case.path.split("/")):
            if part.startswith("{") and kind in ids:
                case.path_parameters[part.strip("{}")] = ids[kind][turn % len(ids[kind])]
        if isinstance(case.body, dict) and isinstance(case.body.get("game"), str):
            case.body["game"] = "cassino"
    # No webhook may be sent to a host that Schemathesis made up, nor that host's name looked up.
    if name == "admin_set_webhook" and isinstance(case.body, dict) and "url" in case.body:
        case.body["url"] = os.environ["MANSFIELD_FUZZED_URL"] if turn % 2 else "no URL"
    if name == "admin_open_room" and isinstance(case.body, dict) and turn % 5:
        case.body["players"] = ids["players"]
    if name == "report_player" and isinstance(case.body, dict) and turn % 5:
        case.body["player"] = ids["players"][0]
    if name == "get_tournament":
        case.query.setdefault("wait", 0)
    if str(case.query.get("wait")).isdigit() and int(case.query["wait"]) < 1000:
        case.query["wait"] = 0
