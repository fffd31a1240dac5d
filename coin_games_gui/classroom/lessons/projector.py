"""The slide page of a class lesson: a headline over a picture, and the teacher's few controls."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from coin_games_gui.classroom.classes.model import OpenClass
from coin_games_gui.classroom.classes.undo_bar import UndoBar
from coin_games_gui.classroom.lessons.model import ClassRunner, LessonRun
from coin_games_gui.classroom.lessons.quick_list import QuickList
from coin_games_gui.classroom.lessons.spec import STAGE, ClassLesson
from coin_games_gui.play.settings import Settings
from coin_games_gui.slides.board import SlideBoard
from coin_games_gui.slides.page import SlidePage
from coin_games_gui.slides.slide import Slide
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.controls.buttons import BigButton
from coin_games_gui.ui.controls.fitted import FittedText
from coin_games_gui.ui.drawing.painting import draw_balanced
from coin_games_gui.ui.focus import rescuing_focus
from coin_games_gui.ui.keys import ENTER
from coin_games_gui.ui.layouts import STRETCH, row
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import tr

_HEADLINE, _HEADLINE_SIZE, _FALLING_MS = QRectF(10, 0, 880, 78), 28, 350


class Projection(SlideBoard):
    """A `problem` with what the teacher has typed takes the place of the headline."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(STAGE.translated(10, 82), settings)
        self.problem = ""

    def show_problem(self, problem: str) -> None:
        self.problem = problem
        self.update()

    def draw_board(self, painter: QPainter) -> None:
        ink = colors().opponent if self.problem else colors().text
        draw_balanced(painter, _HEADLINE, self.problem or self.says, _HEADLINE_SIZE, ink, slack=120)
        self.draw_picture(painter)


class ProjectorPage(SlidePage):
    board: Projection

    def __init__(self, lesson: ClassLesson, room: OpenClass, context: Context) -> None:
        self.run = LessonRun(lesson.key, room)
        super().__init__(lesson.title(), ClassRunner(lesson.steps, self.run), Projection(context.settings), context)
        self.model.setParent(self)
        self.quick_list, self.counter = QuickList(self.run), FittedText("", "muted", lines=2)
        bar = row(self.step_back, self.quick_list, STRETCH, self.choice_row, STRETCH, self.onward)
        bar.setStretch(1, 12)
        made_up = FittedText(tr("Made-up class"), "prize", lines=2)
        self.undo_bar = UndoBar(room, lesson.key, self, self.title)
        self.fill(self.board, bar, beside_title=(self.undo_bar, made_up, self.counter))
        made_up.setVisible(room.content.is_sample)
        self.quick_list.landed.connect(self._drop_new_dots)
        self.quick_list.refused.connect(self.board.show_problem)
        self.show_slide()

    def press(self, key: str) -> bool:
        if key == ENTER and self.slide.collects:
            self.quick_list.submit()
            return True
        return super().press(key)

    def unsaved_work(self) -> str:
        return tr("The numbers that you typed have not been added yet.") if self.quick_list.has_calls else ""

    def close_page(self) -> None:
        self.quick_list.submit()
        super().close_page()

    def finish(self) -> None:
        if self.quick_list.submit():
            super().finish()

    def turn(self, steps: int) -> None:
        if self.quick_list.submit():
            super().turn(steps)

    def show_controls(self, before: Slide) -> None:
        slide, step = self.slide, self.model.step
        if self.board.problem:
            self.board.show_problem("")
        self.quick_list.ask_for(slide.collects)
        self.setFocusProxy(self.quick_list if slide.collects else None)  # type: ignore[arg-type]
        self.counter.setText(tr("Step {step} of {count}", step=step + 1, count=len(self.model.steps)))
        self.onward.set_label(tr("Finish") if self.model.at_last_step else tr("Next"))
        enter_is_taken = slide.collects or any(choice.key == ENTER for choice in slide.choices)
        self.onward.set_key("" if enter_is_taken else ENTER)
        for button in self.findChildren(BigButton):
            button.primary = ENTER in button.keys
        with rescuing_focus(self):
            self.quick_list.setVisible(bool(slide.collects))
            self.step_back.setVisible(step > 0)

    def tab_order(self) -> Sequence[QWidget]:
        undo_bar = self.undo_bar.undo, self.undo_bar.redo
        return self.quick_list.line, *self.choice_buttons, self.onward, self.step_back, *undo_bar

    def _drop_new_dots(self) -> None:
        self.context.sound.play(Cue.LAND)
        self.board.suspense.run(_FALLING_MS)
