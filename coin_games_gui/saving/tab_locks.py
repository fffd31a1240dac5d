"""Keeps two running copies of the app from carrying on the same saved tab."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import BinaryIO

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl


def file_stem(name: str) -> str:
    """Names come from the history file, and must not be able to point outside the folder."""
    return "".join(filter(str.isalnum, name))


class TabLocks:
    """The system holds the locks, so they end with the process, however it dies."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._held: dict[str, BinaryIO] = {}

    def holds(self, name: str) -> bool:
        return name in self._held

    def take(self, name: str) -> bool:
        """Return False if another copy has it. Raises OSError if the folder cannot be written."""
        if name in self._held:
            return True
        self._folder.mkdir(parents=True, exist_ok=True)
        file = (self._folder / f"{file_stem(name)}.lock").open("ab")
        try:
            _lock(file)
        except OSError as error:
            file.close()
            # Any other error, as from a network folder without locks, does not mean that somebody has it.
            if not isinstance(error, BlockingIOError | PermissionError):
                raise
            return False
        self._held[name] = file
        return True

    def release(self, name: str) -> None:
        self._held.pop(name).close()

    def release_all(self, but: Iterable[str] = ()) -> None:
        for name in self._held.keys() - but:
            self.release(name)

    def taken_elsewhere(self, name: str) -> bool:
        if self.holds(name):
            return False
        if free := self.take(name):
            self.release(name)
        return not free


def _lock(file: BinaryIO) -> None:
    if sys.platform == "win32":
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
    else:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
