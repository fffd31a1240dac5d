"""Reads one sheet: finds its tables, and takes the layout that fits each, or says what must be asked."""

from dataclasses import dataclass, field
from typing import NamedTuple

from coin_games_gui.classroom.reading import checks
from coin_games_gui.classroom.reading.chat import read_chat
from coin_games_gui.classroom.reading.cutting import find_tables, selected_table
from coin_games_gui.classroom.reading.entries import TossSequence
from coin_games_gui.classroom.reading.facts import (
    Corrections,
    Doubt,
    Failure,
    Layout,
    Role,
    SheetError,
    SheetNote,
    SheetNotes,
    StandIns,
)
from coin_games_gui.classroom.reading.files import RawSheet
from coin_games_gui.classroom.reading.fitting import Fit, best_layout
from coin_games_gui.classroom.reading.gathering import gather_tables
from coin_games_gui.classroom.reading.key import Key, take_key
from coin_games_gui.classroom.reading.lines import SheetLine, tidy_lines
from coin_games_gui.classroom.reading.spelling import (
    STUDIED_LETTERS,
    WHOLE,
    Spelling,
    spelling_of,
)
from coin_games_gui.classroom.reading.tables import Band, Caption, SheetTable
from coin_games_gui.classroom.reading.tally import merge_tallies
from coin_games_gui.classroom.reading.typed import split_at_spaces, split_typed_lines
from coin_games_gui.classroom.reading.vocabulary import answer_in, could_be_a_name


class Sheet(NamedTuple):
    """The grid that the teacher sees: without its key, and with tallies, chats and typed lines put into cells."""

    lines: list[SheetLine]
    key: Key
    notes: list[SheetNote]
    is_chat: bool = False
    is_spaced: bool = False


@dataclass
class Reading:
    """With no entries, there is an `error`, or else a problem among the notes.

    `options` has what each layout would give, where there is a choice to make. `heads` is the digit for heads, if the
    tosses are digits. `phrases` are the two answers that a column holds, if they do not say which is real.
    `all_sheets` says whether the entries are those of all `sheets`, if several have tosses.
    """

    entries: list[TossSequence] = field(default_factory=list)
    notes: SheetNotes = field(default_factory=SheetNotes)
    error: SheetError | None = None
    options: dict[Layout, list[TossSequence]] = field(default_factory=dict)
    lines: list[SheetLine] = field(default_factory=list)
    spelling: Spelling = field(default_factory=Spelling)
    tables: list[SheetTable] = field(default_factory=list)
    layouts: list[Layout] = field(default_factory=list)
    is_chat: bool = False
    is_by_shape: bool = False
    heads: str | None = None
    phrases: tuple[str, ...] = ()
    encoding: str | None = None
    sheets: tuple[str, ...] = ()
    sheet: str = ""
    all_sheets: bool | None = None


def prepare(raw: RawSheet) -> Sheet:
    key, lines = take_key(raw.lines)
    spelling = _spelling_of(lines, key.signs)
    chat, notes = read_chat(raw.text, spelling)
    if chat:
        return Sheet(chat, key, notes, is_chat=True)
    if sum(line.after_blank for line in lines) >= max(2, len(lines) - 2):
        # Blank lines after every line set nothing apart.
        lines = [line._replace(after_blank=False) for line in lines]
    if spaced := split_at_spaces(lines, spelling):
        return Sheet(merge_tallies(spaced, spelling), key, [], is_spaced=True)
    lines, notes = split_typed_lines(lines, spelling)
    return Sheet(merge_tallies(tidy_lines(lines), spelling), key, notes)


