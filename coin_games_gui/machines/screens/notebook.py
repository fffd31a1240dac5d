"""The notebook: the machine's throws, sorted into a table for each answer to a question, and the player's marks.

The player does the thinking, so it never judges or ranks a mark.
"""

from collections.abc import Collection, Hashable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QPainter, QResizeEvent, QWheelEvent

from coin_games_gui.machines.engine.guesses import Guesses
from coin_games_gui.machines.engine.machine import Observation
from coin_games_gui.machines.engine.rule import THROWS, Question, Quirk, Source
from coin_games_gui.machines.engine.standing import FailedCall
from coin_games_gui.machines.screens.controls import Control, ControlBoard, draw_key, scroller
from coin_games_gui.machines.screens.palette import CLOSE_RIVAL, PALETTE, draw_pieces, draw_rival, piece_controls
from coin_games_gui.machines.screens.tables import CaseRow, CaseTable, lay_out, rows_by_line
from coin_games_gui.machines.screens.tiles import draw_candidates, draw_piece, draw_tile
from coin_games_gui.machines.screens.wording import (
    answer_names,
    either,
    evidence_sentence,
    piece_name,
    question_name,
    quirk_sentence,
    rule_sentences,
    short_name,
    throw_word,
)
from coin_games_gui.ui.controls.basic import announce
from coin_games_gui.ui.drawing.painting import LEFT, RIGHT, draw_box, draw_line, draw_text, faded, inset, square
from coin_games_gui.ui.keys import ESCAPE, LEFT_KEY, RIGHT_KEY
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import tr

NOTEBOOK = QRectF(0, 0, 936, 352)
_LINES = QRectF(8, 40, PALETTE.left() - 18, 306)
_TITLE, _SLOT, _QUIRK = 24, 54, 40
_MOST_LINES, _MOST_CANDIDATES = 4, 4
# A row is never lower than these: the first in the notebook's own units, and the second on the screen.
# The zoom is that of the smallest window, for use before the notebook has a size.
_LEAST_ROW, _LEAST_ROW_PX, _LEAST_ZOOM = 26, 26, 0.7
_QUIRK_KEYS, _SORT_KEY = "XYZ", "Q"


class NotebookView(NamedTuple):
    """What the notebook shows. The coming round is an observation with no throw. `lit` has places of rounds."""

    guesses: Guesses
    questions: Sequence[Question]
    evidence: Sequence[Observation] = ()
    lit: Collection[int] = ()


