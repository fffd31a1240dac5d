"""The lessons, in the order in which they are meant to be taught."""

from coin_games_gui.classroom.lessons.fake_or_real.lesson import LESSON as FAKE_OR_REAL
from coin_games_gui.classroom.lessons.minds.lesson import LESSON as MINDS
from coin_games_gui.classroom.lessons.spec import ClassLesson
from coin_games_gui.classroom.lessons.tournament.lesson import LESSON as TOURNAMENT
from coin_games_gui.classroom.lessons.unusual.lesson import LESSON as UNUSUAL

LESSONS: list[ClassLesson] = [
    FAKE_OR_REAL,
    UNUSUAL,
    TOURNAMENT,
    MINDS,
]
