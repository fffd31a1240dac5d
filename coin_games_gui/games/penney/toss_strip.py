"""Every toss of a game of Penney's."""

from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QScrollBar

from coin_games_gui.rules.wording import count_of
from coin_games_gui.ui.canvas import Canvas
from coin_games_gui.ui.painting import draw_box, draw_chip, inset, square
from coin_games_gui.ui.theme import colors

_MOST_LINES = 3
_SPOKEN_TOSSES = 40


class TossStrip(Canvas):
    """Shrinks to three lines, then scrolls. Only what is in view is drawn, so length costs nothing."""

    def __init__(self) -> None:
        super().__init__(height_ems=4)
        self.tosses = ""
        self.marked = range(0)
        self._winner = 0
        self.bar = QScrollBar(Qt.Orientation.Vertical, self)
        self.bar.setAccessibleName("Scroll through the tosses")
        self.bar.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.bar.valueChanged.connect(lambda _: self.update())

    def show_tosses(self, tosses: str, winner: int | None, length: int) -> None:
        self.tosses, self._winner = tosses, winner or 0
        self.marked = range(0) if winner is None else range(len(tosses) - length, len(tosses))
        self._scroll_to_end()
        latest = f", ending {' '.join(tosses[-_SPOKEN_TOSSES:])}" if tosses else ""
        self.describe(count_of(len(tosses), "toss", "tosses") + latest)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._scroll_to_end()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.bar.isVisible():
            QApplication.sendEvent(self.bar, event)
            event.accept()
        else:
            event.ignore()

    def _grid(self) -> tuple[float, int]:
        """The largest pitch at which every toss fits, and the tosses to a line."""
        for lines in range(1, _MOST_LINES + 1):
            pitch = min(self.height() / lines, self.em * 2.6)
            per_line = max(1, int((self.width() - self.em * 2) / pitch))
            if per_line * lines >= len(self.tosses):
                break
        return pitch, per_line

    def _scroll_to_end(self) -> None:
        hidden_lines = max(0, ceil(len(self.tosses) / self._grid()[1]) - _MOST_LINES)
        self.bar.setGeometry(self.width() - self.em, 0, self.em, self.height())
        self.bar.setRange(0, hidden_lines)
        self.bar.setPageStep(_MOST_LINES)
        self.bar.setValue(hidden_lines)
        self.bar.setVisible(hidden_lines > 0)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        pitch, per_line = self._grid()
        first = self.bar.value() * per_line
        shown = range(first, min(len(self.tosses), first + per_line * _MOST_LINES))
        left = area.center().x() - min(per_line, len(shown)) * pitch / 2
        top = area.center().y() - ceil(len(shown) / per_line) * pitch / 2
        cells, marks = {}, dict[int, QRectF]()
        for number in shown:
            line, place = divmod(number - first, per_line)
            cells[number] = square(QPointF(left + (place + 0.5) * pitch, top + (line + 0.5) * pitch), pitch)
            if number in self.marked:
                marks[line] = marks.get(line, cells[number]).united(cells[number])
        for mark in marks.values():
            draw_box(painter, mark, pitch / 2, colors().of_seat(self._winner))
        for number, cell in cells.items():
            draw_chip(painter, inset(cell, pitch * 0.09), self.tosses[number])
