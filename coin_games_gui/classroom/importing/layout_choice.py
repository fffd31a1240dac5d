"""The ways in which a table could be read, each as a small preview to pick."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QScrollArea

from coin_games_gui.classroom.importing.wording import option_words
from coin_games_gui.classroom.reading.entries import TossSequence
from coin_games_gui.classroom.reading.facts import Layout
from coin_games_gui.ui.controls.list_row import ListRow, RowWords
from coin_games_gui.ui.drawing.painting import draw_box, draw_oval, inset
from coin_games_gui.ui.layouts import STRETCH, column, holder
from coin_games_gui.ui.theme import colors

# In a table of four by four coins, how many make up one sequence, across and down.
_SEQUENCE_SIZES = {
    Layout.ROWS: (4, 1),
    Layout.COLUMNS: (1, 4),
    Layout.SEVERAL_IN_A_ROW: (2, 1),
    Layout.GRIDS: (4, 2),
    Layout.ONE_SEQUENCE: (4, 4),
}


def _draw_layout(layout: Layout, painter: QPainter, box: QRectF) -> None:
    """A frame round the coins of each sequence."""
    palette, step, (across, down) = colors(), box.width() / 4, _SEQUENCE_SIZES[layout]

    def cells(left: int, top: int, width: int, height: int) -> QRectF:
        return QRectF(box.left() + left * step, box.top() + top * step, width * step, height * step)

    for left in range(0, 4, across):
        for top in range(0, 4, down):
            draw_box(
                painter, inset(cells(left, top, across, down), step / 14), step / 2.5, palette.you_soft, palette.you
            )
    for place in range(16):
        draw_oval(painter, inset(cells(place % 4, place // 4, 1, 1), step / 3.4), palette.muted)


class LayoutChoice(QScrollArea):
    def __init__(self, choose: Callable[[Layout], object]) -> None:
        super().__init__()
        self._choose = choose
        self._options: object = None
        self._rows: list[ListRow] = []
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def offer(self, options: Mapping[Layout, list[TossSequence]]) -> None:
        if options is self._options:
            return
        self._options = options
        self._rows = rows = [
            ListRow(RowWords(*option_words(each, entries)), partial(_draw_layout, each), partial(self._choose, each))
            for each, entries in options.items()
        ]
        # A button that is being pressed must outlive its click.
        if earlier := self.takeWidget():
            earlier.deleteLater()
        self.setWidget(holder(column(*rows, STRETCH, spacing=4)))
        self.setVisible(bool(rows))

    def focus_first(self) -> None:
        for first in self._rows[:1]:
            first.setFocus()
