"""What tabs keep for each player: a text under a key."""

from collections.abc import Callable, Iterable, Mapping
from itertools import count

from PySide6.QtCore import QObject, QTimer, Signal

from coin_games_gui.saving.history_file import HistoryFile
from coin_games_gui.saving.roster import Roster
from coin_games_gui.saving.unsaved import RETRY_MS, DataKind, Unsaved
from coin_games_gui.storage.history import History
from coin_games_gui.storage.notices import Notice, Trouble
from coin_games_gui.storage.trouble import HistoryError

MALFORMED = (ValueError, TypeError, LookupError, AttributeError, OverflowError)
_SET_ASIDE = "damaged/"
TextChange = Callable[[str], str]


def _changed_texts(stored: Mapping[str, str], changes: Iterable[tuple[str, TextChange]]) -> dict[str, str]:
    texts: dict[str, str] = {}
    for key, change in changes:
        before = texts.get(key, stored.get(key, ""))
        try:
            texts[key] = change(before)
        except MALFORMED:
            places = (f"{_SET_ASIDE}{key}/{number}" for number in count(1))
            texts[next(each for each in places if each not in stored and each not in texts)] = before
            texts[key] = change("")
    return texts


class PlayerProgress(QObject):
    """Reads include the changes that wait. While the history cannot be read, they build on what was last read.

    Signals:
        changed: some progress differs, or can be read at last.
    """

    changed = Signal()

    def __init__(self, file: HistoryFile, unsaved: Unsaved, roster: Roster) -> None:
        super().__init__(file)
        self._file, self._unsaved, self._roster = file, unsaved, roster
        self._last_read: dict[str, dict[str, str]] = {}
        self._waiting: dict[str, list[tuple[str, TextChange]]] = {}
        self._watch = QTimer(self, interval=RETRY_MS)
        self._watch.timeout.connect(self._look_again)

    def close(self) -> None:
        self._watch.stop()

    def read(self, player: str, key: str) -> str | None:
        """Empty if nothing is stored, and None if that cannot be known."""
        texts = self.under(player, key)
        return None if texts is None else texts.get(key, "")

    def under(self, player: str, prefix: str) -> dict[str, str] | None:
        """The texts whose keys begin like this, by their whole keys. None if they cannot be known."""
        try:
            self._last_read[player] = self._file.read_or_raise(lambda history: history.players.progress(player))
        except HistoryError as error:
            if player not in self._last_read:
                if error.trouble is Trouble.LOCKED and not self._watch.isActive():
                    self._watch.start()
                    self._file.notice.emit(Notice(Trouble.PROGRESS_LOCKED))
                return None
        stored = self._last_read[player]
        texts = stored | _changed_texts(stored, self._waiting.get(player, ()))
        return {key: text for key, text in texts.items() if text and key.startswith(prefix)}

    def change(self, player: str, key: str, change: TextChange) -> None:
        """`change` turns the text that is stored at the time of writing, which may be empty, into the new one.

        It may be called late and often, so it must depend on nothing that can still alter. If it raises one
        of MALFORMED, the stored text is kept under another key and it starts from an empty one.
        """
        # A faulty change fails here, instead of holding up those behind it.
        change("")
        self._waiting.setdefault(player, []).append((key, change))
        self._unsaved.save(self, DataKind.PROGRESS, lambda: self._file.write(self._write_waiting))
        self.changed.emit()

    def _write_waiting(self, history: History) -> None:
        for player in list(self._waiting):
            if self._roster.make_present(history, player):
                self._write(history, player)
            del self._waiting[player]

    def _write(self, history: History, player: str) -> None:
        before: dict[str, str] = {}
        written: dict[str, str] = {}

        def changed(stored: Mapping[str, str]) -> Mapping[str, str]:
            before.update(stored)
            written.update(_changed_texts(stored, self._waiting[player]))
            return written

        history.players.change_progress(player, changed)
        self._last_read[player] = before | written
        if any(key.startswith(_SET_ASIDE) for key in written):
            self._file.notice.emit(Notice(Trouble.PROGRESS_SET_ASIDE))

    def _look_again(self) -> None:
        if self._file.read(lambda history: history.players.all()):
            self._watch.stop()
            self.changed.emit()
