"""The connection to the history, and what is done when its file is damaged or taken away."""

import sqlite3
import weakref
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from coin_games_gui.saving.network import is_on_network
from coin_games_gui.storage.database import Database, in_memory
from coin_games_gui.storage.history import History
from coin_games_gui.storage.notices import Notice, Trouble
from coin_games_gui.storage.trouble import FAILURES, HistoryError, cause_of

Result = TypeVar("Result")

# Seconds to wait at the start for another copy of the app that is creating the file, even on a slow disk.
_SECONDS_TO_WAIT_AT_START = 1.0
# Settling blocks on the disk, so it is put off until a round's animation is over.
_SETTLE_DELAY_MS = 750
# Mending reads the whole file, so after a failure it is not tried again at every move.
_MS_BETWEEN_MENDINGS = 30_000


class HistoryFile(QObject):
    """No failure is final: each call tries the file again. Without a path, the history is kept in memory.

    Soon after a change the file is "settled": the write-ahead log is merged into it, so that it is safe to copy.
    `replacements` counts how often the file in use has been replaced by another.

    Signals:
        notice(Notice): something that the player should be told, once.
        replaced: a damaged or missing history has given way to another.
    """

    notice = Signal(object)
    replaced = Signal()

    def __init__(self, path: Path | None, parent: QObject) -> None:
        super().__init__(parent)
        self.path, self.replacements = path, 0
        self._database = Database(path or Path(), path is not None and is_on_network(path), self.notice.emit)
        self._memory = None if path else in_memory()
        if self._memory:
            # Its owner need not call `close` on a history in memory, so close it on garbage collection.
            weakref.finalize(self, self._memory.close)
        self._closed, self._why_not_mended = False, ""
        self._pause_in_mending = QTimer(self, singleShot=True, interval=_MS_BETWEEN_MENDINGS)
        self.resting = QTimer(self, singleShot=True, interval=_SETTLE_DELAY_MS)
        self.resting.timeout.connect(self.settle)

    def open(self) -> None:
        if self.path:
            # If the last run was killed, rounds may still be in the write-ahead log.
            self.resting.start()
        try:
            self._use(lambda: self._database.connect(_SECONDS_TO_WAIT_AT_START), lambda _: None)
        except HistoryError as error:
            if error.trouble is not Trouble.LOCKED:
                self.notice.emit(Notice(error.trouble, self.path, cause_of(error)))

    def settle(self) -> None:
        settled = False
        with suppress(HistoryError):
            settled = self._guarded(self._database.settle)
        if not settled:
            self.resting.start()

    def close(self) -> None:
        self._closed = True
        self.resting.stop()
        with suppress(*FAILURES):
            self._database.follow_file()
            # SQLite merges the log by itself only when the last connection closes, and other copies may be open.
            self._database.settle()
        self._database.disconnect()

    def read(self, query: Callable[[History], Result]) -> Result | None:
        """None if the history could not be read, which must not be shown as if it were empty."""
        with suppress(HistoryError):
            return self.read_or_raise(query)
        return None

    def read_or_raise(self, query: Callable[[History], Result]) -> Result:
        """Raises HistoryError."""
        return self._use(self._database.connect_to_read, query)

    def write(self, change: Callable[[History], Result]) -> Result:
        """Raises HistoryError."""
        if self.path and not self._closed:
            self.resting.start()
        return self._use(self._database.connect_to_write, change)

    def _use(self, connect: Callable[[], sqlite3.Connection], work: Callable[[History], Result]) -> Result:
        """Run `work`. If it fails and the file is replaced as a result, run it once more on the new file."""

        def attempt() -> Result:
            return work(History(self._memory or connect()))

        before = self.replacements
        try:
            return self._guarded(attempt)
        except HistoryError:
            if self.replacements == before:
                raise
        return self._guarded(attempt)

    def _guarded(self, action: Callable[[], Result]) -> Result:
        if self._closed:
            raise HistoryError(Trouble.UNUSABLE)
        try:
            if trouble := self._database.follow_file():
                self._note_replacement(Notice(trouble, self.path))
            return action()
        except FAILURES as error:
            trouble = self._database.diagnose(error)
            if trouble is Trouble.DAMAGED:
                self._replace_damaged()
            raise HistoryError(trouble, cause_of(error)) from error

    def _replace_damaged(self) -> None:
        if not self._pause_in_mending.isActive():
            try:
                self._note_replacement(self._database.replace_damaged())
                return
            except FAILURES as error:
                self._why_not_mended = cause_of(error)
                self._pause_in_mending.start()
        raise HistoryError(Trouble.DAMAGED, self._why_not_mended)

    def _note_replacement(self, notice: Notice) -> None:
        self.replacements += 1
        self.notice.emit(notice)
        # Deferred, because listeners write to the history, and this may be called during a write.
        QTimer.singleShot(0, self, self.replaced.emit)
