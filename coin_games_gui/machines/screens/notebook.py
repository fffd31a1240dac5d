"""The notebook: the machine's throws sorted into a line for each answer to a question, with a guess beside each.

The player does the thinking, so it never fills in, marks or ranks a guess.
"""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter

from coin_games_gui.machines.engine.attempt import QUIRK_HINT
from coin_games_gui.machines.engine.guesses import Guesses
from coin_games_gui.machines.engine.machine import Observation
from coin_games_gui.machines.engine.rule import PIECES, THROWS, Case, Piece, Question, Quirk, Source
from coin_games_gui.machines.engine.toolbox import Toolbox
from coin_games_gui.machines.screens.cases import CaseCard, cards_by_answer, draw_cards, draw_example
from coin_games_gui.machines.screens.wording import (
    answer_names,
    case_words,
    piece_name,
    question_name,
    quirk_sentence,
    throw_word,
)
from coin_games_gui.match.throws import THROW_ART
from coin_games_gui.ui.controls.buttons import Hotspot
from coin_games_gui.ui.drawing.art import draw_art
from coin_games_gui.ui.drawing.canvas import Board
from coin_games_gui.ui.drawing.painting import LEFT, RIGHT, draw_box, draw_paragraph, draw_text, faded, inset, square
from coin_games_gui.ui.focus import rescuing_focus
from coin_games_gui.ui.keys import BACKSPACE, ESCAPE, LEFT_KEY, RIGHT_KEY
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import tr

NOTEBOOK = QRectF(0, 0, 700, 272)
_TABS, _QUIRK, _LABEL, _SLOT, _PICKED_ROW = 38, 38, 108, 168, 66
_PIECE_KEYS, _QUIRK_KEYS = "123456789XYZ", "456"


class NotebookView(NamedTuple):
    """What the notebook shows. `told` has the parts of the rule that were revealed: any of them fixes the question."""

    toolbox: Toolbox
    guesses: Guesses
    evidence: Sequence[Observation] = ()
    coming: Case | None = None
    ringed: CaseCard | None = None
    told: Collection[int] = ()
    lights_coming_line: bool = False


class _Control(NamedTuple):
    name: str
    key: str
    box: QRectF
    action: Callable[[], object]


