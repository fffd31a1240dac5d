"""Reads the tosses in the cells that a layout names, and leaves out whole any sequence that is unclear."""

import re
import unicodedata

from coin_games_gui.classroom.reading.entries import LONGEST_NAME, MOST_SEQUENCES, MOST_TOSSES, TossSequence
from coin_games_gui.classroom.reading.facts import (
    Doubt,
    Failure,
    Layout,
    Problem,
    Role,
    SheetError,
    SheetNote,
    SheetNotes,
    StandIns,
)
from coin_games_gui.classroom.reading.layouts import Cell, SequenceCells, pupils_without_tosses, read_table
from coin_games_gui.classroom.reading.lines import SheetLine
from coin_games_gui.classroom.reading.numbering import number_in
from coin_games_gui.classroom.reading.spelling import LONG, SHORT, WHOLE, WORD, Spelling, damage_in, is_missing
from coin_games_gui.classroom.reading.tables import SheetTable, is_line_of_answers
from coin_games_gui.classroom.reading.vocabulary import EXAMPLE_OR_SUMMARY, answer_in, meaning_of_yes, plain, yes_or_no

_ROUNDED = re.compile("1[01]{14}0{3,}")


def gather_tables(
    tables: list[SheetTable], ways: list[Layout], stand_ins: StandIns, real_phrase: str | None, notes: SheetNotes
) -> list[TossSequence]:
    """A later table may carry on a pupil's sequence, as from toss 51; or copy it, as for a chart."""
    entries: list[TossSequence] = []
    for table, layout in zip(tables, ways, strict=True):
        earlier = {entry.name: place for place, entry in enumerate(entries)}
        for count, found in enumerate(read_table(table, layout, stand_ins)):
            # Those that are left out count too, in the end, so that a hopeless layout is soon given up.
            if count > 10 * MOST_SEQUENCES:
                raise SheetError(Failure.TOO_MANY_SEQUENCES)
            if EXAMPLE_OR_SUMMARY.fullmatch(plain(found.name)):
                notes.add(SheetNote(Doubt.SKIPPED, found.row.number, found.name))
                continue
            if (entry := _gather(found, table, real_phrase, notes)) is None:
                continue
            before = entries[earlier[entry.name]].tosses if entry.name in earlier else ""
            if before and _first_number(table, layout) == len(before) + 1:
                entries[earlier[entry.name]] = entry._replace(tosses=before + entry.tosses)
            elif before == entry.tosses and len(before) > LONG:
                notes.add(SheetNote(Doubt.COPY, found.row.number, entry.name))
            else:
                entries.append(entry)
            if len(entries) > MOST_SEQUENCES:
                raise SheetError(Failure.TOO_MANY_SEQUENCES)
        _note_skipped_lines(table, layout, notes)
    if sum(len(entry.tosses) for entry in entries) > MOST_TOSSES:
        raise SheetError(Failure.TOO_MANY_TOSSES)
    return entries


def _first_number(table: SheetTable, layout: Layout) -> int | None:
    """That of the table's first toss."""
    counts = "".join(each.cells[0] for each in table.having(Role.DERIVED)[:1] if each.cells)
    return number_in(counts if layout is Layout.COLUMNS else table.tosses[0].title)


def _note_skipped_lines(table: SheetTable, layout: Layout, notes: SheetNotes) -> None:
    pupils = {line.number for line in pupils_without_tosses(table) if layout is Layout.ROWS}
    for line in table.other_lines:
        text = " ".join(line.cells[:20])
        is_caption = table.caption.name and table.caption.name in text and layout is not Layout.ROWS
        if not (line.number in pupils or is_caption or is_line_of_answers(line)):
            notes.add(SheetNote(Doubt.SKIPPED, line.number, text))


def _gather(found: SequenceCells, table: SheetTable, real_phrase: str | None, notes: SheetNotes) -> TossSequence | None:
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


def _answer_in_row(row: SheetLine, table: SheetTable, real_phrase: str | None, notes: SheetNotes) -> bool | None:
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
