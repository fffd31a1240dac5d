"""Turns matches into the arrays that the models are trained on."""

from itertools import islice
from random import Random
from typing import NamedTuple

import numpy as np

from coin_games_gui.opponents.oracle.inputs import Inputs
from coin_games_gui.opponents.training.recipes import STUDY_WEIGHTS, Setup
from coin_games_gui.opponents.training.recordings import Recording
from coin_games_gui.opponents.training.simulated import simulated_game
from coin_games_gui.opponents.training.splicing import splices
from coin_games_gui.rules.duel import Duel

# How many rounds must agree where matches are spliced. A round with an opponent holds two moves, so half as many do.
_CONTEXT_ALONE, _CONTEXT_AGAINST = 6, 3
_SIMULATED_MATCH = 50

# Each round is a move and its reply, which is None where there was no opponent.
Match = list[tuple[int, int | None]]


class Example(NamedTuple):
    """A row for each round of one player. `weight` is zero where a match opens, as the Oracle then guesses."""

    hits: np.ndarray
    last_round: np.ndarray
    evidence: np.ndarray
    records: np.ndarray
    steps: np.ndarray
    weight: np.ndarray


class TrainingPlayer(NamedTuple):
    """`series` are several matches in a row, and `singles` are matches against a new Oracle."""

    fold: int | None
    series: list[Example]
    singles: list[Example]


def example(matches: list[Match], size: int, length: int, weight: float, rng: Random, turn: int = 0) -> Example:
    """Every move is shifted by `turn`. With no opponent the replies are random, so the model learns to ignore them."""
    inputs, rows = Inputs(size), []
    for match in matches:
        inputs.start_match()
        for played, shown in match[: length - len(rows)]:
            move, reply = (played + turn) % size, rng.randrange(size) if shown is None else (shown + turn) % size
            told = (inputs.hits, inputs.last_round, inputs.evidence, inputs.records)
            told_as_arrays = [np.array(each, dtype=np.float32) for each in told]
            rows.append((*told_as_arrays, inputs.step_to(move), weight * bool(inputs.rounds_in_match)))
            inputs.observe(move, reply)
    return Example(*(np.array(column, dtype=np.float32) for column in zip(*rows, strict=True)))


def recorded_player(recordings: list[Recording], duel: Duel, setup: Setup, rng: Random) -> TrainingPlayer:
    """Examples from one person: their matches as played, and then reordered and with the moves shifted.

    Matches without an opponent are also used backwards. Splices make only single matches: in a series
    they would repeat the same stretches, and make memory look more useful than it is.
    """
    size, alone = len(duel.moves), not recordings[0].shown
    weight = STUDY_WEIGHTS.get(recordings[0].study, 1.0)
    forwards: list[Match] = [
        [
            (duel.moves.index(move), None if alone else duel.moves.index(each.shown[at]))
            for at, move in enumerate(each.moves)
        ]
        for each in recordings
    ]
    directions = [forwards, [match[::-1] for match in forwards]] if alone else [forwards]

    def varied(matches: list[Match], length: int) -> Example:
        return example(matches, size, length, weight, rng, rng.randrange(size))

    series = [example(forwards, size, setup.series_rounds, weight, rng)]
    for number in range(1, setup.series_each):
        matches = directions[number % len(directions)]
        first = rng.randrange(1, max(2, len(matches)))
        matches = matches[first:] + matches[:first]
        if number > 1:
            matches = [match[rng.randrange(1 + len(match) // 4) :] for match in rng.sample(matches, len(matches))]
        series.append(varied(matches, setup.series_rounds))
    singles = []
    for matches in directions if setup.single_rounds else []:
        spliced = splices(matches, _CONTEXT_ALONE if alone else _CONTEXT_AGAINST, setup.single_rounds, rng)
        made = [*matches, *islice(spliced, len(forwards) * (1 if alone else 5))]
        singles += [varied([match], setup.single_rounds) for match in made]
    return TrainingPlayer(recordings[0].fold, series, singles)


def simulated_player(size: int, setup: Setup, long: bool, rng: Random) -> TrainingPlayer:
    length = setup.series_rounds if long else setup.single_rounds
    rounds: Match = list(zip(*simulated_game(rng, size, length), strict=True))
    if not long:
        return TrainingPlayer(None, [], [example([rounds], size, length, 1.0, rng)])
    matches = [rounds[start : start + _SIMULATED_MATCH] for start in range(0, length, _SIMULATED_MATCH)]
    return TrainingPlayer(None, [example(matches, size, length, 1.0, rng)], [])
