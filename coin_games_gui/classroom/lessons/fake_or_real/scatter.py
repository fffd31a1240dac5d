"""Gelman and Nolan's plot: switches against the longest run, over a cloud of simulated coins."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.classroom.lessons.fake_or_real.analysis import shortest_comparable
from coin_games_gui.classroom.lessons.fake_or_real.axis import Axis
from coin_games_gui.rules.fake_or_real import Figures
from coin_games_gui.ui.drawing.axes import Axes
from coin_games_gui.ui.drawing.painting import (
    LEFT,
    draw_box,
    draw_line,
    draw_oval,
    draw_text,
    faded,
    inset,
    moved,
    square,
    text_width,
)
from coin_games_gui.ui.theme import Colors
from coin_games_gui.ui.words import number, tr

_MOST_NUMBERED = 40
_BESIDE = ((1.5, 0), (-1.5, 0), (0, -1.3), (0, 1.3))


class Dot(NamedTuple):
    number: int
    figures: Figures
    real: bool | None


def comparable(dots: Sequence[Dot]) -> list[Dot]:
    shortest = shortest_comparable(dot.figures.length for dot in dots)
    return [dot for dot in dots if dot.figures.length >= shortest]


def left_out_text(count: int) -> str:
    return tr("{n} sequences are too short to compare.", "", count) if count else ""


def plot_title(name: str) -> str:
    return tr("{name}: switches and longest run of each sequence", name=name)


class Scatter:
    """The plot laid out in `area`. `places` has each dot's centre, and `labels` the centre of its number, if shown."""

    def __init__(self, area: QRectF, em: float, dots: Sequence[Dot], cloud: Sequence[Figures]) -> None:
        self._area, self._em, self._dots, self._cloud = area, em, dots, cloud
        self._frame = area.adjusted(em * 4, em * 2.2, -em * 2, -em * 3.2)
        self._one_length = len({dot.figures.length for dot in dots}) == 1
        self.across = Axis([self._switches(each) for each in cloud], [self._switches(dot.figures) for dot in dots])
        self.up = Axis([each.longest_run for each in cloud], [dot.figures.longest_run for dot in dots])
        self._numbered = len(dots) <= _MOST_NUMBERED
        self._radius = em * (0.4 if self._numbered else 0.25)
        self.places = self._spread_out()
        self.labels: dict[int, QPointF] = {}
        for dot in range(len(dots) * self._numbered):
            self._label(dot)

    def draw(self, painter: QPainter, palette: Colors, chosen: int | None = None) -> None:
        self._draw_axes(painter, palette)
        em, blur, haze = self._em, Random(0), faded(palette.you, 0.7)
        for coin in self._cloud:
            spot = self._switches(coin) + blur.uniform(-0.5, 0.5), coin.longest_run + blur.uniform(-0.42, 0.42)
            draw_oval(painter, square(self._place(*spot), em * 0.28), haze)
        for dot, center in zip(self._dots, self.places, strict=True):
            _draw_dot(painter, square(center, self._radius * 2.2), dot.real, palette)
        for place, label in self.labels.items():
            draw_box(painter, square(label, em * 1.4), em / 2, palette.surface)
            draw_text(painter, square(label, em * 1.5), number(self._dots[place].number), em, palette.text, bold=True)
        if chosen is not None:
            draw_box(painter, square(self.places[chosen], em * 1.6), em, None, palette.opponent, em / 5)
        self._draw_legend(painter, palette)

    def _spread_out(self) -> list[QPointF]:
        """Dots with equal figures are stacked, close enough that they cannot be read as another run length."""
        spots = [(self._switches(dot.figures), dot.figures.longest_run) for dot in self._dots]
        equals, placed, places = Counter(spots), Counter[tuple[float, int]](), []
        band = self._frame.height() * (self.up.share(self.up.low + 1) - self.up.share(self.up.low))
        for spot in spots:
            pitch = min(self._radius * 2.2, band / equals[spot])
            places.append(self._place(*spot) + QPointF(0, pitch * (placed[spot] - (equals[spot] - 1) / 2)))
            placed[spot] += 1
        return places

    def _label(self, dot: int) -> None:
        """Place a dot's number beside it, but only where it cannot be mistaken for another dot's."""
        others = [*self.places[:dot], *self.places[dot + 1 :], *self.labels.values()]
        for across, down in _BESIDE:
            spot = self.places[dot] + QPointF(across, down) * self._em * 0.9
            clear = all(QLineF(spot, other).length() > self._em * 2 for other in others)
            if clear and inset(self._frame, self._em * 0.5).contains(spot):
                self.labels[dot] = spot
                return

    def _switches(self, figures: Figures) -> float:
        return figures.switches if self._one_length else 100 * figures.switches / max(1, figures.length - 1)

    def _place(self, switches: float, run: float) -> QPointF:
        frame = self._frame
        across, up = self.across.share(switches), self.up.share(run)
        return QPointF(frame.left() + across * frame.width(), frame.bottom() - up * frame.height())

    def _draw_axes(self, painter: QPainter, palette: Colors) -> None:
        em, frame = self._em, self._frame
        for share in self.across.breaks:
            foot = frame.bottomLeft() + QPointF(share * frame.width(), 0)
            draw_line(painter, foot, QPointF(foot.x(), frame.top()), palette.muted, dashed=True)
        for share in self.up.breaks:
            start = frame.bottomLeft() - QPointF(0, share * frame.height())
            draw_line(painter, start, QPointF(frame.right(), start.y()), palette.muted, dashed=True)
        axes = Axes(frame, em, palette.text)
        runs = self.up.ticks(max(2, int(frame.height() / em / 2)))
        switches = self.across.ticks(max(2, int(frame.width() / em / 5)))
        axes.draw_levels(painter, [(self._place(0, run).y(), number(run)) for run in runs], faded(palette.line, 0.6))
        axes.draw_foot(painter, [(self._place(each, 0).x(), number(each)) for each in switches], palette.muted)
        title = tr("Switches") if self._one_length else tr("Switches, as a percentage of the most possible")
        axes.draw_title(painter, title, palette.text, scale=1.1, bold=True)
        with moved(painter, QPointF(self._area.left() + em * 0.8, frame.center().y()), degrees=-90):
            draw_text(painter, square(QPointF(), frame.height()), tr("Longest run"), em * 1.1, palette.text, bold=True)

    def _draw_legend(self, painter: QPainter, palette: Colors) -> None:
        kinds = {True: tr("Real"), False: tr("Fake"), None: tr("Truth not known")}
        present = {dot.real for dot in self._dots}
        em, left, middle = self._em, self._frame.left(), self._area.top() + self._em * 0.9
        for real, name in kinds.items():
            if real in present:
                _draw_dot(painter, square(QPointF(left + em / 2, middle), em), real, palette)
                draw_text(painter, QRectF(left + em * 1.4, middle - em, em * 20, em * 2), name, em, palette.text, LEFT)
                left += text_width(name, em) + em * 3
        draw_oval(painter, square(QPointF(left + em / 2, middle), em * 0.5), palette.you)
        room = QRectF(left + em * 1.2, middle - em, self._area.right() - left - em * 1.2, em * 2)
        words = tr("{n} simulated coins", "", len(self._cloud))
        draw_text(painter, room, words, em, palette.text, LEFT)


def _draw_dot(painter: QPainter, box: QRectF, real: bool | None, palette: Colors) -> None:
    """A gold coin, a solid square for a fake, or an empty ring."""
    side = box.width()
    if real is None:
        fill, edge = palette.surface, palette.text
    elif real:
        fill, edge = palette.heads, palette.on_coin
    else:
        fill, edge = palette.text, palette.surface
    draw_box(painter, box, side * (0.14 if real is False else 0.5), fill, edge, side / 10)
