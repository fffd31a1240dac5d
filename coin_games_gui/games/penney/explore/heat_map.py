"""Every sequence against every other, as a grid."""

from fractions import Fraction
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter

from coin_games_gui.games.penney.commentary import chance_in_words
from coin_games_gui.games.penney.explore.explorer import Explorer
from coin_games_gui.rules.penney import all_sequences
from coin_games_gui.rules.penney_odds import Odds
from coin_games_gui.ui.canvas import Canvas
from coin_games_gui.ui.controls import announce
from coin_games_gui.ui.painting import LEFT, RIGHT, draw_box, draw_text, inset, square
from coin_games_gui.ui.theme import colors

# Any deeper and the numbers would lose their contrast.
DEEPEST_TINT = 0.47
_ARROWS = {
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
}


def tint(chance: float) -> QColor:
    palette = colors()
    ground, full = QColor(palette.surface), QColor(palette.of_seat(chance < 0.5))
    depth = DEEPEST_TINT * min(1.0, abs(chance - 0.5) * 2.6)
    pairs = ((ground.red(), full.red()), (ground.green(), full.green()), (ground.blue(), full.blue()))
    return QColor(*(round(start + (end - start) * depth) for start, end in pairs))


class HeatMap(Canvas):
    """Signals:
    chosen: the selected cell was clicked, or Enter or Space was pressed on it.
    """

    chosen = Signal()

    def __init__(self, explorer: Explorer) -> None:
        super().__init__(height_ems=19, grows=True)
        self._explorer = explorer
        self._odds: Odds | None = None
        self.sequences: list[str] = []
        self.chances: dict[tuple[int, int], Fraction] = {}
        self._shares: dict[tuple[int, int], float] = {}
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def refresh(self) -> None:
        odds, (sequence, rival) = self._explorer.odds, self._explorer.pair
        if odds is not self._odds:
            self._odds, self.sequences = odds, all_sequences(odds.length)
            self.chances = {
                (row, column): odds.chance(mine, theirs)
                for row, mine in enumerate(self.sequences)
                for column, theirs in enumerate(self.sequences)
                if row != column
            }
            self._shares = {cell: float(chance) for cell, chance in self.chances.items()}
        self._selection = f"{sequence} against {rival}: {chance_in_words(odds.chance(sequence, rival))}."
        self.describe(f"Heat map. {self._selection} Arrow keys move, and Enter sets up the game.")

    @property
    def _selected(self) -> tuple[int, int]:
        sequence, rival = self._explorer.pair
        return self.sequences.index(sequence), self.sequences.index(rival)

    def _grid(self) -> QRectF:
        em, label = self.em, self.em * (0.8 + 0.68 * len(self.sequences[0]))
        left, upright = label + em * 1.5, len(self.sequences) <= 8
        top = em * 1.5 + (em * 1.5 if upright else label)
        height = self.height() - top - 2
        width = min(self.width() - left - 2, height * 2.6)
        return QRectF((self.width() + left - width) / 2 - 1, top, width, height)

    def cell(self, row: int, column: int, grid: QRectF | None = None) -> QRectF:
        grid, count = grid or self._grid(), len(self.sequences)
        width, height = grid.width() / count, grid.height() / count
        return QRectF(grid.left() + column * width, grid.top() + row * height, width, height)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        grid, count, at = self._grid(), len(self.sequences), event.position()
        row, column = (
            (at.y() - grid.top()) * count // grid.height(),
            (at.x() - grid.left()) * count // grid.width(),
        )
        if event.button() == Qt.MouseButton.LeftButton and self._select(int(row), int(column)):
            self.chosen.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ARROWS:
            (row, column), (down, across) = self._selected, _ARROWS[Qt.Key(event.key())]
            # The second try hops over the diagonal.
            if any(self._select(row + down * hop, column + across * hop) for hop in (1, 2)):
                announce(self, self._selection)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space) and not event.isAutoRepeat():
            self.chosen.emit()
        else:
            event.ignore()

    def _select(self, row: int, column: int) -> bool:
        if (row, column) in self.chances:
            self._explorer.select(self.sequences[row], self.sequences[column])
        return (row, column) in self.chances

    def draw(self, painter: QPainter, area: QRectF) -> None:
        palette, grid = colors(), self._grid()
        size = self.cell(0, 0, grid).size()
        text = min(self.em * 1.05, size.height() * 0.68, size.width() * 0.36)
        painter.fillRect(grid, QColor(palette.line))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for (row, column), share in self._shares.items():
            cell = self.cell(row, column, grid)
            painter.fillRect(cell, tint(share))
            if text >= 9:
                figure = (
                    f"{min(99, max(1, round(share * 100)))}"
                    if 0.005 < share < 0.995
                    else "<1"
                    if share < 0.5
                    else ">99"
                )
                draw_text(painter, cell, figure, text, palette.text, bold=share > 0.5)
            elif share > 0.5:
                painter.fillRect(square(cell.center(), max(1.0, size.height() / 5)), QColor(palette.text))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_box(
            painter,
            grid,
            0,
            None,
            palette.you if self.hasFocus() else palette.line,
            2 if self.hasFocus() else 1,
        )
        draw_box(painter, inset(self.cell(*self._selected, grid), -0.5), 2, None, palette.text, 2.5)
        self._draw_labels(painter, grid)

    def _draw_labels(self, painter: QPainter, grid: QRectF) -> None:
        palette, em, count = colors(), self.em, len(self.sequences)
        label, pitch = em * (0.8 + 0.68 * len(self.sequences[0])), self.cell(0, 0, grid).size()
        size = max(9.0, min(em * 0.93, pitch.height() * 0.85))
        draw_text(
            painter,
            QRectF(grid.left(), 0, grid.width(), em * 1.3),
            "against this sequence",
            em * 0.9,
            palette.opponent,
        )
        for number in range(0, count, ceil(size / pitch.height())):
            box = QRectF(grid.left() - label, self.cell(number, 0, grid).top(), label - em * 0.4, pitch.height())
            draw_text(painter, box, self.sequences[number], size, palette.text, RIGHT)
        for number in range(count if count <= 8 else 0):
            box = QRectF(self.cell(0, number, grid).left(), grid.top() - em * 1.5, pitch.width(), em * 1.4)
            draw_text(painter, box, self.sequences[number], size, palette.text)
        # Turned a quarter, x runs up the screen and y to the right.
        painter.translate(grid.topLeft())
        painter.rotate(-90)
        side = QRectF(QPointF(-grid.height(), -label - em * 1.4), QPointF(0, -label))
        draw_text(painter, side, "this sequence’s wins in 100 games", em * 0.9, palette.you)
        for number in range(0, count if count > 8 else 0, ceil(size / pitch.width())):
            box = QRectF(em * 0.4, number * pitch.width(), label - em * 0.4, pitch.width())
            draw_text(painter, box, self.sequences[number], size, palette.text, LEFT)
