"""The one interface that every computer player has."""

import json
from abc import ABC, abstractmethod
from random import Random
from typing import ClassVar, NamedTuple

from coin_games_gui.opponents.reason import Kind, Reason
from coin_games_gui.rules.duel import Duel, Round

_STORED_DECIMALS = 3


class Plan(NamedTuple):
    """What an opponent intends for one round, before chance picks its move.

    `chances` holds the chance of each of its own moves. `expected` is the person's predicted move, or None if
    it is playing at random. `confidence` is its estimate of the chance of that move, if it makes one.
    """

    chances: tuple[float, ...]
    reason: Reason
    expected: str | None = None
    confidence: float | None = None


def plan_to_json(plan: Plan) -> str:
    """Short, as it is stored with every round: chances are rounded, and unused fields are left out."""
    facts = {name: value for name, value in plan.reason._asdict().items() if value}
    chances = [round(chance, _STORED_DECIMALS) for chance in plan.chances]
    confidence = plan.confidence and round(plan.confidence, _STORED_DECIMALS)
    return json.dumps([chances, facts, plan.expected, confidence], separators=(",", ":"))


def plan_from_json(text: str | None) -> Plan | None:
    """None for anything that `plan_to_json` did not write."""
    try:
        chances, facts, expected, confidence = json.loads(text or "")
        reason = Reason(**{**facts, "kind": Kind(facts["kind"])})
        plan = Plan(tuple(map(float, chances)), reason, expected, None if confidence is None else float(confidence))
    except (ValueError, TypeError, KeyError):
        return None
    well_typed = all(type(getattr(reason, name)) is type(usual) for name, usual in Reason._field_defaults.items())
    in_range = all(0 <= chance <= 1 for chance in (*plan.chances, plan.confidence or 0))
    return plan if well_typed and in_range and isinstance(expected, str | None) else None


def _checked(goal: int | None) -> int | None:
    if goal is not None and (type(goal) is not int or goal < 1):
        raise ValueError(f"The goal must be a whole number from 1 up, or None, not {goal!r}.")
    return goal


class Opponent(ABC):
    """`goal` is the points that win the match, or None if it has no end.

    `remembered_rounds` counts the rounds of earlier matches that it still knows of.
    """

    # How many of a person's latest rounds to replay to it when it has no usable `memory_state`.
    ROUNDS_TO_RELEARN: ClassVar[int] = 150

    def __init__(self, duel: Duel, rng: Random, goal: int | None) -> None:
        self.duel = duel
        self.goal = self._first_goal = _checked(goal)
        self.remembered_rounds = 0
        self._rng = rng
        # One draw a round, used or not, so that a replay leaves the generator where live play would.
        self._draw = rng.random()
        self._plan: Plan | None = None
        self._move: str | None = None

    def plan(self) -> Plan:
        if self._plan is None:
            self._plan = self._decide()
        return self._plan

    def move(self) -> str:
        """Its guess or throw for this round; the same until `observe`."""
        if self._move is None:
            remaining = self._draw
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
        self._draw = self._rng.random()
        self._plan = self._move = None

    def new_match(self, goal: int | None = None) -> None:
        """Another match against the same person, to `goal` points. None is the goal that it was created with."""
        self.begin_match(self._first_goal if goal is None else goal)

    def begin_match(self, goal: int | None) -> None:
        """As `new_match`, but None is a match without end."""
        self.goal = _checked(goal)
        self._drop_plan()
        self._start_match()

    def memory_state(self) -> bytes | None:
        """All that it knows of the person, as if the match ended now; None if it forgets them between matches."""
        return None

    def restore(self, state: bytes) -> bool:
        """Load a `memory_state` and start a new match. Returns False, and changes nothing, if the state is unusable."""
        return False

    def _drop_plan(self) -> None:
        if self._move is not None:
            # The dropped move may have been shown. Reusing its random number would give away the next move.
            self._draw = self._rng.random()
        self._plan = self._move = None

    def _guess(self, reason: Reason) -> Plan:
        size = len(self.duel.moves)
        return Plan((1 / size,) * size, reason)

    def _expect(self, human: str, reason: Reason, confidence: float | None = None) -> Plan:
        counter = self.duel.counter(human)
        return Plan(tuple(float(move == counter) for move in self.duel.moves), reason, human, confidence)

    @abstractmethod
    def _decide(self) -> Plan: ...

    @abstractmethod
    def _learn(self, seen: Round, own: str) -> None:
        """Learn from a round. `own` is this opponent's move, which differs from `seen.reply` only in a replay."""

    @abstractmethod
    def _start_match(self) -> None:
        """Forget what belongs to the last match."""
