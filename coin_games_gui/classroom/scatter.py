"""Gelman and Nolan's plot: switches against the longest run, over a cloud of simulated coins."""

from collections.abc import Sequence
from itertools import count
from math import cos, sin, sqrt
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.rules.fake_or_real import Figures
from coin_games_gui.ui.chart import round_ticks
from coin_games_gui.ui.painting import (
    LEFT,
    RIGHT,
    draw_box,
    draw_line,
    draw_oval,
    draw_text,
    faded,
    moved,
    square,
    text_width,
)
from coin_games_gui.ui.theme import Colors
from coin_games_gui.ui.words import number, tr

_MOST_NUMBERED = 40
_GOLDEN_ANGLE = 2.4


class Dot(NamedTuple):
    number: int
    figures: Figures
    real: bool | None


def plot_title(name: str) -> str:
    return tr("{name}: switches and longest run of each sequence", name=name)


class Scatter:
    """Laid out for one area, in which `places` holds the middle of each dot."""

    def __init__(self, area: QRectF, em: float, dots: Sequence[Dot], cloud: Sequence[Figures]) -> None:
        self._area, self._em, self._dots, self._cloud = area, em, dots, cloud
        self._frame = area.adjusted(em * 4, em * 2.2, -em * 2, -em * 3.2)
        self._one_length = len({dot.figures.length for dot in dots}) == 1
        everything = [*cloud, *(dot.figures for dot in dots)]
        across = [self._switches(each) for each in everything]
        margin = max(1, (max(across) - min(across)) * 0.05)
        self._left, self._right = min(across) - margin, max(across) + margin
        runs = [each.longest_run for each in everything]
        self._bottom, self._top = max(0, min(runs) - 2), max(runs) + 1
        self.radius = em * (0.78 if len(dots) <= _MOST_NUMBERED else 0.3)
        self.places: list[QPointF] = []
        for dot in dots:
            place = self._place(self._switches(dot.figures), dot.figures.longest_run)
            self.places.append(self._clear_of_others(place) if len(dots) <= _MOST_NUMBERED else place)

    def draw(self, painter: QPainter, palette: Colors, chosen: int | None = None) -> None:
        self._draw_axes(painter, palette)
        blur, haze = Random(0), faded(palette.muted, 0.3)
        for coin in self._cloud:
            spot = self._switches(coin) + blur.uniform(-0.5, 0.5), coin.longest_run + blur.uniform(-0.42, 0.42)
            draw_oval(painter, square(self._place(*spot), self._em * 0.4), haze)
        for dot, center in zip(self._dots, self.places, strict=True):
            # A dot that has made room for another stays tied to its true place.
            exact = self._place(self._switches(dot.figures), dot.figures.longest_run)
            draw_line(painter, exact, center, palette.text, self._em / 10)
        for place in sorted(range(len(self._dots)), key=lambda place: place == chosen):
            dot, center = self._dots[place], self.places[place]
            if place == chosen:
                draw_box(painter, square(center, self.radius * 3), self.radius * 1.5, None, palette.you, self._em / 5)
            label = number(dot.number) if len(self._dots) <= _MOST_NUMBERED else ""
            _draw_dot(painter, square(center, self.radius * 2), dot.real, label, palette)
        self._draw_legend(painter, palette)

    def _clear_of_others(self, place: QPointF) -> QPointF:
        """The nearest spot at which a dot hides no other's number."""
        for attempt in count():
            angle = _GOLDEN_ANGLE * attempt
            spot = place + QPointF(cos(angle), sin(angle)) * self.radius * 0.35 * sqrt(attempt)
            if all(QLineF(spot, other).length() > self.radius * 2 for other in self.places):
                break
        return spot

    def _switches(self, figures: Figures) -> float:
        return figures.switches if self._one_length else 100 * figures.switches / max(1, figures.length - 1)

    def _place(self, switches: float, run: float) -> QPointF:
        frame = self._frame
        across, up = (
            (switches - self._left) / (self._right - self._left),
            (run - self._bottom) / (self._top - self._bottom),
        )
        return QPointF(frame.left() + across * frame.width(), frame.bottom() - up * frame.height())

    def _draw_axes(self, painter: QPainter, palette: Colors) -> None:
        em, frame = self._em, self._frame
        for run in round_ticks(self._bottom, self._top, max(2, int(frame.height() / em / 2)), 1):
            start = self._place(self._left, run)
            draw_line(painter, start, QPointF(frame.right(), start.y()), faded(palette.line, 0.6))
            label = QRectF(frame.left() - em * 2.4, start.y() - em, em * 2, em * 2)
            draw_text(painter, label, number(run), em, palette.muted, RIGHT)
        draw_line(painter, frame.bottomLeft(), frame.bottomRight(), palette.muted)
        for switches in round_ticks(max(0, self._left), self._right, max(2, int(frame.width() / em / 5)), 1):
            label = QRectF(self._place(switches, 0).x() - em * 2.5, frame.bottom() + em * 0.2, em * 5, em * 1.3)
            draw_text(painter, label, number(switches), em, palette.muted)
        title = tr("Switches") if self._one_length else tr("Switches, as a percentage of the most possible")
        below = QRectF(frame.left(), frame.bottom() + em * 1.6, frame.width(), em * 1.4)
        draw_text(painter, below, title, em * 1.1, palette.text, bold=True)
        with moved(painter, QPointF(self._area.left() + em * 0.8, frame.center().y()), degrees=-90):
            draw_text(painter, square(QPointF(), frame.height()), tr("Longest run"), em * 1.1, palette.text, bold=True)

    def _draw_legend(self, painter: QPainter, palette: Colors) -> None:
        kinds = {True: tr("Real"), False: tr("Fake"), None: tr("Truth not known")}
        present = {dot.real for dot in self._dots}
        em, left, middle = self._em, self._frame.left(), self._area.top() + self._em * 0.9
        for real, name in kinds.items():
            if real in present:
                _draw_dot(painter, square(QPointF(left + em / 2, middle), em), real, "", palette)
                draw_text(painter, QRectF(left + em * 1.4, middle - em, em * 20, em * 2), name, em, palette.text, LEFT)
                left += text_width(name, em) + em * 3
        draw_oval(painter, square(QPointF(left + em / 2, middle), em * 0.5), faded(palette.muted, 0.7))
        room = QRectF(left + em * 1.2, middle - em, self._area.right() - left - em * 1.2, em * 2)
        words = tr("{n} simulated coin|{n} simulated coins", "", len(self._cloud))
        draw_text(painter, room, words, em, palette.text, LEFT)


def _draw_dot(painter: QPainter, box: QRectF, real: bool | None, label: str, palette: Colors) -> None:
    """A gold coin, a solid square for a fake, or an empty ring."""
    side = box.width()
    if real is None:
        fill, edge, ink = palette.surface, palette.text, palette.text
    elif real:
        fill, edge, ink = palette.heads, palette.on_coin, palette.on_coin
    else:
        fill, edge, ink = palette.text, palette.surface, palette.surface
    draw_box(painter, box, side * (0.14 if real is False else 0.5), fill, edge, side / 16)
    draw_text(painter, box, label, side * 0.58, ink, bold=True)
