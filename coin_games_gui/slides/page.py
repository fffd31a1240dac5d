"""Shows the slides of a lesson or a stop, and hands the player's choices to its model."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QPointF
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QWidget

from coin_games_gui.match.spec import GameSpec
from coin_games_gui.slides.board import PICTURE_CORNER, TABLE, LessonBoard, StepDots
from coin_games_gui.slides.lesson_model import LessonModel
from coin_games_gui.slides.slide import Choice, Slide
from coin_games_gui.slides.table_view import TableView
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.controls.basic import Button, announce
from coin_games_gui.ui.controls.buttons import BigButton, Hotspot
from coin_games_gui.ui.controls.confirm import Confirmation
from coin_games_gui.ui.controls.save_bar import offer_picture
from coin_games_gui.ui.drawing.characters import Character
from coin_games_gui.ui.focus import rescuing_focus
from coin_games_gui.ui.keys import ENTER, LEFT_KEY
from coin_games_gui.ui.layouts import STRETCH, keep_place, row
from coin_games_gui.ui.pages import Page, Place
from coin_games_gui.ui.words import tr


class SlidePage(Page):
    """A subclass sets `destination`, gives `aside` its label and action, and then calls `show_slide`."""

    def __init__(
        self, title: str, host: Character, model: LessonModel[Slide], dots: int, spec: GameSpec, context: Context
    ) -> None:
        super().__init__(title)
        self.spec, self.context, self.model = spec, context, model
        self.table_view: TableView | None = None
        self.board, self.dots = LessonBoard(host, context.settings), StepDots(dots)
        self.back.set_label(tr("‹ Path"))
        self.again = Button(tr("Start again"), self._ask_to_start_again, "quiet")
        self.step_back = Button(tr("‹ Step back"), partial(self._turn, -1), "quiet")
        self.aside = BigButton("", lambda: None)
        self.onward = BigButton("", self._go_on, tr("Enter"), primary=True)
        self._buttons: list[Button] = []
        self._choice_row = row()
        self._cue_is_due = False
        # So that the choices never move under the pointer.
        for button in (self.step_back, self.onward):
            keep_place(button)
        bar = row(self.step_back, STRETCH, self._choice_row, STRETCH, self.aside, self.onward)
        self.fill(self.board, bar, beside_title=(self.again, self.dots))
        offer_picture(self.board, self.title.text)
        self.board.suspense.advanced.connect(self._land)
        self.board.dragged.connect(self._drag)
        self.board.dropped.connect(self.model.save)
        self.model.changed.connect(self.show_slide)
        self.model.clearing.connect(self._close_table)
        if application := QApplication.instance():
            # A window that was never closed is hidden only while Python shuts down, too late to close a table.
            application.aboutToQuit.connect(self.model.clear_table)

    @property
    def slide(self) -> Slide:
        return self.board.slide

    def press(self, key: str) -> bool:
        keys = [choice.key for choice in self.slide.choices]
        if key == ENTER and self.board.suspense.time < 1 and key not in keys:
            self.board.suspense.skip()
        elif key == ENTER and self.slide.done:
            self._go_on()
        elif key and key in keys:
            self._choose(keys.index(key))
        elif key == LEFT_KEY and not self.step_back.isHidden():
            self._turn(-1)
        else:
            return super().press(key)
        return True

    def leave(self) -> None:
        self.board.suspense.skip()
        if self.table_view:
            self.table_view.stage.leave()

    def hideEvent(self, event: QHideEvent) -> None:
        """A table must not play on unseen, nor outlive the page."""
        if not event.spontaneous():
            self.model.clear_table()

    def showEvent(self, event: QShowEvent) -> None:
        if not self.slide.says:
            self.model.refresh()

    def _ask_to_start_again(self) -> None:
        detail, answers = tr("What you have done in this go will be cleared."), {tr("Start again"): self.start_again}
        Confirmation(self, tr("Start again from the beginning?"), detail, tr("Carry on"), answers).open()

    def start_again(self) -> None:
        self.model.start_again()
        self.setFocus()

    def _go_on(self) -> None:
        if self.model.at_last_step:
            self.finish()
        else:
            self._turn(1)

    def finish(self) -> None:
        assert self.destination is not None
        self.leave_for(self.destination._replace(place=Place.ONWARD))

    def show_progress(self) -> None:
        """Set the dots, and the labels of the ways on."""
        raise NotImplementedError

    def _turn(self, steps: int) -> None:
        self._blank()
        self.model.turn(steps)
        self.setFocus()

    def _choose(self, place: int) -> None:
        self.board.suspense.skip()
        choice = self.slide.choices[place]
        if choice.cue:
            self.context.sound.play(choice.cue)
        self.model.act(choice.action)

    def _drag(self, place: QPointF) -> None:
        picture, said = self.slide.picture, self.slide.says
        if picture and picture.drag:
            picture.drag(place)
            self.model.refresh()
            if self.slide.cue and self.slide.says != said:
                self.context.sound.play(self.slide.cue)

    def _blank(self) -> None:
        self._remove_buttons()
        self.board.slide = Slide("")

    def _close_table(self) -> None:
        self._blank()
        if self.table_view:
            self.table_view.close()
            self.table_view = None

    def _remove_buttons(self) -> None:
        self.board.forget()
        with rescuing_focus(self):
            for button in self._buttons:
                button.hide()
                button.deleteLater()
        self._buttons = []

    def show_slide(self, after_action: bool = False) -> None:
        before, slide, model = self.slide, self.model.slide, self.model
        self.board.slide, self._cue_is_due = slide, after_action
        if [_look(choice) for choice in slide.choices] != [_look(choice) for choice in before.choices]:
            self._remove_buttons()
            self._buttons = [
                self._add_button(place, choice) for place, choice in enumerate(slide.choices) if not choice.hidden
            ]
            for first, second in pairwise([self, *self._buttons, self.onward, self.aside, self.step_back]):
                QWidget.setTabOrder(first, second)
        if slide.table and not self.table_view:
            self.table_view = TableView(slide.table, self.spec, self.context)
            self.table_view.stage.shown.connect(lambda _: model.refresh())
        if self.table_view:
            self.board.place(self.table_view.scene, TABLE if slide.table else None)
        self.again.setVisible(model.progress.begun and not (model.at_last_step and slide.done))
        self.onward.setVisible(slide.done and before.done)
        self.aside.hide()
        self.board.suspense.run(slide.suspense_ms * after_action)

    def _add_button(self, place: int, choice: Choice) -> Button:
        action = partial(self._choose, place)
        if choice.spot is None:
            button = BigButton(choice.label, action, tr("Enter") if choice.key == ENTER else choice.key, choice.art)
            self._choice_row.addWidget(button)
            button.show()
            return button
        spot = Hotspot(choice.label, action)
        spot.setAccessibleDescription(choice.key)
        self.board.place(spot, choice.spot.translated(PICTURE_CORNER))
        return spot

    def _land(self) -> None:
        board, slide = self.board, self.slide
        if board.suspense.time < 1:
            return
        if self._cue_is_due and slide.cue:
            self.context.sound.play(slide.cue)
        if slide.mood is not board.mood or (self._cue_is_due and slide.cue):
            board.reaction.run()
        self._cue_is_due = False
        self.onward.setVisible(slide.done)
        self.aside.setVisible(slide.done and self.model.at_last_step)
        self.show_progress()
        shown = slide.picture.description if slide.picture else ""
        words = " ".join(filter(None, (slide.says, shown)))
        if words != board.accessibleName():
            announce(board, words if slide.says != board.says else shown)
        board.says, board.mood = slide.says, slide.mood
        board.describe(words)


def _look(choice: Choice) -> tuple[object, ...]:
    return choice.label, choice.key, choice.art, choice.spot
