"""A match: points towards a goal, whatever the game and whoever plays it."""

from typing import NamedTuple

from coin_games_gui.rules import binomial
from coin_games_gui.rules.score import Outcome, Score


class Match(NamedTuple):
    """The first side to win `goal` points takes it, and ties count for neither.

    Seat 0 is the person and seat 1 the other side. `stopped_by` is the seat that ended the match early, and so
    loses it. In a match with no goal, stopping is no loss: the score decides.
    """

    goal: int | None
    points: Score = Score()
    stopped_by: int | None = None

    def after(self, outcome: Outcome) -> "Match":
        return self._replace(points=self.points.after(outcome))

    @property
    def given_up(self) -> bool:
        return self.goal is not None and self.stopped_by is not None

    @property
    def result(self) -> Outcome | None:
        """How it ended, or None while it goes on."""
        wins, losses, _ = self.points
        if self.given_up:
            return Outcome.WIN if self.stopped_by else Outcome.LOSS
        if self.stopped_by is None and (self.goal is None or max(wins, losses) < self.goal):
            return None
        return Outcome((wins > losses) - (wins < losses))

    def at_match_point(self, seat: int) -> bool:
        return self.goal is not None and self.result is None and self.points[seat] == self.goal - 1

    def chance_of_lead(self) -> float:
        """The chance that a given side would lead by at least this much, if each point were a fair toss."""
        wins, losses, _ = self.points
        return binomial.at_least(max(wins, losses), wins + losses, 0.5)
