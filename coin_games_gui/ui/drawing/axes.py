"""The labels and lines around a plot."""

from collections.abc import Iterable
from math import ceil, floor
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.ui.drawing.painting import RIGHT, draw_line, draw_text, square

# Each label's position along its axis, in the painter's units, and its text.
Ticks = Iterable[tuple[float, str]]


def round_ticks(low: float, high: float, most: int, finest: float) -> list[float]:
    steps = (factor * 10.0**power for power in range(-3, 10) for factor in (1, 2, 2.5, 5))
    step = next(step for step in steps if (high - low) / step <= most and round(step / finest, 6) % 1 == 0)
    return [count * step for count in range(ceil(low / step - 1e-9), floor(high / step + 1e-9) + 1)]


class Axes(NamedTuple):
    """`frame` is the plot's own area. Labels have this `size` and `ink`, and stand outside it."""

    frame: QRectF
    size: float
    ink: str
    bold: bool = False

    def draw_levels(self, painter: QPainter, ticks: Ticks, line_color: str) -> None:
        """A line across the plot at each height, with its label at the left."""
        frame, size = self.frame, self.size
        for y, label in ticks:
            draw_line(painter, QPointF(frame.left(), y), QPointF(frame.right(), y), line_color)
            box = QRectF(frame.left() - size * 3.55, y - size, size * 3.2, size * 2)
            draw_text(painter, box, label, size, self.ink, RIGHT, self.bold)

    def draw_foot(self, painter: QPainter, ticks: Ticks, line_color: str | None = None, thickness: float = 1) -> None:
        """Labels under the plot, and with a `line_color` the line on which it stands."""
        frame, size = self.frame, self.size
        if line_color:
            draw_line(painter, frame.bottomLeft(), frame.bottomRight(), line_color, thickness)
        for x, label in ticks:
            box = square(QPointF(x, frame.bottom() + size * 0.8), size * 5.5)
            draw_text(painter, box, label, size, self.ink, bold=self.bold)

    def draw_title(self, painter: QPainter, title: str, ink: str, scale: float = 1) -> None:
        """Draw the x axis's title under its labels, at `scale` times their size."""
        box = QRectF(self.frame.left(), self.frame.bottom() + self.size * 1.65, self.frame.width(), self.size * scale)
        draw_text(painter, box, title, self.size * scale, ink)
