"""Writes a file in the background, completely or not at all. It goes on if the page that started it closes."""

from collections.abc import Iterable
from enum import Enum, auto
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QObject, Signal

from coin_games_gui.play.job import Job, JobSteps
from coin_games_gui.saving.whole_file import whole_file
from coin_games_gui.storage.long_call import LongCall
from coin_games_gui.storage.spreadsheet import CellTooLongError
from coin_games_gui.storage.trouble import HistoryError

_PIECES_BETWEEN_REPORTS = 1000
# Bytes are written, a LongCall runs on another thread, and None only gives the window a chance to respond.
Pieces = Iterable[bytes | LongCall | None]


class Ending(Enum):
    SAVED = auto()
    CANCELLED = auto()
    UNWRITABLE = auto()
    UNREADABLE = auto()
    CELL_TOO_LONG = auto()


class Export(QObject):
    """The application owns it until it ends. `cause` is the system's error message if the file is unwritable.

    Signals:
        advanced(int): the number of pieces written so far.
        ended: `ending` is set.
    """

    advanced = Signal(int)
    ended = Signal()

    def __init__(self, path: Path, pieces: Pieces) -> None:
        super().__init__(QCoreApplication.instance())
        self.path = path
        self.ending: Ending | None = None
        self.cause = ""
        self._job = Job(self)
        self._job.start(self._write(pieces))

    def finish(self) -> None:
        self._job.finish()

    def cancel(self) -> None:
        if self._job.cancel():
            self._end(Ending.CANCELLED)

    def _write(self, pieces: Pieces) -> JobSteps:
        try:
            yield from self._fill(pieces)
        except OSError as error:
            self.cause = str(error)
            self._end(Ending.UNWRITABLE)
        except CellTooLongError:
            self._end(Ending.CELL_TOO_LONG)
        except Exception as error:
            self._end(Ending.UNREADABLE)
            if not isinstance(error, HistoryError):
                raise
        else:
            self._end(Ending.SAVED)

    def _fill(self, pieces: Pieces) -> JobSteps:
        with whole_file(self.path) as write:
            count = 0
            for piece in pieces:
                if isinstance(piece, bytes):
                    write(piece)
                    if (count := count + 1) % _PIECES_BETWEEN_REPORTS == 0:
                        self.advanced.emit(count)
                yield piece if callable(piece) else None

    def _end(self, ending: Ending) -> None:
        self.ending = ending
        self.ended.emit()
        self.deleteLater()


def running_exports() -> list[Export]:
    application = QCoreApplication.instance()
    return [each for each in application.findChildren(Export) if each.ending is None] if application else []
