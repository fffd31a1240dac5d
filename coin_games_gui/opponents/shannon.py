"""Claude Shannon's machine, from "A Mind-Reading (?) Machine", Bell Laboratories memorandum, 1953."""

from collections import deque
from random import Random
from typing import NamedTuple

from coin_games_gui.opponents.base import Opponent, Plan
from coin_games_gui.opponents.reason import OUTCOME_LETTERS, Kind, Reason
from coin_games_gui.rules.duel import Duel, Round
from coin_games_gui.rules.score import Outcome


class LastTwoRounds(NamedTuple):
    won_before: bool
    changed: bool
    won_last: bool


class Recollection(NamedTuple):
    changed: bool
    same_as_before: bool


class Shannon(Opponent):
    """`memory` holds what the person last did in each situation that has come up."""

    def __init__(self, duel: Duel, rng: Random, goal: int | None) -> None:
        super().__init__(duel, rng, goal)
        self.memory: dict[LastTwoRounds, Recollection] = {}
        self._recent: deque[Round] = deque(maxlen=2)

    @property
    def situation(self) -> LastTwoRounds | None:
        """The one that the coming round is in."""
        if len(self._recent) < 2:
            return None
        before, last = self._recent
        return LastTwoRounds(before.outcome is Outcome.WIN, before.move != last.move, last.outcome is Outcome.WIN)

    def _start_match(self) -> None:
        self.memory = {}
        self._recent.clear()

    def _decide(self) -> Plan:
        if (situation := self.situation) is None:
            return self._guess(Reason(Kind.TOO_EARLY))
        outcomes = "".join(OUTCOME_LETTERS[each.outcome] for each in self._recent)
        reason = Reason(Kind.UNSETTLED_SITUATION, outcomes=outcomes, earlier_step=int(situation.changed))
        memory = self.memory.get(situation)
        if memory is None or not memory.same_as_before:
            return self._guess(reason)
        reason = reason._replace(kind=Kind.STEP_IN_SITUATION, times=2, cases=2, step=int(memory.changed))
        return self._expect(self.duel.shifted(self._recent[-1].move, reason.step), reason)

    def _learn(self, seen: Round, own: str) -> None:
        if (situation := self.situation) is not None:
            changed, earlier = seen.move != self._recent[-1].move, self.memory.get(situation)
            self.memory[situation] = Recollection(changed, earlier is not None and earlier.changed == changed)
        self._recent.append(seen)
