"""What the reader left out or was unsure of: one line for each cause, with a way to its place in the table."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QScrollArea, QSizePolicy

from coin_games_gui.classroom.importing.wording import remark, where
from coin_games_gui.classroom.reading.facts import Problem, SheetNotes
from coin_games_gui.ui.controls.basic import Button, Text
from coin_games_gui.ui.layouts import holder
from coin_games_gui.ui.words import tr

_SHARE_OF_WINDOW = 0.2


class Remarks(QScrollArea):
    def __init__(self, go_to: Callable[[int, int], object]) -> None:
        super().__init__()
        self.text = ""
        self._go_to = go_to
        self.setWidgetResizable(True)
        self.setAccessibleName(tr("Notes"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_notes(self, notes: SheetNotes, hidden: bool) -> None:
        grid, texts = QGridLayout(), []
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(0)
        grid.setColumnStretch(1, 1)
        for place, note in enumerate(notes):
            lines = notes.lines[note.cause]
            texts.append(remark(note, lines, hidden))
            if note.line:
                button = Button(
                    tr("{place} ›", place=where(lines)), partial(self._go_to, note.line, note.column), "quiet"
                )
                button.setAccessibleDescription(texts[-1])
                grid.addWidget(button, place, 0, Qt.AlignmentFlag.AlignLeft)
            grid.addWidget(Text(texts[-1], "problem" if isinstance(note.cause, Problem) else "note"), place, 1)
        self.text = " ".join(texts)
        self.setWidget(holder(grid))
        self.setVisible(bool(texts))
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        content = self.widget()
        needed = content.heightForWidth(self.width()) if content else 0
        return QSize(0, min(needed, round(self.window().height() * _SHARE_OF_WINDOW)))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.updateGeometry()
