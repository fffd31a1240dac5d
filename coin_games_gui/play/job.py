"""Long work, done in slices between events."""

import gc
from collections.abc import Generator, Iterator
from time import perf_counter
from typing import ClassVar

from PySide6.QtCore import QCoreApplication, QObject, QThreadPool, QTimer, Signal

from coin_games_gui.storage.long_call import LongCall

_SLICE_SECONDS = 0.008
JobSteps = Iterator[int | LongCall | None]


class _PooledCall(QObject):
    """Makes a call on Qt's thread pool. It belongs to the application, since its job may be deleted meanwhile.

    Python's garbage collector waits until no call is under way. It runs on whichever thread happens to set it off, and
    destroying a Qt object there can deadlock with the window's thread.
    """

    returned = Signal()
    _under_way: ClassVar[int] = 0

    def start(self, call: LongCall) -> None:
        def run() -> None:
            call()
            self.returned.emit()

        _PooledCall._under_way += 1
        gc.disable()
        self.returned.connect(self._end)
        QThreadPool.globalInstance().start(run)

    def _end(self) -> None:
        _PooledCall._under_way -= 1
        if not _PooledCall._under_way:
            gc.enable()
        self.deleteLater()


class Job(QObject):
    """Runs a generator in the window's own thread, so cancelling or closing mid-run needs no care.

    The generator must yield often: None to carry on, a number of milliseconds to pause for, or a `LongCall` to run on
    another thread and wait for.

    Signals:
        advanced: a slice is done, or the job has ended or been cancelled.
    """

    advanced = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._steps: JobSteps | None = None
        self._calls_under_way = 0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._work)

    @property
    def running(self) -> bool:
        return self._steps is not None

    def start(self, steps: JobSteps, delay_ms: int = 0) -> None:
        self.cancel()
        self._steps = steps
        # If a call is still running, start when it returns: these may be the same steps, and need its result.
        if not self._calls_under_way:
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
        """Run the remaining steps before returning."""
        while self.running:
            self._work()
        self._timer.stop()

    def _work(self) -> None:
        # `_steps` is cleared first, so that an exception leaves the job stopped.
        steps, self._steps = self._steps, None
        # The generator may hold the last reference to our parent, which must outlive this call.
        _owner = self.parent()
        deadline = perf_counter() + _SLICE_SECONDS
        try:
            for step in steps or ():
                if step or perf_counter() > deadline:
                    self._steps = steps
                    self._wait_for(step or 0)
                    break
        finally:
            self.advanced.emit()

    def _wait_for(self, step: int | LongCall) -> None:
        if isinstance(step, int):
            self._timer.start(step)
        else:
            self._calls_under_way += 1
            pooled = _PooledCall(QCoreApplication.instance())
            pooled.returned.connect(self._go_on_after_call)
            pooled.start(step)

    def _go_on_after_call(self) -> None:
        self._calls_under_way -= 1
        if self.running and not self._calls_under_way:
            self._timer.start(0)
