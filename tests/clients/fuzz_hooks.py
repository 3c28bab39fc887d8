"""Gives Schemathesis real tokens and ids, so that its requests get past the door."""

import functools
import itertools
import os

import schemathesis
from cluster import ADMIN_TOKEN, call

ask = functools.partial(call, os.environ["MANSFIELD_FUZZED_URL"])
turns = itertools.count()
# These would end the session, or the rooms, that the others use.
SPENDS_ITS_PLAYER = {"sign_out", "sign_out_everywhere", "delete_me"}


@functools.cache
def fixtures(_operation):
    me, other = ask("POST", "/v1/guests", body={}), ask("POST", "/v1/guests", body={})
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
    if str(case.query.get("wait")).isdigit() and int(case.query["wait"]) < 1000:
        case.query["wait"] = 0
