"""The box into which sequences are typed or pasted."""

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from coin_games_gui.classroom.model import Classroom

# Qt takes seconds to lay out much more than this.
_LONGEST_EDITED = 100_000
_EXAMPLE = "Paste or type here, a line for each student:\n\nAnn  HTTHHTHTTTHHTHTHHTTH…\nBen  1, 0, 0, 1, 1, 1, 0…"


class Editor(QPlainTextEdit):
    def __init__(self, classroom: Classroom) -> None:
        super().__init__()
        self._classroom = classroom
        self.setAccessibleName("Sequences of tosses")
        self.setPlaceholderText(_EXAMPLE)
        self.setTabChangesFocus(True)
        self.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.textChanged.connect(lambda: classroom.set_text(self.toPlainText()))

    def go_to_line(self, number: int) -> None:
        if not self.isReadOnly():
            cursor = QTextCursor(self.document().findBlockByNumber(number - 1))
            cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock)
            cursor.movePosition(QTextCursor.MoveOperation.StartOfBlock, QTextCursor.MoveMode.KeepAnchor)
            self.setTextCursor(cursor)

    def show_text(self) -> None:
        """Show the model's text, or only its beginning, read-only, if it is too long to edit."""
        text = self._classroom.text
        too_long = len(text) > _LONGEST_EDITED
        self.blockSignals(True)
        self.setPlainText(
            f"Too long to edit here; Clear starts again. It begins:\n{text[:2000]}…" if too_long else text
        )
        self.blockSignals(False)
        self.setReadOnly(too_long)

    def insertFromMimeData(self, source: QMimeData) -> None:
        if len(source.text()) <= _LONGEST_EDITED:
            super().insertFromMimeData(source)
            return
        self.insertPlainText("\0")
        self._classroom.set_text(self.toPlainText().replace("\0", source.text()))
        self.show_text()
