"""A lesson as a card to pick."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from coin_games_gui.classroom.classes.model import OpenClass
from coin_games_gui.classroom.lessons.model import LessonRun
from coin_games_gui.classroom.lessons.spec import ClassLesson
from coin_games_gui.ui.controls.buttons import CardButton
from coin_games_gui.ui.drawing.art import draw_art
from coin_games_gui.ui.drawing.painting import draw_box, draw_paragraph, draw_text, square
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import tr

_TOP = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop


def progress_text(lesson: ClassLesson, room: OpenClass) -> str:
    """Empty for a lesson that the class has not begun."""
    run, count = LessonRun(lesson.key, room), len(lesson.steps)
    if step := run.kept("step", 0):
        return tr("Step {step} of {count}", step=step + 1, count=count) if step + 1 < count else tr("Finished")
    return tr("{n} answers are in", "", run.head_count) if run.entries else ""


class LessonCard(CardButton):
    def __init__(self, lesson: ClassLesson, shortcut: str, action: Callable[[], object]) -> None:
        super().__init__(lesson.title(), QRectF(-100, -155, 200, 310), action)
        self.lesson, self.keys, self.progress = lesson, [shortcut], ""
        self.show_progress("")

    def show_progress(self, progress: str) -> None:
        self.progress = progress
        self.setAccessibleDescription(f"{self.lesson.summary()} {progress} {self.keys[0]}")
        self.update()

    def draw_card(self, painter: QPainter, lit: bool) -> None:
        palette, keycap = colors(), square(QPointF(-74, -129), 24)
        draw_box(painter, keycap, 6, None, palette.muted, 1)
        draw_text(painter, keycap, self.keys[0], 14, palette.muted, bold=True)
        draw_art(painter, self.lesson.emblem, square(QPointF(0, -88), 100), degrees=-4 if lit else 0)
        draw_paragraph(painter, QRectF(-88, -32, 176, 56), self.label, 20, palette.text, bold=True)
        draw_paragraph(painter, QRectF(-88, 28, 176, 86), self.lesson.summary(), 15, palette.muted, _TOP)
        if self.progress:
            pill = QRectF(-84, 116, 168, 27)
            draw_box(painter, pill, 13, palette.you_soft)
            draw_text(painter, pill.adjusted(8, 0, -8, 0), self.progress, 14, palette.text, bold=True)
