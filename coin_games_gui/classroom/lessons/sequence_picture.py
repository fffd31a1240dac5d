"""Draws a whole sequence, with each run as one bar and the longest ringed."""

import re
from functools import lru_cache
from math import ceil, sqrt

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from coin_games_gui.rules.coin import HEADS, TAILS
from coin_games_gui.ui.drawing.painting import draw_box, draw_text, inset
from coin_games_gui.ui.theme import Colors, colors
from coin_games_gui.ui.words import coin_letters

_RUNS = re.compile(f"{HEADS}+|{TAILS}+")
_LINE_PITCH = 1.2
_MOST_LETTERED, _MOST_BARRED = 600, 2000


class TossGrid:
    """The largest cells, in lines of a multiple of five, that fit so many tosses into the box."""

    def __init__(self, box: QRectF, slots: int) -> None:
        def side(across: int) -> float:
            return min(box.width() / across, box.height() / ceil(slots / across) / _LINE_PITCH)

        self.across = max(range(10, 205, 5), key=side)
        self.side = side(self.across)
        size = QPointF(min(slots, self.across), ceil(slots / self.across) * _LINE_PITCH) * self.side
        self._corner = box.center() - size / 2 + QPointF(0, self.side * (_LINE_PITCH - 1) / 2)

    def cells(self, first: int, count: int = 1) -> QRectF:
        line, place = divmod(first, self.across)
        box = QRectF(place * self.side, line * self.side * _LINE_PITCH, count * self.side, self.side)
        return box.translated(self._corner)


def draw_sequence(painter: QPainter, box: QRectF, tosses: str, share_shown: float = 1, ringed: bool = True) -> None:
    if len(tosses) > _MOST_BARRED:
        painter.drawImage(box, _bitmap(tosses, round(box.width() / box.height(), 1), colors()))
    else:
        _draw_runs(painter, TossGrid(box, len(tosses)), tosses, ceil(len(tosses) * share_shown), ringed)


def _draw_runs(painter: QPainter, grid: TossGrid, tosses: str, shown: int, ringed: bool) -> None:
    runs, side, palette = [run.span() for run in _RUNS.finditer(tosses)], grid.side, colors()
    longest = max(runs, key=lambda run: run[1] - run[0]) if ringed and shown == len(tosses) else None
    for start, end in runs:
        fill, first = palette.heads if tosses[start] == HEADS else palette.tails, start
        while first < min(end, shown):
            last = min(end, shown, (first // grid.across + 1) * grid.across)
            room = grid.cells(first, last - first)
            # A run that goes on in another line is cut off square.
            before, after = -side * (first > start), side * (last < end)
            bar = inset(room.adjusted(before, 0, after, 0), side * 0.05)
            painter.save()
            painter.setClipRect(room.adjusted(0 if before else -side, -side, 0 if after else side, side))
            if (start, end) == longest:
                draw_box(painter, inset(bar, -side * 0.05), side / 2, palette.surface, palette.text, side * 0.09)
                bar = inset(bar, side * 0.05)
            draw_box(painter, bar, bar.height() / 2, fill, QColor(fill).darker(135).name(), side / 30)
            painter.restore()
            first = last
    if len(tosses) <= _MOST_LETTERED:
        for place, letter in enumerate(coin_letters(tosses[:shown])):
            draw_text(painter, grid.cells(place), letter, side * 0.78, palette.on_coin, bold=True)


@lru_cache(maxsize=2)
def _bitmap(tosses: str, shape: float, palette: Colors) -> QImage:
    across = ceil(sqrt(len(tosses) * shape))
    lines = ceil(len(tosses) / across)
    dots = tosses.encode().translate(bytes.maketrans((HEADS + TAILS).encode(), b"\1\2")).ljust(across * lines, b"\0")
    image = QImage(dots, across, lines, across, QImage.Format.Format_Indexed8).copy()
    image.setColorTable([QColor(ink).rgb() for ink in (palette.surface, palette.heads, palette.line)])
    return image.convertToFormat(QImage.Format.Format_RGB32)
