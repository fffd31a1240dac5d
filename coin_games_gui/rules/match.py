"""A match: points towards a goal, whatever the game and whoever plays it."""

from typing import NamedTuple

from coin_games_gui.rules.score import Outcome, Score


class Match(NamedTuple):
    """The first side to win `goal` points takes it. Ties count for neither, and without a goal it never ends."""

    goal: int | None
    points: Score = Score()
    given_up: bool = False

    def after(self, outcome: Outcome) -> "Match":
        return self._replace(points=self.points.after(outcome))

    @property
    def result(self) -> Outcome | None:
        if self.given_up:
            return Outcome.LOSS
        if self.goal is None or max(self.points.wins, self.points.losses) < self.goal:
            return None
        return Outcome.WIN if self.points.wins > self.points.losses else Outcome.LOSS

    def at_match_point(self, seat: int) -> bool:
        """Whether the person (seat 0) or the other side (seat 1) needs just one more."""
        return self.goal is not None and self.result is None and self.points[seat] == self.goal - 1
