"""Reads recorded human play, and splits it by person."""

import csv
import json
import sys
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from coin_games_gui.rules.duel import Duel
from coin_games_gui.rules.people import People

FOLDS = 5
# The Mind Reader Oracle's settings were tuned on this fold's people, so its benchmarks leave them out.
COIN_DESIGN_FOLD = 0
FOLD_WEIGHTS = Path(__file__).resolve().parents[3] / "build" / "folds"
STUDIES = {
    "mind-reader": ("coin/guseva2024", "coin/tomsup2019", "coin/appelhoff2018"),
    "rps": ("rps/brockbank2024_adaptive", "rps/brockbank2024_fixed", "rps/moerel2025"),
}
# Players 2k - 1 and 2k played each other, so each one's moves are in the other's recording.
_IN_PAIRS = ("rps/moerel2025",)
# A recording longer than any one match is taken as several matches.
_LONGEST_MATCH, _MATCH_LENGTH = 100, 50


class Recording(NamedTuple):
    """`shown` holds the opponent's moves, and is empty where there was none."""

    study: str
    person: str
    fold: int
    moves: str
    shown: str


def read_study(folder: Path, study: str) -> list[Recording]:
    path = folder / f"{study}.csv"
    if not path.is_file():
        sys.exit(f"{path} is missing. Name the folder that holds coin/ and rps/; see docs/methods.md.")
    with path.open(newline="", encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    groups = [str((int(row["player"]) + 1) // 2) if study in _IN_PAIRS else row["player"] for row in rows]
    order = sorted(set(groups))
    Random(study).shuffle(order)
    return [
        Recording(study, f"{study}/{row['player']}", order.index(group) % FOLDS, row["moves"], row["opponent"])
        for row, group in zip(rows, groups, strict=True)
    ]


def matches_by_person(recordings: list[Recording]) -> list[list[Recording]]:
    """Each person's matches, in the order in which they were played."""
    people: dict[str, list[Recording]] = {}
    for each in recordings:
        length = len(each.moves) if len(each.moves) <= _LONGEST_MATCH else _MATCH_LENGTH
        people.setdefault(each.person, []).extend(
            each._replace(moves=each.moves[start : start + length], shown=each.shown[start : start + length])
            for start in range(0, len(each.moves), length)
        )
    return list(people.values())


def fold_weights(model: str, fold: int) -> Path:
    """The weights that were trained without this fold's people."""
    return FOLD_WEIGHTS / f"{model}-{fold}.json"


@cache
def fold_people(duel: Duel, fold: int) -> People:
    """The kinds of player that were fitted without this fold's people."""
    return People(duel, json.loads(fold_weights(f"evidence-{duel.key}", fold).read_bytes()))
