"""The tricks a deal that the house loses at Whist against perfect sight. docs/bots.md has the method."""

import argparse
import json
import os
import statistics
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from endplay.dds import analyse_play  # type: ignore[import-not-found, unused-ignore]
from endplay.types import Deal, Denom, Player  # type: ignore[import-not-found, unused-ignore]

BINARY = os.environ.get("MANSFIELD", "target/release/mansfield")
FIELD = "steady"
SUITS, RANKS = "SHDC", "AKQJT98765432"
PLACES = ("opening lead", "later leads", "second hand", "third hand", "fourth hand")


@dataclass
class Loss:
    """A card after which its side could make fewer tricks than before."""

    tricks: int
    place: str
    position: dict[str, object]


def records(contestant: str, deals: int, seed: int) -> list[Any]:
    """Two for each deal: the contestant holds one side's cards, and then the other's."""
    with tempfile.TemporaryDirectory() as folder:
        command = [BINARY, "arena", "whist", contestant, FIELD, "--options", '{"variant": "tricks"}']
        command += ["--matches", str(2 * deals), "--seed", str(seed), "--records", folder]
        if subprocess.run(command, stdout=subprocess.DEVNULL, check=False).returncode != 0:
            raise SystemExit(f"the arena could not play {contestant}")
        return [json.loads(file.read_text()) for file in sorted(Path(folder).iterdir())]


def written(cards: list[str]) -> str:
    """A hand as bridge players write it: AK3.Q2..., from spades to clubs."""
    return ".".join("".join(rank for rank in RANKS if rank + suit in cards) for suit in SUITS)


@cache
def perfect_tricks(hands: str, trumps: str, played: tuple[str, ...]) -> list[int]:
    """What seats 0 and 2 would make with all cards up: at first, and after each card of twelve tricks."""
    deal = Deal(f"N:{hands}", first=Player.east, trump=Denom.find(trumps))
    return list(analyse_play(deal, [suit + rank for rank, suit in map(tuple, played)]))[:49]


def losses(record: Any) -> Iterator[Loss]:
    """The challenger's."""
    (pack,), moves = record["packs"], record["moves"]
    hands, trumps = [pack[39:], pack[:13], pack[13:26], pack[26:39]], pack[-1][1]
    played = tuple(move["card"] for move in moves)
    tricks = perfect_tricks(" ".join(map(written, hands)), trumps, played)
    if record["dealer"] != 0 or (tricks[-1] > 6) != (record["net"][0] > 0):
        raise SystemExit(f"the solver and the rules disagree on who won: {record}")
    for index, (move, before, after) in enumerate(zip(moves, tricks, tricks[1:], strict=False)):
        lost = after - before if move["seat"] % 2 else before - after
        if lost < 0:
            raise SystemExit(f"move {index} does better than perfect play: {record}")
        if lost and move["seat"] in record["challenger"]:
            left = [written([card for card in hand if card not in played[:index]]) for hand in hands]
            position = {"trumps": trumps, "hands": left, "trick": played[index - index % 4 : index], **move}
            yield Loss(lost, PLACES[1 + index % 4 if index else 0], position)


def interval(samples: list[float]) -> dict[str, float]:
    """95%, by the normal curve, which is close enough from some dozens of deals."""
    mean, margin = statistics.fmean(samples), 1.96 * statistics.stdev(samples) / len(samples) ** 0.5
    return {"mean": round(mean, 2), "low": round(mean - margin, 2), "high": round(mean + margin, 2)}


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev bench yardstick", description=__doc__)
    parser.add_argument("contestants", nargs="*", default=["random", "novice", "thumb", "steady", "sharp"])
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1814)
    parser.add_argument("--losses", action="store_true", help="also print each card that loses a trick")
    asked = parser.parse_args()
    if asked.deals < 2:
        parser.error("--deals must be at least 2")
    previous: list[float] = []
    for contestant in asked.contestants:
        by_match = [list(losses(record)) for record in records(contestant, asked.deals, asked.seed)]
        totals = [sum(it.tricks for it in own) for own in by_match]
        every = [it for own in by_match for it in own]
        by_deal = [(one + other) / 2 for one, other in zip(totals[::2], totals[1::2], strict=True)]
        for loss in every if asked.losses else []:
            print(json.dumps({"contestant": contestant, "lost": loss.tricks, **loss.position}))
        result = {"contestant": contestant, "deals": asked.deals, "tricks_lost": interval(by_deal)}
        if previous:
            result["fewer_than_the_last"] = interval([a - b for a, b in zip(previous, by_deal, strict=True)])
        for place in PLACES:
            result[place] = round(sum(it.tricks for it in every if it.place == place) / len(totals), 2)
        print(json.dumps(result), flush=True)
        previous = by_deal


if __name__ == "__main__":
    main()
