"""Reads recorded human play, and splits it by person."""

import csv
import sys
from pathlib import Path
from random import Random
from typing import NamedTuple

FOLDS = 5
FOLD_WEIGHTS = Path(__file__).resolve().parents[3] / "build" / "folds"
STUDIES = {
    "mind-reader": ("coin/guseva2024", "coin/tomsup2019", "coin/appelhoff2018"),
    "rps": ("rps/brockbank2024_adaptive", "rps/brockbank2024_fixed"),
}


class Recording(NamedTuple):
    """`shown` is empty where there was no opponent."""

    study: str
    person: str
    fold: int
    moves: str
    shown: str


def read_study(folder: Path, study: str) -> list[Recording]:
    path = folder / f"{study}.csv"
    if not path.is_file():
        sys.exit(f"{path} is missing. Name the folder that holds coin/ and rps/; see docs/opponents.md.")
    with path.open(newline="", encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    people = sorted({row["player"] for row in rows})
    Random(study).shuffle(people)
    return [
        Recording(
            study,
            f"{study}/{row['player']}",
            people.index(row["player"]) % FOLDS,
            row["moves"],
            row["opponent"],
        )
        for row in rows
    ]


def fold_weights(game: str, fold: int) -> Path:
    """The weights that were trained without this fold's people."""
    return FOLD_WEIGHTS / f"{game}-{fold}.json"
