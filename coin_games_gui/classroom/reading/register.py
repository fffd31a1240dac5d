"""Finds the pupils in a register. Nothing but their names leaves this module."""

import re
import unicodedata
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from coin_games_gui.classroom.reading import vocabulary
from coin_games_gui.classroom.reading.columns import Column, columns_of, preferring
from coin_games_gui.classroom.reading.entries import LONGEST_NAME, MOST_PUPILS
from coin_games_gui.classroom.reading.facts import Failure, SheetError
from coin_games_gui.classroom.reading.files import RawSheet, open_sheets
from coin_games_gui.classroom.reading.lines import SheetLine
from coin_games_gui.classroom.reading.roles import titled_names
from coin_games_gui.classroom.reading.spelling import SHORT, Spelling
from coin_games_gui.classroom.reading.vocabulary import plain

# The marks over and beside the letters of many scripts do not count as letters.
_WORD = r"[^\W\d_](?:[^\W\d_]|[^\x00-\x7f\w\s–—•·]|['.-])*+"
# After any numbering or bullet, the words up to the first number, address or bracket.
_NAME = re.compile(
    rf"(?:[^\s\d]*+\d\S*+\s|\W|\d++[.)])*+(?P<name>{_WORD}(?:,? +{_WORD})*)(?![\w@])(?P<number> \d\d?\d?$)?"
)
_HEADER = re.compile(
    r"(?:(?:full|first|last|legal|preferred|display|given|family|original|child|s|de|del|des|y|and|und|completo|a|in"
    r"|innen|(?:vor|nach|fore|sur|familien)?name[ns]?|nombres?|apellidos?|nom|prenom|students?|pupils?|participants?"
    r"|learners?|attendees?|alumn[oa]s?|estudiantes?|schuler(?:innen)?|schueler|teilnehmer)\b ?)+"
)
_NO_PUPIL = re.compile(
    r".*\b(?:register|roster|average|attendance|points possible|klassenliste|durchschnitt|lista de|promedio)\b.*"
    r"|test student|student test"
    r"|(?:(?:class|list|year|period|section|form|grade|teacher|printed|generated|on|page|date|term|students"
    r"|pupils|totals?|mean|median|maximum|out of|klasse|lehrer(?:in)?|stand|summe|clase|curso|profesora?)\b ?)+"
)
_STAFF = frozenset(["teacher", "organizer", "organiser", "instructor", "profesor", "organizador", "organisator"])
_MOST_HEADINGS, _MOST_LISTS = 30, 12


class Listed(NamedTuple):
    """A line that is probably a title, a total or the teacher is shown too, but `is_pupil` is False."""

    name: str
    is_pupil: bool


class NameList(NamedTuple):
    """Names from some `columns`, each a place and a title. `repeats` counts the lines that named somebody again."""

    sheet: str
    columns: list[tuple[int, str]]
    names: list[Listed]
    repeats: int


class Register(NamedTuple):
    """The likeliest of the `lists` comes first."""

    lists: list[NameList]
    encoding: str | None


def read_register(source: Path | str, encoding: str | None = None) -> Register:
    sheets = {name: sheet for name, sheet in open_sheets(source, encoding).items() if sheet.lines}
    if not sheets:
        raise SheetError(Failure.EMPTY)
    lists = [each for name, sheet in sheets.items() for each in _lists_in(name, sheet)]
    if not (lists := sorted((each for each in lists if _count(each)), key=lambda each: not each.columns[0][1])):
        raise SheetError(Failure.NO_NAMES)
    if _count(lists[0]) > MOST_PUPILS:
        raise SheetError(Failure.TOO_MANY_PUPILS)
    return Register(lists[:_MOST_LISTS], next((each.encoding for each in sheets.values() if each.encoding), None))


def _count(found: NameList) -> int:
    return sum(each.is_pupil for each in found.names)


def _lists_in(name: str, sheet: RawSheet) -> list[NameList]:
    lines = _one_to_a_line(sheet)
    headers = (place for place in range(len(lines))[:_MOST_HEADINGS] if _is_header(*lines[place : place + 2]))
    top = next(headers, -1) + 1
    rows = lines[top:]
    columns = list(filter(_holds_names, columns_of(rows, lines[top - 1].cells if top else (), Spelling())[:100]))
    choices = [_titled_choice(columns)] if top else _untitled_choices(columns, len(rows))
    return [_list_from(name, each, rows) for each in choices if each]


