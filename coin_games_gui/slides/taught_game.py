"""A game together with what it teaches: all that the Path and Your page need of it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from coin_games_gui.match.invitation import Invitation
from coin_games_gui.match.spec import GameSpec
from coin_games_gui.play.context import PlayContext
from coin_games_gui.slides.slide import Lesson, Step
from coin_games_gui.slides.stops import Stop
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.drawing.characters import Character
from coin_games_gui.ui.pages import Screen


class Sandbox(NamedTuple):
    """A page beside the game's chapter, on which to try things freely."""

    title: Callable[[], str]
    summary: Callable[[], str]
    build: Callable[[Context], Screen]


class Giveaway(NamedTuple):
    """For the Path's last picture: what somebody has `shown` in this game, and the `answer` to it, as drawings.

    The player is asked the `question`. Its `replies` are labels and their keys, and the one at `best` is right.
    """

    shown: Sequence[str]
    answer: Sequence[str]
    question: Callable[[], str]
    replies: Callable[[], Mapping[str, str]]
    best: int
    hint: Callable[[], str]


class LastWords(NamedTuple):
    """Who hosts the end of the Path, and the `guest` whose `steps` open it, made from the player's own past."""

    host: Character
    guest: Character
    steps: Callable[[PlayContext], Sequence[Step]]


class StandingTell(NamedTuple):
    since: float
    card: Invitation


class Watcher(NamedTuple):
    """What is known of a player's tell: the one `standing` now, its `page`, and how many were `broken` before."""

    standing: Callable[[PlayContext], StandingTell | None]
    page: Callable[[Context], Screen | None]
    broken: Callable[[PlayContext], int]


@dataclass(frozen=True)
class TaughtGame(GameSpec):
    """With a `lesson` it has a chapter on the Path, whose last stop is the boss. Each part is optional."""

    lesson: Lesson | None = None
    stops: Sequence[Stop] = ()
    watcher: Watcher | None = None
    challenge: Callable[[PlayContext], Invitation] | None = None
    sandbox: Sandbox | None = None
    giveaway: Giveaway | None = None
    last_words: LastWords | None = None

    def lesson_title(self) -> str:
        return self.lesson.title() if self.lesson else ""
