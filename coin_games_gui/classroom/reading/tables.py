"""One table of a sheet: its rows of tosses, the header and the name above them, and the role of each column."""

import re
from collections.abc import Mapping, Sequence
from itertools import filterfalse, takewhile
from typing import NamedTuple

from coin_games_gui.classroom.reading.columns import SheetColumn, columns_of, is_word
from coin_games_gui.classroom.reading.facts import Role
from coin_games_gui.classroom.reading.lines import SheetLine
from coin_games_gui.classroom.reading.numbering import RANGE, counts_up, is_numbering, number_in, step_of
from coin_games_gui.classroom.reading.roles import roles_of
from coin_games_gui.classroom.reading.spelling import SHORT, Spelling, is_missing
from coin_games_gui.classroom.reading.vocabulary import (
    NAME,
    answer_in,
    could_be_a_name,
    is_label,
    is_title,
    names_a_person,
    plain,
)

# What a worksheet asks for after the name.
_FIELD = re.compile(r"class|clase|curso|klasse|group|grupo|gruppe|date|fecha|datum|period|teacher")
_MOST_HEADINGS = 30


class Band(NamedTuple):
    """`rows` hold tosses. `above` are the lines before them, and `idle` those without tosses among or after them."""

    above: list[SheetLine]
    rows: list[SheetLine]
    idle: list[SheetLine]


class Caption(NamedTuple):
    """The name and the true answer that stand over a table. It `is_sure` if a label such as "Name:" says so."""

    name: str = ""
    answer: str = ""
    is_sure: bool = False


class SheetTable:
    """Columns are counted from the table's own `left` edge. It is `alone` if its sheet has no other."""

    def __init__(self, band: Band, spelling: Spelling, chosen: Mapping[int, Role], alone: bool) -> None:
        self.rows, self.spelling, self.alone = band.rows, spelling, alone
        self.left, self.width = band.rows[0].left, max(len(line.cells) for line in band.rows)
        above = band.above[-_MOST_HEADINGS:]
        self.header = self._find_header(above)
        slips = self._rows_under_header(above)
        self.rows, self.caption = slips + band.rows, _caption(above[: len(above) - len(slips)])
        self.other_lines = [line for line in (*band.above, *band.idle) if line is not self.header and line not in slips]
        self.columns = columns_of(self.rows, self._titles(), spelling)
        found = roles_of(self.columns, self.rows)
        self.roles = {place: chosen.get(self.left + place, role) for place, role in found.items()}
        self.tosses, self.names, self.answers = map(self.having, (Role.TOSSES, Role.NAME, Role.ANSWER))
        self.toss_places = [each for each in range(self.width) if self.roles.get(each, Role.TOSSES) is Role.TOSSES]

    def having(self, role: Role) -> list[SheetColumn]:
        return [each for each in self.columns if self.roles[each.place] is role]

    def name_in(self, line: SheetLine) -> str:
        return " ".join(filter(None, (line.cell(each.place) for each in self.names)))

    def _find_header(self, above: list[SheetLine]) -> SheetLine | None:
        """Of the lines on top that could title the columns, the one that reads most like a header."""
        following = [*above[1:], self.rows[0]]

        def merit(place: int) -> tuple[bool, bool, bool, int]:
            line = above[place]
            is_other = is_line_of_answers(line) or self._is_like_a_row(line)
            titles = set(filterfalse(is_missing, line.cells[: self.width]))
            return _titles_names(line), not following[place].after_blank, not is_other, len(titles)

        places = [place for place, line in enumerate(above) if self._could_be_header(line)]
        return above[max(reversed(places), key=merit)] if places else None

    def _is_like_a_row(self, line: SheetLine) -> bool:
        is_toss = [self.spelling.count(cell) == 1 for cell in line.cells]
        return (is_toss[0] or line.cells[0].isdigit()) and sum(is_toss) * 2 >= len(is_toss)

    def _rows_under_header(self, above: list[SheetLine]) -> list[SheetLine]:
        """First rows that a slip, or a pupil with no tosses, made look like headings."""
        under = above[above.index(self.header) + 1 :] if self.header else []
        is_list = self.header is not None and _titles_names(self.header)
        are_rows = all(len(line.cells) > 1 and (is_list or any(map(self.spelling.cell, line.cells))) for line in under)
        return under if are_rows and not any(map(is_line_of_answers, under)) else []

    def _could_be_header(self, line: SheetLine) -> bool:
        filled = [place for place, cell in enumerate(line.cells) if not is_missing(cell)]
        # It may lack the title over the row numbers.
        covers = len(line.cells) >= len(self.rows[0].cells) - (1 if len(filled) > 1 else 0)
        if _caption([line]).is_sure:
            # "Name, Ann" heads a grid, but "Name, Age" a list of names.
            below = self.rows[0].cell(filled[0])
            is_a_name = is_word(below) and not (is_label(below) or self.spelling.cell(below))
            is_of_a_grid = self.spelling.is_sequence(below) or RANGE.search(below) or not below
            return is_a_name or (self.alone and covers and not is_of_a_grid)
        if len(filled) <= 1:
            return bool(filled) and covers and self.width < SHORT
        return covers or len(filled) > 2 or _titles_names(line)

    def _titles(self) -> Sequence[str]:
        """R, and people too, leave out the title of the row numbers."""
        cells = self.header.cells if self.header else ()
        if not cells or not cells[0] or len(cells) != self.width - 1:
            return cells
        is_corner = number_in(cells[0]) is None and (is_label(cells[0]) or names_a_person(cells[0]))
        firsts = [line.cell(0) for line in self.rows[:50]]
        has_labels = is_numbering(firsts) or (counts_up(cells[:3]) and not self.spelling.cell(firsts[0]))
        return ("", *cells) if has_labels and not is_corner else cells


