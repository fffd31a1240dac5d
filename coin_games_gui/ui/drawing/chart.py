"""The one chart: shares between 0 and 1, as lines and dots."""

from collections.abc import Sequence
from math import ceil, floor, log10
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from coin_games_gui.ui.drawing.axes import Axes, round_ticks
from coin_games_gui.ui.drawing.canvas import Canvas
from coin_games_gui.ui.drawing.painting import (
    LEFT,
    RIGHT,
    draw_box,
    draw_oval,
    draw_text,
    faded,
    square,
    text_width,
)
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import number, percent, tr

Point = tuple[float, float]
_STYLES = {0: Qt.PenStyle.SolidLine, 1: Qt.PenStyle.DashLine, None: Qt.PenStyle.DotLine}


class Line(NamedTuple):
    """Seat 1 is drawn dashed, so that colour is not the only difference. A line of neither seat is dotted."""

    name: str
    points: Sequence[Point]
    seat: int | None = 0


class Plot(NamedTuple):
    """`dots` have seat 0's colour. `band` holds (x, low, high). `x_ends` are two words that replace the x labels."""

    x_title: str = ""
    x_range: Point = (0, 1)
    lines: Sequence[Line] = ()
    band_name: str = ""
    band: Sequence[tuple[float, float, float]] = ()
    y_range: Point = (0, 1)
    logarithmic: bool = False
    dots: Sequence[Point] = ()
    x_ends: tuple[str, str] | None = None


def _short(value: float) -> str:
    return tr("{count} million", count=number(value / 1e6, 1 if value % 1e6 else 0)) if value >= 1e6 else number(value)


class Chart(Canvas):
    def __init__(self, height_ems: float, grows: bool = False) -> None:
        super().__init__(height_ems, grows)
        self.plot = Plot()

    def show_plot(self, plot: Plot, description: str) -> None:
        self.plot = plot
        self.describe(description)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        em, palette, plot = self.em, colors(), self.plot
        frame = area.adjusted(em * 2.9, em * 2, -em * (2.2 if plot.logarithmic else 1.2), -em * 2.6)
        self._draw_axes(painter, frame)
        self._draw_legend(painter, QRectF(em, 0, area.width() - em, em * 1.4))
        painter.setClipRect(frame.adjusted(-em, -em * 0.3, em, em * 0.3))
        outline = [(x, low) for x, low, _ in plot.band] + [(x, high) for x, _, high in reversed(plot.band)]
        painter.setPen(QColor(palette.line))
        painter.setBrush(QColor(palette.you_soft))
        painter.drawPolygon(QPolygonF([self._place(frame, point) for point in outline]))
        for dot in plot.dots:
            draw_oval(painter, square(self._place(frame, dot), em * 0.6), faded(palette.you, 0.6))
        for line in reversed(plot.lines):
            points = [self._place(frame, point) for point in line.points]
            painter.setPen(self._pen(line))
            painter.drawPolyline(QPolygonF(points))
            if points and line.seat is not None:
                draw_box(painter, square(points[-1], em * 0.5), em * 0.25, palette.of_seat(line.seat))

    def _pen(self, line: Line) -> QPen:
        ink = colors().muted if line.seat is None else colors().of_seat(line.seat)
        # A crowded line is drawn thin: it reads better, and Qt draws thin lines far faster.
        thickness = self.em / 7 if len(line.points) < 100 else 1
        return QPen(QColor(ink), thickness, _STYLES[line.seat], j=Qt.PenJoinStyle.RoundJoin)

    def _place(self, frame: QRectF, point: Point) -> QPointF:
        scale = log10 if self.plot.logarithmic else float
        (left, right), (bottom, top) = map(scale, self.plot.x_range), self.plot.y_range
        across, up = (scale(point[0]) - left) / (right - left), (point[1] - bottom) / (top - bottom)
        return QPointF(frame.left() + across * frame.width(), frame.bottom() - up * frame.height())

    def _draw_axes(self, painter: QPainter, frame: QRectF) -> None:
        em, palette, plot = self.em, colors(), self.plot
        left, right = plot.x_range
        axes = Axes(frame, em * 0.8, palette.muted)
        shares = round_ticks(*plot.y_range, max(2, min(5, int(frame.height() / em / 1.8))), 0.01)
        levels = [(self._place(frame, (left, share)).y(), percent(round(share, 6))) for share in shares]
        axes.draw_levels(painter, levels, palette.line)
        if plot.x_ends:
            ticks = []
            foot = QRectF(frame.left(), frame.bottom() + em * 0.4, frame.width(), em)
            for words, side in zip(plot.x_ends, (LEFT, RIGHT), strict=True):
                draw_text(painter, foot, words, em * 0.8, palette.muted, side)
        elif plot.logarithmic:
            ticks = [10.0**power for power in range(ceil(log10(left)), floor(log10(right)) + 1)]
        else:
            ticks = round_ticks(left, right, max(2, int(frame.width() / em / 3.5)), 1)
        axes.draw_foot(painter, [(self._place(frame, (tick, 0)).x(), _short(tick)) for tick in ticks])
        axes.draw_title(painter, plot.x_title, palette.muted, scale=1.06)

    def _draw_legend(self, painter: QPainter, box: QRectF) -> None:
        em, palette, left = self.em, colors(), box.left()
        entries: list[tuple[str, Line | None]] = [(line.name, line) for line in self.plot.lines]
        entries += [(self.plot.band_name, None)] if self.plot.band_name else []
        needed = sum(text_width(name, em * 0.85) + em * 2.5 for name, _ in entries)
        em = int(em * min(1, box.width() / max(needed, 1)))
        for name, line in entries:
            swatch = QRectF(left, box.center().y() - em * 0.35, em * 1.3, em * 0.7)
            if line is None:
                draw_box(painter, swatch, 0, palette.you_soft, palette.line, 1)
            else:
                painter.setPen(self._pen(line._replace(points=())))
                painter.drawLine(QPointF(left, box.center().y()), QPointF(swatch.right(), box.center().y()))
            width = text_width(name, em * 0.85) + 1
            draw_text(painter, QRectF(left + em * 1.6, 0, width, box.height()), name, em * 0.85, palette.text, LEFT)
            left += width + em * 2.5
