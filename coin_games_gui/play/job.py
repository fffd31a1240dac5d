"""Long work, done in slices between events."""

from collections.abc import Generator, Iterator
from time import perf_counter

from PySide6.QtCore import QObject, QTimer, Signal

_SLICE_SECONDS = 0.008


class Job(QObject):
    """Runs a generator without a thread, so cancelling or closing mid-run needs no care.

    The generator yields often. Yielding a number asks for a rest of that many milliseconds.

    Signals:
        advanced: a slice is done, or the job has ended or been cancelled.
    """

    advanced = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._steps: Iterator[int | None] | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._work)

    @property
    def running(self) -> bool:
        return self._steps is not None

    def start(self, steps: Iterator[int | None], delay_ms: int = 0) -> None:
        self.cancel()
        self._steps = steps
        self._timer.start(delay_ms)

    def cancel(self) -> bool:
        steps, self._steps = self._steps, None
        self._timer.stop()
        if isinstance(steps, Generator):
            steps.close()
        if steps is not None:
            self.advanced.emit()
        return steps is not None

    def finish(self) -> None:
        """Do the rest now."""
        while self.running:
            self._work()
        self._timer.stop()

    def _work(self) -> None:
        # Taken out first, so that an exception leaves the job stopped.
        steps, self._steps = self._steps, None
        # The generator may hold the last reference to our parent, which must outlive this call.
        _owner = self.parent()
        deadline = perf_counter() + _SLICE_SECONDS
        try:
            for rest in steps or ():
                if rest or perf_counter() > deadline:
                    self._steps = steps
                    self._timer.start(rest or 0)
                    break
        finally:
            self.advanced.emit()
