"""The lessons, in the order of a week."""

from coin_games_gui.classroom.lessons.spec import ClassLesson

LESSONS: list[ClassLesson] = []
