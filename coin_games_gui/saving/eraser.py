"""Erases the rows of deleted matches a few at a time, so that the window never freezes."""

from PySide6.QtCore import QTimer

from coin_games_gui.saving.history_file import HistoryFile
from coin_games_gui.saving.unsaved import RETRY_MS
from coin_games_gui.storage.notices import Trouble
from coin_games_gui.storage.trouble import HistoryError

# Enough for a few matches to be gone from the file before the click returns.
_STEPS_AT_ONCE = 3
# A pause between steps lets another copy of the app write its rounds.
_PAUSE_MS = 1


class Eraser(QTimer):
    """A timer that stays active while rows are left to erase."""

    def __init__(self, file: HistoryFile) -> None:
        super().__init__(file, singleShot=True)
        self._file = file
        self.timeout.connect(self.erase_some)

    def carry_on(self) -> None:
        """Go on with an erasure that an earlier run left unfinished, after a delay that lets the window appear."""
        if self._file.read(lambda history: history.deletions.unfinished):
            self.start(RETRY_MS)

    def erase(self) -> None:
        self.start(_PAUSE_MS)
        if self._file.read(lambda history: history.deletions.few_left):
            for _ in range(_STEPS_AT_ONCE):
                if self.isActive():
                    self.erase_some()

    def erase_some(self) -> None:
        self.stop()
        try:
            if self._file.write(lambda history: history.deletions.erase_some()):
                self.start(_PAUSE_MS)
        except HistoryError as error:
            # After any other failure, the next start of the app tries again.
            if error.trouble is Trouble.LOCKED:
                self.start(RETRY_MS)
