"""Finds the columns of a register that hold the pupils, and takes their names alone."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from coin_games_gui.classroom.reading import vocabulary
from coin_games_gui.classroom.reading.columns import SheetColumn, columns_of, preferring
from coin_games_gui.classroom.reading.entries import LONGEST_NAME, MOST_PUPILS
from coin_games_gui.classroom.reading.facts import Failure, SheetError
from coin_games_gui.classroom.reading.files import RawSheet, open_sheets
from coin_games_gui.classroom.reading.lines import SheetLine, tidy_lines
from coin_games_gui.classroom.reading.pupil_names import GROUP_TITLE, is_a_pupil, is_name_title, name_in
from coin_games_gui.classroom.reading.roles import titled_names
from coin_games_gui.classroom.reading.spelling import SHORT, Spelling

_MOST_HEADINGS, _MOST_COLUMNS, _MOST_LISTS = 30, 100, 12
# Lists that stand side by side, each of one column, or of two whose cells are joined.
_Choice = list[list[SheetColumn]]


class Listed(NamedTuple):
    """A line that is probably a title, a total or the teacher is shown too, but `is_pupil` is False."""

    name: str
    is_pupil: bool


class NameList(NamedTuple):
    """One way to take names from a sheet. `columns` have a place and a title. `repeated` are the names' repeats."""

    sheet: str
    columns: list[list[tuple[int, str]]]
    names: list[Listed]
    repeated: list[str]

    @property
    def pupils(self) -> list[str]:
        return [each.name for each in self.names if each.is_pupil]


class Register(NamedTuple):
    """The likeliest of the `lists` comes first."""

    lists: list[NameList]
    encoding: str | None


def read_register(source: Path | str, encoding: str | None = None) -> Register:
    sheets = open_sheets(source, encoding)
    lists = [each for name, sheet in sheets.items() for each in _lists_in(name, sheet) if each.pupils]
    if not lists:
        raise SheetError(Failure.NO_NAMES)
    # A sheet whose header names the pupils goes before a sheet of notes.
    lists.sort(key=lambda each: not each.columns[0][0][1])
    if len(lists[0].pupils) > MOST_PUPILS:
        raise SheetError(Failure.TOO_MANY_PUPILS)
    return Register(lists[:_MOST_LISTS], next((each.encoding for each in sheets.values() if each.encoding), None))


def _lists_in(name: str, sheet: RawSheet) -> list[NameList]:
    lines = _with_typed_commas(sheet)
    headers = (place for place in range(len(lines))[:_MOST_HEADINGS] if _is_header(*lines[place : place + 2]))
    top = next(headers, -1) + 1
    rows, titles = lines[top:], lines[top - 1].cells if top else ()
    rows = _with_preferred_names(rows, titles)
    columns = list(filter(_holds_names, columns_of(rows, titles, Spelling())[:_MOST_COLUMNS]))
    choices = [_titled_choice(columns)] if top else _untitled_choices(columns, len(rows))
    return [_list_from(name, each, rows) for each in choices if each and each[0]]


def _with_preferred_names(rows: list[SheetLine], titles: Sequence[str]) -> list[SheetLine]:
    """Only those who go by another first name have one in that column, so the rest get their own."""
    given = {
        vocabulary.says(vocabulary.PREFERRED, title): place
        for place, title in enumerate(titles)
        if _is_first_name(title)
    }
    if len(given) < 2:
        return rows

    def filled(line: SheetLine) -> SheetLine:
        cells = list(map(line.cell, range(len(titles))))
        cells[given[True]] = cells[given[True]] or cells[given[False]]
        return line._replace(cells=cells)

    return tidy_lines(map(filled, rows))


def _is_first_name(title: str) -> bool:
    return vocabulary.says(vocabulary.GIVEN_NAME, title) and not vocabulary.says(vocabulary.NOT_THE_PUPIL, title)


def _with_typed_commas(sheet: RawSheet) -> list[SheetLine]:
    """A comma and a space part pupils in "Ana, Ben, Cy", but the halves of one name in "Lee, Ana"."""
    typed, lines = sheet.text.split("\n"), []
    for line in sheet.lines:
        text = typed[line.number - 1].strip(' ",;') if sheet.text else ""
        is_typed = text in (", ".join(line.cells), "; ".join(line.cells)) and not _is_header(line)
        if is_typed and len(line.cells) == 2 and ", " in text:
            lines.append(line._replace(cells=[text]))
        elif (is_typed or len(sheet.lines) == 1) and len(line.cells) > 2 and all(map(name_in, line.cells)):
            lines += (line._replace(cells=[cell]) for cell in line.cells)
        else:
            lines.append(line)
    return lines


