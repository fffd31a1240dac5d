"""Reads a file or pasted text, and again after each correction."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

from coin_games_gui.classroom.reading.entries import MOST_SEQUENCES, MOST_TOSSES, TossSequence
from coin_games_gui.classroom.reading.facts import Corrections, Doubt, Failure, Problem, SheetError, SheetNote, StandIns
from coin_games_gui.classroom.reading.files import open_sheets
from coin_games_gui.classroom.reading.key import Key
from coin_games_gui.classroom.reading.sheets import Reading, Sheet, prepare, read_sheet
from coin_games_gui.classroom.reading.spelling import LONG, WHOLE
from coin_games_gui.classroom.reading.vocabulary import answer_in, is_label

# A sheet with more sequences than this is a class of its own, and not a pupil's or a group's part of one.
_MOST_ON_A_GROUPS_SHEET = 6


class Reader:
    """Keeps what it has loaded, so that a correction is quick."""

    def __init__(self, source: Path | str, stand_ins: StandIns) -> None:
        self._source, self._stand_ins = source, stand_ins
        self._sheets: dict[str, Sheet] = {}
        self._encoding: str | None = None

    def read(self, choices: Corrections) -> Reading:
        try:
            if not self._sheets or choices.encoding not in (None, self._encoding):
                self._load(choices.encoding)
        except SheetError as error:
            return Reading(error=error, encoding=choices.encoding)
        if len(self._sheets) > 1:
            reading = self._read_book(choices)
        else:
            reading = self._read_alone(next(iter(self._sheets)), choices)
        reading.encoding, reading.sheets = self._encoding, tuple(self._sheets)
        return reading

    def _load(self, encoding: str | None) -> None:
        raw = open_sheets(self._source, encoding)
        sheets = _with_shared_key({name: prepare(sheet) for name, sheet in raw.items()})
        if not sheets:
            raise SheetError(Failure.NO_TOSSES)
        self._sheets, self._encoding = sheets, next((each.encoding for each in raw.values() if each.encoding), None)

    def _read_alone(self, name: str, choices: Corrections) -> Reading:
        return replace(read_sheet(self._sheets[name], choices, self._stand_ins), sheet=name)

    def _read_as_groups(self, choices: Corrections) -> dict[str, Reading]:
        """Each sheet as though it were one pupil's or one group's."""
        parts = {}
        for name, sheet in self._sheets.items():
            own = choices if name == choices.sheet else choices.elsewhere.get(name, Corrections())
            parts[name] = replace(read_sheet(sheet, replace(own, heads=choices.heads), StandIns(), name), sheet=name)
        return parts

    def _read_book(self, choices: Corrections) -> Reading:
        """Sheets that each hold a few sequences are added together. Otherwise each is a class, and one is read."""
        parts = self._read_as_groups(choices)
        seen = {name: _tosses_seen(part) for name, part in parts.items()}
        shown = choices.sheet or next(name for name in seen if seen[name] * 4 >= max(seen.values()))
        filled = [name for name in parts if seen[name] > LONG or name == shown]
        are_groups = all(len(parts[name].entries) <= _MOST_ON_A_GROUPS_SHEET for name in filled)
        if len(filled) > 1 and (are_groups if choices.all_sheets is None else choices.all_sheets):
            return _added_together(parts, filled, choices.sheet)
        reading = self._read_alone(shown, choices)
        if len(filled) > 1:
            reading.all_sheets = False
            reading.notes.add(SheetNote(Doubt.OTHER_SHEETS, 0, filled[1] if filled[0] == shown else filled[0]))
        return reading


def _tosses_seen(reading: Reading) -> int:
    """Also those of a sheet that is still a question."""
    if reading.error and reading.error.failure is Failure.NO_TOSSES:
        return 0
    return sum(each.size * len(each.cells) for table in reading.tables for each in table.tosses)


def _with_shared_key(sheets: dict[str, Sheet]) -> dict[str, Sheet]:
    """A key on a sheet of notes holds for the sheets that have none. One pupil's "0 = heads" may not, so is asked."""
    keyed = [sheet for sheet in sheets.values() if sheet.key != Key()] if len(sheets) > 1 else []
    keys = {sheet.key for sheet in keyed if _tosses_seen(read_sheet(sheet, Corrections(), StandIns())) <= LONG}
    is_unclear = len(keys) > 1 or (not keys and any(sheet.key.signs == ("0", "1") for sheet in keyed))
    shared = Key(is_unclear=True) if is_unclear else next(iter(keys), Key())
    return {
        name: each._replace(key=shared) if each.key == Key() else each for name, each in sheets.items() if each.lines
    }


def _added_together(parts: dict[str, Reading], filled: list[str], chosen: str | None) -> Reading:
    """The sheet that is shown is the `chosen` one, or else the first that is a question."""
    shown = chosen or next((name for name in filled if parts[name].error), filled[0])
    reading = replace(parts[shown], all_sheets=True, entries=[])
    if reading.error:
        return reading
    for name, part in parts.items():
        if name not in filled:
            reading.notes.add(SheetNote(Doubt.EMPTY_SHEET, 0, name))
        elif name != shown and (part.error or part.notes.problems):
            reading.notes.add(SheetNote(Problem.ON_ANOTHER_SHEET, 0, name))
    entries = _named_by_sheet({name: parts[name].entries for name in filled})
    if len(entries) > MOST_SEQUENCES:
        return replace(reading, error=SheetError(Failure.TOO_MANY_SEQUENCES))
    if sum(len(each.tosses) for each in entries) > MOST_TOSSES:
        return replace(reading, error=SheetError(Failure.TOO_MANY_TOSSES))
    return replace(reading, entries=entries)


def _named_by_sheet(sheets: dict[str, list[TossSequence]]) -> list[TossSequence]:
    """The sheet's name stands in for a missing name, or for a title such as "Result". A summary's copies count once."""
    uses = Counter(name for name, _ in {each[:2] for entries in sheets.values() for each in entries})
    joined: list[TossSequence] = []
    earlier: dict[str, int] = {}
    for sheet, entries in sheets.items():
        for number, entry in enumerate(entries, 1):
            name = entry.name
            if uses[name] == len(sheets) or answer_in(name) is not None or (is_label(name) and not name.isdigit()):
                name = f"{sheet} {name or number}" if len(entries) > 1 else sheet
            if entry.tosses not in earlier or len(entries) == earlier[entry.tosses] == 1:
                joined.append(entry._replace(name=name))
        earlier |= {each.tosses: len(entries) for each in entries if len(each.tosses) >= WHOLE}
    return joined
