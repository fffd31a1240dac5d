"""How far the lesson has got with each sequence, and the score."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from itertools import chain
from math import sqrt
from typing import NamedTuple

from coin_games_gui.classroom.lessons.fake_or_real.analysis import shortest_comparable
from coin_games_gui.rules.fake_or_real import FEWEST_TELLING, figures_of

# The number of sequences in a round of voting, which takes about eight minutes.
ROUND = 6
# Positions to pick from a list sorted by switches: 0 is the fewest, and 1 the most.
_PICKS = (1, 0, 0.5, 0.8, 0.2, 0.65)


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
    """A point for each right answer, among the sequences whose truth has been told and that both sides answered."""
    told = [(each, real) for each, real in sequences if each.step >= VoteStep.TOLD and None not in (real, each.call)]
    return VoteScore(
        sum(each.vote == real for each, real in told), sum(each.call == real for each, real in told), len(told)
    )


def well_chosen(sequences: Sequence[tuple[str, bool | None]]) -> set[int]:
    """The indexes of a varied first round: for real and for fake, the most switches, the fewest, and some between."""
    shortest = max(FEWEST_TELLING, shortest_comparable([len(tosses) for tosses, _ in sequences] or [0]))
    by_truth: dict[bool | None, list[int]] = {}
    for place, (tosses, real) in sorted(enumerate(sequences), key=lambda each: _excess_switches(each[1][0])):
        if len(tosses) >= shortest:
            by_truth.setdefault(real, []).append(place)
    picks = (places[round(share * (len(places) - 1))] for share in _PICKS for places in by_truth.values())
    return set(list(dict.fromkeys(chain(picks, *by_truth.values())))[:ROUND])


def _excess_switches(tosses: str) -> float:
    return (2 * figures_of(tosses).switches - len(tosses) + 1) / sqrt(len(tosses))
