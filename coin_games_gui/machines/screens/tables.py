"""The notebook's evidence: a table for each line of the rule, with a row for what the machine did in each case."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.machines.engine.guesses import Guesses
from coin_games_gui.machines.engine.machine import Observation
from coin_games_gui.machines.engine.rule import Case, Source
from coin_games_gui.machines.screens.tiles import case_tiles, draw_then_arrow, draw_tile
from coin_games_gui.ui.drawing.painting import draw_box, draw_paragraph, draw_text, faded, square
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import number, tr

_HEADS, _ARROW, _NOTE = 24, 14, 26
# Rows never get smaller than this: they wrap into a second table, or scroll.
LEAST_PITCH, _MOST_PITCH = 32, 48


class Row(NamedTuple):
    """In the rounds at `places`, the machine met `case` and threw `throw`. The coming round has no throw yet."""

    case: Case
    throw: str
    places: tuple[int, ...]


def rows_by_line(guesses: Guesses, evidence: Sequence[Observation]) -> list[list[Row]]:
    """Rounds that say the same share a row, unless the machine lies, since then any one of them may be a lie."""
    toolbox, question = guesses.toolbox, guesses.question
    places: dict[tuple[Case, str, int], list[int]] = {}
    for each in evidence:
        case = toolbox.seen(each.case)._replace(phase=each.case.phase % question.period)
        places.setdefault((case, each.throw, each.place * toolbox.lies), []).append(each.place)
    rows = [Row(case, throw, tuple(seen)) for (case, throw, _), seen in places.items()]
    return [[row for row in rows if question.answer(row.case) == line] for line in range(question.answers)]


class Table:
    """Lays out one line's rows in `area`. Tables side by side have like rows if given the same `longest`."""

    def __init__(self, area: QRectF, rows: Sequence[Row], longest: int, tiles: int) -> None:
        self._area, self.rows = area, rows
        height, narrowest = area.height() - _HEADS, (tiles + 1) * (LEAST_PITCH - 1) + _ARROW + _NOTE / 2
        self._down = int(height // LEAST_PITCH)
        self._across = 2 if longest > self._down and area.width() >= 2 * narrowest else 1
        self._width = area.width() / self._across
        self._step = min(_MOST_PITCH, (self._width - _ARROW - _NOTE / 2) / (tiles + 1))
        self._pitch = max(LEAST_PITCH, min(self._step, height / max(1, -(-longest // self._across))))
        self._step, self._tiles = min(self._step, self._pitch + 6), tiles

    @property
    def overflow(self) -> int:
        """How many steps it can scroll."""
        return max(0, -(-len(self.rows) // self._across) - self._down)

    def steps_to(self, place: int) -> int:
        """How far to scroll so that the row of this round is in view."""
        found = (index for index, row in enumerate(self.rows) if place in row.places)
        return max(0, next(found, 0) // self._across + 1 - self._down)

    def boxes(self, scrolled: int) -> list[tuple[Row, QRectF]]:
        first = min(scrolled, self.overflow) * self._across
        corner = self._area.topLeft() + QPointF(0, _HEADS)
        cell = QRectF(corner.x(), corner.y(), self._width, self._pitch)
        return [
            (row, cell.translated(index % self._across * self._width, index // self._across * self._pitch))
            for index, row in enumerate(self.rows[first : first + self._down * self._across])
        ]

    def draw(self, painter: QPainter, scrolled: int, guesses: Guesses, lit: Collection[int]) -> None:
        palette = colors()
        heads = (tr("You before"), tr("You"), tr("It", "the machine"), tr("Then it"))[-self._tiles - 1 :]
        inks = (palette.you, palette.you, palette.opponent, palette.opponent)[-self._tiles - 1 :]
        for across in range(min(self._across, len(self.rows))):
            for x, head, ink in zip(self._columns(self._area.left() + across * self._width), heads, inks, strict=True):
                box = QRectF(x - self._step / 2 - 4, self._area.top() - 4, self._step + 8, _HEADS + 5)
                draw_paragraph(painter, box, head, 13, ink, bold=True)
        for row, box in self.boxes(scrolled):
            self._draw_row(painter, box, row, guesses, any(place in lit for place in row.places))

    def _columns(self, left: float) -> list[float]:
        spare = self._width - (self._tiles + 1) * self._step - _ARROW - _NOTE
        middles = [left + max(0, spare / 2) + (place + 0.5) * self._step for place in range(self._tiles + 1)]
        return [*middles[:-1], middles[-1] + _ARROW]

    def _draw_row(self, painter: QPainter, box: QRectF, row: Row, guesses: Guesses, lit: bool) -> None:
        palette, y, side = colors(), box.center().y(), min(self._step, self._pitch) - 1
        columns, set_aside = self._columns(box.left()), is_set_aside(row, guesses)
        if lit or set_aside:
            draw_box(painter, box, 9, faded(palette.prize, 0.16), palette.prize, 2.5 if lit else 1.4, dashed=not lit)
        for x, (whose, throw) in zip(columns, [*case_tiles(row.case), (Source.ITS, row.throw)], strict=True):
            draw_tile(painter, square(QPointF(x, y), side), whose, throw)
        draw_then_arrow(painter, QPointF((columns[-2] + columns[-1]) / 2 - 5, y), 11)
        note = QRectF(columns[-1] + side / 2, y - 9, min(_NOTE, box.right() - columns[-1] - side / 2), 18)
        if set_aside:
            draw_text(painter, note, tr("lie") if guesses.toolbox.lies else "!", 14, palette.prize, bold=True)
        elif row.places[-1]:
            draw_text(painter, note, number(row.places[-1] + 1), 13, palette.muted)


def is_set_aside(row: Row, guesses: Guesses) -> bool:
    """Whether the player takes the row for a lie, or for the exception."""
    return row.places[-1] in guesses.lies or (bool(row.throw) and guesses.quirk == (*row.case[:2], row.throw))
