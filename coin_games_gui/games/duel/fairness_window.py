"""Answers "Is it cheating?" with something that can be checked."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLineEdit, QWidget

from coin_games_gui.games.duel.model import DuelModel
from coin_games_gui.ui.controls import Button, Text
from coin_games_gui.ui.dialog import Dialog
from coin_games_gui.ui.layouts import STRETCH, card, column, holder, row, scrolling

_EXPLANATION = (
    "Before you choose, the computer seals its move with a fresh secret and shows you their SHA-256 "
    "fingerprint. Afterwards it opens the envelope, and any SHA-256 tool will turn the text inside into "
    "that same fingerprint, which it could not do if the move had been changed."
)


class _Copyable(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.field = QLineEdit(readOnly=True)
        self.field.setAccessibleName(name)
        self.copy = Button("Copy", lambda: QGuiApplication.clipboard().setText(self.field.text()))
        self.copy.setAccessibleName(f"Copy: {name}")
        self.setLayout(column(Text(name, "note"), row(self.field, self.copy), spacing=0))

    def show_value(self, text: str, placeholder: str) -> None:
        self.field.setText(text)
        self.field.setPlaceholderText(placeholder)
        self.field.setCursorPosition(0)
        self.copy.setEnabled(bool(text))


class FairnessWindow(Dialog):
    def __init__(self, parent: QWidget, model: DuelModel) -> None:
        super().__init__(parent, "Is it cheating?", 52, 36)
        self._model = model
        self.text = _Copyable("The text inside: its move, then the secret")
        self.fingerprint = _Copyable("The fingerprint that you were shown")
        self.command = _Copyable("A command that checks it on Linux or macOS")
        self.next_fingerprint = _Copyable("Its fingerprint: copy it now and compare after you play")
        last = card(Text("Last round, opened", "heading"), self.text, self.fingerprint, self.command)
        coming = card(Text("Next round, still sealed", "heading"), self.next_fingerprint)
        self.fill(scrolling(holder(column(Text(_EXPLANATION), last, coming, STRETCH))))
        model.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        if self._model.thinking.running:
            return
        opened, waiting = self._model.opened, "Play a round against the computer first"
        self.text.show_value(opened.text if opened else "", waiting)
        self.fingerprint.show_value(opened.fingerprint if opened else "", waiting)
        self.command.show_value(f"printf {opened.text} | shasum -a 256" if opened else "", waiting)
        self.next_fingerprint.show_value(self._model.fingerprint, "The computer has no round to play")
