"""A machine's rule: one question about the rounds so far, and an action for each answer.

Dates and codes give rules by their place in these lists, so nothing here may be reordered.
"""

from enum import StrEnum
from typing import NamedTuple

from coin_games_gui.rules.duel import RPS

THROWS = RPS.moves
# Round numbers are kept modulo this, which is a multiple of every question's period.
PHASES = 12


class Case(NamedTuple):
    """All that a rule can look at: both throws of the last round, and the player's throw in the round before it.

    `phase` is the number of rounds played, modulo PHASES.
    """

    yours: str
    its: str
    earlier: str
    phase: int

    def after(self, yours: str, its: str) -> "Case":
        return Case(yours, its, self.yours, (self.phase + 1) % PHASES)


class Question(StrEnum):
    WHO_WON = "who won"
    YOUR_THROW = "your throw"
    ITS_THROW = "its throw"
    REPEATED = "repeated"
    EVERY_2 = "every 2"
    EVERY_3 = "every 3"
    EVERY_4 = "every 4"

    @property
    def period(self) -> int:
        return _PERIODS.get(self, 1)

    @property
    def answers(self) -> int:
        return self.period if self.period > 1 else 2 if self is Question.REPEATED else 3

    def answer(self, case: Case) -> int:
        """The answer's index. WHO_WON: 0 the player, 1 the machine, 2 a tie. REPEATED: 0 repeated, 1 switched."""
        match self:
            case Question.WHO_WON:
                return 2 - RPS.step(case.yours, case.its)
            case Question.YOUR_THROW:
                return THROWS.index(case.yours)
            case Question.ITS_THROW:
                return THROWS.index(case.its)
            case Question.REPEATED:
                return int(case.yours != case.earlier)
        return case.phase % self.period


_PERIODS = {Question.EVERY_2: 2, Question.EVERY_3: 3, Question.EVERY_4: 4}


class Source(StrEnum):
    NOTHING = "nothing"
    YOURS = "yours"
    ITS = "its"
    EARLIER = "earlier"


class Piece(NamedTuple):
    """An action. `step` 0 copies the source, 1 beats it and 2 loses to it. With no source, it indexes THROWS."""

    source: Source
    step: int

    def throw(self, case: Case) -> str:
        seen = THROWS[0] if self.source is Source.NOTHING else getattr(case, self.source)
        return THROWS[(THROWS.index(seen) + self.step) % 3]


PIECES = tuple(Piece(source, step) for source in Source for step in range(3))


class Quirk(NamedTuple):
    """An exception to the rule: after a round of `yours` against `its`, the machine always throws `throw`."""

    yours: str
    its: str
    throw: str

    def applies(self, case: Case) -> bool:
        return (case.yours, case.its) == (self.yours, self.its)


QUIRKS = tuple(Quirk(yours, its, throw) for yours in THROWS for its in THROWS for throw in THROWS)


class MachineRule(NamedTuple):
    question: Question
    actions: tuple[Piece, ...]
    quirk: Quirk | None = None

    def throw(self, case: Case) -> str:
        if self.quirk and self.quirk.applies(case):
            return self.quirk.throw
        return self.actions[self.question.answer(case)].throw(case)
