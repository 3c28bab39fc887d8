import os
import subprocess
import tempfile
import unittest

from cluster import shared
from installs import examples


class Guide(unittest.TestCase):
    def test_its_commands_lead_to_a_finished_match(self):
        # A refusal fails the test, where a reader would see it.
        script = 'curl() { command curl --fail-with-body "$@"; }\n' + "".join(examples("sh"))
        with tempfile.TemporaryDirectory() as folder:
            said = subprocess.check_output(
                ["bash", "-euo", "pipefail", "-c", script],
                cwd=folder,
                env={**os.environ, "URL": shared().url},
                text=True,
                timeout=180,
            )
        for expected in ['"balance": 5000', '"status": "finished"', '"reason": "welcome"', "event: update"]:
            self.assertIn(expected, said)
