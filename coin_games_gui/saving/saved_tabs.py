"""Writes play to the history, and lets only one running copy of the app use each saved tab.

A saved tab is a row of the `tabs` table, not a widget. It holds what is needed to resume one player's play in one game
against one opponent: the current match and the options.
"""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from coin_games_gui.saving.backlog import Backlog
from coin_games_gui.saving.history_file import HistoryFile
from coin_games_gui.saving.tab_locks import TabLocks
from coin_games_gui.saving.unsaved import DataKind, Unsaved
from coin_games_gui.storage.history import History
from coin_games_gui.storage.notices import Notice, Trouble
from coin_games_gui.storage.records import OPEN, Entry, SavedTab, TabRow, tabs_to_resume
from coin_games_gui.storage.trouble import FAILURES, HistoryError


class SavedTabs(QObject):
    """Each change is written before the click that caused it returns, so killing the app loses at most that one.

    Signals:
        written: more play is in the history.
    """

    written = Signal()

    def __init__(self, file: HistoryFile, unsaved: Unsaved) -> None:
        super().__init__(file)
        self._file, self._unsaved = file, unsaved
        folder = (file.path or Path()).parent / "running"
        self._locks, self._backlog = TabLocks(folder), Backlog(folder)
        self._in_play: set[str] = set()
        self._begun_here: set[str] = set()
        self._reported_tabs: set[str] = set()
        self._reported_lock = self._closed = False

    @property
    def waiting(self) -> bool:
        return bool(self._backlog.entries)

    @property
    def safe_to_quit(self) -> bool:
        """Whether all unwritten play is in the backlog's files, where the next start will find it."""
        return self._backlog.all_on_disk

    def close(self) -> None:
        self._closed = True
        self._backlog.forget()
        self._locks.release_all()

    def write(self, entry: Entry) -> None:
        if self._closed:
            return
        if entry.tab.id not in self._in_play:
            self._begun_here.add(entry.tab.id)
            self._in_play.add(entry.tab.id)
        self._backlog.entries.append(entry)
        self._save()

    def catch_up(self) -> None:
        """Write the backlog that closed copies of the app left behind. Call it before relying on the history."""
        if self._file.path and not self._closed:
            with suppress(OSError):
                self._backlog.adopt_orphans(self._locks)
        if self.waiting:
            self._save()

    def claim(self, tab_id: str, latest_rounds: int | None) -> SavedTab | None:
        """Claim and load this very tab, unless another copy is using it."""
        return self._load(tab_id, latest_rounds, readable=True) if self._claim(tab_id) else None

    def resume(
        self, game: str, player: str, opponent: str | None, latest_rounds: int | None, second_player: str | None = None
    ) -> SavedTab | None:
        """Claim and load the first matching tab that no other copy is using. No opponent means the last one played."""
        self.catch_up()
        try:
            tabs, unfinished = self._file.read_or_raise(lambda history: (history.tabs(), history.unfinished_tabs()))
            readable, waiting = True, self._backlog.tab_ids
        except HistoryError as error:
            if error.trouble is Trouble.LOCKED and not self._reported_lock:
                self._reported_lock = True
                self._file.notice.emit(Notice(Trouble.LOCKED_AT_START, self._file.path))
            # Only tabs begun in this run can be rebuilt from the backlog: it has just the latest changes of the others.
            tabs, unfinished, readable, waiting = [], set(), False, self._backlog.tab_ids & self._begun_here
        by_id = {tab.id: tab for tab in tabs}
        with suppress(*FAILURES):
            for saved in filter(None, (self._backlog.applied_to(each, None, 0) for each in waiting)):
                by_id[saved.tab.id] = saved.tab
                if saved.match and saved.match.status == OPEN:
                    unfinished.add(saved.tab.id)
                else:
                    unfinished.discard(saved.tab.id)
        alike = [tab.id for tab in tabs_to_resume(by_id.values(), unfinished, game, player, opponent, second_player)]
        claimed = next(filter(self._claim, alike), None)
        if claimed not in unfinished and (held := unfinished.intersection(alike) - self._reported_tabs):
            self._reported_tabs |= held
            self._file.notice.emit(Notice(Trouble.MATCH_ELSEWHERE))
        return self._load(claimed, latest_rounds, readable) if claimed else None

    def has_abandoned_match(self, own: TabRow) -> bool:
        """Whether an unfinished match with the same game and players as `own` is free to be resumed."""

        def look(history: History) -> bool:
            unfinished = history.unfinished_tabs() - self._in_play
            alike = tabs_to_resume(history.tabs(), unfinished, own.game, own.player, own.opponent, own.second_player)
            return any(tab.id in unfinished and not self.taken_elsewhere(tab.id) for tab in alike)

        return bool(self._file.read(look))

    def taken_elsewhere(self, tab_id: str) -> bool:
        return self._file.path is not None and self._locks.taken_elsewhere(tab_id)

    def release(self, tab_id: str) -> None:
        """Let other copies have this tab, as soon as all its rounds are written."""
        self._in_play.discard(tab_id)
        self._release_idle_locks()

    def _claim(self, tab_id: str) -> bool:
        # If the lock file cannot be created, play anyway. Writing waits until it can be.
        with suppress(OSError):
            if not self._take_lock(tab_id):
                return False
        self._in_play.add(tab_id)
        return True

    def _take_lock(self, tab_id: str) -> bool:
        return self._file.path is None or self._locks.take(tab_id)

    def _release_idle_locks(self) -> None:
        self._locks.release_all(but=self._in_play | self._backlog.tab_ids)

    def _load(self, tab_id: str, latest: int | None, readable: bool) -> SavedTab | None:
        with suppress(*FAILURES):
            # Read the tab again now that we hold its lock: the previous owner may have written to it meanwhile.
            stored = self._file.read_or_raise(lambda history: history.saved_tab(tab_id, latest)) if readable else None
            if saved := self._backlog.applied_to(tab_id, stored, latest):
                return saved
        self.release(tab_id)
        return None

    def _save(self) -> None:
        self._unsaved.save(self, DataKind.GAMES, self._write_backlog)

    def _write_backlog(self) -> None:
        if not all(map(self._take_lock, self._backlog.tab_ids)):
            raise HistoryError(Trouble.LOCKED)
        try:
            self._file.write(lambda history: history.write(self._backlog.entries))
        except HistoryError:
            with suppress(OSError):
                if self._file.path:
                    self._backlog.keep_on_disk()
            raise
        self._backlog.mark_written()
        self._release_idle_locks()
        self.written.emit()
