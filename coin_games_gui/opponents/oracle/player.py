"""Puts the Oracle's parts together."""

from functools import cached_property
from pathlib import Path
from random import Random

from coin_games_gui.opponents.base import Opponent, Plan
from coin_games_gui.opponents.oracle.caution import Caution
from coin_games_gui.opponents.oracle.coin_senses import senses_for
from coin_games_gui.opponents.oracle.cycles import Cycles
from coin_games_gui.opponents.oracle.forecaster import Forecaster
from coin_games_gui.opponents.oracle.reasons import Reasons
from coin_games_gui.opponents.oracle.tactics import Tactics
from coin_games_gui.opponents.reason import Kind, Reason
from coin_games_gui.resource_finder import resource_path
from coin_games_gui.rules.duel import Duel, Round

# An edge is the gain to expect from a round.
_FAINTEST_EDGE = 0.01


class Oracle(Opponent):
    def __init__(self, duel: Duel, rng: Random, goal: int | None, weights: Path | None = None) -> None:
        super().__init__(duel, rng, goal)
        size = len(duel.moves)
        self._payoffs = [[-duel.judge(move, reply).outcome.value for reply in duel.moves] for move in duel.moves]
        self._senses = senses_for(size)
        self._weights = weights or resource_path(f"weights/{duel.key}.json")
        self._tactics = Tactics(self._payoffs, 1 + len(self._advice()))
        self._caution = Caution(goal)
        self._cycles = Cycles(size)
        self._reasons = Reasons(duel)
        self._forecast: list[float] = []
        self._rounds = 0

    @cached_property
    def _forecaster(self) -> Forecaster:
        """Read at the first move, so that a resumed game does not hold up the window."""
        return Forecaster(self._weights)

    def _start_match(self) -> None:
        self.remembered_rounds = self._rounds
        self._caution.start_match(self.goal)

    def _decide(self) -> Plan:
        moves, senses = self.duel.moves, self._senses
        forecast = self._forecast = self._forecast or self._forecaster.next_round(senses)
        gains = [
            sum(chance * payoff[reply] for chance, payoff in zip(forecast, self._payoffs, strict=True))
            for reply in range(len(moves))
        ]
        reply, edge = gains.index(max(gains)), max(gains)
        tactic = self._tactics.choose(reply, self._advice())
        if cycle := self._cycles.found():
            pattern, length = cycle
            return self._lean(pattern[0], 1, Reason(Kind.CYCLE, pattern=pattern, rounds=length))
        if tactic is not None:
            expected = self._beaten_by(tactic)
            return self._lean(expected, 1, self._reasons.best_for(expected) or Reason(Kind.TACTIC))
        if edge < _FAINTEST_EDGE:
            return self._guess(Reason(Kind.NOTHING_CLEAR))
        expected = self._beaten_by(reply)
        reason = self._reasons.best_for(expected) or Reason(Kind.PEOPLE_IN_GENERAL)
        return self._lean(expected, edge, reason, forecast[moves.index(expected)])

    def _advice(self) -> list[int]:
        return [each.index(max(each)) for each in self._senses.person.evidence + self._senses.computer.evidence]

    def _beaten_by(self, reply: int) -> str:
        return next(move for move in self.duel.moves if self.duel.counter(move) == self.duel.moves[reply])

    def _lean(self, expected: str, edge: float, reason: Reason, confidence: float | None = None) -> Plan:
        """Play against the expected move as boldly as caution allows, and otherwise at random."""
        boldness, plan = self._caution.boldness(edge), self._expect(expected, reason, confidence)
        blind = (1 - boldness) / len(plan.chances)
        return plan._replace(chances=tuple(blind + boldness * chance for chance in plan.chances))

    def _learn(self, seen: Round, own: str) -> None:
        move = self.duel.moves.index(seen.move)
        # Asking for the plan also moves the models on, in a replay that never asked for a move.
        gain = sum(chance * payoff for chance, payoff in zip(self.plan().chances, self._payoffs[move], strict=True))
        self._caution.observe(gain, self.duel.judge(seen.move, own).outcome)
        self._forecast, self._rounds = [], self._rounds + 1
        self._tactics.observe(move)
        self._cycles.observe(seen.move)
        self._reasons.observe(seen)
        self._senses.observe(move, self.duel.moves.index(seen.reply))
