"""A class, and the file that keeps it. docs/classroom.md gives the format."""

import errno
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QLockFile, QSaveFile

from coin_games_gui.classroom.lessons.fake_or_real.voting import VoteProgress, VoteStep
from coin_games_gui.classroom.sheets.entries import TossSequence
from coin_games_gui.rules.coin import SIDES
from coin_games_gui.storage.trouble import try_writing

FORMAT = 1
_LOCK_WAIT_MS = 50
# An empty file that tells a class which the teacher deleted from one that has gone missing.
_DELETED = ".deleted"


class Member(NamedTuple):
    entry: TossSequence
    progress: VoteProgress


class SchoolClass(NamedTuple):
    """All that is stored of a class."""

    name: str
    members: tuple[Member, ...] = ()
    is_sample: bool = False


class NewerFormatError(ValueError):
    pass


class ChangedElsewhereError(Exception):
    """The file is no longer what this copy of the app read."""


def encode(content: SchoolClass) -> bytes:
    sequences = [entry._asdict() | progress._asdict() for entry, progress in content.members]
    return json.dumps(
        {"format": FORMAT, "name": content.name, "sample": content.is_sample, "sequences": sequences}
    ).encode()


def decode(data: bytes) -> SchoolClass:
    """Raises ValueError for anything but a whole class."""
    try:
        stored = json.loads(data)
    except RecursionError:
        raise ValueError from None
    match stored:
        case {"format": int(number)} if number > FORMAT:
            raise NewerFormatError
        case {"format": 1, "name": str(name), "sequences": list(sequences), **rest}:
            return SchoolClass(name, tuple(map(_member, sequences)), rest.get("sample") is True)
    raise ValueError


def _member(stored: object) -> Member:
    match stored:
        case {
            "name": str(name),
            "tosses": str(tosses),
            "real": bool() | None as real,
            "turn": float(turn) | int(turn),
            "step": int(step),
            "vote": bool() | None as vote,
            "call": bool() | None as call,
            "truth_entered": bool(entered),
        } if tosses and not tosses.strip(SIDES):
            return Member(TossSequence(name, tosses, real), VoteProgress(turn, VoteStep(step), vote, call, entered))
    raise ValueError


def write(path: Path, data: bytes, last_seen: bytes | None) -> None:
    """Replace the file whole, but only if it is still as `last_seen`."""
    with _unchanged(path, last_seen):
        if was_deleted(path):
            raise ChangedElsewhereError
        file = QSaveFile(str(path))
        opened = file.open(QSaveFile.OpenModeFlag.WriteOnly)
        if not (opened and file.write(data) == len(data) and file.flush() and file.commit()):
            try_writing(path.parent, data)
            raise OSError(file.errorString())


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
        pass  # It may well be whole.
    return False


@contextmanager
def _unchanged(path: Path, last_seen: bytes | None) -> Iterator[None]:
    """Keeps other copies of the app away from the file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    lock = QLockFile(f"{path}.lock")
    # Any other failure to lock is a folder that cannot be written, which the change itself names better.
    if not lock.tryLock(_LOCK_WAIT_MS) and lock.error() == QLockFile.LockError.LockFailedError:
        raise OSError(os.strerror(errno.EBUSY))
    try:
        if path.exists() and path.read_bytes() != last_seen:
            raise ChangedElsewhereError
        yield
    finally:
        lock.unlock()
