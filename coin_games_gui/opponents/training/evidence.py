"""Fits the kinds of player in `rules/people.py`: the shipped weights, and a set for each fold to score them by."""

import argparse
import json
from pathlib import Path
from typing import Any

import numpy as np

from coin_games_gui.opponents.training.recordings import FOLDS, Recording, fold_people, fold_weights, read_study
from coin_games_gui.resource_finder import resource_path
from coin_games_gui.rules.duel import MIND_READER, RPS, Duel
from coin_games_gui.rules.evidence import PeopleForecaster
from coin_games_gui.rules.people import WEIGHTS, cues, situation_before

# People who were exploiting a fixed habit are left out: they were not trying to be hard to read.
STUDIES = {
    MIND_READER: ("coin/guseva2024", "coin/tomsup2019", "coin/appelhoff2018"),
    RPS: ("rps/brockbank2024_adaptive", "rps/moerel2025"),
}
KINDS, UPDATES, BATCH, RATE = 24, 400, 48, 0.03
# How far a kind's score for a cue is expected to lie from the score that all kinds share.
SPREAD = 0.35
LONGEST_PIECE = 100


def recordings(folder: Path, duel: Duel) -> list[Recording]:
    return [game for study in STUDIES[duel] for game in read_study(folder, study)]


def pieces(games: list[Recording], length: int) -> list[Recording]:
    """Cuts each game into pieces of `length` moves, and drops a rest of half that or less."""
    return [
        game._replace(moves=game.moves[start : start + length], shown=game.shown[start : start + length])
        for game in games
        for start in range(0, len(game.moves) - length // 2, length)
    ]


class Examples:
    """Games as arrays, padded with zeros.

    A cue is a yes-or-no fact about the rounds before a move. A step is the move, relative to the one before it.
    """

    def __init__(self, duel: Duel, games: list[Recording]) -> None:
        names: dict[str, int] = {}
        held = []
        self.steps = np.zeros((len(games), LONGEST_PIECE, len(duel.moves), 1), np.float32)
        for number, game in enumerate(games):
            for place in range(1, len(game.moves)):
                self.steps[number, place, duel.step(game.moves[place - 1], game.moves[place])] = 1
                for cue in cues(duel, situation_before(place, duel, game.moves, game.shown)):
                    held.append((number, place, names.setdefault(cue, len(names))))
        self.names = list(names)
        self.cues = np.zeros((len(games), LONGEST_PIECE, len(names)), np.float32)
        self.cues[tuple(np.array(held).T)] = 1
        self.opposed = np.array([bool(game.shown) for game in games], int)
        self.folds = np.array([game.fold for game in games])


def _gradient(examples: Examples, games: np.ndarray, scores: np.ndarray, shares: np.ndarray) -> tuple[np.ndarray, ...]:
    """The gradient of the games' mean log likelihood, and the chance that each game was played by each kind."""
    held, steps = examples.cues[games].reshape(-1, len(scores)), examples.steps[games]
    totals = (held @ scores.reshape(len(scores), -1)).reshape(*steps.shape[:3], KINDS)
    chances = np.exp(totals)
    chances /= chances.sum(2, keepdims=True)
    log_likelihood = (np.log(chances) * steps).sum((1, 2)) + np.log(shares[examples.opposed[games]])
    kinds = np.exp(log_likelihood - log_likelihood.max(1, keepdims=True))
    kinds /= kinds.sum(1, keepdims=True)
    errors = (steps - chances) * kinds[:, None, None, :]
    return (held.T @ errors.reshape(len(held), -1)).reshape(scores.shape) / len(games), kinds


def fit(examples: Examples, left_out: int | None, seed: int) -> dict[str, Any]:
    """Climbs the mixture's likelihood with Adam. `left_out` is a fold not to train on, or None."""
    rng, allowed = np.random.default_rng(seed), np.flatnonzero(examples.folds != left_out)
    # The last axis holds each kind's own scores, then the shared ones.
    weights = rng.normal(0, 0.05, (len(examples.names), examples.steps.shape[2], KINDS + 1)).astype(np.float32)
    first_moment, second_moment = np.zeros_like(weights), np.zeros_like(weights)
    # A running count of the games of each kind, played alone and against an opponent. Old batches fade from it.
    members = np.ones((2, KINDS), np.float32)
    for update in range(1, UPDATES + 1):
        games = rng.choice(allowed, min(BATCH, len(allowed)), replace=False)
        scores, shares = weights[..., :-1] + weights[..., -1:], members / members.sum(1, keepdims=True)
        slope, kinds = _gradient(examples, games, scores, shares)
        slope = np.concatenate([slope, slope.sum(2, keepdims=True)], 2) - weights / (SPREAD**2 * len(allowed))
        first_moment += 0.1 * (slope - first_moment)
        second_moment += max(0.01, 1 / update) * (slope**2 - second_moment)
        weights += RATE * (1 - update / UPDATES) * first_moment / (np.sqrt(second_moment) + 1e-8)
        members = 0.97 * members + 0.03
        np.add.at(members, examples.opposed[games], 0.1 * kinds)
    alone, opposed = (members / members.sum(1, keepdims=True)).astype(float).round(4).tolist()
    scores = (weights[..., :-1] + weights[..., -1:]).astype(float).round(2).tolist()
    return {"alone": alone, "opposed": opposed, "cues": dict(zip(examples.names, scores, strict=True))}


def fold_forecaster(duel: Duel, fold: int) -> PeopleForecaster:
    """Trained without that fold's people."""
    return PeopleForecaster(duel, fold_people(duel, fold))


def _write(path: Path, stored: dict[str, Any]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(stored, separators=(",", ":")) + "\n", encoding="ascii")


def train_evidence(folder: Path, seed: int) -> None:
    shipped = {}
    for duel in STUDIES:
        examples = Examples(duel, pieces(recordings(folder, duel), LONGEST_PIECE))
        for fold in range(FOLDS):
            _write(fold_weights(f"evidence-{duel.key}", fold), fit(examples, fold, seed))
        shipped[duel.key] = fit(examples, None, seed)
    _write(resource_path(WEIGHTS), shipped)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of recorded play")
    parser.add_argument("--seed", type=int, default=0)
    flags = parser.parse_args()
    train_evidence(flags.data, flags.seed)


if __name__ == "__main__":
    main()
