"""Reads a file or pasted text, and again after each correction."""

from collections import Counter
from dataclasses import dataclass, field, replace
from pathlib import Path

from coin_games_gui.classroom.reading.blocks import is_caption
from coin_games_gui.classroom.reading.entries import MOST_SEQUENCES, MOST_TOSSES, TossSequence
from coin_games_gui.classroom.reading.facts import (
    Corrections,
    Doubt,
    Failure,
    Problem,
    SheetError,
    SheetNote,
    SheetNotes,
    StandIns,
    Steps,
    part_of,
)
from coin_games_gui.classroom.reading.files import Book, open_book
from coin_games_gui.classroom.reading.key import Key, take_key
from coin_games_gui.classroom.reading.plan import Sheet, SheetLayout, make_plan, sampled_cells
from coin_games_gui.classroom.reading.sequences import Collector
from coin_games_gui.classroom.reading.spelling import LONG, WHOLE, Alphabet, spelling_of
from coin_games_gui.classroom.reading.tally import merge_tallies

# A sheet with more sequences than this is a class of its own, and not a pupil's or a group's part of one.
_MOST_ON_A_GROUPS_SHEET = 6


@dataclass
class Reading:
    """With no entries, there is an `error`, or else a problem among the notes.

    The `plan` is that of one `sheet`. `all_sheets` says whether the entries are those of all, if several have tosses.
    """

    entries: list[TossSequence] = field(default_factory=list)
    notes: SheetNotes = field(default_factory=SheetNotes)
    error: SheetError | None = None
    plan: SheetLayout | None = None
    encoding: str | None = None
    sheets: tuple[str, ...] = ()
    sheet: str = ""
    all_sheets: bool | None = None


def _tosses_seen(sheet: Sheet) -> int:
    cells = sampled_cells(sheet.lines)
    spelling = spelling_of(cells, sheet.key.signs)
    found = filter(None, map(spelling.cell, cells))
    spoiled = sum(len(cell) for cell in cells if len(cell) > LONG and spelling.looks_mistyped(cell))
    # Counts such as 10 and 100 are not worth opening a sheet for.
    return spoiled + sum(
        size for each in found if not 1 < (size := len(each.sides)) <= LONG or each.alphabet > Alphabet.DIGITS
    )


