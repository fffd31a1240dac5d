"""The one interface that every computer player has."""

from abc import ABC, abstractmethod
from random import Random
from typing import ClassVar, NamedTuple

from coin_games_gui.rules.duel import Duel, Round


class Plan(NamedTuple):
    """What an opponent intends for one round, before its dice are rolled.

    `chances` holds the chance of each of its own moves. `expected` is the move it expects of the
    person, or None if it is guessing, and `sureness` says in words how far it trusts that.
    """

    chances: tuple[float, ...]
    reason: str
    expected: str | None = None
    sureness: str = ""


class Opponent(ABC):
    title: ClassVar[str]
    summary: ClassVar[str]
    method: ClassVar[tuple[str, ...]] = ()

    def __init__(self, duel: Duel, rng: Random) -> None:
        self.duel = duel
        self._rng = rng
        # One roll a round, used or not, so that a replay leaves the dice where live play would.
        self._roll = rng.random()
        self._plan: Plan | None = None
        self._move: str | None = None

    def plan(self) -> Plan:
        if self._plan is None:
            self._plan = self._decide()
        return self._plan

    def move(self) -> str:
        """Its guess or throw for this round; the same until `observe`."""
        if self._move is None:
            remaining = self._roll
            for move, chance in zip(self.duel.moves, self.plan().chances, strict=True):
                if chance > 0 and remaining >= 0:
                    self._move = move
                remaining -= chance
        assert self._move is not None
        return self._move

    def observe(self, human: str, shown: str) -> None:
        """End the round in which the person played `human` and saw `shown`."""
        seen = self.duel.judge(self.duel.checked(human), self.duel.checked(shown))
        self._learn(seen, own=self._move or seen.reply)
        self._roll = self._rng.random()
        self._plan = self._move = None

    def _guess(self, reason: str) -> Plan:
        size = len(self.duel.moves)
        return Plan((1 / size,) * size, reason)

    def _expect(self, human: str, sureness: str, reason: str) -> Plan:
        counter = self.duel.counter(human)
        return Plan(tuple(float(move == counter) for move in self.duel.moves), reason, human, sureness)

    @abstractmethod
    def _decide(self) -> Plan: ...

    @abstractmethod
    def _learn(self, seen: Round, own: str) -> None:
        """Take in the round as the person saw it; `own` differs from its reply only in a replay."""
