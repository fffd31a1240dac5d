"""The page that shows a runner's slides, and hands it the choices that are made."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QWidget

from coin_games_gui.slides.board import SlideBoard
from coin_games_gui.slides.runner import SlideRunner
from coin_games_gui.slides.slide import Choice, Slide
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.controls.basic import Button, announce
from coin_games_gui.ui.controls.buttons import BigButton, Hotspot
from coin_games_gui.ui.controls.saving_files import offer_picture
from coin_games_gui.ui.focus import set_tab_order
from coin_games_gui.ui.keys import ENTER, LEFT_KEY
from coin_games_gui.ui.layouts import row
from coin_games_gui.ui.pages import Page
from coin_games_gui.ui.words import tr


class SlidePage(Page):
    """A subclass lays out `board`, `choice_row`, `step_back` and `onward`, and then calls `show_slide`."""

    def __init__(self, title: str, model: SlideRunner[Any, Slide], board: SlideBoard, context: Context) -> None:
        super().__init__(title)
        self.model, self.board, self.context = model, board, context
        self.step_back = Button(tr("‹ Step back"), partial(self.turn, -1), "quiet", [LEFT_KEY])
        self.onward = BigButton("", self.go_on, ENTER, primary=True)
        self.choice_row = row()
        self.choice_buttons: list[Button] = []
        self._buttons: dict[Hashable, Button] = {}
        self._after_choice = False
        offer_picture(board, self.title.text)
        board.suspense.landed.connect(self._land)
        board.dragged.connect(self._drag)
        board.dropped.connect(model.save)
        model.changed.connect(self.show_slide)

    @property
    def slide(self) -> Slide:
        return self.board.slide

    def press(self, key: str) -> bool:
        if key == ENTER and self.board.suspense.time < 1 and self.enter_only_skips():
            self.board.suspense.skip()
            return True
        return super().press(key)

    def leave(self) -> None:
        self.board.suspense.skip()

    def opening_words(self) -> str:
        return self.board.accessibleName()

    def go_on(self) -> None:
        if self.model.at_last_step:
            self.finish()
        else:
            self.turn(1)

    def turn(self, steps: int) -> None:
        self.model.turn(steps)
        self.setFocus()

    def finish(self) -> None:
        self.close_page()

    def enter_only_skips(self) -> bool:
        """Whether Enter does no more than end the picture's motion, while that is under way."""
        return True

    def show_slide(self, after_choice: bool = False) -> None:
        before, self.board.slide, self._after_choice = self.slide, self.model.slide, after_choice
        if _layout(self.slide) != _layout(before):
            self.board.update()
        self.show_choices()
        self.show_controls(before)
        self.board.suspense.cancel()
        self.board.suspense.begin(self.slide, self.slide.suspense_ms if after_choice else 0)

    def show_controls(self, before: Slide) -> None:
        """Set the subclass's own controls for a new slide, whose outcome must not show yet."""
        raise NotImplementedError

    def tab_order(self) -> Sequence[QWidget]:
        raise NotImplementedError

    def show_outcome(self, with_cue: bool) -> None:
        """The suspense is over. `with_cue` says whether the slide's sound has just played."""

    def show_choices(self) -> None:
        """A choice that looks like an earlier one gets that one's button, since making many takes a whole frame."""
        choices = self.slide.choices
        self.keys = {choice.key: partial(self._choose, _look(choice)) for choice in choices if choice.hidden}
        earlier, self.choice_buttons = (
            self.choice_buttons,
            [self._button_for(each) for each in choices if not each.hidden],
        )
        if self.choice_buttons == earlier:
            return
        # Otherwise Qt would pass the focus to a neighbour, which the next key could press by accident.
        if any(button.hasFocus() and button not in self.choice_buttons for button in earlier):
            self.setFocus()
        for button in earlier:
            self.choice_row.removeWidget(button)
            button.setVisible(button in self.choice_buttons)
        for button in self.choice_buttons:
            if isinstance(button, BigButton):
                self.choice_row.addWidget(button)
            button.show()
        set_tab_order(*self.tab_order())

    def _button_for(self, choice: Choice) -> Button:
        if (look := _look(choice)) not in self._buttons:
            action = partial(self._choose, look)
            if choice.spot is None:
                self._buttons[look] = BigButton(choice.label, action, choice.key, choice.art)
            else:
                self._buttons[look] = spot = Hotspot(choice.label, action, [choice.key])
                spot.setAccessibleDescription(choice.key)
                self.board.place(spot, choice.spot.translated(self.board.picture_box.topLeft()))
        return self._buttons[look]

    def _choose(self, look: Hashable) -> None:
        self.board.suspense.skip()
        choice = next(each for each in self.slide.choices if _look(each) == look)
        if choice.cue:
            self.context.sound.play(choice.cue)
        self.model.choose(choice.action)

    def _drag(self, place: QPointF) -> None:
        picture, said = self.slide.picture, self.slide.says
        if picture and picture.drag:
            self.model.drag(partial(picture.drag, place))
            if self.slide.cue and self.slide.says != said:
                self.context.sound.play(self.slide.cue)

    def _land(self, slide: Slide) -> None:
        board, cue = self.board, slide.cue if self._after_choice else None
        if cue:
            self.context.sound.play(cue)
        self.show_outcome(cue is not None)
        shown = slide.picture.description if slide.picture else ""
        words = " ".join(filter(None, (slide.says, shown)))
        # While numbers are being called out, each is spoken, and the whole picture after each would drown them.
        is_news = slide.says != board.says or (words != board.accessibleName() and not slide.collects)
        # A page that is still being built says its first slide through `opening_words`.
        if is_news and self.parentWidget():
            announce(board, words if slide.says != board.says else shown)
        board.show_words(slide.says)
        board.setAccessibleName(words)


def _look(choice: Choice) -> Hashable:
    return choice.label, choice.key, choice.art, choice.spot and choice.spot.getRect()


def _layout(slide: Slide) -> tuple[object, ...]:
    """While this stays the same, only the picture and the words need to be painted again."""
    return slide.host, slide.table is None, slide.picture is None
