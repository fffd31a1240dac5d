"""What saving has to report. `app/notices.py` puts it into words."""

from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path


class Situation(Enum):
    SEEDED = auto()
    CLOSED = auto()
    LOCKED_AT_START = auto()
    SET_ASIDE = auto()
    DAMAGED_IN_PLACE = auto()
    NEWER = auto()
    UNWRITABLE = auto()
    UNUSABLE = auto()


@dataclass(frozen=True)
class Notice:
    """`path` is the file concerned, by its new name if it was set aside. `cause` is the system's own words."""

    situation: Situation
    path: Path | None = None
    cause: str = ""


class Deletion(Enum):
    DONE = auto()
    KEPT_IN_USE = auto()
    PLAYER_IN_USE = auto()
    LOCKED = auto()
    UNAVAILABLE = auto()
