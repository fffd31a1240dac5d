"""Finds a plain count from the person's own play that supports the Oracle's expectation."""

from collections.abc import Iterator
from math import sqrt
from typing import NamedTuple

from coin_games_gui.opponents.reason import OUTCOME_LETTERS, Kind, Reason
from coin_games_gui.rules.duel import Duel, Round

_LONGEST_PATTERN = 4
_LONGEST_CYCLE = 8
_FEWEST_CASES = 3
# In standard deviations above chance: anything weaker is not worth calling a reason.
_LEAST_STRENGTH = 1.5


class _Question(NamedTuple):
    """One thing to count: on this `occasion`, which step does the person take from the move `origin`?"""

    kind: Kind
    occasion: str
    origin: str


class Reasons:
    def __init__(self, duel: Duel) -> None:
        self._duel = duel
        self._recent = ""
        self._last_outcome = ""
        self._counts: dict[tuple[str, str], list[int]] = {}

    def observe(self, seen: Round) -> None:
        for kind, occasion, origin in self._questions():
            counts = self._counts.setdefault((kind, occasion), [0] * len(self._duel.moves))
            counts[self._duel.step(origin, seen.move)] += 1
        self._recent = (self._recent + seen.move)[-_LONGEST_CYCLE:]
        self._last_outcome = OUTCOME_LETTERS[seen.outcome]

    def best_for(self, expected: str) -> Reason | None:
        chance = 1 / len(self._duel.moves)
        best, strongest = None, _LEAST_STRENGTH
        for question in self._questions():
            counts = self._counts.get((question.kind, question.occasion))
            if counts is None or (cases := sum(counts)) < _FEWEST_CASES:
                continue
            times = counts[self._duel.step(question.origin, expected)]
            strength = (times - cases * chance) / sqrt(cases * chance * (1 - chance))
            if question.kind is Kind.STEP_FROM_EARLIER:
                # This kind is counted at many distances, so one may stand out by luck. Ask more of it.
                strength -= 0.5
            if times == max(counts) and strength > strongest:
                best, strongest = self._reason(question, expected, times, cases), strength
        return best

    def _questions(self) -> Iterator[_Question]:
        recent, first = self._recent, self._duel.moves[0]
        yield _Question(Kind.FAVOURITE_MOVE, "", first)
        if not recent:
            return
        yield _Question(Kind.STEP, "", recent[-1])
        yield _Question(Kind.STEP_AFTER_OUTCOME, self._last_outcome, recent[-1])
        for length in range(1, min(len(recent), _LONGEST_PATTERN) + 1):
            yield _Question(Kind.MOVE_AFTER_PATTERN, recent[-length:], first)
        for ago in range(2, len(recent) + 1):
            yield _Question(Kind.STEP_FROM_EARLIER, str(ago), recent[-ago])

    def _reason(self, question: _Question, expected: str, times: int, cases: int) -> Reason:
        kind, occasion, origin = question
        if kind in (Kind.FAVOURITE_MOVE, Kind.MOVE_AFTER_PATTERN):
            return Reason(kind, times, cases, move=expected, pattern=occasion)
        step = self._duel.step(origin, expected)
        if kind is Kind.STEP_FROM_EARLIER:
            return Reason(kind, times, cases, step=step, rounds=int(occasion))
        return Reason(kind, times, cases, step=step, outcomes=occasion)