class Notebook(ControlBoard):
    """`line` is the selected one. While `rivalry` holds a call, its rival is shown in place of the pieces.

    Signals:
        pencilled(Guesses): the player changed the marks. The owner passes them back through `show_sheet`.
    """

    pencilled = Signal(object)

    def __init__(self, sheet: NotebookView, heading: str, advice: str) -> None:
        super().__init__(NOTEBOOK)
        self.sheet, self._heading, self._advice = sheet, heading, advice
        self.line, self.tables = 0, list[CaseTable]()
        self.rivalry: FailedCall | None = None
        self.scrollers = [scroller(Qt.Orientation.Vertical, tr("More rows"), self._refresh) for _ in range(_MOST_LINES)]
        self.show_sheet(sheet)

    def show_sheet(self, sheet: NotebookView) -> None:
        lit_anew, self.sheet, guesses = sheet.lit != self.sheet.lit, sheet, sheet.guesses
        self.line = min(self.line, guesses.question.answers - 1)
        area = _LINES.adjusted(0, _TITLE, 0, -_SLOT - 4 - _QUIRK * guesses.toolbox.has_quirk)
        least = max(_LEAST_ROW, _LEAST_ROW_PX / max(_LEAST_ZOOM, self.to_widget.m22()))
        before, lines = self.tables, rows_by_line(guesses, sheet.evidence)
        self.tables = lay_out(area, lines, guesses.toolbox.warm_up + 2, least)
        for line, bar in enumerate(self.scrollers):
            table = self.tables[line] if line < len(self.tables) else None
            self.place(bar, table.area.adjusted(table.area.width() - 8, 22, 4, 0) if table and table.overflow else None)
            if table and (lit_anew or table not in before):
                with QSignalBlocker(bar):
                    bar.setMaximum(table.overflow)
                    bar.setPageStep(table.down)
                    bar.setValue(table.steps_to(sheet.lit))
        self._refresh()

    def select(self, line: int) -> None:
        self.line, self.rivalry = line % self.sheet.guesses.question.answers, None
        self._refresh()

    def press(self, key: str) -> bool:
        """Handle the keys that none of its buttons owns. Returns whether the key was used."""
        questions, guesses = self.sheet.questions, self.sheet.guesses
        if key in (LEFT_KEY, RIGHT_KEY):
            self.select(self.line + (1 if key == RIGHT_KEY else -1))
            announce(self, self._line_in_words(self.line))
        elif key == ESCAPE and self.rivalry:
            self.select(self.line)
        elif key == _SORT_KEY and len(questions) > 1:
            self._sort_by(questions[(questions.index(guesses.question) + 1) % len(questions)])
        else:
            return False
        return True

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.show_sheet(self.sheet)

    def wheelEvent(self, event: QWheelEvent) -> None:
        for table, bar in zip(self.tables, self.scrollers, strict=False):
            if table.area.contains(self.to_widget.inverted()[0].map(event.position())):
                bar.event(event)

    def _refresh(self) -> None:
        guesses, questions = self.sheet.guesses, self.sheet.questions
        controls: dict[Hashable, Control] = {
            question: Control(self._tab_in_words(question), _tab(place), partial(self._sort_by, question))
            for place, question in enumerate(questions if len(questions) > 1 else ())
        }
        for line, table in enumerate(self.tables):
            controls["line", line] = Control(self._line_in_words(line), self._column(line), partial(self.select, line))
            for row, box in table.boxes(self.scrollers[line].value()) if self._rows_can_be_marked() else ():
                if row.throw:
                    spot, toggle = inset(table.note_box(box), -2), partial(self._set_aside, row)
                    controls[row.places[0]] = Control(self._row_in_words(row), spot, toggle)
        for part, label in enumerate(_quirk_labels() if guesses.toolbox.has_quirk else ()):
            name, turn = f"{label} {throw_word(guesses.quirk[part])}", partial(self._turn_quirk, part)
            controls["quirk", part] = Control(name, _quirk_slot(part), turn, _QUIRK_KEYS[part])
        if self.rivalry:
            controls["close"] = Control(tr("Close"), CLOSE_RIVAL, partial(self.select, self.line))
        else:
            controls |= piece_controls(guesses, self.line, self.pencilled.emit)
        self.set_controls(controls)
        for bar in self.scrollers:
            bar.raise_()
        self.describe(self._in_words())

    def _rows_can_be_marked(self) -> bool:
        """The builder's rows are only examples, and belong to no round."""
        toolbox = self.sheet.guesses.toolbox
        return (toolbox.has_quirk or toolbox.lies) and any(each.place for each in self.sheet.evidence)

    def _sort_by(self, question: Question) -> None:
        """Choosing the selected question again crosses it out, or brings it back."""
        guesses = self.sheet.guesses
        if question is guesses.question:
            self.pencilled.emit(guesses._replace(crossed_questions=guesses.crossed_questions ^ {question}))
        else:
            self.line = 0
            self.pencilled.emit(guesses._replace(question=question))
        announce(self, self._tab_in_words(question))

    def _tab_in_words(self, question: Question) -> str:
        crossed = question in self.sheet.guesses.crossed_questions
        return ": ".join((question_name(question), tr("crossed out"))) if crossed else question_name(question)

    def _set_aside(self, row: CaseRow) -> None:
        guesses = self.sheet.guesses
        if guesses.toolbox.lies:
            self.pencilled.emit(guesses._replace(lies=guesses.lies ^ {row.places[0]}))
        else:
            self.pencilled.emit(guesses.with_quirk_toggled(row.as_quirk))

    def _turn_quirk(self, part: int) -> None:
        parts = list(self.sheet.guesses.quirk)
        parts[part] = THROWS[(THROWS.index(parts[part]) + 1) % 3] if parts[part] else THROWS[0]
        self.pencilled.emit(self.sheet.guesses._replace(quirk=Quirk(*parts)))

    def _column(self, line: int) -> QRectF:
        return self.tables[line].area.adjusted(-3, -_TITLE, 3, _SLOT + 4)

    def _line_in_words(self, line: int) -> str:
        guesses = self.sheet.guesses
        return f"{answer_names(guesses.question)[line]}: {either([*map(piece_name, guesses.pieces(line))]) or '?'}"

    def _row_in_words(self, row: CaseRow) -> str:
        words = evidence_sentence(row.case, row.throw)
        if row.places[-1]:
            words = tr("Round {round}: {row}", round=row.places[-1] + 1, row=words)
        return tr("{row} Marked as suspect.", row=words) if row.is_set_aside(self.sheet.guesses) else words

    def _in_words(self) -> str:
        words = [tr("Notebook")]
        for line, table in enumerate(self.tables):
            words += [self._line_in_words(line), *map(self._row_in_words, table.rows)]
        if self.sheet.guesses.toolbox.has_quirk:
            words.append(quirk_sentence(self.sheet.guesses.quirk))
        if self.rivalry and self.rivalry.rival:
            words += [tr("The rival rule"), *rule_sentences(self.rivalry.rival)]
        return "\n".join(words)

    def draw_board(self, painter: QPainter) -> None:
        palette, guesses = colors(), self.sheet.guesses
        draw_box(painter, inset(NOTEBOOK, 1), 16, palette.surface, palette.line, 1)
        self._draw_tabs(painter)
        for line in range(len(self.tables)):
            self._draw_line(painter, line)
        if guesses.toolbox.has_quirk:
            self._draw_quirk(painter)
        if self.rivalry and self.rivalry.rival:
            draw_rival(painter, self.rivalry.rival, self.rivalry.rule)
        else:
            draw_pieces(painter, guesses, self.line, self._advice)

    def _draw_tabs(self, painter: QPainter) -> None:
        palette, questions = colors(), self.sheet.questions
        draw_text(painter, QRectF(16, 5, 150, 30), self._heading, 15, palette.muted, LEFT)
        if len(questions) == 1:
            draw_text(painter, _tab(0), question_name(questions[0]), 15, palette.text, LEFT, True)
            return
        for place, question in enumerate(questions):
            chosen = question is self.sheet.guesses.question
            draw_box(painter, _tab(place), 14, palette.text if chosen else faded(palette.muted, 0.16))
            ink = palette.window if chosen else palette.text
            draw_text(painter, _tab(place).adjusted(6, 0, -6, 0), question_name(question), 15, ink, bold=True)
            if question in self.sheet.guesses.crossed_questions:
                draw_line(
                    painter, _tab(place).bottomLeft() + QPointF(8, -7), _tab(place).topRight() - QPointF(8, -7), ink, 2
                )
        draw_key(painter, _tab(len(questions)).topLeft() + QPointF(10, 14), _SORT_KEY)

    def _draw_line(self, painter: QPainter, line: int) -> None:
        palette, guesses, column = colors(), self.sheet.guesses, self._column(line)
        chosen = line == self.line and not self.rivalry
        fill = faded(palette.you if chosen else palette.muted, 0.08)
        draw_box(painter, column, 12, fill, palette.you if chosen else None, 2)
        title = QRectF(column.left() + 6, column.top() + 2, column.width() - 12, _TITLE - 4)
        draw_text(painter, title, answer_names(guesses.question)[line], 16, palette.text, bold=True)
        self.tables[line].draw(
            painter, self.scrollers[line].value(), guesses, self.sheet.lit, self._rows_can_be_marked()
        )
        slot = QRectF(column.left() + 4, column.bottom() - _SLOT - 3, column.width() - 8, _SLOT)
        pieces = guesses.pieces(line)
        draw_box(
            painter, slot, 10, faded(palette.heads, 0.12 * bool(pieces)), palette.prize, 1.8, dashed=len(pieces) != 1
        )
        if len(pieces) == 1:
            draw_piece(
                painter, slot.adjusted(6, 0, -3, 0), pieces[0], short_name(pieces[0]) if slot.width() < 160 else ""
            )
        elif 1 < len(pieces) <= _MOST_CANDIDATES:
            draw_candidates(painter, slot, pieces)
        else:
            words = tr("{n} pieces left", "", len(pieces)) if pieces else tr("it…?")
            draw_text(painter, inset(slot, 4), words, 16, palette.prize, bold=True)

    def _draw_quirk(self, painter: QPainter) -> None:
        labels, count = list(_quirk_labels()), len(self.sheet.guesses.quirks)
        if count > 1:
            labels[0] = tr("One of {count}: after your", count=count)
        for part, (label, throw) in enumerate(zip(labels, self.sheet.guesses.quirk, strict=True)):
            slot, width = _quirk_slot(part), 104 if part else 184
            words = QRectF(slot.left() - width - 6, slot.top(), width, slot.height())
            draw_text(painter, words, label, 16, colors().text, RIGHT, True)
            draw_box(painter, slot, 9, None, colors().prize, 1.8, dashed=not throw)
            tile = square(slot.center() - QPointF(11, 0), 32)
            draw_tile(painter, tile, Source.ITS if part else Source.YOURS, throw)
            draw_key(painter, slot.center() + QPointF(18, 0), _QUIRK_KEYS[part])


def _quirk_labels() -> tuple[str, str, str]:
    return tr("Exception: after your"), tr("against its"), tr("it throws")


def _tab(place: int) -> QRectF:
    return QRectF(170 + place * 142, 6, 136, 28)


def _quirk_slot(part: int) -> QRectF:
    return QRectF(200 + part * 178, _LINES.bottom() - _QUIRK + 4, 64, _QUIRK - 4)
