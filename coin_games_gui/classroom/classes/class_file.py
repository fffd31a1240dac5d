"""Writes and deletes a class's file without undoing what another copy of the app has done."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QLockFile

from coin_games_gui.classroom.classes.class_format import decode
from coin_games_gui.saving.whole_file import whole_file
from coin_games_gui.storage.trouble import try_writing

_LOCK_WAIT_MS = 50
# Deleting a class leaves an empty file with this suffix, so that it is not taken for lost and saved again.
_DELETED = ".deleted"


class ChangedElsewhereError(Exception):
    """The file is no longer what this copy of the app read."""


def write(path: Path, data: bytes, last_seen: bytes | None) -> None:
    """Replace the file atomically. Raises ChangedElsewhereError if it was deleted or differs from `last_seen`."""
    with _unchanged(path, last_seen):
        if was_deleted(path):
            raise ChangedElsewhereError
        try:
            with whole_file(path) as write_bytes:
                write_bytes(data)
        except OSError:
            try_writing(path.parent, data)
            raise


def delete(path: Path, last_seen: bytes) -> None:
    with _unchanged(path, last_seen):
        path.with_suffix(_DELETED).touch()
        path.unlink(missing_ok=True)


def was_deleted(path: Path) -> bool:
    # Path.exists would raise in a folder that cannot be entered.
    return os.path.lexists(path.with_suffix(_DELETED)) and not os.path.lexists(path)


def is_lost(path: Path, last_seen: bytes | None) -> bool:
    """Whether the file no longer holds a class, though nobody deleted it in the app."""
    try:
        if (data := path.read_bytes()) != last_seen:
            decode(data)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        return not was_deleted(path)
    except OSError:
        pass  # A file that cannot be read just now may still be intact.
    return False


@contextmanager
def _unchanged(path: Path, last_seen: bytes | None) -> Iterator[None]:
    """Lock the file against other copies of the app, and check that it still holds `last_seen`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    lock = QLockFile(f"{path}.lock")
    # Any other failure to lock means an unwritable folder. The write itself then gives a clearer error.
    if not lock.tryLock(_LOCK_WAIT_MS) and lock.error() == QLockFile.LockError.LockFailedError:
        raise OSError(os.strerror(errno.EBUSY))
    try:
        if path.exists() and path.read_bytes() != last_seen:
            raise ChangedElsewhereError
        yield
    finally:
        lock.unlock()
