"""Other people's generators, with their default settings, on the served document."""

import json
import re
import subprocess
import sys
import unittest

from cluster import shared
from installs import NODE_TOOLS, folder, run

USE = """
import sys
from api import AuthenticatedClient, Client
from api.api.games import get_rules_tree, list_games
from api.api.rooms import create_room
from api.api.signing_in import create_guest
from api.models import NewGuest, NewRoom

anyone = Client(sys.argv[1])
client = AuthenticatedClient(sys.argv[1], create_guest.sync(client=anyone, body=NewGuest()).token)
print({type(option).__name__ for game in list_games.sync(client=anyone).items for option in game.options})
print(get_rules_tree.sync("whist", client=anyone).children[0].children)
print(type(create_room.sync(client=client, body=NewRoom(game="cassino", seats=2, stake=1, bots=1)).view))
"""


class Generators(unittest.TestCase):
    def setUp(self):
        self.folder, self.document = folder(), shared().call("GET", "/openapi.json")
        (self.folder / "openapi.json").write_text(json.dumps(self.document))

    def generate(self, *command):
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, check=False)
        self.assertEqual((done.returncode, done.stderr), (0, ""), done.stdout)
        self.assertNotRegex(done.stdout, "(?i)warning|⚠")

    def test_python_gets_every_answer_and_no_numbered_name(self):
        flags = "generate --path openapi.json --output-path api --meta none --fail-on-warning"
        self.generate(sys.executable, "-m", "openapi_python_client", *flags.split())
        models = [file.stem for file in self.folder.glob("api/models/*.py")]
        self.assertIn("my_event_standing", models)
        self.assertEqual([name for name in models if re.search(r"(type|item)_\d", name)], [])
        operations = {it["operationId"] for path in self.document["paths"].values() for it in path.values()}
        self.assertEqual({file.stem for file in self.folder.glob("api/api/*/[!_]*.py")}, operations)
        said = run(sys.executable, "-c", USE, shared().url, cwd=self.folder)
        for expected in "ChoiceGameOption", "IntegerGameOption", "['Whist']", "CassinoView":
            self.assertIn(expected, said)

    def test_typescript_gets_no_empty_object(self):
        self.generate(NODE_TOOLS / ".bin/openapi-typescript", "openapi.json", "--output", "api.d.ts")
        schemas = (self.folder / "api.d.ts").read_text().partition("export interface components")[2]
        schemas = schemas[: schemas.index("\n    responses:")]
        self.assertRegex(schemas, r'Suggestion: \{[^}]*move: components\["schemas"\]\["Move"\]')
        self.assertEqual(re.findall(r".*Record<string, never>.*", schemas), [])
