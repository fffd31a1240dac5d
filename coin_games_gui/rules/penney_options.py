"""The ways in which Penney's game can be set up, and its limits."""

from fractions import Fraction
from typing import NamedTuple

from coin_games_gui.rules.penney import LONGEST, SHORTEST
from coin_games_gui.rules.penney_odds import Odds

LENGTHS = range(SHORTEST, LONGEST + 1)
HEADS_PERCENTS = range(5, 100, 5)
TOSS_INTERVALS_MS = (2000, 1000, 500, 200, 50)
MOST_TOSSES_IN_A_GAME = 100_000


class PenneyOptions(NamedTuple):
    """`opener` is the seat that chooses first, or None to draw it for each game."""

    length: int = 3
    heads_percent: int = 50
    two_players: bool = False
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

    def shares_score_with(self, other: "PenneyOptions") -> bool:
        return self._replace(opener=other.opener, toss_interval_ms=other.toss_interval_ms) == other


def too_long(odds: Odds, sequence: str, rival: str) -> str:
    """Why this game cannot be played, or nothing if it can."""
    expected_tosses = odds.duration(sequence, rival)
    if expected_tosses <= MOST_TOSSES_IN_A_GAME:
        return ""
    return (
        f"{sequence} against {rival} would take about {round(expected_tosses):,} tosses; "
        f"the limit for a game is {MOST_TOSSES_IN_A_GAME:,}."
    )
