"""The guide's first example of each kind, from each kind of install, through one restart of the server."""

import json
import subprocess
import unittest
from concurrent.futures import ThreadPoolExecutor

from cluster import ROOT, for_libraries
from installs import (
    NODE_TOOLS,
    OUTSIDE,
    WAYS,
    examples,
    folder,
    node_project,
    python_programs,
    repository,
    run,
)
from proxy import BadLine

# At its third turn, each says where it is and waits for a line.
PYTHON_GATE = """
def gated(room):
    if room.turn == 2:
        print(room.id, flush=True)
        input()
    return room.legal[0]
"""
NODE_GATE = """
const gated = async (room) => {
  if (room.turn === 2) await midway(room.id);
  return room.legal[0];
};
"""


def swapped(text, old, new):
    assert old in text, text
    return text.replace(old, new)


def setUpModule():
    repository()
    with ThreadPoolExecutor() as pool:
        for done in [
            pool.submit(install, way) for install in (python_programs, node_project) for way in WAYS
        ]:
            done.result()


class Installed(unittest.TestCase):
    def start(self, *command, cwd):
        pipe = subprocess.PIPE
        process = subprocess.Popen(command, cwd=cwd, env=OUTSIDE, stdin=pipe, stdout=pipe, text=True)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.terminate)
        return process

    def test_five_lines_play_a_match_through_a_restart(self):
        cluster = for_libraries()

        def example(language, number, chooser, gate):
            text = swapped(examples(language)[number], "http://127.0.0.1:8080", cluster.url)
            return gate + swapped(text, chooser, "gated")

        plain, for_asyncio = (
            example("python", it, "lambda room: room.legal[0]", PYTHON_GATE) for it in (0, 1)
        )
        script = example("js", 0, "(room) => room.legal[0]", NODE_GATE)
        in_node = f'import {{ midway }} from "./midway.mjs";{script}'
        players = [self.start("node", "page.mjs", ROOT, script, cwd=node_project("package"))]
        for way in WAYS:
            players.append(self.start("node", "--input-type=module", "-e", in_node, cwd=node_project(way)))
            for source in plain, for_asyncio:
                players.append(self.start(python_programs(way) / "python", "-c", source, cwd=folder()))

        rooms = [player.stdout.readline().strip() for player in players]
        with cluster.away():
            for player in players:
                print(file=player.stdin, flush=True)
        token = cluster.guest()
        for player, room in zip(players, rooms, strict=True):
            said, _ = player.communicate(timeout=240)
            record = cluster.call("GET", f"/v1/rooms/{room}/record", token)
            ended = cluster.call("GET", f"/v1/rooms/{room}", token)
            self.assertEqual((player.returncode, ended["status"]), (0, "finished"))
            self.assertEqual(json.loads(said), ended["net"])
            self.assertEqual(record["made_by"].count("player"), len(record["moves"]) // 2)

    def test_the_typescript_library_passes_its_tests(self):
        project, url = node_project("package"), for_libraries().url
        flags = "--strict --noUncheckedIndexedAccess --target es2022 --module nodenext --types node"
        types = ["--typeRoots", NODE_TOOLS / "@types"]
        run(NODE_TOOLS / ".bin/tsc", *flags.split(), *types, "library.ts", cwd=project)
        with BadLine(url) as bad, BadLine(url, is_faulty=False) as counted:
            urls = {"URL": url, "BAD_LINE": bad.url, "COUNTED_LINE": counted.url}
            run("node", "--test", "library.js", cwd=project, env=OUTSIDE | urls)
        self.assertGreater(bad.lost_answers, 3)
        self.assertGreater(bad.cut_sockets - (bad.askings_for_records - 1), 1)
        self.assertGreater(bad.askings_for_records, 1)
        # Two lines of talk, and at most one refusal between them.
        self.assertIn(sum(path.endswith("/talk") for path in counted.posts), [2, 3])

    def test_the_examples_play_any_game_from_legal_alone(self):
        project, url = node_project("package"), for_libraries().url
        (project / "play.mjs").write_text((ROOT / "examples/play.mjs").read_text())
        python = [python_programs("package") / "python", ROOT / "examples/play.py"]
        for program, game, seats in (python, "speculation", "5"), (["node", "play.mjs"], "cribbage", "2"):
            said = run(*program, game, "--seats", seats, "--level", "novice", "--url", url, cwd=project)
            _, net, _, _, balance = said.splitlines()[-1].split()
            self.assertEqual(5000 + int(net), int(balance))
