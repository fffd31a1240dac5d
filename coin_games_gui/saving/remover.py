"""Deletes matches and players, except those that another copy of the app is using."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from coin_games_gui.saving.eraser import Eraser
from coin_games_gui.saving.history_file import HistoryFile
from coin_games_gui.saving.roster import Roster
from coin_games_gui.saving.saved_tabs import SavedTabs
from coin_games_gui.saving.unsaved import DataKind, Unsaved
from coin_games_gui.storage.history import History
from coin_games_gui.storage.notices import Deletion, Trouble
from coin_games_gui.storage.records import FIRST_PLAYER, OPEN, TabRow
from coin_games_gui.storage.trouble import HistoryError

_IN_THE_HISTORY = (DataKind.GAMES, DataKind.PLAYERS, DataKind.PROGRESS)


class Remover(QObject):
    """Unlike other changes, a deletion is never retried later: it is done now, or refused.

    Signals:
        deleted(object): the ids of the matches that were deleted, or None for all of a player's.
        forgot: opponents must drop what they know of a player.
    """

    deleted = Signal(object)
    forgot = Signal()

    def __init__(self, file: HistoryFile, unsaved: Unsaved, tabs: SavedTabs, roster: Roster) -> None:
        super().__init__(file)
        self._file, self._unsaved, self._tabs, self._roster = file, unsaved, tabs, roster
        self.erasing = Eraser(file)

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
            self.deleted.emit(None if match_id is None else {match_id} - kept)
        return outcome

    def delete_player(self, player: str) -> Deletion:
        """Close the player's games first, or they would save themselves again, and the player with them."""

        def remove(history: History) -> Deletion:
            if any(player in (tab.player, tab.second_player) for tab in self._tabs_elsewhere(history)):
                return Deletion.PLAYER_IN_USE
            history.deletions.delete_player(player)
            return Deletion.DONE

        if (outcome := self._remove(remove)) is Deletion.DONE:
            self._roster.changed.emit()
        return outcome

    def forget(self, player: str) -> Deletion:
        def remove(history: History) -> Deletion:
            history.memories.forget(player)
            return Deletion.DONE

        if (outcome := self._remove(remove)) is Deletion.DONE:
            self.forgot.emit()
        return outcome

    def _tabs_elsewhere(self, history: History) -> list[TabRow]:
        return [tab for tab in history.tabs() if self._tabs.taken_elsewhere(tab.id)]

    def _remove(self, remove: Callable[[History], Deletion]) -> Deletion:
        self._tabs.catch_up()
        self._unsaved.retry()
        try:
            # Refuse while changes to the history are unsaved: writing them later would restore the deleted rows.
            for waiting in self._unsaved.waiting:
                if waiting.kind in _IN_THE_HISTORY:
                    raise HistoryError(waiting.trouble)
            outcome = self._file.write(remove)
        except HistoryError as error:
            return Deletion.LOCKED if error.trouble is Trouble.LOCKED else Deletion.UNAVAILABLE
        self.erasing.erase()
        return outcome
