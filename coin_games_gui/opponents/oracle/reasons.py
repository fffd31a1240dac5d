"""Finds a plain count from the person's own play that supports the Oracle's expectation."""

from collections.abc import Iterator
from math import sqrt
from typing import NamedTuple

from coin_games_gui.rules.duel import Duel, Round
from coin_games_gui.rules.score import Outcome

_LONGEST_PATTERN = 4
_LONGEST_CYCLE = 8
_FEWEST_CASES = 3
# In standard deviations above chance: anything weaker is not worth calling a reason.
_LEAST_STRENGTH = 1.5
_AFTER = {Outcome.WIN: "a win", Outcome.LOSS: "a loss", Outcome.TIE: "a tie"}
_STEPS = {
    2: ("stayed", "switched"),
    3: (
        "stayed",
        "moved to the throw that beats your last one",
        "moved to the throw that your last one beats",
    ),
}


class _Question(NamedTuple):
    """What follows `occasion`, measured as a step from `origin`."""

    kind: str
    occasion: str
    origin: str


class Reasons:
    def __init__(self, duel: Duel) -> None:
        self._duel = duel
        self._recent = ""
        self._last_outcome: Outcome | None = None
        self._counts: dict[tuple[str, str], list[int]] = {}

    def observe(self, seen: Round) -> None:
        for kind, occasion, origin in self._questions():
            counts = self._counts.setdefault((kind, occasion), [0] * len(self._duel.moves))
            counts[self._duel.step(origin, seen.move)] += 1
        self._recent = (self._recent + seen.move)[-_LONGEST_CYCLE:]
        self._last_outcome = seen.outcome

    def best_for(self, expected: str) -> str | None:
        chance = 1 / len(self._duel.moves)
        best, strongest = None, _LEAST_STRENGTH
        for question in self._questions():
            counts = self._counts.get((question.kind, question.occasion))
            if counts is None or (cases := sum(counts)) < _FEWEST_CASES:
                continue
            times = counts[self._duel.step(question.origin, expected)]
            strength = (times - cases * chance) / sqrt(cases * chance * (1 - chance))
            # Of many counts some stand out by luck, so the far-fetched kind has to stand out more.
            strength -= 0.5 * (question.kind == "cycle")
            if times == max(counts) and strength > strongest:
                best, strongest = (
                    f"{self._words(question, expected)} {times:,} times out of {cases:,}.",
                    strength,
                )
        return best

    def _questions(self) -> Iterator[_Question]:
        recent, first = self._recent, self._duel.moves[0]
        yield _Question("move", "", first)
        if self._last_outcome is None:
            return
        yield _Question("step", "", recent[-1])
        yield _Question("step", _AFTER[self._last_outcome], recent[-1])
        for length in range(1, min(len(recent), _LONGEST_PATTERN) + 1):
            yield _Question("move", recent[-length:], first)
        for ago in range(2, len(recent) + 1):
            yield _Question("cycle", str(ago), recent[-ago])

    def _words(self, question: _Question, expected: str) -> str:
        duel, step = self._duel, self._duel.step(question.origin, expected)
        if question.kind == "cycle":
            relations = (
                ("repeated", "did the opposite of")
                if len(duel.moves) == 2
                else ("repeated", "played what beats", "played what loses to")
            )
            return f"You {relations[step]} your choice of {question.occasion} rounds earlier"
        deed = _STEPS[len(duel.moves)][step] if question.kind == "step" else f"chose {duel.names[expected]}"
        occasion = duel.names.get(question.occasion, question.occasion)
        return f"After {occasion} you {deed}" if occasion else f"You {deed}"
