"""What the user may have to be told about their saved data. `app/notices.py` puts it into words."""

from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple


class Trouble(Enum):
    # Why something cannot be read or written. UNUSABLE is any failure that proves nothing about the file.
    LOCKED = auto()
    DAMAGED = auto()
    NEWER = auto()
    FULL = auto()
    READ_ONLY = auto()
    UNWRITABLE = auto()
    UNUSABLE = auto()
    # What has happened to the history.
    LOCKED_AT_START = auto()
    SET_ASIDE = auto()
    LOG_SET_ASIDE = auto()
    TAKEN_AWAY = auto()
    OVERWRITTEN = auto()
    PLAYER_DELETED = auto()
    PROGRESS_LOCKED = auto()
    PROGRESS_SET_ASIDE = auto()
    MATCH_TAKEN_UP = auto()
    MATCH_ELSEWHERE = auto()
    # What has happened to a class.
    CLASS_DAMAGED = auto()
    CLASS_NEWER = auto()
    CLASS_UNREADABLE = auto()
    CLASS_NOT_DELETED = auto()
    CLASS_CHANGED_ELSEWHERE = auto()
    CLASS_COPIED = auto()
    CLASS_BROUGHT_BACK = auto()


class Loss(NamedTuple):
    """What could not be read of a damaged history: how many rounds, and whether any of each other kind."""

    rounds: int = 0
    matches: bool = False
    unfinished: bool = False
    names: bool = False
    progress: bool = False


class Notice(NamedTuple):
    """`subject` is a class's name, or the file concerned, by its new name if it was set aside.

    `cause` is the system's own words. A history that was set aside has a `loss`, unless none of it could be read.
    """

    trouble: Trouble
    subject: Path | str | None = None
    cause: str = ""
    loss: Loss | None = None


class Deletion(Enum):
    DONE = auto()
    KEPT_IN_USE = auto()
    PLAYER_IN_USE = auto()
    LOCKED = auto()
    UNAVAILABLE = auto()