def _spelling_of(lines: list[SheetLine], signs: tuple[str, str] | None) -> Spelling:
    sample = lines[:: len(lines) // 600 + 1]
    return spelling_of((cell[:STUDIED_LETTERS] for line in sample for cell in line.cells[:40]), signs)


def read_sheet(sheet: Sheet, choices: Corrections, stand_ins: StandIns, owner: str = "") -> Reading:
    """`owner` is the name of a sheet that may be one pupil's."""
    signs = (choices.heads, "10"[int(choices.heads)]) if choices.heads else sheet.key.signs
    lines = _corrected(sheet.lines, choices)
    reading = Reading(lines=lines, spelling=_spelling_of(lines, signs), is_chat=sheet.is_chat)
    for note in sheet.notes:
        reading.notes.add(note)
    if signs and not choices.heads and signs != ("1", "0"):
        reading.notes.add(SheetNote(Doubt.KEY, 0, signs[0].upper()))
    try:
        _find_tables(reading, choices, owner)
        _settle_digits(reading, sheet.key, choices)
        _choose_and_read(reading, choices, stand_ins)
        for table, layout in zip(reading.tables, reading.layouts, strict=True):
            if layout is Layout.COLUMNS:
                checks.check_columns(table, reading.entries, sheet.is_spaced)
        if not (reading.entries or reading.notes.problems):
            raise SheetError(Failure.NO_TOSSES)
    except SheetError as error:
        reading.error, reading.entries = error, []
    return reading


def _corrected(lines: list[SheetLine], choices: Corrections) -> list[SheetLine]:
    changed = {number for number, _ in choices.cells}

    def with_changes(line: SheetLine) -> SheetLine:
        width = max(len(line.cells), *(place + 1 for number, place in choices.cells if number == line.number))
        return line._replace(cells=[choices.cells.get((line.number, at), line.cell(at)) for at in range(width)])

    return tidy_lines(with_changes(line) if line.number in changed else line for line in lines) if changed else lines


def _find_tables(reading: Reading, choices: Corrections, owner: str) -> None:
    lines, spelling = reading.lines, reading.spelling
    if choices.areas:
        tables = [each for area in choices.areas for each in selected_table(lines, area, spelling, choices.roles)]
    elif reading.is_chat:
        tables = [
            SheetTable(Band([], lines, []), spelling, {0: Role.NAME, 1: Role.TOSSES, **choices.roles}, alone=True)
        ]
    else:
        tables = find_tables(lines, spelling, choices.roles)
    reading.tables = [table for table in tables if table.tosses]
    if not reading.tables:
        raise SheetError(Failure.ONLY_TOTALS if checks.has_counts(lines) else Failure.NO_TOSSES)
    if owner and len(reading.tables) == 1:
        _name_after_sheet(reading.tables[0], owner)
    said = {cell for table in reading.tables for column in table.answers for cell in column.cells}
    if len(said) == 2 and set(map(answer_in, said)) != {True, False}:
        reading.phrases = tuple(sorted(said))


def _name_after_sheet(table: SheetTable, owner: str) -> None:
    """A small grid with no name of its own is the sheet's."""
    is_small = len(table.rows) <= WHOLE and table.width <= (26 if could_be_a_name(owner) else 12)
    if is_small and not (table.caption.is_sure or could_be_a_name(table.caption.name)):
        table.caption = Caption(owner, table.caption.answer, is_sure=True)


def _settle_digits(reading: Reading, key: Key, choices: Corrections) -> None:
    for table in filter(checks.has_digits, reading.tables):
        reading.heads = next((digit for digit in "10" if reading.spelling.sides(digit) == "H"), None)
        checks.check_digits(table, could_be_a_tally=not (choices.areas or choices.roles))
        if key.is_unclear and not choices.heads:
            raise SheetError(Failure.WHICH_IS_HEADS)


def _choose_and_read(reading: Reading, choices: Corrections, stand_ins: StandIns) -> None:
    """The teacher's layout is for the tables that are unclear; or, if none is, for all."""
    best = [(Layout.ROWS, Fit.SHOWN) if reading.is_chat else best_layout(table) for table in reading.tables]
    found = [layout for layout, _ in best]
    real_phrase = choices.real_phrase if choices.real_phrase in reading.phrases else None

    def with_choice(chosen: Layout) -> list[Layout]:
        return [chosen if all(found) else layout or chosen for layout in found]

    reading.is_by_shape = not choices.layout and any(fit is Fit.BY_SHAPE for _, fit in best)
    stray = None if choices.layout or choices.areas else checks.stray_tosses(reading.tables, choices.roles)
    question = SheetError(Failure.WHICH_LAYOUT) if not (all(found) or choices.layout) else stray
    if not question:
        reading.layouts = with_choice(choices.layout) if choices.layout else list(filter(None, found))
        try:
            reading.entries = gather_tables(reading.tables, reading.layouts, stand_ins, real_phrase, reading.notes)
        except SheetError as error:
            question = error
    if question or choices.compare:
        reading.options = _options(reading, {each: with_choice(each) for each in Layout}, stand_ins)
    if question:
        raise question


def _options(
    reading: Reading, ways: dict[Layout, list[Layout]], stand_ins: StandIns
) -> dict[Layout, list[TossSequence]]:
    """Each different result that keeps to the limits, without those that break long sequences into single tosses."""
    options: dict[Layout, list[TossSequence]] = {}
    for layout in sorted(ways, key=lambda each: each not in reading.layouts):
        try:
            entries = gather_tables(reading.tables, ways[layout], stand_ins, None, SheetNotes())
        except SheetError:
            continue
        tosses = [entry.tosses for entry in entries]
        is_new = all(tosses != [entry.tosses for entry in others] for others in options.values())
        if is_new and max(map(len, tosses), default=0) > 1:
            options[layout] = entries
    return options
