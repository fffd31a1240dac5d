"""The ways in which Penney's game can be set up, and its limits."""

from fractions import Fraction
from typing import NamedTuple

from coin_games_gui.rules.penney.game import LONGEST, SHORTEST
from coin_games_gui.rules.penney.odds import Odds

LENGTHS = range(SHORTEST, LONGEST + 1)
HEADS_PERCENTS = range(5, 100, 5)
TOSS_INTERVALS_MS = (2000, 1000, 500, 200, 50)
MOST_TOSSES_IN_A_GAME = 100_000


class PenneyOptions(NamedTuple):
    """`opener` is the seat that chooses first, or None to draw it for each game."""

    length: int = 3
    heads_percent: int = 50
    opener: int | None = None
    toss_interval_ms: int = 1000

    @property
    def p_heads(self) -> Fraction:
        return Fraction(self.heads_percent, 100)

    @property
    def allowed(self) -> bool:
        return (
            self.length in LENGTHS
            and self.heads_percent in HEADS_PERCENTS
            and self.opener in (None, 0, 1)
            and self.toss_interval_ms in TOSS_INTERVALS_MS
        )


class TooLong(NamedTuple):
    """A game that is expected to take more tosses than the limit allows."""

    pattern: str
    rival: str
    expected_tosses: int


def too_long(odds: Odds, pattern: str, rival: str) -> TooLong | None:
    expected_tosses = odds.duration(pattern, rival)
    return TooLong(pattern, rival, round(expected_tosses)) if expected_tosses > MOST_TOSSES_IN_A_GAME else None
