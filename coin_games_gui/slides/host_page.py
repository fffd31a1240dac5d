"""The slide page of the Path, with a host: the base of a lesson's page, a stop's and the tell's."""

from collections.abc import Sequence

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QWidget

from coin_games_gui.match.places import Place
from coin_games_gui.match.spec import GameSpec
from coin_games_gui.slides.host_board import TABLE, HostBoard
from coin_games_gui.slides.lesson_model import LessonModel
from coin_games_gui.slides.page import SlidePage
from coin_games_gui.slides.slide import Slide
from coin_games_gui.slides.table_view import TableView
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.controls.basic import Button
from coin_games_gui.ui.controls.buttons import BigButton
from coin_games_gui.ui.controls.confirm import Confirmation
from coin_games_gui.ui.drawing.characters import Character
from coin_games_gui.ui.drawing.confetti import Confetti
from coin_games_gui.ui.keys import ENTER
from coin_games_gui.ui.layouts import STRETCH, keep_place, row
from coin_games_gui.ui.words import tr


class HostPage(SlidePage):
    """A subclass sets `destination` and then calls `show_slide`.

    At the end `aside` stands beside `onward` as a second way on. The subclass gives it a label.
    """

    model: LessonModel[Slide]
    board: HostBoard

    def __init__(
        self,
        title: str,
        host: Character,
        model: LessonModel[Slide],
        context: Context,
        game: GameSpec | None = None,
        beside_title: Sequence[QWidget] = (),
    ) -> None:
        """`game` is needed only if a slide has a table."""
        super().__init__(title, model, HostBoard(host, context.settings), context)
        self._game = game
        self.table_view: TableView | None = None
        self.again = Button(tr("Start again"), self.ask_to_start_again, "quiet")
        self.aside = BigButton("", self.go_aside)
        self.confetti = Confetti(context.settings, self)
        for button in (self.step_back, self.onward, self.again):
            keep_place(button)
        bar = row(self.step_back, STRETCH, self.choice_row, STRETCH, self.aside, self.onward)
        self.fill(self.board, bar, beside_title=(self.again, *beside_title))
        self.confetti.raise_()
        model.table_closing.connect(self._close_table)
        if application := QApplication.instance():
            # A window that was never closed is hidden only while Python shuts down, too late to close a table.
            application.aboutToQuit.connect(model.close_table)

    def go_aside(self) -> None:
        raise NotImplementedError

    def show_progress(self) -> None:
        """Show how far the player has come, and label the ways on."""
        raise NotImplementedError

    def finish(self) -> None:
        assert self.destination is not None
        self.leave_for(self.destination._replace(place=Place.ONWARD))

    def start_again(self) -> None:
        self.model.start_again()
        self.setFocus()

    def leave(self) -> None:
        super().leave()
        if self.table_view:
            self.table_view.stage.leave()

    def hideEvent(self, event: QHideEvent) -> None:
        """A table must not play on unseen, nor outlive the page."""
        if not event.spontaneous():
            self.model.close_table()

    def showEvent(self, event: QShowEvent) -> None:
        if not self.slide.says:
            self.model.refresh()

    def enter_only_skips(self) -> bool:
        return all(choice.key != ENTER for choice in self.slide.choices)

    def tab_order(self) -> Sequence[QWidget]:
        return self, *self.choice_buttons, self.onward, self.aside, self.step_back, self.again

    def show_controls(self, before: Slide) -> None:
        slide = self.slide
        if slide.table and self._game and not self.table_view:
            self.table_view = TableView(slide.table, self._game, slide.host or self.board.host, self.context)
            self.table_view.stage.shown.connect(lambda _: self.model.refresh())
        if self.table_view:
            self.board.place(self.table_view.scene, TABLE if slide.table else None)
        self.onward.setVisible(slide.done and before.done)
        self.aside.hide()

    def show_outcome(self, with_cue: bool) -> None:
        if with_cue or self.slide.mood is not self.board.mood:
            self.board.reaction.run()
        self.board.mood = self.slide.mood
        self.onward.setVisible(self.slide.done)
        self.aside.setVisible(self.model.ended)
        self.again.setVisible(self.model.begun and not self.model.ended)
        self.show_progress()

    def ask_to_start_again(self) -> None:
        detail, answers = tr("What you have done in this go will be cleared."), {tr("Start again"): self.start_again}
        Confirmation(self, tr("Start again from the beginning?"), detail, tr("Carry on"), answers).open()

    def _close_table(self) -> None:
        """The slide is blank until it is built again, since its choices lead to the table."""
        self.board.slide = Slide("")
        self.show_choices()
        if self.table_view:
            self.board.remove(self.table_view.scene)
            self.table_view.close()
            self.table_view = None
