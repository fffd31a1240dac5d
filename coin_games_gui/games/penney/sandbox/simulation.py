"""A running simulation of one pairing."""

from collections.abc import Iterator
from fractions import Fraction
from random import Random

from PySide6.QtCore import QObject, Signal

from coin_games_gui.play.job import Job
from coin_games_gui.rules.penney.options import TooLong
from coin_games_gui.rules.penney.simulation import TooManyTosses, race, refusal

_FIRST_BATCH = 10
_FRAME_MS = 16


class Simulation(QObject):
    """`points` holds the games played and won after each batch.

    Only whole batches count: short games end first, and counting them early would favour one side.

    Signals:
        changed: there is progress, or the run has ended.
    """

    changed = Signal()

    def __init__(self, rng: Random, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._rng = rng
        self.job = Job(self)
        self.job.advanced.connect(self.changed)
        self.clear()

    def clear(self) -> None:
        self.points: list[tuple[int, int]] = []
        self.games = self.finished = 0
        self.refusal: TooManyTosses | TooLong | None = None
        self.job.cancel()
        self.changed.emit()

    def start(self, pair: tuple[str, str], games: int, p_heads: Fraction, paced: bool) -> None:
        """A `paced` run waits a frame after each batch, since most runs would otherwise end too soon to watch."""
        self.clear()
        self.refusal = refusal(*pair, games, p_heads)
        if not self.refusal:
            self.games = games
            self.job.start(self._play(pair, p_heads, paced))
        self.changed.emit()

    def _play(self, pair: tuple[str, str], p_heads: Fraction, paced: bool) -> Iterator[int | None]:
        played = won = 0
        while played < self.games:
            batch = min(max(_FIRST_BATCH, played // 6), self.games - played)
            wins = 0
            for standing in race(*pair, batch, p_heads, self._rng):
                self.finished, wins = played + standing[0], standing[1]
                yield None
            played, won = played + batch, won + wins
            self.points.append((played, won))
            yield _FRAME_MS if paced else None