def _titled_choice(columns: list[Column]) -> list[Column]:
    """The first name goes first."""
    own = [each for each in columns if not each.is_titled(vocabulary.NOT_THE_PUPIL)]
    return sorted(
        titled_names(own) or [each for each in own if _is_title(each.title)][:1],
        key=lambda each: each.is_titled(vocabulary.FAMILY_NAME) - each.is_titled(vocabulary.GIVEN_NAME),
    )


def _one_to_a_line(sheet: RawSheet) -> list[SheetLine]:
    """Commas may part pupils, as in "Ana, Ben, Cy", or the halves of a name, as in "Lee, Ana"."""
    first, *others = sheet.lines
    if not others and len(first.cells) > 2 and all(map(_name_in, first.cells)) and "\t" not in sheet.text:
        return [] if _is_header(first) else [SheetLine(first.number, [cell]) for cell in first.cells]
    typed = sheet.text.split("\n")

    def rejoined(line: SheetLine) -> SheetLine:
        halves = ", ".join(line.cells[:2])
        was_split = len(line.cells) == 2 and sheet.text and typed[line.number - 1].strip(' "') == halves
        return line._replace(cells=[halves]) if was_split else line

    return list(map(rejoined, sheet.lines))


def _is_header(line: SheetLine, below: SheetLine | None = None) -> bool:
    """Spaces alone may part the titles. "Student" on every line is a role, and no title."""
    is_spaced = len(line.cells) == 1 and vocabulary.NAME.search(plain(line.cells[0]))
    return bool(is_spaced) or any(_is_title(cell) and not (below and cell in below.cells) for cell in line.cells[:100])


def _is_title(cell: str) -> bool:
    return len(cell) > 2 and not re.search(r"\d", cell) and _HEADER.fullmatch(plain(cell)) is not None


def _holds_names(column: Column) -> bool:
    names = [name for cell in column.sample if len(name := _name_in(cell)) > 1 or not name.isascii()]
    return len(names) * 2 > len(column.sample) and not column.holds_stamps and column.size <= SHORT


def _untitled_choices(columns: list[Column], height: int) -> list[list[Column]]:
    """Whole names in one column come first, then two neighbours that could be first and last names."""
    varied = preferring([each for each in columns if len(each.cells) * 2 > height], lambda each: not each.repeats)
    pairs = [[one, other] for one, other in pairwise(varied) if other.place == one.place + 1]
    singles = [[each] for each in varied]
    is_whole = bool(varied) and sum(" " in _name_in(cell) for cell in varied[0].sample) * 2 > len(varied[0].sample)
    return singles + pairs if is_whole else pairs[:1] + singles


def _name_in(cell: str, with_number: bool = False) -> str:
    found = _NAME.match(" ".join(unicodedata.normalize("NFC", cell[: 2 * LONGEST_NAME]).split()))
    if not found:
        return ""
    family, _, given = found["name"].partition(", ")
    return f"{given} {family}".strip() + ((with_number and found["number"]) or "")


def _list_from(sheet: str, columns: list[Column], rows: list[SheetLine]) -> NameList:
    def name_on(line: SheetLine, with_number: bool = False) -> str:
        return " ".join(filter(None, (_name_in(line.cell(each.place), with_number) for each in columns)))

    # A number is kept only where it tells apart pupils, as in "Jack 1" and "Jack 2".
    numbered: dict[str, set[str]] = {}
    for line in rows:
        numbered.setdefault(name_on(line), set()).add(name_on(line, with_number=True))
    names: dict[str, Listed] = {}
    is_a_table = sum(len(line.cells) > 1 for line in rows) * 2 > len(rows)
    named = [(line, name) for line in rows if (name := name_on(line)) and not _is_title(line.cell(columns[0].place))]
    for line, name in named:
        if len(name) > LONGEST_NAME:
            raise SheetError(Failure.LONG_NAME, str(line.number))
        shown = name_on(line, with_number=len(numbered[name]) > 1)
        names.setdefault(shown.casefold(), Listed(shown, _is_a_pupil(name, line, is_a_table)))
    return NameList(
        sheet, [(each.place, each.title) for each in columns], list(names.values()), len(named) - len(names)
    )


def _is_a_pupil(name: str, line: SheetLine, is_a_table: bool) -> bool:
    is_heading = is_a_table and len(line.cells) == 1 and (line.after_blank or line.number == 1)
    is_staff = any(plain(cell) in _STAFF for cell in line.cells)
    return not (is_heading or is_staff or _NO_PUPIL.fullmatch(plain(name)) or len(name.split()) > 7)
