"""Writes a file in slices, whole or not at all, whatever becomes of the page that asked for it."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QObject, QSaveFile, Signal

from coin_games_gui.play.job import Job
from coin_games_gui.storage.trouble import HistoryError
from coin_games_gui.storage.workbook import CellTooLongError

_PIECES_BETWEEN_REPORTS = 1000
# None stands for work that has nothing to write or to count yet.
Pieces = Iterable[bytes | None]


class Ending(Enum):
    SAVED = auto()
    CANCELLED = auto()
    UNWRITABLE = auto()
    UNREADABLE = auto()
    CELL_TOO_LONG = auto()


class Export(QObject):
    """Belongs to the application until it ends. `cause` is the system's word on a file that cannot be written.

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

    def _write(self, pieces: Pieces) -> Iterator[None]:
        try:
            yield from self._fill(QSaveFile(str(self.path)), pieces)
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

    def _fill(self, file: QSaveFile, pieces: Pieces) -> Iterator[None]:
        if not file.open(QSaveFile.OpenModeFlag.WriteOnly):
            raise OSError(file.errorString())
        try:
            count = 0
            for piece in pieces:
                if piece and file.write(piece) != len(piece):
                    raise OSError(file.errorString())
                if piece is not None and (count := count + 1) % _PIECES_BETWEEN_REPORTS == 0:
                    self.advanced.emit(count)
                yield
            # Some versions of Qt commit a file whose last buffer could not be written.
            if not (file.flush() and file.commit()):
                raise OSError(file.errorString())
        finally:
            if file.isOpen():
                # Committing a cancelled file removes it now, instead of whenever it is collected.
                file.cancelWriting()
                file.commit()

    def _end(self, ending: Ending) -> None:
        self.ending = ending
        self.ended.emit()
        self.deleteLater()


def running_exports() -> list[Export]:
    application = QCoreApplication.instance()
    return [each for each in application.findChildren(Export) if each.ending is None] if application else []