def _is_header(line: SheetLine, below: SheetLine | None = None) -> bool:
    """Spaces alone may part the titles. "Student" on every line is a role, and no title."""
    if len(line.cells) == 1 and vocabulary.says(vocabulary.NAME, line.cells[0]):
        return True
    cells = [cell for cell in line.cells[:_MOST_COLUMNS] if not (below and cell in below.cells)]
    return any(map(is_name_title, cells)) or len(list(filter(GROUP_TITLE.fullmatch, cells))) > 1


def _holds_names(column: SheetColumn) -> bool:
    names = [name for cell in column.sample if len(name := name_in(cell)) > 1 or not name.isascii()]
    return len(names) * 2 > len(column.sample) and not column.holds_stamps and column.size <= SHORT


def _titled_choice(columns: list[SheetColumn]) -> _Choice:
    if len(groups := [[each] for each in columns if GROUP_TITLE.fullmatch(each.title)]) > 1:
        return groups
    own = [each for each in columns if not each.is_titled(vocabulary.NOT_THE_PUPIL)]
    names = titled_names(own) or [each for each in own if is_name_title(each.title)][:1]
    names.sort(key=lambda each: each.is_titled(vocabulary.FAMILY_NAME) or not each.is_titled(vocabulary.GIVEN_NAME))
    names += [each for each in own if each.is_titled(vocabulary.SECOND_SURNAME) and each not in names][:1]
    # The same titles again are a list beside the first.
    alike = ([each for each in own if each.title == part.title] for part in names)
    return list(map(list, zip(*alike, strict=False)))


def _untitled_choices(columns: list[SheetColumn], height: int) -> list[_Choice]:
    """Whole names in one column come first, then two neighbours that could be first and last names."""
    varied = preferring([each for each in columns if len(each.cells) * 2 > height], lambda each: not each.repeats)
    singles = [[[each]] for each in varied]
    halves = [each for each in varied if all(cell.startswith(name_in(cell)[:1]) for cell in each.sample)]
    pairs = [[[one, other]] for one, other in pairwise(halves) if other.place == one.place + 1][:1]
    others = [[pair[::-1]] for (pair,) in pairs] + [[[each] for each in varied]]
    is_whole = bool(varied) and sum(" " in name_in(cell) for cell in varied[0].sample) * 2 > len(varied[0].sample)
    return (singles + pairs if is_whole else pairs + singles) + (others if len(varied) > 1 else [])


def _list_from(sheet: str, choice: _Choice, rows: list[SheetLine]) -> NameList:
    is_a_table = sum(len(line.cells) > 1 for line in rows) * 2 > len(rows)
    names: dict[str, Listed] = {}
    times = Counter[str]()
    for line, name in (each for columns in choice for each in _names_down(columns, rows)):
        if len(name) > LONGEST_NAME:
            raise SheetError(Failure.LONG_NAME, str(line.number))
        is_heading = is_a_table and len(line.cells) == 1 and (line.after_blank or line.number == 1)
        listed = names.setdefault(name.casefold(), Listed(name, not is_heading and is_a_pupil(name, line.cells)))
        times[listed.name] += listed.is_pupil
    places = [[(each.place, each.title) for each in columns] for columns in choice]
    return NameList(sheet, places, list(names.values()), list((times - Counter(times.keys())).elements()))


def _names_down(columns: list[SheetColumn], rows: list[SheetLine]) -> list[tuple[SheetLine, str]]:
    """A number stays only where it counts pupils of one name, as in "Jack 1" and "Jack 2"."""
    found = []
    for line in rows:
        cells = [line.cell(each.place) for each in columns]
        number = re.search(r" \d{1,3}$", cells[-1])
        if (name := " ".join(filter(None, map(name_in, cells)))) and not is_name_title(cells[0]):
            found.append((line, name, number[0] if number else ""))
    counted = {name for _, name, number in found if number == " 2"}
    counted &= {name for _, name, number in found if number in ("", " 1")}
    return [(line, name + number if name in counted else name) for line, name, number in found]
