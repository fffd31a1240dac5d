"""Reads a file or pasted text, and again after each correction."""

from dataclasses import dataclass, field
from pathlib import Path

from coin_games_gui.classroom.sheets.entries import TossSequence
from coin_games_gui.classroom.sheets.facts import (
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
from coin_games_gui.classroom.sheets.files import Book, open_book
from coin_games_gui.classroom.sheets.plan import SheetLayout, make_plan, sampled_cells
from coin_games_gui.classroom.sheets.sequences import Collector
from coin_games_gui.classroom.sheets.spelling import LONG, Alphabet, spelling_of
from coin_games_gui.classroom.sheets.table import SheetLine


@dataclass
class Reading:
    """With no entries, there is an `error`, or else a problem among the notes."""

    entries: list[TossSequence] = field(default_factory=list)
    notes: SheetNotes = field(default_factory=SheetNotes)
    error: SheetError | None = None
    plan: SheetLayout | None = None
    encoding: str | None = None
    sheets: tuple[str, ...] = ()
    sheet: str = ""


def _tosses_seen(lines: list[SheetLine]) -> int:
    cells = sampled_cells(lines)
    found = filter(None, map(spelling_of(cells).cell, cells))
    # Counts such as 10 and 100 are not worth opening a sheet for.
    return sum(size for each in found if not 1 < (size := len(each.sides)) <= LONG or each.alphabet > Alphabet.DIGITS)


class Reader:
    """Keeps what it has loaded, so that a correction is quick."""

    def __init__(self, source: Path | str, stand_ins: StandIns) -> None:
        self._source, self._stand_ins = source, stand_ins
        self._book: Book | None = None

    def read(self, choices: Corrections) -> Steps[Reading]:
        reading = Reading(encoding=choices.encoding)
        try:
            yield from self._fill(reading, choices)
        except SheetError as error:
            reading.error = error
        return reading

    def _fill(self, reading: Reading, choices: Corrections) -> Steps[None]:
        if self._book is None or choices.encoding not in (None, self._book.encoding):
            self._book = yield from part_of(open_book(self._source, choices.encoding), 0, 0.3)
        sheets = {name: lines for name, lines in self._book.sheets.items() if lines}
        reading.encoding, reading.sheets = self._book.encoding, tuple(sheets)
        if not sheets:
            raise SheetError(Failure.EMPTY)
        reading.sheet = choices.sheet or reading.sheets[0]
        if len(sheets) > 1 and not choices.sheet:
            seen = {}
            for name, lines in sheets.items():
                seen[name] = _tosses_seen(lines)
                yield 0.3
            reading.sheet, *others = (name for name in seen if seen[name] * 4 >= max(seen.values()))
            if others and seen[others[0]]:
                reading.notes.add(SheetNote(Doubt.OTHER_SHEETS, 0, others[0]))
        reading.plan = plan = yield from part_of(make_plan(sheets[reading.sheet], choices, reading.notes), 0.3, 0.5)
        if plan.failure:
            raise SheetError(*plan.failure)
        reading.entries = yield from part_of(Collector(plan, self._stand_ins, reading.notes).collect(), 0.5, 1)
        if not reading.entries and not any(
            cause in reading.notes.first for cause in set(Problem) - {Problem.NO_TOSSES}
        ):
            raise SheetError(Failure.NO_TOSSES)
