"""Claude Shannon's machine, from "A Mind-Reading (?) Machine", Bell Laboratories memorandum, 1953."""

from collections import deque
from random import Random
from typing import NamedTuple

from coin_games_gui.opponents.base import Opponent, Plan
from coin_games_gui.rules.duel import Duel, Round
from coin_games_gui.rules.score import Outcome


class Situation(NamedTuple):
    won_before: bool
    changed: bool
    won_last: bool

    def __str__(self) -> str:
        before, last = ("won" if won else "lost" for won in (self.won_before, self.won_last))
        return f"you {before}, {'switched' if self.changed else 'stayed'} and {last}"


class Memory(NamedTuple):
    changed: bool
    same_as_before: bool


class Shannon(Opponent):
    title = "Shannon 1953"
    summary = "Watches how you react to winning and losing."
    method = (
        "Claude Shannon built this machine from relays in 1953.",
        "It knows eight situations: you won or lost, then switched or stayed, then won or lost.",
        "If you did the same thing the last two times in this situation, it expects that again. Otherwise it guesses.",
    )

    def __init__(self, duel: Duel, rng: Random) -> None:
        super().__init__(duel, rng)
        self._recent: deque[Round] = deque(maxlen=2)
        self._memory: dict[Situation, Memory] = {}

    def _situation(self) -> Situation | None:
        if len(self._recent) < 2:
            return None
        before, last = self._recent
        return Situation(before.outcome is Outcome.WIN, before.move != last.move, last.outcome is Outcome.WIN)

    def _decide(self) -> Plan:
        situation = self._situation()
        if situation is None:
            return self._guess("It needs two rounds before it has a situation to look up.")
        memory = self._memory.get(situation)
        if memory is None or not memory.same_as_before:
            return self._guess(f"It had not just seen you react the same way twice after {situation}.")
        return self._expect(
            self.duel.shifted(self._recent[-1].move, memory.changed),
            "on the strength of two cases",
            f"The last two times {situation}, you then {'switched' if memory.changed else 'stayed'}.",
        )

    def _learn(self, seen: Round, own: str) -> None:
        if (situation := self._situation()) is not None:
            changed, earlier = seen.move != self._recent[-1].move, self._memory.get(situation)
            self._memory[situation] = Memory(changed, earlier is not None and earlier.changed == changed)
        self._recent.append(seen)
