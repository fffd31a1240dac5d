"""Results, always from the side of the person, or of Player 1 when two people play."""

from enum import Enum
from typing import NamedTuple


class Outcome(Enum):
    WIN = 1
    TIE = 0
    LOSS = -1

    @property
    def winning_seat(self) -> int:
        """0 for the person or Player 1, and 1 for the other side. A tie gives 0."""
        return 1 if self is Outcome.LOSS else 0


class Score(NamedTuple):
    wins: int = 0
    losses: int = 0
    ties: int = 0

    @property
    def played(self) -> int:
        return self.wins + self.losses + self.ties

    def after(self, outcome: Outcome) -> "Score":
        return Score(
            self.wins + (outcome is Outcome.WIN),
            self.losses + (outcome is Outcome.LOSS),
            self.ties + (outcome is Outcome.TIE),
        )
