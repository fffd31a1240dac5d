"""The slide page of a class lesson: a headline over a picture, and the teacher's few controls."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from coin_games_gui.classroom.classes.model import OpenClass
from coin_games_gui.classroom.classes.undo_bar import UndoBar
from coin_games_gui.classroom.collecting.inbox import Source, gather
from coin_games_gui.classroom.collecting.inbox_page import InboxPage
from coin_games_gui.classroom.collecting.pad_page import PadPage
from coin_games_gui.classroom.collecting.receiver import Receiver
from coin_games_gui.classroom.lessons.comparison import steps_of
from coin_games_gui.classroom.lessons.model import ClassRunner, LessonRun
from coin_games_gui.classroom.lessons.quick_list import QuickList
from coin_games_gui.classroom.lessons.spec import STAGE, ClassLesson, ClassStep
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
from coin_games_gui.ui.keys import DOWN_KEY, ENTER, LEFT_KEY, PAGE_DOWN, PAGE_UP, RIGHT_KEY, UP_KEY
from coin_games_gui.ui.layouts import STRETCH, row
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import tr

_HEADLINE, _HEADLINE_SIZE, _FALLING_MS = QRectF(10, 0, 880, 80), 29, 350
_CLICKER = {RIGHT_KEY: PAGE_DOWN, DOWN_KEY: PAGE_DOWN, LEFT_KEY: PAGE_UP, UP_KEY: PAGE_UP}


class Projection(SlideBoard):
    """A `problem` with what the teacher has typed takes the place of the headline."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(STAGE.translated(10, 84), settings, STAGE.height() + 86)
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
    is_projected = True

    def __init__(self, lesson: ClassLesson, room: OpenClass, context: Context, only: Sequence[ClassStep] = ()) -> None:
        """With `only`, it shows those steps in place of the lesson's."""
        self._last_key = ""
        self._lesson, self.run = lesson, LessonRun(lesson.key, room)
        runner = ClassRunner(only or steps_of(lesson, self.run), self.run)
        super().__init__(lesson.title(), runner, Projection(context.settings), context)
        self.model.setParent(self)
        self.quick_list, self.counter = QuickList(self.run, self), FittedText("", "muted", lines=2)
        self.typing = BigButton(tr("Type a sheet"), lambda: self.open_page(PadPage(self.run, context.sound)))
        bar = row(self.step_back, self.quick_list, STRETCH, self.typing, self.choice_row, STRETCH, self.onward)
        bar.setStretch(1, 12)
        made_up = FittedText(tr("Made-up class"), "prize", lines=2)
        self.undo_bar = UndoBar(room, lesson.key, self, self.title)
        self.fill(self.board, bar, beside_title=(self.undo_bar, made_up, self.counter))
        made_up.setVisible(room.content.is_sample)
        self.receiver = Receiver(self, self._receive, self.board.show_problem)
        self.quick_list.landed.connect(self._drop_new_dots)
        self.quick_list.refused.connect(lambda: context.sound.play(Cue.BUZZ))
        self.quick_list.said.connect(self.board.show_problem)
        self.quick_list.hand_ins_pasted.connect(self._receive)
        self.show_slide()

    def press(self, key: str) -> bool:
        key, own_keys = _CLICKER.get(key, key), [choice.key for choice in self.slide.choices]
        # The keys that vote also give the truth, so a double press must only end the suspense.
        is_repeat, self._last_key = key == self._last_key and key.isalpha() and len(key) == 1, key
        if key == ENTER and self.slide.collects:
            self.quick_list.submit(confirms=True)
        elif key == PAGE_UP:
            self.turn(-1)
        elif (key == PAGE_DOWN or is_repeat) and self.board.suspense.coming:
            self.board.suspense.skip()
        elif key == PAGE_DOWN and ENTER in own_keys:
            return super().press(ENTER)
        elif key == PAGE_DOWN and key not in own_keys:
            # One click too many must not end the lesson, and show the class whatever is behind it.
            self.turn(1)
        else:
            return super().press(key)
        return True

    def unsaved_work(self) -> str:
        return tr("The numbers that you typed have not been added yet.") if self.quick_list.has_calls else ""

    def close_page(self) -> None:
        self.quick_list.submit()
        if self.stack.top is self:
            super().close_page()

    def turn(self, steps: int) -> None:
        """A slide with several parts goes back through those first."""
        if steps < 0 and PAGE_UP in self.keys:
            self.keys[PAGE_UP]()
        elif self.quick_list.submit():
            super().turn(steps)

    def show_controls(self, before: Slide) -> None:
        slide, step = self.slide, self.model.step
        if self.board.problem:
            self.board.show_problem("")
        self.quick_list.ask_for(slide.collects, slide.group or {})
        self.setFocusProxy(self.quick_list if slide.collects else None)  # type: ignore[arg-type]
        self.counter.setText(tr("Step {step} of {count}", step=step + 1, count=len(self.model.steps)))
        waits = not slide.done and (slide.takes_sheets or any(not choice.hidden for choice in slide.choices))
        enter_is_taken = waits or slide.collects or any(choice.key == ENTER for choice in slide.choices)
        self.onward.set_label(
            tr("Finish") if self.model.at_last_step else tr("Skip", "a step") if waits else tr("Next")
        )
        self.onward.set_key("→" if slide.collects else "" if enter_is_taken else ENTER)
        self.typing.set_key(ENTER if waits else "1")
        for button in self.findChildren(BigButton):
            button.primary = ENTER in button.keys
        with rescuing_focus(self):
            self.quick_list.setVisible(bool(slide.collects))
            self.typing.setVisible(slide.takes_sheets)
            self.step_back.setVisible(step > 0)

    def tab_order(self) -> Sequence[QWidget]:
        undo_bar = self.undo_bar.undo, self.undo_bar.redo
        return self.quick_list.line, self.typing, *self.choice_buttons, self.onward, self.step_back, *undo_bar

    def _receive(self, source: Source) -> None:
        if self.run.room.content.is_sample:
            self.board.show_problem(tr("This class is made up. Go back to your own class to add hand-ins."))
        else:
            self.open_page(InboxPage(self._lesson, self.run.room, gather(source), offers_other_classes=False))

    def _drop_new_dots(self) -> None:
        self.context.sound.play(Cue.LAND)
        self.board.suspense.run(_FALLING_MS)
