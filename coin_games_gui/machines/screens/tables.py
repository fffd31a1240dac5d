"""The notebook's evidence: a table for each line of the rule, with a row for what the machine did in each case."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.machines.engine.guesses import Guesses
from coin_games_gui.machines.engine.machine import Observation
from coin_games_gui.machines.engine.rule import Case, Quirk, Source
from coin_games_gui.machines.screens.tiles import case_tiles, draw_then_arrow, draw_tile
from coin_games_gui.ui.drawing.painting import draw_box, draw_line, draw_paragraph, draw_text, faded, square
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import number, tr

_HEADS, _ARROW, _NOTE, _GAP, _TALLEST_ROW = 24, 12, 26, 8, 48


class CaseRow(NamedTuple):
    """In the rounds at `places`, the machine met `case` and threw `throw`. The coming round has no throw yet."""

    case: Case
    throw: str
    places: tuple[int, ...]

    @property
    def as_quirk(self) -> Quirk:
        return Quirk(self.case.yours, self.case.its, self.throw)

    def is_set_aside(self, guesses: Guesses) -> bool:
        """Whether the player takes it for a lie, or for the exception."""
        return self.places[0] in guesses.lies or self.as_quirk in guesses.quirks


def rows_by_line(guesses: Guesses, evidence: Sequence[Observation]) -> list[list[CaseRow]]:
    """Rounds that say the same share a row, unless the machine lies, since then any one of them may be a lie."""
    toolbox, question = guesses.toolbox, guesses.question
    places: dict[tuple[Case, str, int], list[int]] = {}
    for each in evidence:
        case = toolbox.seen(each.case)._replace(phase=each.case.phase % question.period)
        places.setdefault((case, each.throw, each.place * toolbox.lies), []).append(each.place)
    rows = [CaseRow(case, throw, tuple(seen)) for (case, throw, _), seen in places.items()]
    return [[row for row in rows if question.answer(row.case) == line] for line in range(question.answers)]


class CaseTable(NamedTuple):
    """One line's rows, `across` of them side by side and `pitch` high. Each has `tiles` throws."""

    area: QRectF
    rows: Sequence[CaseRow]
    across: int
    pitch: float
    tiles: int

    @property
    def down(self) -> int:
        """How many rows it has room for, one below another."""
        return int((self.area.height() - _HEADS) / self.pitch + 1e-6)

    @property
    def overflow(self) -> int:
        """How many steps it can scroll."""
        return max(0, -(-len(self.rows) // self.across) - self.down)

    def steps_to(self, places: Collection[int]) -> int:
        """How far to scroll to bring the row of one of these rounds into view, or else the last row."""
        found = [index for index, row in enumerate(self.rows) if not {*row.places}.isdisjoint(places)]
        return min(self.overflow, found[0] // self.across) if found else self.overflow

    def boxes(self, scrolled: int) -> list[tuple[CaseRow, QRectF]]:
        width, first = (self.area.width() + _GAP - _GAP * bool(self.overflow)) / self.across, scrolled * self.across
        cell = QRectF(self.area.left(), self.area.top() + _HEADS, width - _GAP, self.pitch)
        return [
            (row, cell.translated(index % self.across * width, index // self.across * self.pitch))
            for index, row in enumerate(self.rows[first : first + self.down * self.across])
        ]

    def note_box(self, row_box: QRectF) -> QRectF:
        """Where a row's round number stands."""
        x = self._columns(row_box)[-1] + (self._step(row_box) + _NOTE) / 2
        return square(QPointF(x, row_box.center().y()), _NOTE - 3)

    def draw(self, painter: QPainter, scrolled: int, guesses: Guesses, lit: Collection[int], markable: bool) -> None:
        palette, boxes = colors(), self.boxes(scrolled)
        heads = (tr("You before").replace(" ", "\n"), tr("You"), tr("It", "the machine"), tr("Then it"))[-self.tiles :]
        inks = (palette.you, palette.you, palette.opponent, palette.opponent)[-self.tiles :]
        for _, box in boxes[: self.across]:
            for x, head, ink in zip(self._columns(box), heads, inks, strict=True):
                width = self._step(box) + (16 if head in (heads[0], heads[-1]) else 8)
                draw_paragraph(
                    painter, QRectF(x - width / 2, self.area.top() - 4, width, _HEADS + 5), head, 13, ink, bold=True
                )
        if self.across > 1:
            x = boxes[1][1].left() - _GAP / 2
            draw_line(painter, QPointF(x, self.area.top() + 4), QPointF(x, boxes[-1][1].bottom()), palette.muted)
        for row, box in boxes:
            edge = palette.prize if any(place in lit for place in row.places) else None
            if edge or row.is_set_aside(guesses):
                draw_box(painter, box, 9, faded(palette.prize, 0.2), edge, 2.5)
            self._draw_throws(painter, box, row)
            if row.places[0]:
                self._draw_note(painter, self.note_box(box), row, row.is_set_aside(guesses), markable)

    def _step(self, row_box: QRectF) -> float:
        return min(_TALLEST_ROW, self.pitch + 8, (row_box.width() - _ARROW - _NOTE) / self.tiles)

    def _columns(self, row_box: QRectF) -> list[float]:
        step = self._step(row_box)
        left = row_box.center().x() - (self.tiles * step + _ARROW + _NOTE) / 2
        return [left + (place + 0.5) * step + _ARROW * (place == self.tiles - 1) for place in range(self.tiles)]

    def _draw_throws(self, painter: QPainter, box: QRectF, row: CaseRow) -> None:
        columns, y = self._columns(box), box.center().y()
        for x, (whose, throw) in zip(columns, [*case_tiles(row.case), (Source.ITS, row.throw)], strict=True):
            draw_tile(painter, square(QPointF(x, y), min(self._step(box), self.pitch)), whose, throw)
        draw_then_arrow(painter, QPointF((columns[-2] + columns[-1]) / 2 - 5, y), 11)

    def _draw_note(self, painter: QPainter, box: QRectF, row: CaseRow, set_aside: bool, markable: bool) -> None:
        palette, repeats = colors(), len(row.places) > 1
        if set_aside or (markable and row.throw):
            draw_box(painter, box, 7, palette.heads if set_aside else palette.raised, palette.prize, 1.2)
        ink = palette.ink if set_aside else palette.muted
        draw_text(painter, box.translated(0, -5 * repeats), number(row.places[0] + 1), 13, ink, bold=markable)
        if repeats:
            draw_text(painter, box.translated(0, 6), f"×{number(len(row.places))}", 11, ink)


def lay_out(area: QRectF, lines: Sequence[Sequence[CaseRow]], tiles: int, least: float) -> list[CaseTable]:
    """Tables side by side, with rows alike in height. Rather than shrink below `least`, they wrap, and then scroll."""
    height, room = area.height() - _HEADS, int(area.width() // (tiles * least + _ARROW + _NOTE + 10))
    across = [1] * len(lines)
    for line in sorted(range(len(lines)), key=lambda line: -len(lines[line])):
        if len(lines[line]) * least > height and sum(across) < room:
            across[line] = 2
    longest = max(-(-len(rows) // count) for rows, count in zip(lines, across, strict=True))
    unit = area.width() / sum(across)
    pitch = max(least, min(_TALLEST_ROW, height / max(1, longest), (unit - _ARROW - _NOTE - 10) / tiles + 2))
    return [
        CaseTable(
            QRectF(area.left() + sum(across[:line]) * unit + 3, area.top(), count * unit - 11, area.height()),
            rows,
            count,
            pitch,
            tiles,
        )
        for line, (rows, count) in enumerate(zip(lines, across, strict=True))
    ]
