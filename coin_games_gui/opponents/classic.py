"""The Classic mind reader: counts of what followed your last four choices."""

from random import Random
from typing import NamedTuple

from coin_games_gui.opponents.base import Opponent, Plan
from coin_games_gui.opponents.reason import Kind, Reason
from coin_games_gui.rules.coin import HEADS, TAILS
from coin_games_gui.rules.duel import Duel, Round

PATTERN_LENGTH = 4


class Counts(NamedTuple):
    heads: int = 0
    tails: int = 0


class Classic(Opponent):
    """`table` counts what followed each pattern, and `pattern` is the person's latest choices."""

    def __init__(self, duel: Duel, rng: Random, goal: int | None) -> None:
        super().__init__(duel, rng, goal)
        self.table: dict[str, Counts] = {}
        self.pattern = ""

    def _start_match(self) -> None:
        self.table, self.pattern = {}, ""

    def _decide(self) -> Plan:
        if len(self.pattern) < PATTERN_LENGTH:
            return self._guess(Reason(Kind.TOO_EARLY))
        heads, tails = self.table[self.pattern]
        side, times, cases = HEADS if heads > tails else TAILS, max(heads, tails), heads + tails
        if heads == tails:
            kind = Kind.EVEN_COUNTS if cases else Kind.NEW_PATTERN
            return self._guess(Reason(kind, times, cases, pattern=self.pattern))
        return self._expect(side, Reason(Kind.MOVE_AFTER_PATTERN, times, cases, side, self.pattern), times / cases)

    def _learn(self, seen: Round, own: str) -> None:
        if self.pattern in self.table:
            heads, tails = self.table[self.pattern]
            self.table[self.pattern] = Counts(heads + (seen.move == HEADS), tails + (seen.move == TAILS))
        self.pattern = (self.pattern + seen.move)[-PATTERN_LENGTH:]
        if len(self.pattern) == PATTERN_LENGTH:
            self.table.setdefault(self.pattern, Counts())
