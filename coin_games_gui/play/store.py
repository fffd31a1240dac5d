"""The history as the rest of the app sees it: it never blocks and never raises."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from coin_games_gui.storage import database
from coin_games_gui.storage.backlog import Backlog
from coin_games_gui.storage.claims import Claims
from coin_games_gui.storage.database import Trouble
from coin_games_gui.storage.history import History
from coin_games_gui.storage.records import OPEN, Entry, GameRow, RoundRow, TabRow

Result = TypeVar("Result")

_RETRY_MS = 400
# Long enough for another copy that is creating the file at the same moment, on a slow disk.
_PATIENCE_AT_START = 1.0


class SavedTab(NamedTuple):
    tab: TabRow
    game: GameRow | None
    rounds: list[RoundRow]


class Store(QObject):
    """Each change is written before the click that caused it returns, so a kill loses at most that one.

    `unavailable` says why nothing is being saved, if that is so.

    Signals:
        notice(str): something that the player should be told, once.
        changed: what is stored, or whether anything waits, differs.
        emptied: a damaged or missing file has given way to a new one.
        deleted(object): the ids of the games that were deleted, or None for all.
    """

    notice = Signal(str)
    changed = Signal()
    emptied = Signal()
    deleted = Signal(object)

    def __init__(self, path: Path | None) -> None:
        """Without a path, nothing is read or written."""
        super().__init__()
        self.unavailable = "" if path else "A run with a seed stays out of the records."
        self._path = path or Path()
        self._history: History | None = None
        self._file_id: int | None = None
        self._trouble: Trouble | None = None
        self._claims = Claims(self._path.parent / "running")
        self._backlog = Backlog(self._path.parent / "running")
        self.retry = QTimer(self, singleShot=True, interval=_RETRY_MS)
        self.retry.timeout.connect(self._flush)

    @property
    def waiting(self) -> bool:
        return bool(self._backlog.entries)

    def open(self) -> None:
        self._attempt(lambda _: None, _PATIENCE_AT_START)
        self._catch_up()

    def close(self) -> None:
        self._flush()
        self._stop("The history is closed.")

    def read(self, query: Callable[[History], Result]) -> Result | None:
        return self._attempt(query)

    def write(self, entry: Entry) -> None:
        if not self.unavailable and self._claim(entry.tab.id):
            self._backlog.entries.append(entry)
            self._flush()

    def resume(self, game: str, latest_rounds: int | None) -> SavedTab | None:
        """Claim the oldest saved tab that no other copy is using, so a second window never displaces it."""
        self._catch_up()
        stored = self.read(History.tabs)
        if stored is None and self._trouble is Trouble.LOCKED and not self.unavailable:
            self.notice.emit("Another program has the history locked, so your scores will be back at the next start.")
        for tab in sorted([*(stored or []), *(entry.tab for entry in self._backlog.entries)]):
            if tab.game == game and self._claim(tab.id):
                return self._load(tab.id, latest_rounds)
        return None

    def delete(self, game_id: str | None) -> str:
        """Delete one game, or all with None. Returns what stood in the way, if anything."""

        def remove(history: History) -> tuple[set[str], int]:
            tabs = history.tabs()
            elsewhere = [tab for tab in tabs if self._claims.taken_elsewhere(tab.id)]
            in_use = {tab.current_game for tab in elsewhere}
            games = [game for game in history.games() if game_id in (None, game.id)]
            doomed = {game.id for game in games if game.status != OPEN or game.id not in in_use}
            history.delete(doomed, [] if game_id else [tab.id for tab in tabs if tab not in elsewhere])
            return doomed, len(games) - len(doomed)

        self._catch_up()
        outcome = None if self.waiting else self._attempt(remove)
        if outcome is None:
            return self.unavailable or "Nothing was deleted: another program has the history locked. Try again."
        self.deleted.emit(outcome[0] if game_id else None)
        self.changed.emit()
        return "A game that is being played in another window was kept." if outcome[1] else ""

    def _catch_up(self) -> None:
        """Write what a copy that has since closed could not, before anything builds on the history."""
        if not self.unavailable:
            self._guarded(lambda: self._backlog.adopt_orphans(self._claims))
            self._flush()

    def _claim(self, tab_id: str) -> bool:
        return bool(self._guarded(lambda: self._claims.take(tab_id)))

    def _load(self, tab_id: str, latest_rounds: int | None) -> SavedTab | None:
        # Read again now that it is ours: its last owner may have written since the first look.
        waiting = [entry for entry in self._backlog.entries if entry.tab.id == tab_id]
        tabs = [tab for tab in self.read(History.tabs) or [] if tab.id == tab_id] + [entry.tab for entry in waiting]
        if not tabs:
            return None
        game_id = tabs[-1].current_game or ""
        game = self.read(lambda history: history.game(game_id))
        rounds = set(self.read(lambda history: history.rounds(game_id, latest_rounds)) or [])
        for entry in waiting:
            if entry.game and entry.game.id == game_id:
                game = entry.game
                rounds.update(entry.rounds)
        return SavedTab(tabs[-1], game, sorted(rounds))

    def _flush(self) -> None:
        def write(history: History) -> None:
            history.write(self._backlog.entries)
            self._backlog.mark_written()

        if not self.waiting:
            return
        self._attempt(write)
        if self.waiting:
            self._guarded(self._backlog.keep_on_disk)
        if self.waiting:
            self.retry.start()
        self.changed.emit()

    def _attempt(self, action: Callable[[History], Result], patience: float = 0) -> Result | None:
        def connected() -> Result:
            if self._history is not None and self._file_id != self._current_file_id():
                # The file was deleted, or set aside by another copy; writing on would save nothing.
                self._disconnect()
                self._signal_emptied()
            if self._history is None:
                self._file_id = self._current_file_id()
                self._history = History(database.connect(self._path, patience))
                self._file_id = self._current_file_id()
            return action(self._history)

        return None if self.unavailable else self._guarded(connected)

    def _guarded(self, action: Callable[[], Result]) -> Result | None:
        try:
            return action()
        except database.FAILURES as error:
            trouble = self._trouble = database.trouble_of(error)
            if trouble is Trouble.DAMAGED:
                self._replace_damaged_file()
            elif trouble is Trouble.NEWER:
                self._give_up(f"{self._path} is from a newer version of Coin Games, and has been left alone.")
            elif trouble is Trouble.UNWRITABLE:
                cause = getattr(error, "strerror", None) or error
                self._give_up(f"{self._path} cannot be written ({cause}). Is the disk full, or the folder read-only?")
            return None

    def _replace_damaged_file(self) -> None:
        self._disconnect()
        try:
            # Another copy may have replaced it already, and its new file must stay.
            if self._file_id == self._current_file_id():
                aside = database.set_aside(self._path)
                self.notice.emit(f"The history was damaged, so a new one has begun. The old file is kept as {aside}")
        except OSError as error:
            self._give_up(f"{self._path} is damaged and could not be set aside ({error.strerror}).")
        else:
            self._signal_emptied()

    def _signal_emptied(self) -> None:
        # Later, so that the answers to it do not start inside a write.
        QTimer.singleShot(0, self, self.emptied.emit)

    def _current_file_id(self) -> int | None:
        return self._path.stat().st_ino if self._path.exists() else None

    def _give_up(self, cause: str) -> None:
        if not self.unavailable:
            self._stop(f"Your games are not being saved: {cause}")
            self.notice.emit(self.unavailable)

    def _stop(self, reason: str) -> None:
        self.unavailable = self.unavailable or reason
        self.retry.stop()
        self._backlog.forget()
        self._disconnect()
        self._claims.release_all()

    def _disconnect(self) -> None:
        if self._history is not None:
            self._history.close()
            self._history = None
