"""Games in which both sides choose at once: Mind Reader and rock-paper-scissors."""

from collections.abc import Mapping
from typing import NamedTuple

from coin_games_gui.rules.coin import SIDE_NAMES, SIDES
from coin_games_gui.rules.score import Outcome, Score


class Round(NamedTuple):
    move: str
    reply: str
    outcome: Outcome


class Duel(NamedTuple):
    """`outcomes[n]` is the person's result when the reply is n places after their move in `moves`."""

    key: str
    moves: str
    outcomes: tuple[Outcome, ...]
    names: Mapping[str, str] = {}
    target: int | None = None

    def step(self, start: str, end: str) -> int:
        return (self.moves.index(end) - self.moves.index(start)) % len(self.moves)

    def shifted(self, move: str, step: int) -> str:
        return self.moves[(self.moves.index(move) + step) % len(self.moves)]

    def judge(self, move: str, reply: str) -> Round:
        return Round(move, reply, self.outcomes[self.step(move, reply)])

    def counter(self, move: str) -> str:
        """The reply that takes the round from this move."""
        return self.shifted(move, self.outcomes.index(Outcome.LOSS))

    def result(self, points: Score) -> Outcome | None:
        """How the match ended, or None while it goes on."""
        if self.target is None or max(points.wins, points.losses) < self.target:
            return None
        return Outcome.WIN if points.wins > points.losses else Outcome.LOSS

    def checked(self, move: object) -> str:
        if not isinstance(move, str) or move.upper() not in tuple(self.moves):
            raise ValueError(f"A move must be one of {', '.join(self.moves)}, not {move!r}.")
        return move.upper()


MATCH_POINTS = 25
MIND_READER = Duel("mind-reader", SIDES, (Outcome.LOSS, Outcome.WIN), SIDE_NAMES, MATCH_POINTS)
RPS = Duel("rps", "RPS", (Outcome.TIE, Outcome.LOSS, Outcome.WIN), {"R": "rock", "P": "paper", "S": "scissors"})

_RPS_RULES = {"R": "Rock beats scissors.", "P": "Paper beats rock.", "S": "Scissors beat paper."}


def deciding_rule(played: Round) -> str:
    """The rule that settled a round of rock-paper-scissors."""
    if played.outcome is Outcome.TIE:
        return "The same choice is a tie."
    return _RPS_RULES[played.move if played.outcome is Outcome.WIN else played.reply]
