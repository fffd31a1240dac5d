"""The one dot plot: rows of dots of one size, stacked straight over one scale."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from coin_games_gui.slides.slide import Picture
from coin_games_gui.ui.drawing.axes import Axes
from coin_games_gui.ui.drawing.painting import (
    LEFT,
    draw_box,
    draw_line,
    draw_paragraph,
    draw_polygon,
    draw_text,
    faded,
    inset,
    square,
    text_width,
)
from coin_games_gui.ui.motion import between, mix, smooth
from coin_games_gui.ui.theme import Colors, colors
from coin_games_gui.ui.words import number, tr

_TEXT, _NAMES_WIDTH, _TICKS_HEIGHT, _TITLE_HEIGHT, _HEADROOM = 20, 150, 30, 28, 24
# Dots overlap sooner than shrink below the least size. Once they are closer than _LEAST_RISE, a stack is one bar.
_LARGEST_DOT, _LEAST_DOT, _NARROWEST_DOT, _LEAST_RISE = 36, 22, 10, 5
_MOST_ROWS_WITH_TICKS = 2
_BOTTOM_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignBottom


class DotRow(NamedTuple):
    """`rings` are values drawn hollow. The `note` stands under the name, and a dashed line at `marker`."""

    name: str
    values: Sequence[int] = ()
    rings: Sequence[int] = ()
    note: str = ""
    marker: float | None = None

    @property
    def dots(self) -> list[int]:
        return [*self.values, *self.rings]


class DotPlot:
    """A value beyond `axis` widens it. Values for which `marked` is true are squares on a shaded ground.

    `ticks` replaces the axis's own numbers. `least_stack` reserves height, so that plots can share a layout.
    """

    def __init__(
        self,
        box: QRectF,
        rows: Sequence[DotRow],
        axis: range,
        title: str,
        marked: Callable[[int], bool] = lambda value: False,
        ticks: Mapping[float, str] | None = None,
        least_stack: int = 5,
    ) -> None:
        every = [axis[0], axis[-1], *(value for row in rows for value in row.dots)]
        self.rows, self.axis = rows, range(min(every), max(every) + 1)
        self._box, self._title, self._marked = box, title, marked
        self._left = box.left() + (_NAMES_WIDTH if any(row.name for row in rows) else 0)
        self._pitch = (box.right() - self._left) / len(self.axis)
        self._ticks = ticks or self._round_ticks()
        stacks = [max([least_stack, *Counter(row.dots).values()]) for row in rows]
        # Even a row with few dots needs the height for its name.
        stacks = [max(each, max(stacks) // 2) for each in stacks]
        between_rows = _TICKS_HEIGHT if len(rows) <= _MOST_ROWS_WITH_TICKS else 12
        height = box.height() - _TITLE_HEIGHT - _TICKS_HEIGHT - between_rows * (len(rows) - 1) - _HEADROOM * len(rows)
        self.side = max(_NARROWEST_DOT, min(_LARGEST_DOT, self._pitch, max(_LEAST_DOT, height / sum(stacks))))
        self.side = min(self.side, max(_NARROWEST_DOT, height / len(rows) / 2))
        self.rise = min(self.side, (height - self.side * len(rows)) / (sum(stacks) - len(rows)))
        self._dot_height = self.side if self.rise >= _LEAST_RISE else _LEAST_RISE
        self.frames: list[QRectF] = []
        top, spare = box.top(), (height - (sum(stacks) - len(rows)) * self.rise) / len(rows)
        for stack in stacks:
            own = _HEADROOM + spare + (stack - 1) * self.rise
            self.frames.append(QRectF(self._left, top, box.right() - self._left, own))
            top += own + between_rows
        self.places = [self._stacked(row, frame) for row, frame in zip(rows, self.frames, strict=True)]

    @property
    def description(self) -> str:
        parts = [f"{self._title}."]
        for row in self.rows:
            parts += [f"{row.name}."] if row.name else []
            counts = sorted(Counter(row.dots).items())
            parts += [*(tr("{value}: {count}.", value=value, count=count) for value, count in counts), row.note]
        return " ".join(filter(None, parts))

    def picture(self, falling: int = 1, row: int = -1) -> Picture:
        return Picture(partial(self.draw, falling=falling, row=row), self.description)

    def x_of(self, value: float) -> float:
        return self._left + (value - self.axis.start + 0.5) * self._pitch

    def value_at(self, place: QPointF) -> int:
        return self.axis[max(0, min(len(self.axis) - 1, int((place.x() - self._left) / self._pitch)))]

    def dot_at(self, place: QPointF) -> int | None:
        """The index of the first row's dot that is nearest to this point, if any is near."""
        distances = [QLineF(dot, place).length() for dot in self.places[0]]
        return distances.index(min(distances)) if distances and min(distances) < self.side else None

    def draw(
        self, painter: QPainter, time: float = 1, falling: int = 1, row: int = -1, palette: Colors | None = None
    ) -> None:
        """The last `falling` dots of this row drop into place as `time` runs from 0 to 1."""
        palette = palette or colors()
        self.draw_axes(painter, palette)
        for at, (dots, places) in enumerate(zip(self.rows, self.places, strict=True)):
            moving = min(falling, len(places)) if at == row % len(self.rows) else 0
            starts = (0.6 * (dot - len(places) + moving) / moving for dot in range(len(places) - moving, len(places)))
            fallen = [1.0] * (len(places) - moving) + [between(time, start, start + 0.4) for start in starts]
            if dots.marker is not None:
                x, frame = self.x_of(dots.marker), self.frames[at]
                draw_line(painter, QPointF(x, frame.top() + 26), QPointF(x, frame.bottom()), palette.muted, 3, True)
                tip = QPointF(x, frame.bottom() + 1)
                draw_polygon(painter, [tip, tip + QPointF(-8, 8), tip + QPointF(8, 8)], palette.text)
            self._draw_row(painter, at, fallen, palette)

    def draw_axes(self, painter: QPainter, palette: Colors) -> None:
        ticks = [(self.x_of(value), label) for value, label in self._ticks.items()]
        for row, frame in zip(self.rows, self.frames, strict=True):
            for value in filter(self._marked, self.axis):
                ground = QRectF(self.x_of(value) - self._pitch / 2, frame.top(), self._pitch, frame.height())
                painter.fillRect(ground, QColor(faded(palette.opponent, 0.14)))
            for x, _ in ticks:
                draw_line(painter, QPointF(x, frame.bottom()), QPointF(x, frame.bottom() + 4), palette.text, 2)
            has_numbers = len(self.rows) <= _MOST_ROWS_WITH_TICKS or frame is self.frames[-1]
            Axes(frame, _TEXT, palette.text, True).draw_foot(painter, ticks if has_numbers else (), palette.text, 2)
            if row.name:
                self._draw_name(painter, row, frame, palette)
        Axes(self.frames[-1], _TEXT, palette.text).draw_title(painter, self._title, palette.muted)

    def draw_dot(self, painter: QPainter, box: QRectF, value: int, is_ring: bool, palette: Colors) -> None:
        is_marked = self._marked(value)
        ink, radius = (palette.opponent, 2) if is_marked else (palette.you, self._dot_height / 2)
        draw_box(painter, inset(box, 0.5), radius, ink, palette.surface, 1.2)
        if is_ring:
            draw_box(painter, inset(box, min(box.width(), box.height()) * 0.22), radius * 0.56, palette.surface)

    def _draw_name(self, painter: QPainter, row: DotRow, frame: QRectF, palette: Colors) -> None:
        count = tr("{n} dots", "", len(row.dots))
        height = min(frame.height() - 4, 124)
        below = QRectF(self._box.left(), frame.bottom() - height * 0.48, _NAMES_WIDTH - 8, height * 0.48)
        above = QRectF(below.left(), frame.bottom() - height, below.width(), height * 0.52)
        draw_paragraph(painter, above, row.name, 24, palette.text, _BOTTOM_LEFT, True)
        draw_paragraph(painter, below, f"{count}\n{row.note}", 20, palette.text, LEFT)

    def _draw_row(self, painter: QPainter, at: int, fallen: list[float], palette: Colors) -> None:
        row, frame, tops = self.rows[at], self.frames[at], dict[int, QPointF]()
        bars: dict[tuple[int, bool], list[QPointF]] = {}
        for dot, (value, place, share) in enumerate(zip(row.dots, self.places[at], fallen, strict=True)):
            is_ring = dot >= len(row.values)
            if share == 1:
                tops[value] = place
            if self.rise < _LEAST_RISE and share == 1:
                bars.setdefault((value, is_ring), []).append(place)
            elif self.rise >= _LEAST_RISE and share:
                center = QPointF(place.x(), mix(frame.top(), place.y(), smooth(share)))
                self.draw_dot(painter, square(center, self.side), value, is_ring, palette)
        for (value, is_ring), places in bars.items():
            bar = QRectF(places[-1], places[0]).adjusted(
                -self.side / 2, -_LEAST_RISE / 2, self.side / 2, _LEAST_RISE / 2
            )
            self.draw_dot(painter, bar, value, is_ring, palette)
        counts = Counter(value for value, share in zip(row.dots, fallen, strict=True) if share == 1)
        # Dots that overlap this much are hard to count from afar.
        if self.rise < self.side * 0.6 and text_width(number(max(counts.values(), default=0)), 18, True) < self._pitch:
            for value, top in tops.items():
                label = square(top - QPointF(0, self._dot_height / 2 + 15), 60)
                if row.marker is not None:
                    draw_box(painter, inset(label, 19), 6, palette.surface)
                draw_text(painter, label, number(counts[value]), 18, palette.text, bold=True)

    def _stacked(self, row: DotRow, frame: QRectF) -> list[QPointF]:
        below, places = Counter[int](), []
        for value in row.dots:
            places.append(
                QPointF(self.x_of(value), frame.bottom() - 1 - self._dot_height / 2 - below[value] * self.rise)
            )
            below[value] += 1
        return places

    def _round_ticks(self) -> dict[float, str]:
        widest = text_width(number(self.axis[-1]), _TEXT, True) * 1.4
        every = next((each for each in (1, 2, 5, 10, 20) if each * self._pitch >= widest), 50)
        return {value: number(value) for value in self.axis if value % every == 0}
