#!/usr/bin/env python3
"""An outside program for any game: mansfield arena cassino "exec:python3 examples/program.py" random"""

import json
import sys
from typing import Any


def choose(turn: dict[str, Any]) -> Any:
    """The move that takes most cards from the table, which in most games is just the first."""
    return max(turn["legal"], key=lambda move: len(move.get("take", [])))


for line in sys.stdin:
    print(json.dumps(choose(json.loads(line))), flush=True)
