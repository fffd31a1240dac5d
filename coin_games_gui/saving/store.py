"""The history as the rest of the app sees it: it never blocks, and only `read_or_raise` raises."""

from pathlib import Path

from PySide6.QtCore import QObject

from coin_games_gui.saving.history_file import HistoryFile
from coin_games_gui.saving.progress import PlayerProgress
from coin_games_gui.saving.remover import Remover
from coin_games_gui.saving.roster import Roster
from coin_games_gui.saving.saved_tabs import SavedTabs
from coin_games_gui.saving.unsaved import DataKind, Unsaved, Waiting
from coin_games_gui.storage.memories import TELL_KEY


class Store(QObject):
    """Builds the parts of saving and holds them as attributes. Without a path, no file is read or written."""

    def __init__(self, path: Path | None) -> None:
        super().__init__()
        self.unsaved = Unsaved()
        self.file = HistoryFile(path, self)
        self.tabs = SavedTabs(self.file, self.unsaved)
        self.roster = Roster(self.file, self.unsaved)
        self.progress = PlayerProgress(self.file, self.unsaved, self.roster)
        self.remover = Remover(self.file, self.unsaved, self.tabs, self.roster)
        # Forgetting a player or deleting matches also removes the record of their tell from their progress.
        for removed in (self.remover.forgot, self.remover.deleted):
            removed.connect(self._report_tell_changed)
        self.read, self.read_or_raise, self.notice = self.file.read, self.file.read_or_raise, self.file.notice

    def open(self) -> None:
        self.file.open()
        self.tabs.catch_up()
        self.remover.erasing.carry_on()

    def lost_by_quitting(self) -> list[Waiting]:
        """Try once more to save everything, and return what quitting now would lose."""
        self.unsaved.retry()
        no_loss = {DataKind.INCIDENTAL, DataKind.GAMES} if self.tabs.safe_to_quit else {DataKind.INCIDENTAL}
        return [each for each in self.unsaved.waiting if each.kind not in no_loss]

    def close(self) -> None:
        self.unsaved.retry()
        self.unsaved.drop_all()
        self.remover.erasing.stop()
        self.progress.close()
        self.file.close()
        self.tabs.close()

    def _report_tell_changed(self) -> None:
        self.progress.changed.emit(TELL_KEY)