class Notebook(Board):
    """`picking` is the line for which the player is choosing a piece, or None while all lines are shown.

    Signals:
        pencilled(Guesses): the player changed the guesses. The owner passes them back through `show_sheet`.
    """

    pencilled = Signal(object)

    def __init__(self, sheet: NotebookView, heading: str) -> None:
        super().__init__(NOTEBOOK.width(), NOTEBOOK.height())
        self.sheet, self._heading = sheet, heading
        self.picking: int | None = None
        self._controls: list[_Control] = []
        self._spots: list[Hotspot] = []
        self.show_sheet(sheet)

    def show_sheet(self, sheet: NotebookView) -> None:
        if sheet.guesses.question is not self.sheet.guesses.question or self.picking in sheet.told:
            self.picking = None
        self.sheet = sheet
        self._controls = self._line_controls() if self.picking is None else self._piece_controls(self.picking)
        while len(self._spots) < len(self._controls):
            self._spots.append(Hotspot("", partial(self._use, len(self._spots))))
        for place, spot in enumerate(self._spots):
            control = self._controls[place] if place < len(self._controls) else None
            spot.set_label(control.name if control else "")
            spot.keys = [control.key if control else ""]
            spot.setAccessibleDescription(spot.keys[0])
            self.place(spot, control and control.box)
        self.describe(self._in_words())

    def press(self, key: str) -> bool:
        """Handle the keys that none of its buttons owns. Returns whether the key was used."""
        questions = self._questions()
        if key == ESCAPE and self.picking is not None:
            self.pick(None)
        elif key in (LEFT_KEY, RIGHT_KEY) and len(questions) > 1:
            turn = questions.index(self.sheet.guesses.question) + (1 if key == RIGHT_KEY else -1)
            self._ask(questions[turn % len(questions)])
        else:
            return False
        return True

    def pick(self, answer: int | None) -> None:
        """Show the pieces for this line, or with None close them. The keyboard focus follows, if it was here."""
        tabbing, before, self.picking = any(spot.hasFocus() for spot in self._spots), self.picking, answer
        self.show_sheet(self.sheet)
        if tabbing and answer is None and before is not None:
            self._spots[[each.key for each in self._controls].index(str(before + 1))].setFocus()
        elif tabbing:
            self._spots[0].setFocus()

    def open_first_gap(self) -> bool:
        actions = self.sheet.guesses.open_actions
        self.pick(actions.index(None) if None in actions else None)
        return self.picking is not None

    def _use(self, place: int) -> None:
        with rescuing_focus(self.parentWidget() or self):
            self._controls[place].action()

    def _ask(self, question: Question) -> None:
        self.pencilled.emit(self.sheet.guesses._replace(question=question))

    def _write(self, answer: int, piece: Piece | None) -> None:
        self.pick(None)
        self.pencilled.emit(self.sheet.guesses.with_action(self.sheet.guesses.question, answer, piece))

    def _turn_quirk(self, part: int) -> None:
        parts = list(self.sheet.guesses.quirk)
        parts[part] = THROWS[(THROWS.index(parts[part]) + 1) % 3] if parts[part] else THROWS[0]
        self.pencilled.emit(self.sheet.guesses._replace(quirk=Quirk(*parts)))

    def _questions(self) -> Sequence[Question]:
        return (self.sheet.guesses.question,) if self.sheet.told else self.sheet.toolbox.questions

    def _line_controls(self) -> list[_Control]:
        sheet, questions = self.sheet, self._questions()
        controls = [
            _Control(question_name(question), "", _tab(place), partial(self._ask, question))
            for place, question in enumerate(questions if len(questions) > 1 else ())
        ]
        names = answer_names(sheet.guesses.question)
        for answer, piece in enumerate(sheet.guesses.open_actions):
            if answer not in sheet.told:
                name = ": ".join((names[answer], piece_name(piece) if piece else tr("it…?")))
                controls.append(_Control(name, str(answer + 1), _slot(self._line(answer)), partial(self.pick, answer)))
        if sheet.toolbox.has_quirk and QUIRK_HINT not in sheet.told:
            for part, (label, throw) in enumerate(zip(_quirk_labels(), sheet.guesses.quirk, strict=True)):
                name, turn = f"{label} {throw_word(throw)}", partial(self._turn_quirk, part)
                controls.append(_Control(name, _QUIRK_KEYS[part], _quirk_slot(part), turn))
        return controls

    def _piece_controls(self, answer: int) -> list[_Control]:
        pieces = self.sheet.toolbox.pieces
        controls = []
        for place, piece in enumerate(pieces):
            key, box = _PIECE_KEYS[PIECES.index(piece)], _piece_box(place, len(pieces))
            controls.append(_Control(piece_name(piece), key, box, partial(self._write, answer, piece)))
        if self.sheet.guesses.open_actions[answer]:
            controls.append(_Control(tr("Rub out"), BACKSPACE, _tab(2), partial(self._write, answer, None)))
        return [*controls, _Control(tr("Close"), ESCAPE, _tab(3), partial(self.pick, None))]

    def _line(self, answer: int) -> QRectF:
        if self.picking is not None:
            return QRectF(8, _TABS + 2, NOTEBOOK.width() - 16, _PICKED_ROW - 4)
        room = NOTEBOOK.height() - _TABS - 4 - (_QUIRK if self.sheet.toolbox.has_quirk else 0)
        pitch = room / self.sheet.guesses.question.answers
        return QRectF(8, _TABS + answer * pitch + 2, NOTEBOOK.width() - 16, pitch - 4)

    def _cards(self) -> list[list[CaseCard]]:
        sheet = self.sheet
        return cards_by_answer(sheet.toolbox, sheet.guesses, sheet.evidence, sheet.coming, sheet.ringed)

    def _in_words(self) -> str:
        sheet, words = self.sheet, [tr("Notebook")]
        for name, seen, piece in zip(
            answer_names(sheet.guesses.question), self._cards(), sheet.guesses.open_actions, strict=True
        ):
            words.append(f"{name}: {piece_name(piece) if piece else ''}")
            for each in seen:
                case = case_words(each.case, sheet.toolbox)
                if each.throw:
                    words.append(tr("{case} Then it threw {throw}.", case=case, throw=throw_word(each.throw)))
                else:
                    words.append(tr("{case} Not tested.", case=case) if each.ringed else tr("{case} Next.", case=case))
        return "\n".join([*words, quirk_sentence(sheet.guesses.quirk)] if sheet.toolbox.has_quirk else words)

    def draw_board(self, painter: QPainter) -> None:
        palette, sheet = colors(), self.sheet
        draw_box(painter, inset(NOTEBOOK, 1), 16, palette.surface, palette.line, 1)
        for answer, seen in enumerate(self._cards()):
            if self.picking in (None, answer):
                self._draw_line(painter, answer, seen)
        if self.picking is not None:
            self._draw_pieces(painter)
            return
        self._draw_tabs(painter)
        if sheet.toolbox.has_quirk:
            self._draw_quirk(painter)

    def _draw_tabs(self, painter: QPainter) -> None:
        palette, questions = colors(), self._questions()
        draw_text(painter, QRectF(16, 5, 136, 30), self._heading, 15, palette.muted, LEFT)
        for place, question in enumerate(questions):
            chosen = question is self.sheet.guesses.question
            if len(questions) == 1:
                draw_text(painter, _tab(place), question_name(question), 15, palette.text, LEFT, True)
                return
            draw_box(painter, _tab(place), 14, palette.text if chosen else faded(palette.muted, 0.16))
            ink = palette.window if chosen else palette.text
            draw_text(painter, _tab(place).adjusted(6, 0, -6, 0), question_name(question), 15, ink, bold=True)
        draw_text(painter, _tab(len(questions)), "‹ ›", 17, palette.muted, LEFT, True)

    def _draw_line(self, painter: QPainter, answer: int, seen: Sequence[CaseCard]) -> None:
        palette, sheet, line = colors(), self.sheet, self._line(answer)
        question, piece = sheet.guesses.question, sheet.guesses.open_actions[answer]
        coming = sheet.coming if sheet.lights_coming_line else None
        by_quirk = coming and sheet.toolbox.has_quirk and sheet.guesses.quirk.applies(coming)
        lit = coming and not by_quirk and question.answer(coming) == answer
        draw_box(painter, line, 11, faded(palette.muted, 0.07), palette.prize if lit else None, 2.5)
        label = QRectF(line.left() + 9, line.top() + 2, _LABEL - 12, line.height() - 4)
        draw_paragraph(painter, label, answer_names(question)[answer], 16, palette.text, LEFT, True)
        draw_cards(painter, line.adjusted(_LABEL, 1, -_SLOT - 8, -1), seen)
        key = "" if answer in sheet.told or self.picking is not None else str(answer + 1)
        _draw_slot(painter, _slot(line), key, piece is not None, answer in sheet.told)
        _draw_piece(painter, _slot(line), piece, key, palette.ink if answer in sheet.told else palette.prize)

    def _draw_pieces(self, painter: QPainter) -> None:
        palette, pieces = colors(), self.sheet.toolbox.pieces
        draw_text(painter, QRectF(16, 5, 380, 30), tr("What does it do here?"), 17, palette.text, LEFT, True)
        for place, control in enumerate(self._controls):
            if place < len(pieces):
                draw_box(painter, control.box, 10, palette.raised, palette.line, 1.2)
                _draw_key(painter, control.box, control.key)
                draw_example(painter, QPointF(control.box.left() + 6, control.box.center().y()), pieces[place])
                draw_paragraph(painter, control.box.adjusted(74, 0, -25, 0), control.name, 15, palette.text, LEFT, True)
            else:
                draw_text(painter, control.box, control.name, 15, palette.muted, bold=True)

    def _draw_quirk(self, painter: QPainter) -> None:
        palette, sheet, told = colors(), self.sheet, QUIRK_HINT in self.sheet.told
        if sheet.lights_coming_line and sheet.coming and sheet.guesses.quirk.applies(sheet.coming):
            line = QRectF(8, NOTEBOOK.height() - _QUIRK - 4, NOTEBOOK.width() - 16, _QUIRK)
            draw_box(painter, line, 11, None, palette.prize, 2.5)
        for part, (label, throw) in enumerate(zip(_quirk_labels(), sheet.guesses.quirk, strict=True)):
            slot, width = _quirk_slot(part), 116 if part else 200
            words = QRectF(slot.left() - width - 8, slot.top(), width, slot.height())
            draw_text(painter, words, label, 16, palette.text, RIGHT, True)
            _draw_slot(painter, slot, "" if told else _QUIRK_KEYS[part], bool(throw), told)
            middle = square(slot.center() - QPointF(0 if told else 9, 0), 30)
            if throw:
                draw_art(painter, THROW_ART[throw], middle)
            else:
                draw_text(painter, middle, "?", 18, palette.prize, bold=True)


