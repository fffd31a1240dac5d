"""Reads the tosses in a sequence's cells, and leaves out whole any sequence that is unclear."""

import re
import unicodedata

from coin_games_gui.classroom.reading.entries import LONGEST_NAME, TossSequence
from coin_games_gui.classroom.reading.facts import Doubt, Problem, SheetNote, SheetNotes
from coin_games_gui.classroom.reading.layouts import Cell, SequenceCells
from coin_games_gui.classroom.reading.lines import SheetLine
from coin_games_gui.classroom.reading.spelling import LONG, SHORT, WHOLE, WORD, Spelling, damage_in, is_missing
from coin_games_gui.classroom.reading.tables import Table
from coin_games_gui.classroom.reading.vocabulary import answer_in, meaning_of_yes, yes_or_no

_ROUNDED = re.compile("1[01]{14}0{3,}")


def gather(found: SequenceCells, table: Table, real_phrase: str | None, notes: SheetNotes) -> TossSequence | None:
    spelling = table.spelling
    name = re.sub(r"[\n\t\xa0]", " ", unicodedata.normalize("NFC", found.name)).removesuffix(":")
    words, said = _words_of(found.cells, spelling)
    if not words:
        if name:
            notes.add(SheetNote(Problem.NO_TOSSES, found.row.number, name))
        return None
    if len(name) > LONGEST_NAME:
        notes.add(SheetNote(Problem.LONG_NAME, found.row.number, name))
        return None
    if problem := _damage(found.cells) or _slip(words, spelling) or _likely_total(words, found.cells, spelling):
        notes.add(problem._replace(owner=name))
        return None
    for doubt in _doubts(name, words, found.cells):
        notes.add(doubt)
    given = _answer_in_row(found.row, table, real_phrase, notes) if table.answers else answer_in(table.caption.answer)
    real = next((each for each in (found.real, said, given) if each is not None), None)
    tosses = "".join(each.sides for word in words if (each := spelling.word(word.text)))
    return TossSequence(name or found.stand_in, tosses, real)


def _note(cause: Problem | Doubt, cell: Cell) -> SheetNote:
    return SheetNote(cause, cell.line, cell.text, cell.column)


def _words_of(cells: list[Cell], spelling: Spelling) -> tuple[list[Cell], bool | None]:
    """Each word with its place, and the true answer if a last word gives it."""
    words: list[Cell] = []
    for cell in cells:
        if cell.text.isalnum():
            words.append(cell)
        elif not is_missing(cell.text):
            words += (Cell(cell.line, cell.column, word) for word in WORD.findall(cell.text))
    words = [word for word in words if not is_missing(word.text)]
    if len(words) > 1 and not spelling.word(words[-1].text) and (said := answer_in(words[-1].text)) is not None:
        return words[:-1], said
    return words, None


def _damage(cells: list[Cell]) -> SheetNote | None:
    damaged = (cell._replace(text=text) for cell in cells if len(cell.text) > SHORT and (text := damage_in(cell.text)))
    return next((_note(Problem.DAMAGED, cell) for cell in damaged), None)


def _slip(words: list[Cell], spelling: Spelling) -> SheetNote | None:
    first = spelling.word(words[0].text)
    for word in words:
        if (tosses := spelling.word(word.text)) is None or first is None:
            return spelling.fault_in(word.text, word.line, word.column)
        if tosses.alphabet != first.alphabet:
            return _note(Problem.MIXED, word)
    return None


def _likely_total(words: list[Cell], cells: list[Cell], spelling: Spelling) -> SheetNote | None:
    """A 10 among single tosses, or an 11 in a cell of its own after a whole string."""
    longer = [word for word in words if spelling.count(word.text) > 1]
    if words[0].line != words[-1].line:
        return _note(Problem.MAY_BE_A_TOTAL, longer[0]) if 0 < len(longer) * 2 < len(words) else None
    if len(longer) == 1 and len(words) > LONG:
        return _note(Problem.MAY_BE_A_TOTAL, longer[0])
    sizes = [size for cell in cells if (size := spelling.count(cell.text))]
    return _note(Problem.MAY_BE_A_TOTAL, words[-1]) if len(sizes) == 2 and sizes[0] > LONG >= 2 * sizes[1] else None


def _doubts(name: str, words: list[Cell], cells: list[Cell]) -> list[SheetNote]:
    doubts = [_note(Doubt.ROUNDED, word) for word in words if len(word.text) > LONG and _ROUNDED.fullmatch(word.text)]
    last = next(place for place in reversed(range(len(cells))) if not is_missing(cells[place].text))
    doubts += [_note(Doubt.GAP, cell) for cell in cells[:last] if is_missing(cell.text)][:1]
    if len(words) == 2 and min(len(word.text) for word in words) >= WHOLE and " " in cells[0].text:
        doubts.append(_note(Doubt.JOINED, words[1]))
    if "\ufffd" in name:
        doubts.append(SheetNote(Doubt.GARBLED, words[0].line, name))
    return doubts


def _answer_in_row(row: SheetLine, table: Table, real_phrase: str | None, notes: SheetNotes) -> bool | None:
    column = next((each for each in table.answers if not is_missing(row.cell(each.place))), None)
    if column is None:
        return None
    cell = Cell(row.number, row.left + column.place, row.cell(column.place))
    if real_phrase:
        return cell.text == real_phrase
    said, ticked, yes = answer_in(cell.text), yes_or_no(cell.text), meaning_of_yes(column.title)
    if ticked is not None and (said is None or yes is not None):
        if yes is None:
            notes.add(_note(Doubt.YES_MEANS_REAL, cell))
        return ticked == (yes is not False)
    if said is None:
        notes.add(_note(Doubt.UNKNOWN_ANSWER, cell))
    return said
