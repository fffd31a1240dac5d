"""Games in which both sides choose at once: Mind Reader and rock-paper-scissors."""

from typing import NamedTuple

from coin_games_gui.rules.coin import SIDES
from coin_games_gui.rules.score import Outcome


class Round(NamedTuple):
    move: str
    reply: str
    outcome: Outcome


class Duel(NamedTuple):
    """`outcomes[n]` is the person's result when the reply is n places after their move in `moves`."""

    key: str
    moves: str
    outcomes: tuple[Outcome, ...]

    def step(self, start: str, end: str) -> int:
        """How many places `end` lies after `start` in `moves`, wrapping round. 0 is the same move."""
        return (self.moves.index(end) - self.moves.index(start)) % len(self.moves)

    def shifted(self, move: str, step: int) -> str:
        return self.moves[(self.moves.index(move) + step) % len(self.moves)]

    def judge(self, move: str, reply: str) -> Round:
        return Round(move, reply, self.outcomes[self.step(move, reply)])

    def counter(self, move: str) -> str:
        """The reply that wins against this move."""
        return self.shifted(move, self.outcomes.index(Outcome.LOSS))

    def checked(self, move: object) -> str:
        if not isinstance(move, str) or move.upper() not in tuple(self.moves):
            raise ValueError(f"A move must be one of {', '.join(self.moves)}, not {move!r}.")
        return move.upper()


MATCH_POINTS = 25
MIND_READER = Duel("mind-reader", SIDES, (Outcome.LOSS, Outcome.WIN))
RPS = Duel("rps", "RPS", (Outcome.TIE, Outcome.LOSS, Outcome.WIN))
