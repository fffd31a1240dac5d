"""Limits what the Oracle can lose, even to a player who knows its every chance.

Its boldness is the chance that it plays its favourite rather than at random, and so also the most that
it can expect to lose in that round. It never stakes more than is left in either of two purses.
"""

from math import comb

from coin_games_gui.rules.score import Outcome, Score

# In rounds: over n rounds it can expect to lose at most ROUNDS_ALLOWANCE + n * ROUNDS_INCOME.
ROUNDS_ALLOWANCE = 14.0
ROUNDS_INCOME = 0.025
_ROUNDS_SAVINGS_LIMIT = 30.0
_ROUNDS_STAKE = 1 / 5
# In chance of losing the match: blind guessing loses half, so no player wins more than half plus this.
MATCH_ALLOWANCE = 0.28
# The stake grows with the edge, as a gambler's should, so that the purse is kept for the clear chances.
_MATCH_STAKE_PER_EDGE = 3.0
_LARGEST_MATCH_STAKE = 0.9
_CLEAR_EDGE = 0.04


class Caution:
    def __init__(self, target: int | None) -> None:
        self._target = target
        self._points = Score()
        self._rounds_purse = ROUNDS_ALLOWANCE
        self._match_purse = MATCH_ALLOWANCE

    def start_match(self, target: int | None) -> None:
        self._target, self._points, self._match_purse = target, Score(), MATCH_ALLOWANCE

    def boldness(self, edge: float) -> float:
        limit = min(1.0, edge / _CLEAR_EDGE, self._rounds_purse * _ROUNDS_STAKE)
        swing, stake = self._swing(), min(_LARGEST_MATCH_STAKE, edge * _MATCH_STAKE_PER_EDGE)
        return min(limit, self._match_purse * stake / swing) if swing else limit

    def observe(self, expected_gain: float, outcome: Outcome) -> None:
        """`expected_gain` is what its chances were worth against the move that the person made."""
        self._rounds_purse = min(_ROUNDS_SAVINGS_LIMIT, self._rounds_purse + expected_gain + ROUNDS_INCOME)
        self._match_purse += expected_gain * self._swing()
        self._points = self._points.after(outcome)

    def _swing(self) -> float:
        """How far this round moves the chance of the match, if all later guesses were blind."""
        if self._target is None or max(self._points) >= self._target:
            return 0.0
        spare_wins, spare_losses = (
            self._target - 1 - self._points.wins,
            self._target - 1 - self._points.losses,
        )
        return comb(spare_wins + spare_losses, spare_wins) / 2.0 ** (spare_wins + spare_losses + 1)
