"""Spots a person who is playing an earlier match's moves again.

A line is the moves of one remembered match. Each place in each line is a hypothesis: "they are replaying this line
and have got this far". Bayes' rule weighs these against the models' forecast, so the worse the models predict a
replayed line, the sooner it is recognised.
"""

from collections import deque
from itertools import compress
from typing import Any, NamedTuple

from coin_games_gui.rules.score import Outcome

_LONGEST_LINE = 200
_MOST_MOVES = 1500
# The chance that a match starts as a repeat of one that the person won, or of one that they did not.
_REPEAT_CHANCES = {True: 0.03, False: 0.003}
# In each later round, a line may start with this fraction of its chance above, or be joined part-way.
_LATE_START_FACTOR, _JOINING_CHANCE = 0.03, 0.0003
# The chance that somebody who is replaying a line plays another move than its next.
_SLIP_CHANCE = 0.03


class _Line(NamedTuple):
    moves: list[int]
    won: bool


class Lines:
    def __init__(self, size: int) -> None:
        self._size = size
        self._lines: list[_Line] = []
        self._played: list[int] = []
        self._latest: deque[int] = deque(maxlen=_LONGEST_LINE)
        self._lead = 0
        # The lines end to end, each closed by a -1, and for each place the chance that the person is there.
        self._places: list[int] = []
        self._beliefs: list[float] = []
        self._entry_chances: list[float] = []
        self._places_of: list[list[bool]] = [[] for _ in range(size)]

    def belief_in(self, move: int) -> float:
        """The chance that they are repeating a line in which this move is next."""
        return sum(compress(self._beliefs, self._places_of[move]))

    def mixed_with(self, forecast: list[float]) -> list[float]:
        beliefs = [self.belief_in(move) for move in range(self._size)]
        total = sum(beliefs)
        return [
            (1 - total) * chance + belief * (1 - _SLIP_CHANCE) + (total - belief) * _SLIP_CHANCE / (self._size - 1)
            for chance, belief in zip(forecast, beliefs, strict=True)
        ]

    def repeated_moves(self) -> int:
        """How many of their latest moves match the line that they are most likely replaying."""
        before = self._places[: self._beliefs.index(max(self._beliefs))]
        agreeing = [now == then for now, then in zip(reversed(self._latest), reversed(before), strict=False)]
        return [*agreeing, False].index(False)

    def observe(self, move: int, outcome: Outcome, mixed_chance: float) -> None:
        """`mixed_chance` is what `mixed_with` gave to that move."""
        self._latest.append(move)
        if len(self._played) < _LONGEST_LINE:
            self._played.append(move)
            self._lead += outcome.value
        scale = (1 - sum(self._entry_chances)) / mixed_chance
        kept, slipped = scale * (1 - _SLIP_CHANCE), scale * _SLIP_CHANCE / (self._size - 1)
        moved_on = [
            belief * kept if place == move else belief * slipped if place >= 0 else 0.0
            for belief, place in zip(self._beliefs, self._places, strict=True)
        ]
        self._beliefs = [belief + entry for belief, entry in zip([0.0, *moved_on], self._entry_chances, strict=False)]

    def start_match(self) -> None:
        self._lines, self._played, self._lead = self._kept(), [], 0
        self._places, self._beliefs = [], []
        self._latest.clear()
        for moves, won in self._lines:
            alike = sum(line.won == won for line in self._lines)
            self._places += [*moves, -1]
            self._beliefs += [_REPEAT_CHANCES[won] / alike] + [0.0] * len(moves)
        self._entry_chances = [
            belief * _LATE_START_FACTOR + _JOINING_CHANCE / len(self._places) for belief in self._beliefs
        ]
        self._places_of = [[place == move for place in self._places] for move in range(self._size)]

    def saved(self) -> list[Any]:
        return self._kept()

    def load(self, saved: list[Any]) -> None:
        self._lines, self._played = [_Line(*line) for line in saved], []

    def _kept(self) -> list[_Line]:
        """The lines to remember, this match included. To make room, drop the oldest not won, then the oldest won."""
        lines = [*self._lines, _Line(self._played, self._lead > 0)] if self._played else list(self._lines)
        while sum(len(line.moves) + 1 for line in lines) > _MOST_MOVES:
            lines.remove(min(lines, key=lambda line: line.won))
        return lines
