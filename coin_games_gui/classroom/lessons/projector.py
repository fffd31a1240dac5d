"""A lesson as the room sees it: a headline over a picture, and the teacher's few controls."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget

from coin_games_gui.classroom.classes.model import OpenClass
from coin_games_gui.classroom.classes.undo_bar import UndoBar
from coin_games_gui.classroom.lessons.asks import NumberAsk
from coin_games_gui.classroom.lessons.model import LessonRun
from coin_games_gui.classroom.lessons.quick_list import QuickList
from coin_games_gui.classroom.lessons.spec import STAGE, ClassLesson, ProjectedSlide, SlideAction
from coin_games_gui.play.settings import Settings
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.controls.basic import Button, announce
from coin_games_gui.ui.controls.buttons import BigButton, Hotspot
from coin_games_gui.ui.controls.fitted import FittedText
from coin_games_gui.ui.controls.save_bar import offer_picture
from coin_games_gui.ui.drawing.canvas import Board
from coin_games_gui.ui.drawing.painting import draw_paragraph, moved, text_width
from coin_games_gui.ui.focus import rescuing_focus
from coin_games_gui.ui.keys import ENTER, LEFT_KEY
from coin_games_gui.ui.layouts import STRETCH, row
from coin_games_gui.ui.motion import Motion
from coin_games_gui.ui.pages import Page
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import tr

CORNER = QPointF(10, 82)
_HEADLINE, _HEADLINE_SIZE, _LANDING_MS = QRectF(10, 0, 880, 78), 28, 350


class Projection(Board):
    """`headline` is behind the slide's own while its picture moves, and gives way to a `problem`.

    Signals:
        pointed(QPointF): the mouse was pressed or dragged at this place of the picture.
    """

    pointed = Signal(QPointF)

    def __init__(self, slide: ProjectedSlide, settings: Settings) -> None:
        super().__init__(900, CORNER.y() + STAGE.height())
        self.slide, self.headline, self.problem = slide, "", ""
        self.motion = Motion(settings, self)
        self.motion.advanced.connect(self.update)

    def forget(self) -> None:
        self._placed.clear()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.pointed.emit(self.to_widget.inverted()[0].map(event.position()) - CORNER)

    def draw_board(self, painter: QPainter) -> None:
        ink = colors().opponent if self.problem else colors().text
        words = self.problem or self.headline
        # Two lines of like length look better than a full one and a stray word.
        length = text_width(words, _HEADLINE_SIZE, True)
        spare = max(0, _HEADLINE.width() - length / 2 - 120) / 2 if length > _HEADLINE.width() else 0
        draw_paragraph(painter, _HEADLINE.adjusted(spare, 0, -spare, 0), words, _HEADLINE_SIZE, ink, bold=True)
        with moved(painter, CORNER):
            self.slide.draw(painter, self.motion.time)


class ProjectorPage(Page):
    def __init__(self, lesson: ClassLesson, room: OpenClass, context: Context) -> None:
        super().__init__(lesson.title())
        self._steps, self._sound = lesson.steps, context.sound
        self.run = LessonRun(lesson.key, room)
        self.board = Projection(self._steps[self.step](self.run), context.settings)
        self.quick_list, self.counter = QuickList(self.run), FittedText("", "muted", lines=2)
        self.step_back = Button(tr("‹ Step back"), partial(self.turn, -1), "quiet")
        self.onward = BigButton("", partial(self.turn, 1), tr("Enter"), primary=True)
        self._buttons: list[Button] = []
        self._looks: list[tuple[object, ...]] = []
        self._action_row = row()
        bar = row(self.step_back, self.quick_list, STRETCH, self._action_row, STRETCH, self.onward)
        bar.setStretch(1, 12)
        made_up = FittedText(tr("Made-up class"), "prize", lines=2)
        self.undo_bar = UndoBar(room, lesson.key, self, self.title)
        self.fill(self.board, bar, beside_title=(self.undo_bar, made_up, self.counter))
        made_up.setVisible(room.content.is_sample)
        offer_picture(self.board, lesson.title)
        self.board.motion.advanced.connect(self._land)
        self.board.pointed.connect(self._point)
        self.quick_list.landed.connect(self._welcome_calls)
        self.quick_list.refused.connect(self._show_problem)
        room.changed.connect(self._refresh)
        self._refresh()

    @property
    def step(self) -> int:
        return max(0, min(int(self.run.note("step", 0)), len(self._steps) - 1))

    @property
    def slide(self) -> ProjectedSlide:
        return self.board.slide

    def press(self, key: str) -> bool:
        keys = [action.key for action in self.slide.actions]
        if key == ENTER and self.quick_list.isVisible():
            self.quick_list.submit()
        elif key == ENTER and self.board.motion.time < 1:
            self.board.motion.skip()
        elif key in keys:
            self._act(keys.index(key))
        elif key in (ENTER, LEFT_KEY):
            self.turn(1 if key == ENTER else -1)
        else:
            return super().press(key)
        return True

    def unsaved_work(self) -> str:
        return tr("The numbers that you typed have not been added yet.") if self.quick_list.has_calls else ""

    def close_page(self) -> None:
        self.quick_list.submit()
        super().close_page()

    def turn(self, steps: int) -> None:
        if not self.quick_list.submit():
            return
        self.board.motion.skip()
        if self.step + steps == len(self._steps):
            self.close_page()
        elif self.step + steps >= 0:
            self.run.keep(step=self.step + steps)
            self.setFocus()

    def _act(self, place: int) -> None:
        self.board.motion.skip()
        action, said = self.slide.actions[place], self.board.headline
        if action.cue:
            self._sound.play(action.cue)
        self.board.motion.time = 0
        action.act()
        self.board.headline = said
        self.board.motion.run(self.slide.motion_ms)

    def _point(self, place: QPointF) -> None:
        if self.slide.point:
            self.slide.point(place)

    def _welcome_calls(self) -> None:
        self._sound.play(Cue.LAND)
        self.board.motion.run(_LANDING_MS)

    def _show_problem(self, problem: str) -> None:
        self.board.problem = problem
        self.board.update()

    def _refresh(self) -> None:
        self.board.slide = slide = self._steps[self.step](self.run)
        self.board.problem = ""
        asks = [ask for ask in slide.collects if isinstance(ask, NumberAsk)]
        self.quick_list.ask_for(asks)
        self.setFocusProxy(self.quick_list if asks else None)  # type: ignore[arg-type]
        self.counter.setText(tr("Step {step} of {count}", step=self.step + 1, count=len(self._steps)))
        self.onward.set_label(tr("Finish") if self.step == len(self._steps) - 1 else tr("Next"))
        takes_enter = bool(asks) or any(action.key == ENTER for action in slide.actions)
        self.onward.set_key("" if takes_enter else tr("Enter"))
        self.onward.primary = not takes_enter
        with rescuing_focus(self):
            self.quick_list.setVisible(bool(asks))
            self.step_back.setVisible(self.step > 0)
            self._lay_out_actions()
        self._land()

    def _lay_out_actions(self) -> None:
        looks: list[tuple[object, ...]] = [(each.label, each.key, each.spot) for each in self.slide.actions]
        if looks != self._looks:
            self.board.forget()
            for button in self._buttons:
                button.hide()
                button.deleteLater()
            self._looks, self._buttons = looks, [self._button(*each) for each in enumerate(self.slide.actions)]
            fixed = self.onward, self.step_back, self.undo_bar.undo, self.undo_bar.redo
            for first, second in pairwise([self.quick_list.line, *self._buttons, *fixed]):
                QWidget.setTabOrder(first, second)

    def _button(self, place: int, action: SlideAction) -> Button:
        if action.spot:
            self.board.place(spot := Hotspot(action.label, partial(self._act, place)), action.spot.translated(CORNER))
            return spot
        is_main = action.key == ENTER
        button = BigButton(
            action.label, partial(self._act, place), tr("Enter") if is_main else action.key, primary=is_main
        )
        self._action_row.addWidget(button)
        button.show()
        return button

    def _land(self) -> None:
        if self.board.motion.time == 1:
            words = f"{self.slide.headline} {self.slide.description}"
            if self.slide.headline != self.board.headline:
                announce(self.board, words)
            self.board.headline = self.slide.headline
            self.board.describe(words)
