"""The two groups' dots, the shuffled gaps, and the pocket rule at work."""

from collections.abc import Sequence
from functools import partial
from math import ceil, floor
from statistics import fmean

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from coin_games_gui.classroom.lessons.dot_plot import DotPlot
from coin_games_gui.classroom.lessons.minds.answers import group_names
from coin_games_gui.classroom.lessons.minds.experiment import Groups
from coin_games_gui.ui.drawing.painting import (
    LEFT,
    draw_box,
    draw_chip,
    draw_line,
    draw_paragraph,
    draw_text,
    draw_tick,
    faded,
    square,
)
from coin_games_gui.ui.motion import smooth
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import number, tr

_LABELS, _COLUMNS = 200, 36
# Up to this many squares would be too small to see among 1,000 dots, so they get their own plot, of this height.
_FEW_SQUARES, _SQUARES_HEIGHT = 12, 110


class GroupPlots:
    """One above the other, on one axis. Given a shuffled `order`, the dots travel to their new groups.

    A dot keeps its look as it travels: filled if it was chosen freely, a ring if a coin made it.
    """

    def __init__(self, box: QRectF, groups: Groups, order: list[int] | None = None) -> None:
        scores, height = groups.free + groups.coin, box.height() / 2
        self._axis = range(min([16, *scores]), max([36, *scores]) + 1)
        self._rows = [QRectF(_LABELS, box.top() + height * at, box.width() - _LABELS, height - 4) for at in (0, 1)]
        self._real, self._order = groups, order or list(range(len(scores)))
        self.shown = groups.dealt(self._order)
        self._before, self._after = self._plots(groups), self._plots(self.shown)

    def _plots(self, groups: Groups) -> list[DotPlot]:
        return [DotPlot(row, values, self._axis, "") for row, values in zip(self._rows, groups, strict=True)]

    @property
    def description(self) -> str:
        named = zip(group_names().values(), self._after, strict=True)
        return " ".join(name + plot.description for name, plot in named)

    def draw(self, painter: QPainter, time: float = 1, notes: Sequence[str] = ("", ""), means: bool = False) -> None:
        palette = colors()
        for row, name, note, plot in zip(self._rows, group_names().values(), notes, self._after, strict=True):
            draw_text(painter, QRectF(0, row.top() + 18, _LABELS - 8, 32), name, 24, palette.text, LEFT, True)
            if time == 1:
                draw_paragraph(painter, QRectF(0, row.top() + 50, _LABELS - 8, 62), note, 22, palette.text, LEFT)
            plot.draw_axis(painter)
        starts, ends = ([dot for plot in plots for dot in plot.places] for plots in (self._before, self._after))
        side = min(plot.side for plot in self._before + self._after) * 0.86
        for pupil, end in zip(self._order, ends, strict=True):
            dot = square(starts[pupil] + (end - starts[pupil]) * smooth(time), side * 0.8)
            fill = palette.you if pupil < len(self._real.free) else palette.surface
            draw_box(painter, dot, side, fill, palette.you, side * 0.2)
        if means and time == 1:
            for row, plot in zip(self._rows, self._after, strict=True):
                x = plot.x_of(fmean(plot.values))
                for ink, thickness in ((palette.surface, 9), (palette.opponent, 5)):
                    draw_line(painter, QPointF(x, row.top() + 6), QPointF(x, plot.floor - 4), ink, thickness)


class GapPlot:
    """A dot for each shuffle's gap. A column begins exactly at the real gap, so the squares are those that reach it."""

    def __init__(self, box: QRectF, groups: Groups, leads: Sequence[int]) -> None:
        # What the gap gains as one right guess passes from the coin group to the free group.
        gain = 1 / len(groups.free) + 1 / len(groups.coin)
        reach = max(3, *(abs(groups.gap + lead * gain) for lead in (0, *leads)))
        leads_in_column = ceil(2 * reach / gain / _COLUMNS)
        self._box, self._gap, self._reach, self._width = box, groups.gap, floor(reach), leads_in_column * gain
        axis = range(floor(self._column(-reach)), ceil(self._column(reach)) + 1)
        columns = [lead // leads_in_column for lead in leads]
        # The blank label reserves room for the one that `draw` writes.
        plot = partial(DotPlot, axis=axis, label=" ", marked=lambda column: column >= 0)
        self.dots = plot(box, columns)
        self.layers = [self.dots]
        if len(reaching := [each for each in columns if each >= 0]) <= _FEW_SQUARES:
            low = box.adjusted(0, box.height() - _SQUARES_HEIGHT, 0, 0)
            self.layers = [plot(box, [each for each in columns if each < 0]), plot(low, reaching)]

    def _column(self, gap: float) -> float:
        return (gap - self._gap) / self._width - 0.5

    def draw(self, painter: QPainter, time: float = 1) -> None:
        palette, box, base = colors(), self._box, self.dots.floor
        edge = self.dots.x_of(-0.5)
        painter.fillRect(
            QRectF(QPointF(edge, box.top()), QPointF(box.right(), base)), QColor(faded(palette.opponent, 0.16))
        )
        draw_line(painter, QPointF(box.left(), base), QPointF(box.right(), base), palette.text, 2)
        for gap in range(-self._reach, self._reach + 1):
            if gap % ceil(self._reach / 7) == 0:
                tick = QRectF(self.dots.x_of(self._column(gap)) - 40, base + 2, 80, 26)
                draw_text(painter, tick, number(gap), 20, palette.text, bold=True)
        label = tr("Gap after a shuffle: free mean minus coin mean")
        draw_text(painter, QRectF(box.left(), base + 28, box.width(), 26), label, 20, palette.muted)
        for layer in self.layers:
            layer.draw_dots(painter, time, len(layer.places))
        draw_line(painter, QPointF(edge, box.top()), QPointF(edge, base), palette.opponent, 3)


def draw_scoring(painter: QPainter, choices: str) -> None:
    """Each choice with the pocket rule's guess under it, ticked where that is right."""
    palette = colors()
    for line, name in enumerate((tr("Choices"), tr("The Oracle guesses"))):
        draw_paragraph(painter, QRectF(0, 12 + line * 74, 180, 68), name, 24, palette.text, LEFT, True)
    for place, side in enumerate(choices):
        x = 220 + place * 69
        draw_chip(painter, square(QPointF(x, 46), 58), side)
        if place:
            guess = "T" if choices[place - 1] == "H" else "H"
            draw_chip(painter, square(QPointF(x, 120), 46), guess)
            if guess == side:
                draw_tick(painter, QPointF(x, 176), 38, palette.you)
