"""Animation: a value that runs from 0 to 1, and the curves that shape it."""

from math import pi, sin
from typing import Generic, TypeVar

from PySide6.QtCore import QAbstractAnimation, QObject, Signal

from coin_games_gui.play.settings import Settings

BEAT_MS = 480
# The share of a round's animation that passes before its result shows.
LANDING = 0.52
Result = TypeVar("Result")


def between(time: float, start: float, end: float) -> float:
    """How far `time` has got through this stretch, from 0 to 1."""
    return min(1.0, max(0.0, (time - start) / (end - start)))


def mix(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def smooth(share: float) -> float:
    return share * share * (3 - 2 * share)


def hop(share: float) -> float:
    """Rises from 0 to 1 and falls back as `share` runs from 0 to 1. It is exactly 0 at both ends."""
    return sin(pi * share) if 0 < share < 1 else 0.0


class Motion(QAbstractAnimation):
    """`run` takes `time` from 0 to 1, where it stays. With animations turned off, it jumps to 1 at once.

    Signals:
        advanced: `time` has moved on.
    """

    advanced = Signal()

    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self._length_ms = BEAT_MS
        self.time = 1.0

    def run(self, length_ms: int = BEAT_MS) -> None:
        self.stop()
        self._length_ms = length_ms
        if self._settings.animations and length_ms:
            self.start()
        else:
            self.updateCurrentTime(length_ms)

    def skip(self) -> None:
        if self.time < 1:
            self.stop()
            self.updateCurrentTime(self._length_ms)

    def duration(self) -> int:
        return self._length_ms

    def updateCurrentTime(self, elapsed_ms: int) -> None:
        self.time = elapsed_ms / self._length_ms if elapsed_ms < self._length_ms else 1.0
        self.advanced.emit()


class Reveal(Motion, Generic[Result]):
    """A motion that holds a result back, as `coming`, until `time` reaches `landing`.

    A quick player never waits for it: skipping it, or beginning the next, lands the result at once.

    Signals:
        landed(Result): the result may now be shown.
    """

    landed = Signal(object)

    def __init__(self, settings: Settings, parent: QObject, landing: float = LANDING) -> None:
        super().__init__(settings, parent)
        self.coming: Result | None = None
        self._landing = landing
        self.advanced.connect(self._land_if_due)

    def begin(self, result: Result, length_ms: int = BEAT_MS) -> None:
        self._land()
        self.coming = result
        self.run(length_ms)

    def cancel(self) -> None:
        """End it without landing."""
        self.coming = None
        self.skip()

    def _land_if_due(self) -> None:
        if self.time >= self._landing:
            self._land()

    def _land(self) -> None:
        result, self.coming = self.coming, None
        if result is not None:
            self.landed.emit(result)
