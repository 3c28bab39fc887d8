import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from cluster import ADMIN_TOKEN, shared

CHECKS = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_headers_conformance",
    "response_schema_conformance",
]


class Schemathesis(unittest.TestCase):
    def test_it_finds_no_server_error_and_no_answer_that_breaks_the_document(self):
        cluster, here = shared(), Path(__file__).parent
        command = [
            Path(sys.executable).with_name("schemathesis"),
            "run",
            f"{cluster.url}/openapi.json",
            "--no-color",
        ]
        command += [
            "--checks",
            ",".join(CHECKS),
            "--phases",
            "examples,coverage,fuzzing",
            "--warnings",
            "off",
        ]
        command += [
            "--seed",
            os.environ.get("FUZZ_SEED", "1814"),
            "--max-examples",
            os.environ.get("FUZZ_EXAMPLES", "10"),
        ]
        command += ["--suppress-health-check", "all", "--max-redirects", "0"]
        hooks = {
            "SCHEMATHESIS_HOOKS": "fuzz_hooks",
            "PYTHONPATH": str(here),
            "MANSFIELD_FUZZED_URL": cluster.url,
        }
        with tempfile.TemporaryDirectory() as folder:
            # A stream has no end to wait for; test_document.py holds a room's later frames to the document.
            Path(folder, "schemathesis.toml").write_text("max-stream-events = 1")
            run = subprocess.run(
                command, cwd=folder, env=os.environ | hooks, capture_output=True, text=True, check=False
            )
        self.assertEqual(run.returncode, 0, run.stdout + run.stderr)
        print(run.stdout[run.stdout.index("SUMMARY") :], file=sys.stderr)
        self.assertEqual(cluster.call("GET", "/v1/admin/audit", ADMIN_TOKEN)["problems"], [])
