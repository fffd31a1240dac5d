"""What the sandbox's views share: a sentence, a picture, and a way to save it."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from coin_games_gui.games.penney.commentary import chance_in_words, coin_name
from coin_games_gui.games.penney.sandbox.model import Question, SandboxModel
from coin_games_gui.storage.spreadsheet import Cell, fraction_cells, fraction_header
from coin_games_gui.ui.controls.basic import Button, Text, announce
from coin_games_gui.ui.controls.save_bar import SaveBar
from coin_games_gui.ui.focus import rescuing_focus
from coin_games_gui.ui.keys import ESCAPE
from coin_games_gui.ui.layouts import STRETCH, Part, column, holder, row
from coin_games_gui.ui.pages import Screen
from coin_games_gui.ui.theme import SPACE_XS, text_px
from coin_games_gui.ui.words import coin_letters, tr

WIDTH, HEIGHT = 720, 290
PictureWidget = TypeVar("PictureWidget", bound=QWidget, covariant=True)


def projected_px(widget: QWidget) -> int:
    """A text size that grows with the window, so that a class can read it from a projector."""
    window = widget.window()
    return max(text_px(widget), min(window.height() // 29, window.width() // 51))


def chance_cells(chance: Fraction | None) -> list[Cell]:
    """A hidden answer leaves its cells blank, for a class to fill in."""
    return ["", "", ""] if chance is None else fraction_cells(chance)


def pairing_rows(pairings: Iterable[tuple[str, str, Fraction | None]]) -> Iterator[list[Cell]]:
    yield ["sequence", "against", *fraction_header("chance")]
    for pattern, rival, chance in pairings:
        yield [pattern, rival, *chance_cells(chance)]


def pairing_sentence(model: SandboxModel) -> str:
    pattern, rival = map(coin_letters, model.pair)
    if model.chance is None:
        return tr("How often does {pattern} come before {rival}?", pattern=pattern, rival=rival)
    facts = {"pattern": pattern, "rival": rival, "chance": chance_in_words(model.chance)}
    return tr("The chance that {pattern} comes before {rival} is {chance}.", **facts)


class View(Screen, Generic[PictureWidget]):
    """A subclass builds its picture and controls and calls `fill`. It is refreshed only while it is shown."""

    def __init__(self, model: SandboxModel, title: str, picture: PictureWidget) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.model, self.title, self.picture = model, title, picture
        self.caption = Text(role="heading", centered=True)
        self.reveal = Button(tr("Reveal"), self._reveal)
        self.saving = SaveBar(title, self.numbers, picture, self.picture_title)
        self.save = Button("", self._show_footer, "quiet")
        self.save.setCheckable(True)
        self._controls = QWidget()
        model.changed.connect(self.refresh_if_shown)

    def fill(self, *controls: Part) -> None:
        """Lays out the view. Save… swaps the controls for the save bar, as a small window has no room for both."""
        self._controls = holder(row(STRETCH, *controls, self.reveal))
        footer = row(self.save, self.saving, self._controls)
        footer.setStretch(1, 1)
        footer.setStretch(2, 1)
        self.setLayout(column(self.caption, self.picture, footer, spacing=SPACE_XS))
        self._show_footer()

    @property
    def question(self) -> Question:
        """What Reveal would answer."""
        return frozenset(self.model.pair)

    @property
    def hidden(self) -> bool:
        return self.model.hides(self.question)

    def picture_title(self) -> str:
        pattern, rival = map(coin_letters, self.model.pair)
        coin, caption = coin_name(self.model.options.heads_percent), self.caption.text()
        facts = {"pattern": pattern, "rival": rival, "coin": coin, "caption": caption}
        return tr("{pattern} against {rival}. {coin}. {caption}", **facts)

    def refresh(self) -> None:
        raise NotImplementedError

    def numbers(self) -> Iterator[list[Cell]]:
        raise NotImplementedError

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.caption.setStyleSheet(f"font-size: {projected_px(self)}px")

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh_if_shown()

    def refresh_if_shown(self) -> None:
        if self.isVisible():
            self.refresh()
            self.reveal.setVisible(self.hidden)

    def say_caption(self) -> None:
        announce(self.caption, self.caption.text())

    def _show_footer(self) -> None:
        self.save.set_label(tr("‹ Done") if self.save.isChecked() else tr("Save…"))
        with rescuing_focus(self):
            self.saving.setVisible(self.save.isChecked())
            self._controls.setVisible(not self.save.isChecked())
        if self.save.isChecked():
            self.keys[ESCAPE] = self.save.click
        else:
            self.keys.pop(ESCAPE, None)

    def _reveal(self) -> None:
        self.picture.setFocus()
        self.model.reveal(self.question)
        announce(self, f"{self.caption.text()} {self.picture.accessibleName()}")
