"""The one dot plot: a dot for each value, stacked on a number line."""

from collections import Counter
from collections.abc import Callable, Sequence
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from coin_games_gui.ui.drawing.axes import Axes
from coin_games_gui.ui.drawing.painting import (
    draw_box,
    faded,
    inset,
    picture_for,
    square,
    stamp_all,
    text_width,
)
from coin_games_gui.ui.motion import between, mix, smooth
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import number, tr

_TEXT, _LARGEST_DOT, _DOT_SCALE = 20, 34, 0.86


class DotPlot:
    """Dots shrink and stand side by side as they grow many. A value beyond `axis` widens it.

    Values for which `marked` is true are drawn as squares on a shaded background. `hollow` draws rings.
    """

    def __init__(
        self,
        box: QRectF,
        values: Sequence[int],
        axis: range,
        label: str,
        marked: Callable[[int], bool] = lambda value: False,
        ink: str = "",
        hollow: bool = False,
    ) -> None:
        self.values = list(values)
        self.axis = range(min([axis[0], *values]), max([axis[-1], *values]) + 1)
        self._box, self._label, self._marked, self._ink, self._hollow = box, label, marked, ink, hollow
        self.floor = box.bottom() - _TEXT * (2.7 if label else 1.45)
        self._pitch = box.width() / len(self.axis)
        tallest, height = max(Counter(self.values).values(), default=1), self.floor - box.top() - 3

        def side_with(across: int) -> float:
            return min(_LARGEST_DOT, self._pitch * 0.92 / across, height / ceil(tallest / across))

        # Put as many dots side by side in a stack as makes them largest.
        across = max(range(1, 40), key=side_with)
        self.side, stacked = side_with(across), Counter[int]()
        self.places = []
        for value in self.values:
            row, column = divmod(stacked[value], across)
            stacked[value] += 1
            x = self.x_of(value) + (column - (across - 1) / 2) * self.side
            self.places.append(QPointF(x, self.floor - 2 - (row + 0.5) * self.side))

    @property
    def description(self) -> str:
        counts = sorted(Counter(self.values).items())
        return " ".join(
            [f"{self._label}.", *(tr("{value}: {count}.", value=value, count=count) for value, count in counts)]
        )

    def x_of(self, value: float) -> float:
        return self._box.left() + (value - self.axis.start + 0.5) * self._pitch

    def value_at(self, place: QPointF) -> int:
        return self.axis[max(0, min(len(self.axis) - 1, int((place.x() - self._box.left()) / self._pitch)))]

    def dot_at(self, place: QPointF) -> int | None:
        """The index in `values` of the dot at this point, if any."""
        near = (at for at, dot in enumerate(self.places) if square(dot, self.side).contains(place))
        return next(near, None)

    def ring(self, painter: QPainter, dot: int) -> None:
        draw_box(painter, square(self.places[dot], self.side + 8), self.side + 8, None, colors().text, 3)

    def draw(self, painter: QPainter, time: float = 1, falling: int = 1) -> None:
        """The last `falling` dots drop into place as `time` runs from 0 to 1."""
        self.draw_axis(painter)
        self.draw_dots(painter, time, min(falling, len(self.places)))

    def draw_axis(self, painter: QPainter) -> None:
        palette, box = colors(), self._box
        for value in filter(self._marked, self.axis):
            ground = QRectF(self.x_of(value) - self._pitch / 2, box.top(), self._pitch, self.floor - box.top())
            painter.fillRect(ground, QColor(faded(palette.opponent, 0.16)))
        widest = text_width(number(self.axis[-1]), _TEXT, True) * 1.5
        every = next(each for each in (1, 2, 5, 10, 20, 50, 100, len(self.axis)) if each * self._pitch >= widest)
        ticks = [(self.x_of(value), number(value)) for value in self.axis if value % every == 0]
        axes = Axes(QRectF(box.topLeft(), QPointF(box.right(), self.floor)), _TEXT, palette.text, bold=True)
        axes.draw_foot(painter, ticks, palette.text, 2)
        axes.draw_title(painter, self._label, palette.muted)

    def draw_dots(self, painter: QPainter, time: float, falling: int) -> None:
        palette, settled = colors(), len(self.places) - falling
        points: dict[bool, list[QPointF]] = {False: [], True: []}
        for dot, (value, place) in enumerate(zip(self.values, self.places, strict=True)):
            start = 0.6 * (dot - settled) / falling if dot >= settled else -1
            fallen = between(time, start, start + 0.4)
            if fallen == 1:
                points[self._marked(value)].append(place)
            elif fallen > 0:
                points[self._marked(value)].append(QPointF(place.x(), mix(self._box.top(), place.y(), smooth(fallen))))
        side = self.side * _DOT_SCALE
        for marked, places in points.items():
            ink = palette.opponent if marked else self._ink or palette.you
            stamp_all(painter, places, picture_for(painter, QSizeF(side, side), _draw_dot, ink, marked, self._hollow))


def _draw_dot(ink: str, is_square: bool, hollow: bool, painter: QPainter, box: QRectF) -> None:
    radius = 0 if is_square else box.width()
    draw_box(painter, box, radius, ink)
    if hollow:
        draw_box(painter, inset(box, box.width() * 0.2), radius, colors().surface)
