"""What saving has to report. `app/notices.py` puts it into words."""

from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from coin_games_gui.storage.trouble import Trouble


class Situation(Enum):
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
    LOCKED = auto()
    DAMAGED = auto()
    NEWER = auto()
    FULL = auto()
    READ_ONLY = auto()
    UNWRITABLE = auto()
    UNUSABLE = auto()


class Loss(NamedTuple):
    """What could not be read of a damaged history: how many rounds, and whether any of each other kind."""

    rounds: int = 0
    matches: bool = False
    unfinished: bool = False
    names: bool = False
    progress: bool = False


@dataclass(frozen=True)
class Notice:
    """`path` is the file concerned, by its new name if it was set aside. `cause` is the system's own words.

    A history that was set aside has a `loss`, unless none of it could be read.
    """

    situation: Situation
    path: Path | None = None
    cause: str = ""
    loss: Loss | None = None


def notice_of(trouble: Trouble, path: Path | None, cause: str) -> Notice:
    """Why the history cannot be written."""
    return Notice(Situation[trouble.name], path, cause)


class Deletion(Enum):
    DONE = auto()
    KEPT_IN_USE = auto()
    PLAYER_IN_USE = auto()
    LOCKED = auto()
    UNAVAILABLE = auto()
