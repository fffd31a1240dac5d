"""The connection to the history, and what is done when its file is damaged or taken away."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from coin_games_gui.play.network import is_on_network
from coin_games_gui.storage.database import Database, in_memory
from coin_games_gui.storage.facts import Notice, Situation, notice_of
from coin_games_gui.storage.history import History
from coin_games_gui.storage.trouble import FAILURES, HistoryError, Trouble, cause_of

Result = TypeVar("Result")

# Long enough for another copy that is creating the file at the same moment, on a slow disk.
_PATIENCE_AT_START = 1.0


class HistoryFile(QObject):
    """No failure is final: each call tries the file again. Without a path, the history is kept in memory.

    `replacements` counts the times that another file has taken the place of the one in use.

    Signals:
        notice(Notice): something that the player should be told, once.
        replaced: a damaged or missing history has given way to another.
    """

    notice = Signal(object)
    replaced = Signal()

    def __init__(self, path: Path | None, parent: QObject) -> None:
        super().__init__(parent)
        self.path, self.replacements = path, 0
        self._database = Database(path or Path(), path is not None and is_on_network(path))
        self._memory = None if path else in_memory()
        self._closed = False

    def open(self) -> None:
        try:
            self.write(lambda _: None, _PATIENCE_AT_START)
        except HistoryError as error:
            if error.trouble is not Trouble.LOCKED:
                self.notice.emit(notice_of(error.trouble, self.path, cause_of(error)))

    def close(self) -> None:
        self._closed = True
        with suppress(*FAILURES):
            self._database.follow_file()
        self._database.disconnect()
        if self._memory is not None:
            self._memory.close()

    def read(self, query: Callable[[History], Result]) -> Result | None:
        """None if the history could not be read, which must not be shown as if it were empty."""
        with suppress(HistoryError):
            return self.read_or_raise(query)
        return None

    def read_or_raise(self, query: Callable[[History], Result]) -> Result:
        """Raises HistoryError."""
        return self._guarded(lambda: query(History(self._memory or self._database.connect_to_read())))

    def write(self, change: Callable[[History], Result], patience: float = 0) -> Result:
        """Raises HistoryError. If the file proves damaged, the change goes into the one that replaces it."""

        def attempt() -> Result:
            return change(History(self._memory or self._database.connect(patience)))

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
            if self._database.follow_file():
                self._note_replacement(Notice(Situation.TAKEN_AWAY, self.path))
            return action()
        except FAILURES as error:
            trouble = self._database.diagnose(error)
            if trouble is Trouble.DAMAGED:
                self._set_aside()
            raise HistoryError(trouble, cause_of(error)) from error

    def _set_aside(self) -> None:
        try:
            aside = self._database.set_aside()
        except OSError as error:
            raise HistoryError(Trouble.DAMAGED, cause_of(error)) from error
        self._note_replacement(Notice(Situation.SET_ASIDE, aside) if aside else Notice(Situation.TAKEN_AWAY, self.path))

    def _note_replacement(self, notice: Notice) -> None:
        self.replacements += 1
        self.notice.emit(notice)
        # Later, so that the answers to it do not start inside a write.
        QTimer.singleShot(0, self, self.replaced.emit)
