"""Erases the rows of deleted matches between events."""

from collections.abc import Iterator

from coin_games_gui.play.job import Job
from coin_games_gui.saving.history_file import HistoryFile
from coin_games_gui.saving.unsaved import RETRY_MS
from coin_games_gui.storage.notices import Trouble
from coin_games_gui.storage.trouble import HistoryError

# Enough for a few matches to be gone from the file before the click returns.
_STEPS_AT_ONCE = 3


class Eraser(Job):
    def __init__(self, file: HistoryFile) -> None:
        super().__init__(file)
        self._file = file

    def carry_on(self) -> None:
        """Finish what an earlier run left, once the window is up."""
        if self._file.read(lambda history: history.deletions.unfinished):
            self.start(self._steps_left(), RETRY_MS)

    def erase(self) -> None:
        steps = _STEPS_AT_ONCE if self._file.read(lambda history: history.deletions.few_left) else 0
        if all(self._erase_some() is not False for _ in range(steps)):
            self.start(self._steps_left())

    def _steps_left(self) -> Iterator[int]:
        # The rests let another copy write its rounds in between.
        while (more := self._erase_some()) is not False:
            yield 1 if more else RETRY_MS

    def _erase_some(self) -> bool | None:
        """Whether there is more: None while the history is locked, and False if it has failed."""
        try:
            return self._file.write(lambda history: history.deletions.erase_some())
        except HistoryError as error:
            return None if error.trouble is Trouble.LOCKED else False