def _titles_names(line: SheetLine) -> bool:
    return len(line.cells) > 1 and any(NAME.fullmatch(plain(cell)) for cell in line.cells[:50])


def is_line_of_answers(line: SheetLine) -> bool:
    """Such as may stand above or below columns of tosses, perhaps after a label."""
    cells = [cell for cell in line.cells if cell]
    return len(cells) > 1 and all(answer_in(cell) is not None for cell in (cells[1:] if len(cells) > 2 else cells))


def _caption(above: list[SheetLine]) -> Caption:
    name, answer, is_sure = "", "", False
    for line in above:
        cells = [part.strip() for cell in line.cells[:200] for part in re.split(r":(?!\d)", cell) if part.strip()]
        answer = next((cell for cell in cells if answer_in(cell) is not None and len(cells) <= SHORT), answer)
        if found := _labelled_name(cells):
            name, is_sure = found, True
        elif not is_sure and (found := _bare_name(cells)) and not (name and is_title(found)):
            name = found
    return Caption(name, answer, is_sure)


def _names_among(cells: list[str]) -> list[str]:
    """Without labels, answers, and fields such as the date, which follow a name."""
    own = takewhile(lambda cell: not _FIELD.fullmatch(plain(cell)) or cell[-1].isdigit(), cells)
    return [cell for cell in own if not is_label(cell) and answer_in(cell) is None]


def _labelled_name(cells: list[str]) -> str:
    has_label = len(cells) > 1 and names_a_person(cells[0]) and not cells[0][-1].isdigit()
    return cells[1] if has_label and _names_among(cells[1:]) == cells[1:2] and not is_title(cells[1]) else ""


def _bare_name(cells: list[str]) -> str:
    """A name alone, in two cells, or in the corner before the numbers of the columns."""
    if step_of(cells[1:4]):
        cells = [cell for cell in cells[:1] if could_be_a_name(cell) and not names_a_person(cell)]
    names = _names_among(cells)
    is_header = any(is_label(cell) and plain(cell) for cell in cells[:2])
    return " ".join(names) if len(names) <= 2 and not is_header else ""
