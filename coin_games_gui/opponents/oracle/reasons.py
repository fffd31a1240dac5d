"""Finds a plain count from the person's own play that supports the Oracle's expectation."""

from collections.abc import Iterator
from math import sqrt
from typing import NamedTuple

from coin_games_gui.opponents.reason import OUTCOME_LETTERS, Kind, Reason
from coin_games_gui.rules.duel import Duel, Round

_FEWEST_CASES = 3
# In standard deviations above chance: anything weaker is not worth calling a reason.
_LEAST_STRENGTH = 1.5
# In standard deviations too.
_LEAST_CONTRAST = 2


class _Question(NamedTuple):
    """One thing to count: on this `occasion`, which step does the person take from the move `origin`?"""

    kind: Kind
    occasion: str
    origin: str


class Reasons:
    def __init__(self, duel: Duel) -> None:
        self._duel = duel
        self._recent = ""
        # Nobody recognises a habit that hangs on more moves than this.
        self._longest_pattern = 3 if len(duel.moves) == 2 else 2
        self._last_outcome = ""
        self._counts: dict[tuple[str, str], list[int]] = {}

    def observe(self, seen: Round) -> None:
        for kind, occasion, origin in self._questions():
            counts = self._counts.setdefault((kind, occasion), [0] * len(self._duel.moves))
            counts[self._duel.step(origin, seen.move)] += 1
        self._recent = (self._recent + seen.move)[-self._longest_pattern :]
        self._last_outcome = OUTCOME_LETTERS[seen.outcome]

    def best_for(self, expected: str) -> Reason | None:
        chance = 1 / len(self._duel.moves)
        best, strongest = None, _LEAST_STRENGTH
        for question in self._questions():
            counts = self._counts.get((question.kind, question.occasion))
            if counts is None or (cases := sum(counts)) < _FEWEST_CASES:
                continue
            times = counts[step := self._duel.step(question.origin, expected)]
            strength = (times - cases * chance) / sqrt(cases * chance * (1 - chance))
            if question.kind is Kind.STEP_AFTER_OUTCOME and not self._result_matters(step, times, cases):
                continue
            if times == max(counts) and strength > strongest:
                best, strongest = self._reason(question, expected, times, cases), strength
        return best

    def _result_matters(self, step: int, times: int, cases: int) -> bool:
        """Whether the person takes this step clearly more often after this result than after the others."""
        always = self._counts[Kind.STEP, ""]
        share, others = always[step] / sum(always), 1 - cases / sum(always)
        return times - cases * share > _LEAST_CONTRAST * sqrt(cases * others * share * (1 - share))

    def _questions(self) -> Iterator[_Question]:
        recent, first = self._recent, self._duel.moves[0]
        yield _Question(Kind.FAVOURITE_MOVE, "", first)
        if not recent:
            return
        yield _Question(Kind.STEP, "", recent[-1])
        yield _Question(Kind.STEP_AFTER_OUTCOME, self._last_outcome, recent[-1])
        for length in range(1, len(recent) + 1):
            yield _Question(Kind.MOVE_AFTER_PATTERN, recent[-length:], first)

    def _reason(self, question: _Question, expected: str, times: int, cases: int) -> Reason:
        kind, occasion, origin = question
        if kind in (Kind.FAVOURITE_MOVE, Kind.MOVE_AFTER_PATTERN):
            return Reason(kind, times, cases, move=expected, pattern=occasion)
        return Reason(kind, times, cases, step=self._duel.step(origin, expected), outcomes=occasion)
