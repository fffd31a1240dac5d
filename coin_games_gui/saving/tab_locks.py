"""Lock files that keep two running copies of the app from using the same saved tab."""

import errno
import os
from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QLockFile

from coin_games_gui.storage.trouble import try_writing

# A lock that is older than this is taken over if no running program holds its file. One left by a copy that died on
# this computer is taken over at once.
_STALE_MS = 1000


def file_stem(name: str) -> str:
    """Names come from the history file, and must not be able to point outside the folder."""
    return "".join(filter(str.isalnum, name))


class TabLocks:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._held: dict[str, QLockFile] = {}

    def holds(self, name: str) -> bool:
        return name in self._held

    def take(self, name: str) -> bool:
        """Return False if another copy has it. Raises OSError if the folder cannot be written."""
        if name in self._held:
            return True
        self._folder.mkdir(parents=True, exist_ok=True)
        lock = QLockFile(str(self._path(name)))
        lock.setStaleLockTime(_STALE_MS)
        if lock.tryLock(0):
            self._held[name] = lock
        elif lock.error() != QLockFile.LockError.LockFailedError:
            try_writing(self._folder, b"lock")
            raise OSError(os.strerror(errno.ENOLCK))
        return name in self._held

    def release(self, name: str) -> None:
        self._held.pop(name).unlock()

    def release_all(self, but: Iterable[str] = ()) -> None:
        for name in self._held.keys() - but:
            self.release(name)

    def taken_elsewhere(self, name: str) -> bool:
        if self.holds(name) or not self._path(name).exists():
            return False
        if free := self.take(name):
            self.release(name)
        return not free

    def _path(self, name: str) -> Path:
        return self._folder / f"{file_stem(name)}.lock"
