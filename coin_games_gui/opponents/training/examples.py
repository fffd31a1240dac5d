"""Turns games into the arrays that the models are trained on."""

from itertools import islice
from random import Random
from typing import NamedTuple

import numpy as np

from coin_games_gui.opponents.oracle.coin_senses import senses_for
from coin_games_gui.opponents.training.recipes import STUDY_WEIGHTS, Course
from coin_games_gui.opponents.training.recordings import Recording
from coin_games_gui.opponents.training.splicing import splices
from coin_games_gui.rules.duel import Duel

_STARTS = 4
# How many rounds must agree where games are spliced. With an opponent, a round says twice as much.
_CONTEXT_ALONE, _CONTEXT_AGAINST = 6, 3


class Example(NamedTuple):
    """One game, padded to a fixed length; `weight` is zero on the padding."""

    news: np.ndarray
    evidence: np.ndarray
    records: np.ndarray
    steps: np.ndarray
    weight: np.ndarray


class Person(NamedTuple):
    """`games` are as played, to judge a model by; the rest are to train on."""

    fold: int
    games: list[Example]
    variations: list[Example]
    splices: list[Example]


def example(moves: list[int], replies: list[int], size: int, length: int, weight: float) -> Example:
    senses, rounds = senses_for(size), []
    for move, reply in zip(moves[:length], replies, strict=False):
        rounds.append((senses.news, senses.evidence, senses.records, (move - senses.last_move) % size, weight))
        senses.observe(move, reply)
    arrays = [np.array(column, dtype=np.float32) for column in zip(*rounds, strict=True)]
    return Example(*(np.pad(array, [(0, length - len(rounds))] + [(0, 0)] * (array.ndim - 1)) for array in arrays))


def person(recordings: list[Recording], duel: Duel, course: Course, rng: Random) -> Person:
    """Each game as played, then as if it had begun later and with its moves renamed.

    Someone who saw no opponent is also played backwards, and given random replies, to which they
    plainly do not react.
    """
    size, alone = len(duel.moves), not recordings[0].shown
    weight = STUDY_WEIGHTS.get(recordings[0].study, 1.0)

    def made_of(rounds: list[tuple[str, str]], as_played: bool = False) -> Example:
        turn = 0 if as_played else rng.randrange(size)
        sides = ([move for move, _ in rounds], [reply or rng.choice(duel.moves) for _, reply in rounds])
        moves, replies = ([(duel.moves.index(letter) + turn) % size for letter in side] for side in sides)
        made = example(moves, replies, size, course.rounds, weight)
        # Only a true first move says how people open.
        made.weight[0] *= as_played
        return made

    forwards = [list(zip(each.moves, each.shown or [""] * len(each.moves), strict=True)) for each in recordings]
    backwards = [game[::-1] for game in forwards] if alone else []
    games = [made_of(game, as_played=True) for game in forwards]
    later = [game[start * len(game) // 8 :] for game in forwards + backwards for start in range(1, _STARTS)]
    spliced = []
    if any(recipe.spliced for recipe in course.candidates):
        for source in filter(None, (forwards, backwards)):
            endless = splices(source, _CONTEXT_ALONE if alone else _CONTEXT_AGAINST, course.rounds, rng)
            spliced += map(made_of, islice(endless, _STARTS * len(source)))
    return Person(recordings[0].fold, games, [*games, *map(made_of, backwards + later)], spliced)
