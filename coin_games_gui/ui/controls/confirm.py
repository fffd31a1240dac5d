"""Asks before something is done that cannot be undone."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLayout, QWidget

from coin_games_gui.ui.controls.basic import Button, Text
from coin_games_gui.ui.layouts import STRETCH, column, row
from coin_games_gui.ui.theme import SPACE_L, SPACE_M, text_px


class Confirmation(QDialog):
    """`keep` labels the harmless answer, which Enter and Escape both give. Call `open` to ask."""

    def __init__(
        self, parent: QWidget, question: str, detail: str, keep: str, answers: Mapping[str, Callable[[], object]]
    ) -> None:
        super().__init__(parent.window())
        self.setWindowTitle(question)
        self.setAccessibleDescription(detail)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.keep = Button(keep, self.reject, "primary")
        self.answers = [self._button(label, action) for label, action in answers.items()]
        explanation = Text(detail)
        explanation.setMinimumWidth(text_px(parent) * 24)
        buttons = row(STRETCH, *self.answers, self.keep)
        layout = column(Text(question, "headline"), explanation, buttons, margin=SPACE_L, spacing=SPACE_M)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)
        self.keep.setFocus()

    def _button(self, label: str, action: Callable[[], object]) -> Button:
        def act() -> None:
            self.accept()
            action()

        return Button(label, act)
