"""Trains the Oracles: the shipped weights, and one set for each fold so that they can be scored fairly."""

import argparse
import json
import sys
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

from coin_games_gui.opponents import DUELS
from coin_games_gui.opponents.training.agreement import LARGEST_GAP, largest_gap
from coin_games_gui.opponents.training.evidence import train_evidence
from coin_games_gui.opponents.training.examples import TrainingPlayer, recorded_player, simulated_player
from coin_games_gui.opponents.training.fitting import fit
from coin_games_gui.opponents.training.parallel import in_parallel
from coin_games_gui.opponents.training.recipes import SETUPS
from coin_games_gui.opponents.training.recordings import (
    FOLDS,
    STUDIES,
    Recording,
    fold_weights,
    matches_by_person,
    read_study,
)
from coin_games_gui.opponents.training.torch_models import Model
from coin_games_gui.resource_finder import resource_path


class TrainingData(NamedTuple):
    game: str
    seed: int
    recorded: list[TrainingPlayer]
    simulated: list[TrainingPlayer]


def _recorded(game: str, seed: int, matches: list[Recording]) -> TrainingPlayer:
    return recorded_player(matches, DUELS[game], SETUPS[game], Random(f"{seed}/{matches[0].person}"))


def _simulated(game: str, seed: int, number: int) -> TrainingPlayer:
    long = number < SETUPS[game].simulated_series
    return simulated_player(len(DUELS[game].moves), SETUPS[game], long, Random(f"{seed}/{game}/{number}"))


def prepare(game: str, folder: Path, seed: int, processes: int | None) -> TrainingData:
    people = [matches for study in STUDIES[game] for matches in matches_by_person(read_study(folder, study))]
    numbers = range(SETUPS[game].simulated_series + SETUPS[game].simulated_singles)
    recorded = in_parallel(f"{game}: reading", partial(_recorded, game, seed), people, processes)
    simulated = in_parallel(f"{game}: simulating", partial(_simulated, game, seed), numbers, processes)
    return TrainingData(game, seed, recorded, simulated)


def _fitted(data: TrainingData, left_out: int | None, number: int) -> Model:
    setup, rng = SETUPS[data.game], Random(f"{data.seed}/{data.game}/{left_out}/{number}")
    allowed = [each for each in data.recorded if each.fold != left_out]
    return fit(allowed, data.simulated, setup, setup.recipes[number], rng)


def train(data: TrainingData, left_out: int | None, processes: int | None) -> None:
    path = resource_path(f"weights/{data.game}.json") if left_out is None else fold_weights(data.game, left_out)
    models = in_parallel(path.name, partial(_fitted, data, left_out), range(len(SETUPS[data.game].recipes)), processes)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(
        json.dumps({"models": [model.stored() for model in models]}, separators=(",", ":")) + "\n", encoding="ascii"
    )
    if (gap := largest_gap(models, path, len(DUELS[data.game].moves))) > LARGEST_GAP:
        sys.exit(f"With {path}, the app's forecasts differ from PyTorch's by {gap:.3f}: the two no longer match.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of recorded play")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--game", choices=list(SETUPS), help="train only what this game's Oracle uses")
    parser.add_argument("--processes", type=int, help="one for each core unless given; the weights are the same")
    flags = parser.parse_args()
    for game in [flags.game] if flags.game else SETUPS:
        data = prepare(game, flags.data, flags.seed, flags.processes)
        for left_out in (None, *range(FOLDS)):
            train(data, left_out, flags.processes)
    if flags.game != "rps":
        train_evidence(flags.data, flags.seed)


if __name__ == "__main__":
    main()
