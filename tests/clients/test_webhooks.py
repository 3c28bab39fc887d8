import base64
import json
import threading
import unittest
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from cluster import ADMIN_TOKEN, Cluster, eventually
from installs import node_project, run
from standardwebhooks import Webhook, WebhookVerificationError

from mansfield import BadSignature, verify_webhook

OLD, NEW, OTHER = ("whsec_" + base64.b64encode(bytes([byte]) * 32).decode() for byte in (1, 2, 3))


class Receiver(ThreadingHTTPServer):
    """Holds its port from the start, but refuses connections until it is opened."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler, bind_and_activate=False)
        self.server_bind()
        self.port = self.server_address[1]
        self.received = []

    def open(self):
        self.server_activate()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def at(self, path):
        return [(headers, body) for where, headers, body in self.received if where == path]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        self.server.received.append((self.path, dict(self.headers), body))
        self.send_response(307 if self.path == "/moved" else 204)
        self.send_header("location", "/elsewhere")
        self.end_headers()

    def log_message(self, *_):
        pass


class Webhooks(unittest.TestCase):
    def start(self, *flags):
        cluster = Cluster("--webhook-secret", f"{OLD},{NEW}", *flags)
        self.addCleanup(cluster.stop)
        *_, room = cluster.play(cluster.guest(), game="cassino", seats=2, stake=10, options={"target": 1})
        return cluster, room

    def receiver(self):
        receiver = Receiver()
        self.addCleanup(receiver.server_close)
        self.addCleanup(receiver.shutdown)
        return receiver

    def check_the_libraries(self, headers, body, room):
        def in_python(secret, body, headers):
            try:
                return verify_webhook(secret, body.encode(), headers).data.room
            except BadSignature:
                return "BadSignature"

        body = body.decode()
        good = [(NEW, body, headers), (f"{OLD}\n", body, {name.title(): it for name, it in headers.items()})]
        bad = [(OTHER, body, headers), (NEW, f"{body} ", headers), (NEW, body, {})]
        bad.append((NEW, body, headers | {"webhook-signature": "nonsense"}))
        expected = [room] * len(good) + ["BadSignature"] * len(bad)
        self.assertEqual([in_python(*case) for case in good + bad], expected)
        said = run("node", "verify.mjs", json.dumps(good + bad), cwd=node_project("package"))
        self.assertEqual(said.split(), expected)

    def test_they_verify_and_arrive_after_the_receiver_was_down(self):
        receiver = self.receiver()
        base = f"http://127.0.0.1:{receiver.port}"
        try:
            cluster, room = self.start(
                "--webhook-url", f"{base}/hook,{base}/moved", "--webhook-private-addresses", "on"
            )
            eventually(lambda: len(failed(cluster)) == 6)
        finally:
            receiver.open()
        for webhook in failed(cluster):
            if webhook["url"].endswith("/moved"):
                cluster.call("POST", f"/v1/admin/webhooks/{webhook['id']}/retry", ADMIN_TOKEN)
        eventually(lambda: [("redirects" in webhook["error"]) for webhook in failed(cluster)] == [True] * 3)

        messages = {}
        for headers, body in receiver.at("/hook"):
            message = Webhook(NEW).verify(body, headers)
            self.assertEqual(Webhook(OLD).verify(body, headers), message)
            self.assertRaises(WebhookVerificationError, Webhook(OTHER).verify, body, headers)
            messages[message["type"]] = message["data"]
        self.check_the_libraries(headers, body, room["id"])
        self.assertEqual(set(messages), {"room.started", "room.finished", "room.settled"})
        self.assertEqual({data["room"] for data in messages.values()}, {room["id"]})
        self.assertEqual([player["net"] for player in messages["room.settled"]["players"]], room["net"])
        self.assertEqual([data["result"] for data in messages.values()].count(room["result"]), 2)
        self.assertEqual(receiver.at("/elsewhere"), [])
        # Nothing but these members, so no card, seed or invite.
        for data in messages.values():
            self.assertEqual(
                set(data), {"room", "game", "status", "stake", "private", "practice", "players", "result"}
            )
            for player in data["players"]:
                self.assertEqual(
                    set(player), {"seat", "id", "name", "bot", "bot_account", "side", "score", "net"}
                )

    def test_a_practice_room_and_one_that_never_began_are_finished_and_settled_too(self):
        receiver = self.receiver()
        receiver.open()
        url = f"http://127.0.0.1:{receiver.port}/hook"
        cluster, _ = self.start("--webhook-url", url, "--webhook-private-addresses", "on")
        token, terms = cluster.guest(), {"game": "cassino", "seats": 2, "stake": 10, "options": {"target": 1}}
        *_, practice = cluster.play(token, practice=True, **terms)
        deserted = cluster.call("POST", "/v1/rooms", token, terms)
        cluster.call("DELETE", f"/v1/rooms/{deserted['id']}/seats/me", token)

        def types(room):
            messages = [json.loads(body) for _, body in receiver.at("/hook")]
            return {message["type"] for message in messages if message["data"]["room"] == room["id"]}

        eventually(lambda: types(practice) == {"room.started", "room.finished", "room.settled"})
        eventually(lambda: types(deserted) == {"room.finished", "room.settled"})

        # A tournament's messages have a shape of their own.
        terms = {"name": "Called off", "game": "cassino", "format": "swiss"}
        tournament = cluster.call("POST", "/v1/tournaments", token, terms)["id"]
        cluster.call("POST", f"/v1/tournaments/{tournament}/cancel", token)
        headers, body = eventually(lambda: [it for it in receiver.at("/hook") if b"tournament." in it[1]])[0]
        self.assertEqual(verify_webhook(NEW, body, headers).data.tournament, tournament)

    def test_a_name_that_resolves_to_a_private_address_is_refused(self):
        receiver = self.receiver()
        receiver.open()
        cluster, _ = self.start("--webhook-url", f"http://localhost:{receiver.port}/hook")
        self.assertIn("is a private address", eventually(lambda: failed(cluster))[0]["error"])
        self.assertEqual(receiver.received, [])


def failed(cluster):
    return cluster.call("GET", "/v1/admin/webhooks", ADMIN_TOKEN)["items"]
