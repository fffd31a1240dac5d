"""The offer of a game's lesson, after a lost match."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from coin_games_gui.match.spec import Lesson
from coin_games_gui.ui.controls.basic import Button, Text
from coin_games_gui.ui.layouts import column
from coin_games_gui.ui.theme import SPACE_S, SPACE_XS
from coin_games_gui.ui.words import tr


class LessonOffer(QFrame):
    def __init__(self, lesson: Lesson, accept: Callable[[], object]) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.accept = Button(tr("Learn the trick"), accept)
        self.spoken = tr("There is a 5-minute lesson: {title}.", title=lesson.title())
        self.accept.setAccessibleDescription(self.spoken)
        words = Text(tr("A 5-minute lesson"), "note", centered=True), Text(lesson.title(), "prize", centered=True)
        self.setLayout(column(*words, self.accept, margin=SPACE_S, spacing=SPACE_XS))
