"""Keeps the writes that failed, and retries them until they succeed."""

from collections.abc import Callable, Hashable
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from coin_games_gui.storage.notices import Trouble
from coin_games_gui.storage.trouble import FAILURES, cause_of, trouble_of

RETRY_MS = 400


class DataKind(Enum):
    GAMES = auto()
    PLAYERS = auto()
    PROGRESS = auto()
    CLASSES = auto()
    SETTINGS = auto()
    # What the app notes by itself, such as the window's size. It waits too, but quitting does not ask about it.
    INCIDENTAL = auto()


class Waiting(NamedTuple):
    """Why a write is still waiting. `cause` is the system's error message."""

    kind: DataKind
    trouble: Trouble
    cause: str


class Unsaved(QObject):
    """One for the whole process, so it outlives every window.

    Signals:
        changed: `waiting` differs.
    """

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._writes: dict[Hashable, tuple[Callable[[], object], Waiting]] = {}
        self.timer = QTimer(self, interval=RETRY_MS)
        self.timer.timeout.connect(self.retry)

    def __contains__(self, key: Hashable) -> bool:
        return key in self._writes

    @property
    def waiting(self) -> list[Waiting]:
        """The distinct reasons why writes are waiting, oldest first."""
        return list(dict.fromkeys(why for _, why in self._writes.values()))

    def save(self, key: Hashable, kind: DataKind, write: Callable[[], object]) -> bool:
        """Try `write` now, and return whether it worked. If not, it replaces any write waiting under the same key.

        `write` reports failure by raising one of FAILURES. It may outlive the window, so it must not use a widget.
        """
        before = self.waiting
        try:
            write()
        except FAILURES as error:
            self._writes[key] = write, Waiting(kind, trouble_of(error), cause_of(error))
        else:
            self._writes.pop(key, None)
        self._report(before)
        return key not in self._writes

    def retry(self) -> bool:
        """Try every waiting write again, and return whether none is left."""
        for key in list(self._writes):
            # An earlier write in this loop may have removed this one.
            if key in self._writes:
                write, why = self._writes[key]
                self.save(key, why.kind, write)
        return not self._writes

    def drop(self, *keys: Hashable) -> None:
        before = self.waiting
        for key in keys:
            self._writes.pop(key, None)
        self._report(before)

    def drop_all(self) -> None:
        self.drop(*self._writes)

    def _report(self, before: list[Waiting]) -> None:
        if not self._writes:
            self.timer.stop()
        elif not self.timer.isActive():
            self.timer.start()
        if self.waiting != before:
            self.changed.emit()
