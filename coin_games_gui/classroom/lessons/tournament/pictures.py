"""Patterns, games, the pooled share and the tree, drawn large for a projector."""

from collections.abc import Sequence
from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.classroom.lessons.tournament.facts import FAVOURITE, GAMES, PAIR, pattern_names, tails_answer
from coin_games_gui.rules.coin import HEADS, TAILS
from coin_games_gui.rules.penney.odds import win_probability
from coin_games_gui.ui.drawing.axes import Axes
from coin_games_gui.ui.drawing.painting import (
    LEFT,
    draw_box,
    draw_chip,
    draw_line,
    draw_oval,
    draw_paragraph,
    draw_stroke,
    draw_text,
    square,
)
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import number, percent, tr

_PITCH, _MOST_SHOWN, _FEWEST_GAMES = 1.1, 16, 100


def draw_coins(painter: QPainter, center: QPointF, sides: str, size: float, shown: int | None = None) -> None:
    for place, side in enumerate(sides[:shown]):
        draw_chip(painter, square(center + QPointF((place - (len(sides) - 1) / 2) * size * _PITCH, 0), size), side)


def draw_game(painter: QPainter, center: QPointF, tosses: str, ink: str, time: float = 1) -> None:
    """Toss by toss, and then with the winning pattern on a band of `ink`. A long game shows only its end."""
    size, ending = 44, tosses[-_MOST_SHOWN:]
    half, pattern = len(ending) * size * _PITCH / 2, len(FAVOURITE) * size * _PITCH
    if time == 1:
        draw_box(painter, QRectF(center.x() + half - pattern - 1, center.y() - 29, pattern + 2, 58), 29, ink)
    if ending != tosses:
        draw_text(painter, square(center - QPointF(half + 22, 0), size), "…", 30, colors().text, bold=True)
    draw_coins(painter, center, ending, size, int(time * len(ending)))


class ShareChart:
    """The share of all games so far that THH won, with a point after each batch of ten games.

    `pairs` holds its wins in the batch of each pair of pupils, and `computer` in the simulated batches that follow.
    """

    def __init__(self, box: QRectF, pairs: Sequence[int], computer: Sequence[int] = ()) -> None:
        self._plot, self._box, self._pairs = box.adjusted(68, 44, -110, -56), box, len(pairs)
        self.shares = [wins / (GAMES * batch) for batch, wins in enumerate(accumulate([*pairs, *computer]), 1)]
        self._games = max(_FEWEST_GAMES, GAMES * len(self.shares))

    def place(self, games: float, share: float) -> QPointF:
        plot = self._plot
        return QPointF(plot.left() + plot.width() * games / self._games, plot.bottom() - plot.height() * share)

    def _draw_axes(self, painter: QPainter) -> None:
        palette = colors()
        levels = [(self.place(0, share).y(), percent(share)) for share in (0, 0.25, 0.5, 0.75, 1)]
        ticks = [(self.place(games, 0).x(), number(games)) for games in (0, self._games // 2, self._games)]
        axes = Axes(self._plot, 20, palette.text, bold=True)
        axes.draw_levels(painter, levels, palette.muted)
        axes.draw_foot(painter, ticks, palette.muted, 2)
        axes.draw_title(painter, tr("Games played"), palette.text)
        title = QRectF(self._box.left(), self._box.top(), self._box.width(), 26)
        draw_text(painter, title, tr("Share won by {thh} so far", **pattern_names()), 20, palette.text, LEFT)

    def draw(self, painter: QPainter, time: float = 1, added: int = 1, exact: bool = False) -> None:
        """The last `added` points, of ten games each, appear as `time` runs from 0 to 1."""
        palette = colors()
        self._draw_axes(painter)
        if exact:
            chance = win_probability(*PAIR)
            end = self.place(self._games, float(chance))
            draw_line(painter, self.place(0, float(chance)), end, palette.opponent, 3, dashed=True)
            label = QRectF(end.x() + 10, end.y() - 36, 100, 72)
            draw_paragraph(painter, label, f"{chance} =\n{percent(chance, 1)}", 26, palette.opponent, LEFT, True)
        points = [self.place(GAMES * batch, share) for batch, share in enumerate(self.shares, 1)]
        points = points[: max(0, len(points) - round(added * (1 - time)))]
        draw_stroke(painter, points[max(0, self._pairs - 1) :], palette.text, 3)
        draw_stroke(painter, points[: self._pairs], palette.you, 4)
        for point in points[: self._pairs]:
            draw_oval(painter, square(point, 12), palette.you)


def draw_tree(painter: QPainter, chances: Sequence[str], explained: bool) -> None:
    """Heads lead on to the right and tails down. `chances` are those of HHH after 0, 1 and 2 heads in a row."""
    palette, top, names = colors(), 110, pattern_names()
    for heads, chance in enumerate(chances):
        x = 70 + heads * 240
        for end, side, label in (
            (QPointF(x + 240, top), HEADS, QPointF(0, 38)),
            (QPointF(x, 326), TAILS, QPointF(50, 14)),
        ):
            middle = (QPointF(x, top) + end) / 2
            draw_line(painter, QPointF(x, top), end, palette.text, 3)
            draw_chip(painter, square(middle + QPointF(0, 14 if side == TAILS else 0), 42), side)
            draw_text(painter, square(middle + label, 50), "1/2", 24, palette.text, bold=True)
        if chance:
            draw_box(painter, node := QRectF(x - 48, top - 28, 96, 56), 14, palette.surface, palette.opponent, 3)
            draw_text(painter, node, chance, 30, palette.opponent, bold=True)
        else:
            draw_box(painter, square(QPointF(x, top), 20), 14, palette.text)
    if any(chances):
        caption = tr("The chance that {hhh} wins from here:", **names)
        draw_text(painter, QRectF(22, 30, 660, 36), caption, 26, palette.opponent, LEFT, True)
    draw_box(painter, hhh_wins := QRectF(712, top - 32, 168, 64), 14, palette.opponent)
    draw_text(painter, hhh_wins.adjusted(6, 0, -6, 0), tr("{hhh} wins", **names), 24, palette.on_seat, bold=True)
    draw_box(painter, thh_wins := QRectF(0, 320, 880, 110), 14, palette.you)
    why = tails_answer() if explained else tr("Who wins now?")
    draw_paragraph(painter, thh_wins.adjusted(60, 0, -60, 0), why, 28, palette.on_seat, bold=True)
