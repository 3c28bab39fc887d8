"""A whole platform for the clients' tests, and a few ways to call it."""

import atexit
import contextlib
import functools
import json
import os
import random
import shutil
import subprocess
import tempfile
import time
import urllib.request
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ADMIN_TOKEN = "the admin token of the tests"


def call(url, method, path, token=None, body=None):
    headers = {"authorization": f"Bearer {token}"} if token else {}
    data = None if body is None else json.dumps(body).encode()
    with urllib.request.urlopen(
        urllib.request.Request(url + path, data, headers, method=method), timeout=60
    ) as answer:
        return json.loads(answer.read() or "null")


class Cluster:
    def __init__(self, *flags, rate_limits="off"):
        self.folder = tempfile.mkdtemp(prefix="mansfield-clients-")
        binary = os.environ.get("MANSFIELD", ROOT / "target/debug/mansfield")
        self.command = [binary, "up", "--data", f"{self.folder}/data", *flags]
        self.command += ["--bot-delay-ms", "0", "--rate-limits", rate_limits, "--admin-token", ADMIN_TOKEN]
        # As root, Postgres runs as another user, who must be able to reach the data.
        os.chmod(self.folder, 0o755)
        atexit.register(self.stop)
        self.start("127.0.0.1:0")
        self.call = functools.partial(call, self.url)

    def start(self, address):
        self.process = subprocess.Popen(
            [*self.command, "--listen", address], stdout=subprocess.PIPE, text=True
        )
        self.url = self.process.stdout.readline().split()[-1]

    def halt(self):
        self.process.terminate()
        self.process.wait(60)
        self.process.stdout.close()

    def stop(self):
        self.halt()
        shutil.rmtree(self.folder, ignore_errors=True)

    @contextlib.contextmanager
    def away(self):
        self.halt()
        try:
            yield
        finally:
            self.start(self.url.removeprefix("http://"))

    def guest(self):
        return self.call("POST", "/v1/guests", body={})["token"]

    def play(self, token, **table):
        """Yields the room at each step of a match against the house."""
        chance = random.Random(1814)
        table = {"stake": 1, "bots": table["seats"] - 1, "bot_level": "novice", **table}
        room = self.call("POST", "/v1/rooms", token, table)
        path = f"/v1/rooms/{room['id']}"
        yield room
        while room["status"] == "playing":
            if room["legal"]:
                room = self.call(
                    "POST",
                    f"{path}/moves",
                    token,
                    {"turn": room["turn"], "move": chance.choice(room["legal"])},
                )
            else:
                room = self.call("GET", f"{path}?wait=30", token)
            yield room


@functools.cache
def shared():
    return Cluster()


@functools.cache
def for_libraries():
    """It has rate limits, of which only that on talk is near, and admits pages of other origins."""
    return Cluster("--rate-limit", "talk=1/2,sign_ups=1000/60", "--cors-origins", "*", rate_limits="on")


def eventually(look):
    give_up = time.monotonic() + 90
    while not (found := look()):
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.1)
    return found
