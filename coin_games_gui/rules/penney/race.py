"""The states of a race between two patterns, and the overlaps that Conway's calculation counts."""

from fractions import Fraction
from typing import NamedTuple

from coin_games_gui.rules.coin import SIDES
from coin_games_gui.rules.penney.game import matched
from coin_games_gui.rules.penney.odds import Odds

Pair = tuple[str, str]


def state_after(pair: Pair, tosses: str) -> str:
    """The longest end of the tosses that is also the start of a pattern. Earlier tosses no longer matter."""
    return max((pattern[: matched(pattern, tosses)] for pattern in pair), key=len)


def race_states(pair: Pair) -> list[str]:
    """From the empty start to the two patterns, shortest first."""
    return list(dict.fromkeys(pattern[:size] for size in range(len(pair[0]) + 1) for pattern in pair))


def next_states(pair: Pair) -> dict[str, list[str]]:
    """Where heads and where tails lead, from each state in which the race goes on."""
    unfinished = (state for state in race_states(pair) if state not in pair)
    return {state: [state_after(pair, state + side) for side in SIDES] for state in unfinished}


class Overlap(NamedTuple):
    """One pattern laid under another, `shift` places along. It scores if all the coins that overlap agree."""

    top_seat: int
    bottom_seat: int
    shift: int
    score: Fraction


def conway_overlaps(odds: Odds, pair: Pair) -> list[Overlap]:
    """Every step of the sums AA, AB, BB and BA, in that order. A is the first pattern and B the second."""
    overlaps = []
    for top, bottom in ((0, 0), (0, 1), (1, 1), (1, 0)):
        for shift in range(odds.length):
            overlap = pair[top][shift:]
            score = odds.worth(overlap) if pair[bottom].startswith(overlap) else Fraction(0)
            overlaps.append(Overlap(top, bottom, shift, score))
    return overlaps
