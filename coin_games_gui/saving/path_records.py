"""What is kept of the Path: the place reached in each lesson and stop, and the stars."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from coin_games_gui.saving.record import ProgressRecord

LESSON_KEY, STARS_KEY = "lesson/", "stars/"
# Before stops had levels, a star at each of these won a chapter's trophy, which its player keeps.
EARLIER_CHAPTERS = {
    "penney": ("hustle-back", "be-the-coin", "bent-coin", "long-wait", "priced-bets"),
    "mind-reader": ("repair-a-fake", "read-pip", "open-book", "teach-and-betray", "closed-book"),
    "rps": ("one-habit", "sore-loser", "two-suspects", "liar", "change-of-rule"),
}
_FIELD_TYPES = {"step": int, "seed": int, "notes": dict, "finished": bool, "offered": bool}


def try_name(stop: str) -> str:
    """The name of a try at "game/stop". Tries from before stops had levels stay under the bare name, unread."""
    return f"{stop}/levels"


def answer_name(stop: str) -> str:
    """The name under which the `moves` that last cleared level 2 or 3 of "game/stop" outlast their try."""
    return f"{stop}/answer"


class LessonProgress(NamedTuple):
    """`seed` fixes the random draws of one try at a lesson or stop. A new try keeps `finished` and `offered`."""

    step: int = 0
    seed: int = 0
    notes: Mapping[str, Any] = {}
    finished: bool = False
    offered: bool = False

    @property
    def begun(self) -> bool:
        return bool(self.step or self.notes)


class LessonRecord(ProgressRecord[LessonProgress]):
    def __init__(self, name: str) -> None:
        """`name` is a game's key for its lesson, or else a stop's `try_name` or `answer_name`."""
        super().__init__(LESSON_KEY + name)

    @staticmethod
    def decode(text: str) -> LessonProgress:
        stored = json.loads(text or "{}")
        if any(type(value) is not _FIELD_TYPES[name] for name, value in stored.items()) or stored.get("step", 0) < 0:
            raise ValueError(text)
        return LessonProgress(**stored)

    def encode(self, value: LessonProgress) -> str:
        return json.dumps(value._asdict())

    def merge(self, stored: LessonProgress, before: LessonProgress, after: LessonProgress) -> LessonProgress:
        """If two copies of the app have both played on, the one that has got further wins."""
        played_elsewhere = (stored.step, stored.seed, stored.notes) != (before.step, before.seed, before.notes)
        furthest = max(after, stored, key=lambda each: (each.step, len(json.dumps(each.notes))))
        kept = furthest if played_elsewhere else after
        return kept._replace(finished=after.finished or stored.finished, offered=after.offered or stored.offered)


class StarsRecord(ProgressRecord[int]):
    """The most stars that any try at a stop has earned."""

    def __init__(self, name: str) -> None:
        """`name` is "game/stop"."""
        super().__init__(STARS_KEY + name)

    @staticmethod
    def decode(text: str) -> int:
        return ("0", "1", "2", "3").index(text or "0")

    def encode(self, value: int) -> str:
        return str(value)

    def merge(self, stored: int, before: int, after: int) -> int:
        return max(stored, after)
