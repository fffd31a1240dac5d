"""Puts the Oracle's parts together."""

from math import sqrt
from operator import mul
from pathlib import Path
from random import Random

from coin_games_gui.opponents.base import Opponent, Plan
from coin_games_gui.opponents.oracle.cycles import Cycles
from coin_games_gui.opponents.oracle.forecaster import Forecaster
from coin_games_gui.opponents.oracle.inputs import Inputs
from coin_games_gui.opponents.oracle.lines import Lines
from coin_games_gui.opponents.oracle.loss_limit import LossLimit
from coin_games_gui.opponents.oracle.packing import pack, unpack
from coin_games_gui.opponents.oracle.reasons import Reasons
from coin_games_gui.opponents.oracle.tactics import Tactics
from coin_games_gui.opponents.reason import Kind, Reason
from coin_games_gui.resource_finder import resource_path
from coin_games_gui.rules.duel import Duel, Round
from coin_games_gui.rules.evidence import PersonFollower
from coin_games_gui.rules.people import WEIGHTS, People, trained_people

# An edge is the gain to expect from a round.
_LEAST_EDGE = 0.01
_SHORTEST_LINE_WORTH_NAMING = 3
_RETENTION_OF_KINDS = 0.98


class Oracle(Opponent):
    """`weights` and `people` replace the shipped models. Give both to test on people that they were not trained on."""

    def __init__(
        self, duel: Duel, rng: Random, goal: int | None, weights: Path | None = None, people: People | None = None
    ) -> None:
        super().__init__(duel, rng, goal)
        size = len(duel.moves)
        self._payoffs = [[-duel.judge(move, reply).outcome.value for reply in duel.moves] for move in duel.moves]
        weights = weights or resource_path(f"weights/{duel.key}.json")
        coin = size == 2
        self._weights = (weights, resource_path(WEIGHTS)) if coin else (weights,)
        self._forecast: list[float] = []
        # What it knows of the person.
        self._inputs = Inputs(size)
        self._forecaster = Forecaster(weights)
        # (False, True) mixes people who ignore the replies with people who react to them. Coins only: in
        # rock-paper-scissors this forecaster gained nothing when tested on another study's people.
        self._follower = (
            PersonFollower(duel, people or trained_people(duel), (False, True), _RETENTION_OF_KINDS) if coin else None
        )
        self._tactics = Tactics(self._payoffs, 1 + len(self._advice()))
        self._lines = Lines(size)
        # What belongs to this match.
        self._limit, self._cycles, self._reasons = LossLimit(goal), Cycles(size), Reasons(duel)

    def memory_state(self) -> bytes:
        return pack([part.saved() for part in self._remembered_parts()], self._weights)

    def restore(self, state: bytes) -> bool:
        if (parts := unpack(state, self._weights)) is None:
            return False
        for part, saved in zip(self._remembered_parts(), parts, strict=True):
            part.load(saved)
        self.begin_match(self.goal)
        return True

    def _remembered_parts(self) -> list[Inputs | Forecaster | Tactics | Lines | PersonFollower]:
        return [self._inputs, self._forecaster, self._tactics, self._lines, *filter(None, [self._follower])]

    def _start_match(self) -> None:
        self.remembered_rounds = self._inputs.rounds
        self._inputs.start_match()
        self._lines.start_match()
        if self._follower:
            self._follower.start_match()
        self._limit = LossLimit(self.goal)
        self._cycles, self._reasons = Cycles(len(self.duel.moves)), Reasons(self.duel)

    def _decide(self) -> Plan:
        self._forecast = self._lines.mixed_with(self._models_forecast())
        gains = [sum(map(mul, self._forecast, payoffs)) for payoffs in zip(*self._payoffs, strict=True)]
        reply, edge = gains.index(max(gains)), max(gains)
        tactic = self._tactics.choose(reply, self._advice())
        if not self._inputs.rounds_in_match:
            # Any favourite here would be the same in every match, and so could be learned by heart.
            return self._guess(Reason(Kind.OPENING))
        expected = self._beaten_by(reply)
        place = self.duel.moves.index(expected)
        if (
            self._lines.belief_in(place) > 0.5
            and (rounds := self._lines.repeated_moves()) >= _SHORTEST_LINE_WORTH_NAMING
        ):
            return self._plan_against(expected, edge, Reason(Kind.REPEATED_LINE, rounds=rounds), self._forecast[place])
        if cycle := self._cycles.found():
            pattern, length = cycle
            return self._plan_against(pattern[0], 1, Reason(Kind.CYCLE, pattern=pattern, rounds=length))
        if tactic is not None:
            expected = self._beaten_by(tactic)
            return self._plan_against(expected, 1, self._reasons.best_for(expected) or Reason(Kind.TACTIC))
        if edge < _LEAST_EDGE:
            return self._guess(Reason(Kind.NOTHING_CLEAR))
        no_count = Reason(Kind.EARLIER_MATCHES if self.remembered_rounds else Kind.PEOPLE_IN_GENERAL)
        return self._plan_against(expected, edge, self._reasons.best_for(expected) or no_count, self._forecast[place])

    def _models_forecast(self) -> list[float]:
        chances = self._forecaster.forecast(self._inputs)
        if self._follower is None:
            return chances
        # The geometric mean of the two forecasts.
        odds = list(map(sqrt, map(mul, chances, self._follower.forecast())))
        return [each / sum(odds) for each in odds]

    def _advice(self) -> list[int]:
        """The move that each clue favours most."""
        return [each.index(max(each)) for each in self._inputs.person.evidence + self._inputs.computer.evidence]

    def _beaten_by(self, reply: int) -> str:
        return next(move for move in self.duel.moves if self.duel.counter(move) == self.duel.moves[reply])

    def _plan_against(self, expected: str, edge: float, reason: Reason, confidence: float | None = None) -> Plan:
        """Play against the expected move as often as the loss limit allows, and otherwise at random."""
        risk, plan = self._limit.risk(edge), self._expect(expected, reason, confidence)
        at_random = (1 - risk) / len(plan.chances)
        return plan._replace(chances=tuple(at_random + risk * chance for chance in plan.chances))

    def _learn(self, seen: Round, own: str) -> None:
        move, inputs = self.duel.moves.index(seen.move), self._inputs
        # Asking for the plan also makes the forecast, in a replay that never asked for a move.
        gain = sum(map(mul, self.plan().chances, self._payoffs[move]))
        self._limit.observe(gain, self.duel.judge(seen.move, own).outcome)
        self._forecaster.observe(inputs.step_to(move) if inputs.rounds_in_match else None)
        if self._follower:
            self._follower.observe(seen.move, seen.reply)
        self._lines.observe(move, seen.outcome, self._forecast[move])
        self._tactics.observe(move)
        self._cycles.observe(seen.move)
        self._reasons.observe(seen)
        inputs.observe(move, self.duel.moves.index(seen.reply))
