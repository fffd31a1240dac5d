"""A fallback for players unlike any in training: follow whichever simple tactic has been winning.

The idea is that of Dan Egnor's Iocaine Powder (1999). A tactic plays one adviser's move (a clue's favourite, or the
models' reply) shifted by a fixed step. The shifts also counter a player who anticipates that adviser.
"""

from collections.abc import Sequence
from typing import Any

_SCORE_DECAYS = (0.7, 0.9, 0.97, 0.995)
_STANDING_DECAY = 0.995
# A tactic takes over once it leads the models by this many net wins, divided by the number of moves. Against people
# that seldom happens.
_LEAD_TO_TAKE_OVER = 24.0


class Tactics:
    def __init__(self, payoffs: Sequence[Sequence[int]], advisers: int) -> None:
        """`payoffs[move][reply]` is what the computer gains."""
        self._payoffs = payoffs
        self._size = size = len(payoffs)
        self._scores = [[0.0] * (advisers * size) for _ in _SCORE_DECAYS]
        self._standings = [0.0] * (1 + len(_SCORE_DECAYS))
        self._replies: list[int] = []
        self._finalists: list[int] = []

    def choose(self, model_reply: int, advice: Sequence[int]) -> int | None:
        """The reply of a tactic that is clearly outdoing the models, if there is one."""
        size = self._size
        self._replies = [(move + step) % size for move in (model_reply, *advice) for step in range(size)]
        leaders = [self._replies[scores.index(max(scores))] for scores in self._scores]
        self._finalists = [model_reply, *leaders]
        models, *others = self._standings
        return leaders[others.index(max(others))] if max(others) > max(models, 0) + _LEAD_TO_TAKE_OVER / size else None

    def saved(self) -> list[Any]:
        return [self._scores, self._standings]

    def load(self, saved: list[Any]) -> None:
        self._scores, self._standings = saved

    def observe(self, move: int) -> None:
        payoff = self._payoffs[move]
        gains = [payoff[reply] for reply in self._replies]
        self._scores = [
            [score * decay + gain for score, gain in zip(scores, gains, strict=True)]
            for scores, decay in zip(self._scores, _SCORE_DECAYS, strict=True)
        ]
        self._standings = [
            standing * _STANDING_DECAY + payoff[reply]
            for standing, reply in zip(self._standings, self._finalists, strict=True)
        ]
