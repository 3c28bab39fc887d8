"""A bot for the runner: mansfield-bot play examples/bot.py:choose --queue cassino"""

from typing import Any

from mansfield import Turn


def choose(room: Turn) -> dict[str, Any]:
    """At Cassino it takes as many cards as it can. At any other game this is the first legal move."""
    return max(room.legal, key=lambda move: len(move.get("take", [])))
