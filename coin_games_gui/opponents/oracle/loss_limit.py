"""Limits what the Oracle can lose in a match, even to a player who knows its every chance.

A round's risk is the chance that the Oracle plays its best move rather than at random, which is also the most that
it can expect to lose in that round. The risk must fit within two allowances, which losses use up and gains refill:
one counted in rounds, and one in the chance of winning the match. The edge is the gain it expects from its best move.
"""

from math import exp, lgamma, log

from coin_games_gui.rules.score import Outcome, Score

# In rounds: over n rounds it can expect to lose at most ROUNDS_ALLOWANCE + n * ALLOWANCE_PER_ROUND.
ROUNDS_ALLOWANCE = 14.0
ALLOWANCE_PER_ROUND = 0.025
_MOST_ROUNDS_LEFT = 30.0
_SHARE_OF_ROUNDS_AT_RISK = 1 / 5
# In chance of losing the match: random play loses half, so no player wins more than half plus this.
MATCH_ALLOWANCE = 0.28
# A round may risk a share of the match allowance that grows with the edge, which saves it for confident forecasts.
_MATCH_SHARE_PER_EDGE = 3.0
_LARGEST_MATCH_SHARE = 0.9
_EDGE_FOR_FULL_RISK = 0.04
# Nobody will get this far, and floats lose their precision beyond it.
_FURTHEST_GOAL = 10**9


class LossLimit:
    def __init__(self, goal: int | None) -> None:
        self._goal = goal and min(goal, _FURTHEST_GOAL)
        self._points = Score()
        self._rounds_left = ROUNDS_ALLOWANCE
        self._match_left = MATCH_ALLOWANCE

    def risk(self, edge: float) -> float:
        limit = min(1.0, edge / _EDGE_FOR_FULL_RISK, self._rounds_left * _SHARE_OF_ROUNDS_AT_RISK)
        swing, share = self._swing(), min(_LARGEST_MATCH_SHARE, edge * _MATCH_SHARE_PER_EDGE)
        return min(limit, self._match_left * share / swing) if swing else limit

    def observe(self, expected_gain: float, outcome: Outcome) -> None:
        """`expected_gain` is the mean payoff of the Oracle's plan against the move that the person made."""
        self._rounds_left = min(_MOST_ROUNDS_LEFT, self._rounds_left + expected_gain + ALLOWANCE_PER_ROUND)
        self._match_left += expected_gain * self._swing()
        self._points = self._points.after(outcome)

    def _swing(self) -> float:
        """How much winning or losing this round changes the chance of winning the match, if later play is random.

        A tie does not change that chance, so the same figure serves games with ties.
        """
        wins, losses, _ = self._points
        if self._goal is None or max(wins, losses) >= self._goal:
            return 0.0
        spare_wins, spare_losses = self._goal - 1 - wins, self._goal - 1 - losses
        spare = spare_wins + spare_losses
        return exp(lgamma(spare + 1) - lgamma(spare_wins + 1) - lgamma(spare_losses + 1) - (spare + 1) * log(2))
