"""Replaces a file whole or not at all."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QSaveFile


@contextmanager
def whole_file(path: Path) -> Iterator[Callable[[bytes], None]]:
    """Gives a function that writes. The file changes only if the block ends normally. Failures raise OSError."""
    file = QSaveFile(str(path))

    def require(success: bool) -> None:
        if not success:
            raise OSError(file.errorString())

    require(file.open(QSaveFile.OpenModeFlag.WriteOnly))
    try:
        yield lambda data: require(file.write(data) == len(data))
        # Some versions of Qt commit a file whose last buffer could not be written.
        require(file.flush() and file.commit())
    finally:
        if file.isOpen():
            # Committing a cancelled file removes it now, instead of whenever it is collected.
            file.cancelWriting()
            file.commit()
