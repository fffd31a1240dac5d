"""The lessons, in the order of a week."""

from coin_games_gui.classroom.lessons.spec import ClassLesson
from coin_games_gui.classroom.lessons.unusual.lesson import LESSON as UNUSUAL

LESSONS: list[ClassLesson] = [
    UNUSUAL,
]
