"""How far the lesson has got with each sequence, and the score."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple


class VoteStep(IntEnum):
    UNSEEN = 0
    VOTED = 1
    TOLD = 2
    DONE = 3


class VoteProgress(NamedTuple):
    """Sequences come up in the order of `turn`. `vote` and `call` are True for real.

    `truth_entered` marks a truth that was given in the lesson, which a step back takes away again.
    """

    turn: float
    step: VoteStep = VoteStep.UNSEEN
    vote: bool | None = None
    call: bool | None = None
    truth_entered: bool = False


class VoteScore(NamedTuple):
    of_class: int
    of_oracle: int
    out_of: int


def score(sequences: Iterable[tuple[VoteProgress, bool | None]]) -> VoteScore:
    """A point for each right answer, among the sequences whose truth has been told."""
    told = [(each, real) for each, real in sequences if each.step >= VoteStep.TOLD and real is not None]
    return VoteScore(
        sum(each.vote == real for each, real in told), sum(each.call == real for each, real in told), len(told)
    )
