"""A class, and the file that keeps it. docs/stored-data.md gives the format."""

import errno
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from PySide6.QtCore import QLockFile

from coin_games_gui.classroom.classes.pupils import Pupil, SchoolClass, Work
from coin_games_gui.rules.coin import SIDES
from coin_games_gui.saving.whole_file import whole_file
from coin_games_gui.storage.trouble import try_writing

FORMAT = 2
# Format 1 had only this lesson, so its results are stored under "sequences" and not with each pupil.
SEQUENCES_LESSON = "fake-or-real"
_LAST_STEP = 3
_LOCK_WAIT_MS = 50
# Deleting a class leaves an empty file with this suffix, so that it is not taken for lost and saved again.
_DELETED = ".deleted"


class NewerFormatError(ValueError):
    pass


class ChangedElsewhereError(Exception):
    """The file is no longer what this copy of the app read."""


def encode(content: SchoolClass) -> bytes:
    pupils = [
        {"name": each.name, "listed": each.listed, "results": each.with_work(SEQUENCES_LESSON, {}).results}
        for each in content.pupils
    ]
    sequences = [{"name": name, **work} for name, work in content.work_in(SEQUENCES_LESSON)]
    sequences.sort(key=lambda each: each["place"])
    stored = {"pupils": pupils, "lessons": dict(content.lessons), "sequences": sequences}
    return json.dumps({"format": FORMAT, "name": content.name, "sample": content.is_sample, **stored}).encode()


def decode(data: bytes) -> SchoolClass:
    """Raises ValueError unless the data is a complete and valid class."""
    try:
        stored = json.loads(data)
    except RecursionError:
        raise ValueError from None
    match stored:
        case {"format": int(number)} if number > FORMAT:
            raise NewerFormatError
        case {"format": 1 | 2, "name": str(name), "sequences": list(sequences), **rest}:
            pupils, lessons = rest.get("pupils", []), _by_lesson(rest.get("lessons", {}))
            if isinstance(pupils, list):
                content = SchoolClass(name, tuple(map(_pupil, pupils)), rest.get("sample") is True, lessons)
                return content.with_work(SEQUENCES_LESSON, [_sequence(*each) for each in enumerate(sequences)])
    raise ValueError


def _by_lesson(stored: object) -> dict[str, Work]:
    if isinstance(stored, dict) and all(isinstance(each, dict) for each in stored.values()):
        return stored
    raise ValueError


def _pupil(stored: object) -> Pupil:
    match stored:
        case {"name": str(name), "listed": bool(listed), "results": results}:
            return Pupil(name, _by_lesson(results), listed)
    raise ValueError


def _sequence(place: int, stored: Any) -> tuple[str, Work]:
    match stored:
        case {
            "name": str(name),
            "tosses": str(tosses),
            "real": bool() | None,
            "turn": float() | int(),
            "step": int(step),
            "vote": bool() | None,
            "call": bool() | None,
            "truth_entered": bool(),
        } if tosses and not tosses.strip(SIDES) and 0 <= step <= _LAST_STEP:
            return name, {key: value for key, value in stored.items() if key != "name"} | {"place": place}
    raise ValueError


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
