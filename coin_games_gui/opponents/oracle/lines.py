"""Spots a person who is playing an earlier match's moves again.

Every place in the remembered matches is a theory of where they have got to. Bayes' rule weighs those
theories against the models' forecast, so a line that fooled the models gives itself away the sooner.
"""

from collections import deque
from itertools import compress
from typing import Any, NamedTuple

from coin_games_gui.rules.score import Outcome

_LONGEST_LINE = 200
_MOST_MOVES = 1500
# The chance that a match starts as a repeat of one that the person won, or of one that they did not.
_REPEAT_CHANCES = {True: 0.03, False: 0.003}
# Beside those, in any later round: of starting a line late, and of joining one part-way.
_LATE_START, _JOINING = 0.03, 0.0003
_SLIP = 0.03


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
        self._arrivals: list[float] = []
        self._places_of: list[list[bool]] = [[] for _ in range(size)]

    def belief_in(self, move: int) -> float:
        """The chance that they are repeating a line in which this move is next."""
        return sum(compress(self._beliefs, self._places_of[move]))

    def mixed_with(self, forecast: list[float]) -> list[float]:
        beliefs = [self.belief_in(move) for move in range(self._size)]
        total = sum(beliefs)
        return [
            (1 - total) * chance + belief * (1 - _SLIP) + (total - belief) * _SLIP / (self._size - 1)
            for chance, belief in zip(forecast, beliefs, strict=True)
        ]

    def repeated_moves(self) -> int:
        """How many of their latest moves are those before the likeliest place."""
        before = self._places[: self._beliefs.index(max(self._beliefs))]
        agreeing = [now == then for now, then in zip(reversed(self._latest), reversed(before), strict=False)]
        return [*agreeing, False].index(False)

    def observe(self, move: int, outcome: Outcome, mixed_chance: float) -> None:
        """`mixed_chance` is what `mixed_with` gave to that move."""
        self._latest.append(move)
        if len(self._played) < _LONGEST_LINE:
            self._played.append(move)
            self._lead += outcome.value
        unmoved = (1 - sum(self._arrivals)) / mixed_chance
        kept, slipped = unmoved * (1 - _SLIP), unmoved * _SLIP / (self._size - 1)
        moved_on = [
            belief * kept if place == move else belief * slipped if place >= 0 else 0.0
            for belief, place in zip(self._beliefs, self._places, strict=True)
        ]
        self._beliefs = [belief + arrival for belief, arrival in zip([0.0, *moved_on], self._arrivals, strict=False)]

    def start_match(self) -> None:
        self._lines, self._played, self._lead = self._kept(), [], 0
        self._places, self._beliefs = [], []
        self._latest.clear()
        for moves, won in self._lines:
            alike = sum(line.won == won for line in self._lines)
            self._places += [*moves, -1]
            self._beliefs += [_REPEAT_CHANCES[won] / alike] + [0.0] * len(moves)
        self._arrivals = [belief * _LATE_START + _JOINING / len(self._places) for belief in self._beliefs]
        self._places_of = [[place == move for place in self._places] for move in range(self._size)]

    def saved(self) -> list[Any]:
        return self._kept()

    def load(self, saved: list[Any]) -> None:
        self._lines, self._played = [_Line(*line) for line in saved], []

    def _kept(self) -> list[_Line]:
        """With the present match. Lines that lost are dropped first, then the oldest that won."""
        lines = [*self._lines, _Line(self._played, self._lead > 0)] if self._played else list(self._lines)
        while sum(len(line.moves) + 1 for line in lines) > _MOST_MOVES:
            lines.remove(min(lines, key=lambda line: line.won))
        return lines
