"""A class, and the file that keeps it. docs/classroom.md gives the format."""

import json
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QLockFile, QSaveFile

from coin_games_gui.classroom.lessons.fake_or_real.voting import VoteProgress, VoteStep
from coin_games_gui.classroom.sheets.entries import TossSequence
from coin_games_gui.rules.coin import SIDES

FORMAT = 1
_LOCK_WAIT_MS = 500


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
    match json.loads(data):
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
    """Replace the file whole, but only if it still holds `last_seen`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    lock = QLockFile(f"{path}.lock")
    # Any other failure to lock is a folder that cannot be written, which the save names better.
    if not lock.tryLock(_LOCK_WAIT_MS) and lock.error() == QLockFile.LockError.LockFailedError:
        raise ChangedElsewhereError
    try:
        if path.exists() and path.read_bytes() != last_seen:
            raise ChangedElsewhereError
        file = QSaveFile(str(path))
        opened = file.open(QSaveFile.OpenModeFlag.WriteOnly)
        if not (opened and file.write(data) == len(data) and file.flush() and file.commit()):
            raise OSError(file.errorString())
    finally:
        lock.unlock()