def _quirk_labels() -> tuple[str, str, str]:
    return tr("Exception: after your"), tr("against its"), tr("it throws")


def _tab(place: int) -> QRectF:
    return QRectF(156 + place * 136, 6, 130, 28)


def _slot(line: QRectF) -> QRectF:
    height = min(52, line.height() - 6)
    return QRectF(line.right() - _SLOT - 4, line.center().y() - height / 2, _SLOT, height)


def _quirk_slot(part: int) -> QRectF:
    return QRectF(226 + part * 198, NOTEBOOK.height() - _QUIRK - 1, 66, _QUIRK - 6)


def _piece_box(place: int, count: int) -> QRectF:
    top, width = _TABS + _PICKED_ROW + 2, (NOTEBOOK.width() - 10) / 3
    pitch = min(62, (NOTEBOOK.height() - top - 3) / -(-count // 3))
    return QRectF(8 + place % 3 * width, top + place // 3 * pitch, width - 6, pitch - 4)


def _draw_key(painter: QPainter, box: QRectF, key: str) -> None:
    cap = square(QPointF(box.right() - 14, box.center().y()), 18)
    draw_box(painter, cap, 5, None, faded(colors().muted, 0.6), 1)
    draw_text(painter, cap, key, 13, colors().muted, bold=True)


def _draw_slot(painter: QPainter, box: QRectF, key: str, filled: bool, revealed: bool) -> None:
    palette = colors()
    fill = palette.heads if revealed else faded(palette.heads, 0.12) if filled else None
    draw_box(painter, box, 10, fill, None if revealed else palette.prize, 1.8, dashed=not filled)
    if key:
        _draw_key(painter, box, key)


def _draw_piece(painter: QPainter, box: QRectF, piece: Piece | None, key: str, ink: str) -> None:
    words = box.adjusted(7, 0, -26 if key else -7, 0)
    if piece and piece.source is Source.NOTHING:
        draw_art(painter, THROW_ART[THROWS[piece.step]], square(QPointF(words.left() + 15, words.center().y()), 32))
        words.adjust(32, 0, 0, 0)
    draw_paragraph(painter, words, piece_name(piece) if piece else tr("it…?"), 15, ink, bold=True)
