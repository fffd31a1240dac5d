"""Tells a sheet's rows of tosses from its headings and totals."""

from collections.abc import Sequence
from itertools import islice
from operator import itemgetter

from coin_games_gui.classroom.reading.columns import SheetColumn, columns_of, is_figure, is_word
from coin_games_gui.classroom.reading.lines import SheetLine
from coin_games_gui.classroom.reading.numbering import counts_up, step_of
from coin_games_gui.classroom.reading.spelling import LONG, SHORT, Alphabet, Spelling, is_missing, side_named
from coin_games_gui.classroom.reading.vocabulary import NAME, TOSS, answer_in, is_label, is_total, plain

_STUDIED_CELLS = 60


class LineKinds:
    """Judges a line by the columns in which most of the sheet has tosses.

    A line that is `amid` tosses gets the benefit of the doubt, so that its slips are reported and not skipped.
    """

    def __init__(self, lines: list[SheetLine], spelling: Spelling) -> None:
        self._spelling = spelling
        self._columns = {each.place: each for each in columns_of(lines, (), spelling)}
        self._tosses = {place: each for place, each in self._columns.items() if each.size}

    def _in_toss_columns(self, line: SheetLine) -> list[tuple[str, SheetColumn]]:
        cells = _filled(line)
        return [(cell, self._tosses[place]) for place, cell in cells if place in self._tosses and not is_missing(cell)]

    def is_total(self, line: SheetLine, amid: bool) -> bool:
        """Whether it sums up the tosses. Count Basie is a pupil if he has tosses of his own."""
        (place, label), *rest = _filled(line)
        cells = [cell for _, cell in rest]
        if is_total(label):
            return not self._has_tosses(cells)
        is_numbered = place in self._columns and self._columns[place].is_numbering
        if is_numbered and label.replace(" ", "").isalpha() and not _has_corner([label]):
            # Such as "Most common, H, T" under numbered tosses.
            return bool(cells) and all(is_figure(cell) or self._spelling.count(cell) == 1 for cell in cells)
        if any(is_word(cell) and cell != label for cell in cells):
            return False
        if side_named(label.rstrip(":")):
            return self._counts_a_side(line, label)
        judged = [cell for cell, _ in self._in_toss_columns(line)]
        return amid and is_figure(label) and len(judged) > 1 and _are_figures(judged) and not _numbers_columns(judged)

    def _counts_a_side(self, line: SheetLine, label: str) -> bool:
        """As "Heads, 27" does, unless it is a line of a log that has a figure beside every toss."""
        if judged := [cell for cell, _ in self._in_toss_columns(line) if cell != label]:
            return _are_figures(judged)
        own, *beside = (self._columns.get(place, self._columns[0]) for place, _ in _filled(line))
        are_figures = bool(beside) and all(is_figure(line.cells[each.place]) for each in beside)
        return are_figures and (own.size != 1 or len(beside[0].cells) * 2 <= len(own.cells))

    def _has_tosses(self, cells: list[str]) -> bool:
        found = [tosses for cell in cells if (tosses := self._spelling.cell(cell))]
        if sum(len(each.sides) == 1 for each in found) > max(LONG, 0.9 * len(cells)):
            return True
        return any(each.alphabet > Alphabet.DIGITS or len(each.sides) > SHORT for each in found)

    def holds_tosses(self, line: SheetLine, amid: bool) -> bool:
        if any(map(self._spelling.is_sequence, line.cells)):
            return True
        judged, cells = self._in_toss_columns(line), [cell for _, cell in _filled(line)]
        unfit = [cell for cell, column in judged if not self._fits(cell, column, amid)]
        if _has_corner(cells) or ((unfit or not amid) and _numbers_columns(cells)):
            return False
        fitting, words = len(judged) - len(unfit), sum(len(cell) > 1 for cell in unfit)
        if judged and (fitting >= words if amid else fitting > 2 * words):
            return True
        return sum(self._spelling.count(cell) == 1 for cell in cells) > max(LONG, 0.8 * len(cells) - 2)

    def _fits(self, cell: str, column: SheetColumn, amid: bool) -> bool:
        """The word Heads does not fit a column of 1 and 0, or the top of a column of whole strings."""
        tosses = self._spelling.cell(cell)
        if tosses is None or (column.size == 1 and len(tosses.sides) > 1):
            return False
        if len(tosses.sides) == 1:
            return tosses.alphabet == column.alphabet and (amid or column.size == 1)
        return tosses.alphabet == column.alphabet or len(tosses.sides) > SHORT

    def are_a_heading(self, lines: list[SheetLine], row: SheetLine, last_heading: list[SheetLine]) -> bool:
        """Whether the lines between two rows begin a new table. Otherwise they are pupils or tosses gone missing."""
        if any(is_word(cell) and not (is_label(cell) or self._spelling.cell(cell)) for cell in row.cells[:SHORT]):
            earlier = [line.cells for line in last_heading[-SHORT:]]
            filled = [list(filter(None, line.cells)) for line in lines]
            return any(line.cells in earlier for line in lines) or any(map(_is_heading, filled))
        return any(self._in_toss_columns(line) or any(map(_is_wording, line.cells)) for line in lines)


def _filled(line: SheetLine) -> list[tuple[int, str]]:
    return list(islice(filter(itemgetter(1), enumerate(line.cells)), _STUDIED_CELLS))


def _are_figures(cells: list[str]) -> bool:
    return sum(map(is_figure, cells)) * 2 > len(cells)


def _is_wording(cell: str) -> bool:
    return is_word(cell) and not (is_label(cell) and cell[-1].isdigit())


def _is_heading(cells: Sequence[str]) -> bool:
    return _has_corner(cells) or _numbers_columns(cells) or answer_in(cells[0]) is not None


def _has_corner(cells: Sequence[str]) -> bool:
    """Whether it begins as "Toss, H, T" does."""
    is_plain = len(cells[0]) > 1 and cells[0].rstrip(":").replace(" ", "").isalpha()
    return is_plain and any(kind.fullmatch(plain(cells[0])) for kind in (NAME, TOSS))


def _numbers_columns(cells: Sequence[str]) -> bool:
    numbers = cells[1:5] if len(cells) > 3 else cells
    return len(numbers) > 2 and counts_up(numbers) and step_of(numbers) == step_of(numbers[-2:]) > 0