class Reader:
    """Keeps what it has loaded, so that a correction is quick."""

    def __init__(self, source: Path | str, stand_ins: StandIns) -> None:
        self._source, self._stand_ins = source, stand_ins
        self._book: Book | None = None
        self._sheets: dict[str, Sheet] = {}

    def read(self, choices: Corrections) -> Steps[Reading]:
        reading = Reading(encoding=choices.encoding)
        try:
            yield from self._fill(reading, choices)
        except SheetError as error:
            reading.error = error
        return reading

    def _fill(self, reading: Reading, choices: Corrections) -> Steps[None]:
        if self._book is None or choices.encoding not in (None, self._book.encoding):
            book = yield from part_of(open_book(self._source, choices.encoding), 0, 0.3)
            self._sheets, self._book = (yield from _sheets_of(book)), book
        sheets = self._sheets
        reading.encoding, reading.sheets = self._book.encoding, tuple(sheets)
        if not sheets:
            raise SheetError(Failure.EMPTY if not any(self._book.sheets.values()) else Failure.NO_TOSSES)
        seen = {}
        for name, sheet in sheets.items():
            seen[name] = _tosses_seen(sheet) if len(sheets) > 1 else 0
            yield 0.3
        reading.sheet = choices.sheet or next(name for name in seen if seen[name] * 4 >= max(seen.values()))
        filled = {name: sheet for name, sheet in sheets.items() if seen[name] > LONG or name == reading.sheet}
        if len(filled) > 1:
            reading.all_sheets = choices.all_sheets is not False and (
                yield from self._read_all(reading, filled, choices)
            )
        if not reading.all_sheets:
            for name in [name for name in filled if name != reading.sheet][:1]:
                reading.notes.add(SheetNote(Doubt.OTHER_SHEETS, 0, name))
            yield from part_of(self._read_sheet(reading, sheets[reading.sheet], choices, self._stand_ins), 0.3, 1)
        if not reading.entries and not any(
            cause in reading.notes.first for cause in set(Problem) - {Problem.NO_TOSSES}
        ):
            raise SheetError(Failure.NO_TOSSES)

    @staticmethod
    def _read_sheet(reading: Reading, sheet: Sheet, choices: Corrections, stand_ins: StandIns) -> Steps[None]:
        reading.plan = plan = yield from part_of(make_plan(sheet, choices, reading.notes), 0, 0.3)
        if plan.failure:
            raise SheetError(*plan.failure)
        reading.entries = yield from part_of(Collector(plan, stand_ins, reading.notes).collect(), 0.3, 1)

    def _read_all(self, reading: Reading, sheets: dict[str, Sheet], choices: Corrections) -> Steps[bool]:
        """Returns False, and leaves `reading` as it was, if the sheets seem to be different classes."""
        parts = {name: Reading() for name in sheets}
        for place, (name, part) in enumerate(parts.items()):
            own = choices if name == reading.sheet else choices.elsewhere.get(name, Corrections())
            # No sheet's name has a colon, so this marks the sequences that have no name of their own.
            steps = self._read_sheet(
                part, sheets[name]._replace(owner=name), replace(own, heads=choices.heads), StandIns(*":::")
            )
            try:
                yield from part_of(steps, 0.3 + 0.7 * place / len(parts), 0.3 + 0.7 * (place + 1) / len(parts))
            except SheetError as error:
                part.error = error
            if len(part.entries) > _MOST_ON_A_GROUPS_SHEET and not choices.all_sheets:
                return False
        if not choices.sheet:
            reading.sheet = next((name for name, part in parts.items() if part.error), reading.sheet)
        shown = parts[reading.sheet]
        reading.plan, reading.notes, reading.all_sheets = shown.plan, shown.notes, True
        if shown.error:
            raise shown.error
        for name, part in parts.items():
            if part is not shown and (part.error or any(isinstance(note.cause, Problem) for note in part.notes)):
                reading.notes.add(SheetNote(Problem.ON_ANOTHER_SHEET, 0, name))
        entries = _joined({name: part.entries for name, part in parts.items()})
        if len(entries) > MOST_SEQUENCES:
            raise SheetError(Failure.TOO_MANY_SEQUENCES)
        if sum(len(each.tosses) for each in entries) > MOST_TOSSES:
            raise SheetError(Failure.TOO_MANY_TOSSES)
        reading.entries = entries
        return True


def _sheets_of(book: Book) -> Steps[dict[str, Sheet]]:
    """A key on one sheet holds for those that have none."""
    sheets = {}
    for name, lines in book.sheets.items():
        key, rest = take_key(lines)
        sheets[name] = Sheet((yield from merge_tallies(rest)), key, book.text)
        yield 0.3
    keys = {sheet.key for sheet in sheets.values() if not sheet.lines or _tosses_seen(sheet) <= LONG} - {Key()}
    keys = keys or {
        sheet.key._replace(signs=None, is_unclear=True) for sheet in sheets.values() if sheet.key.signs == ("0", "1")
    }
    shared = Key(is_unclear=True) if len(keys) > 1 else next(iter(keys), Key())
    return {
        name: each._replace(key=shared) if each.key == Key() else each for name, each in sheets.items() if each.lines
    }


def _joined(sheets: dict[str, list[TossSequence]]) -> list[TossSequence]:
    """The sheet's name stands in for a missing name, or for a header such as "Result". Copies count once."""
    uses = Counter(name for name, _ in {each[:2] for entries in sheets.values() for each in entries})
    joined: list[TossSequence] = []
    for sheet, entries in sheets.items():
        earlier = {each.tosses for each in joined if len(each.tosses) >= WHOLE}
        for number, entry in enumerate(entries, 1):
            name = entry.name
            if name.startswith(":") or uses[name] == len(sheets) or is_caption(name):
                name = f"{sheet} {name.lstrip(': ') or number}" if len(entries) > 1 else sheet
            if entry.tosses not in earlier:
                joined.append(entry._replace(name=name))
    return joined
