"""Every pattern against every other, as a grid."""

from collections.abc import Iterator
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter

from coin_games_gui.games.penney.drawing import UNKNOWN
from coin_games_gui.games.penney.sandbox.model import SandboxModel
from coin_games_gui.games.penney.sandbox.view import HEIGHT, WIDTH, View, pairing_rows, pairing_sentence
from coin_games_gui.rules.penney.game import all_sequences
from coin_games_gui.storage.spreadsheet import Cell
from coin_games_gui.ui.controls.basic import announce
from coin_games_gui.ui.drawing.canvas import Board
from coin_games_gui.ui.drawing.painting import LEFT, RIGHT, draw_box, draw_text, inset, moved, square
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import coin_letters, number, tr

LONGEST_MAPPED = 6
# A stronger tint would leave the numbers too little contrast.
_DEEPEST_TINT = 0.47
_MOST_WITH_FIGURES = 16
_ARROWS = {Qt.Key.Key_Up: (-1, 0), Qt.Key.Key_Down: (1, 0), Qt.Key.Key_Left: (0, -1), Qt.Key.Key_Right: (0, 1)}


def tint(chance: float) -> QColor:
    ground, full = QColor(colors().surface), QColor(colors().of_seat(chance < 0.5))
    depth = _DEEPEST_TINT * min(1.0, abs(chance - 0.5) * 2.6)
    pairs = ((ground.red(), full.red()), (ground.green(), full.green()), (ground.blue(), full.blue()))
    return QColor(*(round(start + (end - start) * depth) for start, end in pairs))


def wins_in_100(chance: float) -> str:
    """Never rounded to 0 or 100. A half is kept, so that the two sides add up to 100."""
    if 0 < chance <= 0.005:
        return "<1"
    wins = round(chance * 100, 9)
    return ">99" if 0.995 <= chance < 1 else number(wins, decimals=1 if wins % 1 == 0.5 else 0)


class HeatMap(Board):
    def __init__(self, model: SandboxModel) -> None:
        super().__init__(WIDTH, HEIGHT)
        self._model = model
        self._patterns: list[str] = []
        self._chances: dict[tuple[int, int], float | None] = {}
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def refresh(self) -> None:
        self._patterns = all_sequences(self._model.options.length)
        self._chances = {
            (row, column): None if (chance := self._model.chance_of(pattern, rival)) is None else float(chance)
            for row, pattern in enumerate(self._patterns)
            for column, rival in enumerate(self._patterns)
            if row != column
        }
        self.describe(tr("{odds} The arrow keys choose another pair.", odds=pairing_sentence(self._model)))

    @property
    def _selected(self) -> tuple[int, int]:
        pattern, rival = self._model.pair
        return self._patterns.index(pattern), self._patterns.index(rival)

    @property
    def _grid(self) -> QRectF:
        top = 28 if len(self._patterns) <= _MOST_WITH_FIGURES else 6 + 10 * self._model.options.length
        return QRectF(QPointF(78, top), QPointF(WIDTH - 3, HEIGHT - 3))

    def cell(self, row: int, column: int, grid: QRectF | None = None) -> QRectF:
        grid, count = grid or self._grid, len(self._patterns)
        width, height = grid.width() / count, grid.height() / count
        return QRectF(grid.left() + column * width, grid.top() + row * height, width, height)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        first = self.cell(0, 0)
        at = self.point_of(event) - first.topLeft()
        self._select(int(at.y() // first.height()), int(at.x() // first.width()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in _ARROWS:
            event.ignore()
            return
        (row, column), (down, across) = self._selected, _ARROWS[Qt.Key(event.key())]
        # If the next cell is on the diagonal, which is empty, go to the one after it.
        if any(self._select(row + down * hop, column + across * hop) for hop in (1, 2)):
            announce(self, pairing_sentence(self._model))

    def _select(self, row: int, column: int) -> bool:
        if (row, column) in self._chances:
            self._model.select(self._patterns[row], self._patterns[column])
        return (row, column) in self._chances

    def draw_board(self, painter: QPainter) -> None:
        palette, grid, count = colors(), self._grid, len(self._patterns)
        for (row, column), chance in self._chances.items():
            cell, fill = self.cell(row, column, grid), QColor(palette.window) if chance is None else tint(chance)
            wins = chance is not None and chance > 0.5
            if count <= _MOST_WITH_FIGURES:
                draw_box(painter, inset(cell, 8 / count), 40 / count, fill.name(), palette.line, 0.5)
                words, ink = (UNKNOWN, palette.muted) if chance is None else (wins_in_100(chance), palette.text)
                draw_text(painter, cell, words, min(24, cell.height() * 0.4 + 6), ink, bold=wins)
            else:
                painter.fillRect(cell, fill)
                if wins:
                    painter.fillRect(square(cell.center(), cell.height() / 4), QColor(palette.text))
        edge = palette.you if self.hasFocus() else palette.text
        draw_box(painter, self.cell(*self._selected), 40 / count, None, edge, 3 if count <= _MOST_WITH_FIGURES else 2)
        self._draw_labels(painter, grid)

    def _draw_labels(self, painter: QPainter, grid: QRectF) -> None:
        palette, count, pitch = colors(), len(self._patterns), self.cell(0, 0).size()
        for place, pattern in enumerate(self._patterns):
            middle, letters = self.cell(place, place).center(), coin_letters(pattern)
            if count <= _MOST_WITH_FIGURES:
                size, above = min(24, pitch.height()), QRectF(middle.x(), 0, 0, grid.top())
                draw_text(painter, QRectF(0, middle.y() - 14, 70, 28), letters, size, palette.you, RIGHT, True)
                reach = pitch.width() / 2 - 1.5
                draw_text(painter, above.adjusted(-reach, 0, reach, 0), letters, size, palette.opponent, bold=True)
                continue
            if place % ceil(14 / pitch.height()) == 0:
                draw_text(painter, QRectF(0, middle.y() - 8, 72, 16), letters, 14, palette.you, RIGHT, True)
            if place % ceil(14 / pitch.width()) == 0:
                with moved(painter, QPointF(middle.x(), grid.top() - 4), degrees=-90):
                    draw_text(painter, QRectF(0, -8, grid.top() - 4, 16), letters, 14, palette.opponent, LEFT, True)


class PairingsView(View[HeatMap]):
    def __init__(self, model: SandboxModel) -> None:
        super().__init__(model, tr("Every pair"), HeatMap(model))
        self.fill()

    def refresh(self) -> None:
        if self.model.options.length > LONGEST_MAPPED:
            return
        self.picture.refresh()
        if 2**self.model.options.length <= _MOST_WITH_FIGURES:
            self.caption.setText(
                tr("Wins in 100 games, on average, for the pattern on the left, against the one on top.")
            )
        else:
            self.caption.setText(tr("A dot on blue means that the pattern on the left beats the one on top."))

    def numbers(self) -> Iterator[list[Cell]]:
        model, patterns = self.model, all_sequences(self.model.options.length)
        pairs = ((pattern, rival) for rival in patterns for pattern in patterns if pattern != rival)
        return pairing_rows([(*pair, model.chance_of(*pair)) for pair in pairs])
