"""The home page of a lesson that is a list of steps."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.classroom.classes.model import OpenClass
from coin_games_gui.classroom.classes.roll import Roll
from coin_games_gui.classroom.lessons.lesson_home import LessonHome
from coin_games_gui.classroom.lessons.projector import ProjectorPage
from coin_games_gui.classroom.lessons.spec import ClassLesson
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.drawing.art import draw_art
from coin_games_gui.ui.drawing.canvas import Board
from coin_games_gui.ui.drawing.painting import LEFT, draw_paragraph, square
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import tr


class LessonPoster(Board):
    def __init__(self, lesson: ClassLesson, hint: str = "") -> None:
        super().__init__(620, 300)
        self._lesson = lesson
        self._hint = hint or tr(
            "Pupils call out their numbers during the lesson. Or they use “I’m a pupil” on their own computers, "
            "and you drop their files here."
        )
        self.describe(f"{lesson.summary()} {self._hint}")

    def draw_board(self, painter: QPainter) -> None:
        draw_art(painter, self._lesson.emblem, square(QPointF(95, 110), 190))
        draw_paragraph(painter, QRectF(215, 10, 400, 200), self._lesson.summary(), 28, colors().text, LEFT, True)
        draw_paragraph(painter, QRectF(0, 225, 620, 70), self._hint, 18, colors().muted, LEFT)


class UsualHome(LessonHome):
    def __init__(self, lesson: ClassLesson, room: OpenClass, context: Context, hint: str = "") -> None:
        super().__init__(lesson, room, context)
        self.poster, self.roll = LessonPoster(lesson, hint), Roll(self.run, lesson.asks)
        self.lay_out([self.poster, self.roll])

    def begin(self) -> None:
        self.open_page(ProjectorPage(self.lesson, self.room, self.context))

    def show_class(self) -> None:
        total = len(self.lesson.steps)
        step = min(self.run.kept("step", 0), total - 1)
        self.roll.refresh()
        self.roll.setVisible(bool(self.roll.rows.rows))
        self.poster.setVisible(not self.roll.rows.rows)
        self.restart.setVisible(bool(step or self.run.work))
        carry_on = tr("Carry on: {number} of {total}", number=step + 1, total=total)
        self.start.set_label(carry_on if step else tr("Start the lesson"))
