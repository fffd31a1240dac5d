"""Reads and saves each player's progress records."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import partial
from itertools import count
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from coin_games_gui.saving.history_file import HistoryFile
from coin_games_gui.saving.record import MALFORMED, ProgressRecord, Value
from coin_games_gui.saving.roster import Roster
from coin_games_gui.saving.unsaved import RETRY_MS, DataKind, Unsaved
from coin_games_gui.storage.history import History
from coin_games_gui.storage.notices import Notice, Trouble
from coin_games_gui.storage.trouble import HistoryError

_SET_ASIDE = "damaged/"


class _Change(NamedTuple):
    """The values are held as text, since a model may go on altering its own while the change waits."""

    record: ProgressRecord[Any]
    before: str
    after: str

    def applied_to(self, stored: str) -> str:
        if stored == self.before:
            return self.after
        return self.record.encode(self.record.merge(*map(self.record.decode, (stored, self.before, self.after))))


def _changed_texts(stored: Mapping[str, str], changes: Iterable[_Change]) -> dict[str, str]:
    """Apply the changes and return the new texts. A damaged text is moved to a spare key, and its record restarts."""
    texts: dict[str, str] = {}
    for change in changes:
        key = change.record.key
        text = texts.get(key, stored.get(key, ""))
        try:
            texts[key] = change.applied_to(text)
        except MALFORMED:
            places = (f"{_SET_ASIDE}{key}/{number}" for number in count(1))
            texts[next(each for each in places if each not in stored and each not in texts)] = text
            texts[key] = change.applied_to("")
    return texts


class PlayerProgress(QObject):
    """Reads include unsaved changes. While the history is unreadable, they use what was last read from it.

    Signals:
        changed(str): the record with this key was saved, or can be read at last.
        outdated(str): the record with this key may not be what this copy last saved or read, so its model must read it.
    """

    changed = Signal(str)
    outdated = Signal(str)

    def __init__(self, file: HistoryFile, unsaved: Unsaved, roster: Roster) -> None:
        super().__init__(file)
        self._file, self._unsaved, self._roster = file, unsaved, roster
        self._last_read: dict[str, dict[str, str]] = {}
        self._waiting: dict[str, list[_Change]] = {}
        self._never_read: set[str] = set()
        self._retrying = QTimer(self, interval=RETRY_MS)
        self._retrying.timeout.connect(self._try_reading_again)

    def close(self) -> None:
        self._retrying.stop()

    def read(self, player: str, record: ProgressRecord[Value]) -> Value | None:
        """None if the history cannot be read. A damaged record reads as a new one."""
        if (texts := self.texts(player)) is None:
            return None
        with suppress(*MALFORMED):
            return record.decode(texts.get(record.key, ""))
        return record.decode("")

    def read_all(self, player: str, prefix: str, decode: Callable[[str], Value]) -> dict[str, Value]:
        """Every undamaged record whose key begins with `prefix`, by the rest of its key."""
        found = {}
        for key, text in (self.texts(player) or {}).items():
            if key.startswith(prefix):
                with suppress(*MALFORMED):
                    found[key.removeprefix(prefix)] = decode(text)
        return found

    def texts(self, player: str) -> dict[str, str] | None:
        try:
            self._last_read[player] = self._file.read_or_raise(lambda history: history.players.progress(player))
        except HistoryError as error:
            if player not in self._last_read:
                if error.trouble is Trouble.LOCKED:
                    self._wait_for_lock(player)
                return None
        stored = self._last_read[player]
        texts = stored | _changed_texts(stored, self._waiting.get(player, ()))
        return {key: text for key, text in texts.items() if text}

    def catch_up(self, player: str) -> None:
        """Have every model read its record again, in case another copy of the app has saved it."""
        for key in self.texts(player) or ():
            self.outdated.emit(key)

    def save(self, player: str, record: ProgressRecord[Value], before: Value, after: Value) -> None:
        """`before` is the value that the caller last read or saved."""
        self._waiting.setdefault(player, []).append(_Change(record, record.encode(before), record.encode(after)))
        self._unsaved.save(self, DataKind.PROGRESS, self._write_waiting)
        self.changed.emit(record.key)

    def _write_waiting(self) -> None:
        for player, changes in list(self._waiting.items()):
            written = self._file.write(partial(self._write, player))
            del self._waiting[player]
            if any(key.startswith(_SET_ASIDE) for key in written):
                self._file.notice.emit(Notice(Trouble.PROGRESS_SET_ASIDE))
            for key, own in {each.record.key: each.after for each in changes}.items():
                if written.get(key, own) != own:
                    self.outdated.emit(key)

    def _write(self, player: str, history: History) -> dict[str, str]:
        """Returns the texts that were written."""
        if not self._roster.make_present(history, player):
            return {}
        before: dict[str, str] = {}
        written: dict[str, str] = {}

        def changed(stored: Mapping[str, str]) -> Mapping[str, str]:
            written.update(_changed_texts(stored, self._waiting[player]))
            before.update(stored)
            return written

        history.players.change_progress(player, changed)
        self._last_read[player] = before | written
        return written

    def _wait_for_lock(self, player: str) -> None:
        self._never_read.add(player)
        if not self._retrying.isActive():
            self._retrying.start()
            self._file.notice.emit(Notice(Trouble.PROGRESS_LOCKED))

    def _try_reading_again(self) -> None:
        if self._file.read(lambda history: history.players.all()):
            self._retrying.stop()
            players, self._never_read = self._never_read, set()
            for key in {key for player in players for key in self.texts(player) or ()}:
                self.outdated.emit(key)
                self.changed.emit(key)
