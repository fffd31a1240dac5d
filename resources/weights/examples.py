"""Turns games into the arrays that the network is trained on."""

from random import Random
from typing import NamedTuple

import numpy as np

from coin_games_gui.opponents.oracle.coin_senses import senses_for
from coin_games_gui.rules.duel import Duel
from resources.weights.recordings import Recording

_LATER_STARTS = 3


class Example(NamedTuple):
    """One game, padded to a fixed length; `weight` is zero on the padding."""

    news: np.ndarray
    evidence: np.ndarray
    records: np.ndarray
    steps: np.ndarray
    weight: np.ndarray


def example(moves: list[int], replies: list[int], size: int, length: int, weight: float) -> Example:
    senses, rounds = senses_for(size), []
    for move, reply in zip(moves[:length], replies, strict=False):
        rounds.append((senses.news, senses.evidence, senses.records, (move - senses.last_move) % size, weight))
        senses.observe(move, reply)
    arrays = [np.array(column, dtype=np.float32) for column in zip(*rounds, strict=True)]
    return Example(*(np.pad(array, [(0, length - len(rounds))] + [(0, 0)] * (array.ndim - 1)) for array in arrays))


def variations(recording: Recording, duel: Duel, length: int, weight: float, rng: Random) -> list[Example]:
    """The game as played, then as if it had begun later and with its moves renamed.

    Someone who saw no opponent is also played backwards, and given random replies, to which they
    plainly do not react.
    """
    size, examples = len(duel.moves), []
    forwards = [duel.moves.index(move) for move in recording.moves]
    for moves in [forwards] if recording.shown else [forwards, forwards[::-1]]:
        for variation in range(1 + _LATER_STARTS):
            start = variation * len(moves) // 8
            turn = rng.randrange(size) if variation else 0
            replies = [duel.moves.index(reply) for reply in recording.shown] or [rng.randrange(size) for _ in moves]
            played, shown = ([(each + turn) % size for each in side[start:]] for side in (moves, replies))
            examples.append(example(played, shown, size, length, weight))
    for altered in examples[1:]:
        # Only a true first move says how people open.
        altered.weight[0] = 0
    return examples
