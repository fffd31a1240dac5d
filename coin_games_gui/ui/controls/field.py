"""The one-line text field."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent, QKeySequence, QValidator
from PySide6.QtWidgets import QLineEdit

from coin_games_gui.ui.words import tr

# Beyond this a field gets slow.
LONGEST_TEXT = 30_000
# Qt silently cuts off text beyond a field's maximum length, so a validator enforces the limit instead.
_NO_MAXIMUM = 2**31 - 1


class _LengthLimit(QValidator):
    def __init__(self, most: int, complain: Callable[[str], object], parent: QObject) -> None:
        super().__init__(parent)
        self._most, self._complain = most, complain
        self._refused = 0

    def validate(self, text: str, position: int) -> QValidator.State:
        if len(text) <= self._most:
            return QValidator.State.Acceptable
        self._refused = len(text)
        return QValidator.State.Invalid

    def explain(self) -> None:
        facts = {"length": self._refused, "most": self._most}
        self._complain(tr("Not entered: that makes {length} characters, and the most here is {most}.", **facts))


class Field(QLineEdit):
    """Input that would take it past `most` characters is refused whole, and `complain` is given the reason."""

    def __init__(self, complain: Callable[[str], object], most: int = LONGEST_TEXT) -> None:
        super().__init__(maxLength=_NO_MAXIMUM)
        self.setValidator(limit := _LengthLimit(most, complain, self))
        self.inputRejected.connect(limit.explain)

    def event(self, event: QEvent) -> bool:
        """Pass Undo and Redo on to the page when the field has nothing of its own to undo or redo."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            if event.matches(QKeySequence.StandardKey.Undo) and not self.isUndoAvailable():
                # This clears the field's undo history, so that the next Redo goes to the page too.
                self.setText(self.text())
                return False
            if event.matches(QKeySequence.StandardKey.Redo) and not self.isRedoAvailable():
                return False
        return super().event(event)
