"""The Classic mind reader: counts of what followed your last four choices."""

from random import Random
from typing import NamedTuple

from coin_games_gui.opponents.base import Opponent, Plan
from coin_games_gui.rules.coin import HEADS, TAILS
from coin_games_gui.rules.duel import Duel, Round
from coin_games_gui.rules.wording import count_of

PATTERN_LENGTH = 4


class Counts(NamedTuple):
    heads: int = 0
    tails: int = 0


class Classic(Opponent):
    title = "Classic"
    summary = "Counts what you chose after your last four choices."

    def __init__(self, duel: Duel, rng: Random) -> None:
        super().__init__(duel, rng)
        self.table: dict[str, Counts] = {}
        self.pattern = ""

    def _decide(self) -> Plan:
        if len(self.pattern) < PATTERN_LENGTH:
            return self._guess("It needs four of your choices before it has a pattern to look up.")
        heads, tails = self.table[self.pattern]
        if heads + tails == 0:
            return self._guess(f"It had not yet seen what you do after {self.pattern}.")
        if heads == tails:
            return self._guess(f"After {self.pattern} you had chosen each side {count_of(heads, 'time')}.")
        side, most, seen = HEADS if heads > tails else TAILS, max(heads, tails), heads + tails
        return self._expect(
            side,
            f"by a count of {most} to {seen - most}",
            f"After {self.pattern} you had chosen {self.duel.names[side]} {count_of(most, 'time')} out of {seen}.",
        )

    def _learn(self, seen: Round, own: str) -> None:
        if self.pattern in self.table:
            heads, tails = self.table[self.pattern]
            self.table[self.pattern] = Counts(heads + (seen.move == HEADS), tails + (seen.move == TAILS))
        self.pattern = (self.pattern + seen.move)[-PATTERN_LENGTH:]
        if len(self.pattern) == PATTERN_LENGTH:
            self.table.setdefault(self.pattern, Counts())
