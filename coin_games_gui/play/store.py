"""The history as the rest of the app sees it: it never blocks, and only `read_or_raise` raises."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from coin_games_gui.play.eraser import Eraser
from coin_games_gui.play.network import is_on_network
from coin_games_gui.play.unsaved import Unsaved
from coin_games_gui.storage.backlog import Backlog
from coin_games_gui.storage.database import Database, in_memory
from coin_games_gui.storage.facts import Deletion, Notice, Situation
from coin_games_gui.storage.history import History
from coin_games_gui.storage.records import FIRST_PLAYER, OPEN, Entry, Player, SavedTab, TabRow, tabs_to_resume
from coin_games_gui.storage.tab_locks import TabLocks
from coin_games_gui.storage.trouble import FAILURES, HistoryError, Trouble, cause_of

__all__ = ["SavedTab", "Store"]
Result = TypeVar("Result")

_RETRY_MS = 400
# Long enough for another copy that is creating the file at the same moment, on a slow disk.
_PATIENCE_AT_START = 1.0


class Store(QObject):
    """Each change is written before the click that caused it returns, so a kill loses at most that one.

    `unavailable` says why nothing is being saved, if that is so; the history then lives in memory.
    `removals` counts the times that stored games went away, so that a long read can tell that it missed some.

    Signals:
        notice(Notice): something that the player should be told, once.
        changed: what is stored, or whether anything waits, differs.
        emptied: a damaged, missing or unreadable history has given way to a new one.
        deleted(object): the ids of the matches that were deleted, or None for all of a player's.
        forgot: opponents must drop what they know of a player.
        players_changed: a player was added, renamed or deleted.
    """

    notice = Signal(object)
    changed = Signal()
    emptied = Signal()
    deleted = Signal(object)
    forgot = Signal()
    players_changed = Signal()

    def __init__(self, path: Path | None) -> None:
        """Without a path, no file is read or written."""
        super().__init__()
        self.unavailable = None if path else Notice(Situation.SEEDED)
        self.removals = 0
        self.unsaved = Unsaved()
        self._file = Database(path or Path(), path is not None and is_on_network(path))
        self._memory = None if path else History(in_memory())
        self._locks = TabLocks(self._file.path.parent / "running")
        self._backlog = Backlog(self._file.path.parent / "running")
        self._in_play: set[str] = set()
        self._begun_here: set[str] = set()
        self._told_of_lock = False
        self._players = [Player(FIRST_PLAYER)]
        self._names: dict[str, str] = {}
        self._unsaved_progress: dict[tuple[str, str], str] = {}
        self.erasing = Eraser(self.read_or_raise, self)
        self.retry = QTimer(self, singleShot=True, interval=_RETRY_MS)
        self.retry.timeout.connect(self._flush)

    @property
    def waiting(self) -> bool:
        return bool(self._backlog.entries)

    def open(self) -> None:
        if not self.unavailable:
            with suppress(HistoryError):
                self._guarded(lambda: self._file.connect(_PATIENCE_AT_START))
        self._catch_up()
        if not self.unavailable:
            self.erasing.carry_on()

    def close(self) -> None:
        self._flush()
        self.erasing.cancel()
        self._leave_file(self.unavailable or Notice(Situation.CLOSED))
        if self._memory is not None:
            self._memory.close()
            self._memory = None

    def read(self, query: Callable[[History], Result]) -> Result | None:
        """None if the history could not be read, which must not be shown as if it were empty."""
        with suppress(HistoryError):
            return self.read_or_raise(query)
        return None

    def read_or_raise(self, query: Callable[[History], Result]) -> Result:
        """Raises HistoryError."""
        return self._guarded(lambda: query(self._history()))

    def write(self, entry: Entry) -> None:
        if entry.tab.id not in self._in_play:
            self._begun_here.add(entry.tab.id)
        if self._claim(entry.tab.id):
            self._backlog.entries.append(entry)
            self._flush()

    def players(self) -> list[Player]:
        """As last read, if they cannot be read now."""
        self._players = self.read(lambda history: history.players.all()) or self._players
        self._names.update(self._players)
        return self._players

    def player(self, player: str) -> Player:
        """Somebody who has gone from the history, as when another copy deleted them, keeps their name."""
        self.players()
        return Player(player, self._names.get(player, ""))

    def save_player(self, player: Player) -> bool:
        """Add or rename. False if the history is locked or has just failed."""
        try:
            self.read_or_raise(lambda history: history.players.save(player))
        except HistoryError:
            return False
        self.players_changed.emit()
        return True

    def progress(self, player: str, key: str) -> str:
        """What a tab has kept for this player under the key, or an empty text."""
        if (player, key) in self._unsaved_progress:
            return self._unsaved_progress[player, key]
        return self.read(lambda history: history.players.progress(player, key)) or ""

    def set_progress(self, player: str, key: str, text: str) -> None:
        self._unsaved_progress[player, key] = text
        self._flush()

    def resume(
        self, game: str, player: str, opponent: str | None, latest_rounds: int | None, second_player: str | None = None
    ) -> SavedTab | None:
        """Claim the oldest such tab that no other copy is using. With no opponent, take the one played last."""
        self._catch_up()
        try:
            tabs = {tab.id: tab for tab in self.read_or_raise(History.tabs)}
            readable, waiting = True, self._backlog.tab_ids
        except HistoryError as error:
            if error.trouble is Trouble.LOCKED and not self._told_of_lock:
                self._told_of_lock = True
                self.notice.emit(Notice(Situation.LOCKED_AT_START, self._file.path))
            # What waits for any other tab is only the end of its game.
            tabs, readable, waiting = {}, False, self._backlog.tab_ids & self._begun_here
        with suppress(*FAILURES):
            tabs |= {each: saved.tab for each in waiting if (saved := self._backlog.applied_to(each, None, 0))}
        for tab in tabs_to_resume(tabs.values(), game, player, opponent, second_player):
            if self._claim(tab.id):
                return self._load(tab.id, latest_rounds, readable)
        return None

    def release(self, tab_id: str) -> None:
        """Let other copies have this tab, as soon as none of its rounds wait."""
        self._in_play.discard(tab_id)
        self._release_idle_locks()

    def delete(self, match_id: str | None, player: str = FIRST_PLAYER) -> Deletion:
        """Delete one match, or with None all of the player's. An open match in another window is kept."""
        kept: set[str] = set()

        def remove(history: History) -> Deletion:
            elsewhere = self._tabs_elsewhere(history)
            for match in filter(None, [history.match(tab.current_match or "") for tab in elsewhere]):
                asked_for = match.id == match_id if match_id else player in (match.player, match.second_player)
                if asked_for and match.status == OPEN:
                    kept.add(match.id)
            if match_id is None:
                history.deletions.delete_matches_of(player, kept, [tab.id for tab in elsewhere])
            elif not kept:
                history.deletions.delete_match(match_id)
            return Deletion.KEPT_IN_USE if kept else Deletion.DONE

        outcome = self._remove(remove)
        if outcome in (Deletion.DONE, Deletion.KEPT_IN_USE):
            self.removals += 1
            self.deleted.emit(None if match_id is None else {match_id} - kept)
            self.changed.emit()
        return outcome

    def delete_player(self, player: str) -> Deletion:
        """Close the player's games first, or they would save themselves again, and the player with them."""

        def remove(history: History) -> Deletion:
            if any(player in (tab.player, tab.second_player) for tab in self._tabs_elsewhere(history)):
                return Deletion.PLAYER_IN_USE
            history.deletions.delete_player(player)
            return Deletion.DONE

        if (outcome := self._remove(remove)) is Deletion.DONE:
            self.removals += 1
            self.players_changed.emit()
        return outcome

    def forget(self, player: str) -> Deletion:
        def remove(history: History) -> Deletion:
            history.memories.forget(player)
            return Deletion.DONE

        if (outcome := self._remove(remove)) is Deletion.DONE:
            self.forgot.emit()
        return outcome

    def _tabs_elsewhere(self, history: History) -> list[TabRow]:
        return [tab for tab in history.tabs() if not self.unavailable and self._locks.taken_elsewhere(tab.id)]

    def _remove(self, remove: Callable[[History], Deletion]) -> Deletion:
        self._catch_up()
        # Deleting from the copy in memory would leave the file as it is, and say otherwise.
        if self.unavailable and self.unavailable.situation is not Situation.SEEDED:
            return Deletion.UNAVAILABLE
        if self.waiting or self._unsaved_progress:
            return Deletion.LOCKED
        try:
            outcome = self.read_or_raise(remove)
        except HistoryError as error:
            return Deletion.LOCKED if error.trouble is Trouble.LOCKED else Deletion.UNAVAILABLE
        self.erasing.erase()
        return outcome

    def _catch_up(self) -> None:
        """Write what a copy that has since closed could not, before anything builds on the history."""
        if not self.unavailable:
            with suppress(HistoryError):
                self._guarded(lambda: self._backlog.adopt_orphans(self._locks))
            self._flush()

    def _claim(self, tab_id: str) -> bool:
        with suppress(HistoryError):
            if not self.unavailable and not self._guarded(lambda: self._locks.take(tab_id)):
                return False
        self._in_play.add(tab_id)
        return True

    def _release_idle_locks(self) -> None:
        self._locks.release_all(but=self._in_play | self._backlog.tab_ids)

    def _load(self, tab_id: str, latest_rounds: int | None, readable: bool) -> SavedTab | None:
        with suppress(*FAILURES):
            # Read again now that it is ours: its last owner may have written since the first look.
            stored = self.read_or_raise(lambda history: history.saved_tab(tab_id, latest_rounds)) if readable else None
            if saved := self._backlog.applied_to(tab_id, stored, latest_rounds):
                return saved
        self.release(tab_id)
        return None

    def _flush(self) -> None:
        def write() -> None:
            self._history().write(self._backlog.entries)
            self._backlog.mark_written()

        if self._unsaved_progress:
            try:
                self.read_or_raise(lambda history: history.players.set_progress(self._unsaved_progress))
                self._unsaved_progress.clear()
            except HistoryError:
                self.retry.start()
        if not self.waiting:
            return
        for attempt in (write, self._backlog.keep_on_disk):
            with suppress(HistoryError):
                self._guarded(attempt)
            if self.unavailable:
                self._backlog.forget()
        if self.waiting:
            self.retry.start()
        self._release_idle_locks()
        self.changed.emit()

    def _history(self) -> History:
        if self._memory is not None:
            return self._memory
        if self.unavailable:
            raise HistoryError(Trouble.UNUSABLE)
        if self._file.taken_away:
            self._file.disconnect()
            self._signal_emptied()
        return History(self._file.connect())

    def _guarded(self, action: Callable[[], Result]) -> Result:
        """Deal with any failure, then raise it as a HistoryError."""
        try:
            return action()
        except FAILURES as error:
            trouble = self._file.diagnose(error)
            if trouble is Trouble.DAMAGED and not self.unavailable:
                self._replace_damaged_file()
            elif trouble is not Trouble.LOCKED and not self.unavailable:
                self._give_up(Situation[trouble.name], error)
            raise HistoryError(trouble) from error

    def _replace_damaged_file(self) -> None:
        try:
            aside = self._file.set_aside()
        except OSError as error:
            self._give_up(Situation.DAMAGED_IN_PLACE, error)
            return
        if aside:
            self.notice.emit(Notice(Situation.SET_ASIDE, aside))
        self._signal_emptied()

    def _signal_emptied(self) -> None:
        self.removals += 1
        # Later, so that the answers to it do not start inside a write.
        QTimer.singleShot(0, self, self.emptied.emit)

    def _give_up(self, situation: Situation, error: Exception) -> None:
        copy = None if situation is Situation.DAMAGED_IN_PLACE else self._file.copy_to_memory()
        self._memory = History(copy or in_memory())
        with suppress(*FAILURES):
            self._memory.write(self._backlog.entries)
        self._leave_file(Notice(situation, self._file.path, cause_of(error)))
        if copy is None:
            self._signal_emptied()
        self.notice.emit(self.unavailable)

    def _leave_file(self, reason: Notice) -> None:
        self.unavailable = reason
        self.retry.stop()
        self._backlog.forget()
        self._file.disconnect()
        self._locks.release_all()
