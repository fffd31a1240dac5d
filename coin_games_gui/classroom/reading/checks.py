"""Catches a reading that would be wrong though its layout fits."""

from collections.abc import Container
from itertools import pairwise

from coin_games_gui.classroom.reading.columns import SheetColumn, is_figure
from coin_games_gui.classroom.reading.entries import TossSequence
from coin_games_gui.classroom.reading.facts import Failure, Role, SheetError
from coin_games_gui.classroom.reading.lines import SheetLine
from coin_games_gui.classroom.reading.spelling import STUDIED_LETTERS, WHOLE, WORD, Spelling, lost_zeros
from coin_games_gui.classroom.reading.tables import SheetTable

_SAMPLED = 60
# More digits than a pupil's number or a phone number has.
_FEWEST_STRAY_TOSSES = 12


def stray_tosses(tables: list[SheetTable], chosen: Container[int]) -> SheetError | None:
    """A question, if tosses stand in a column that no layout reads, unless the teacher has `chosen` its role."""
    for table in tables:
        unread = (*table.having(Role.OTHER), *(each for each in table.names if not each.title))
        for column in (each for each in unread if table.left + each.place not in chosen and not each.holds_stamps):
            if strays := _strays_in(column, table):
                line = next(line for line in table.rows if line.cell(column.place) in strays)
                return SheetError(Failure.STRAY_TOSSES, str(line.number))
    return None


def _strays_in(column: SheetColumn, table: SheetTable) -> set[str]:
    """A title explains why single tosses are not read, as with a pupil's guesses. Nothing explains a sequence."""
    if column.size and column.is_lettered and not column.title and column not in table.names:
        return set(column.cells)
    return {cell for cell in set(column.cells) if _holds_a_sequence(cell, table.spelling)}


def _holds_a_sequence(cell: str, spelling: Spelling) -> bool:
    parts = [cell, *cell[:STUDIED_LETTERS].split()] if len(cell) >= _FEWEST_STRAY_TOSSES else []
    return any(spelling.count(part) >= _FEWEST_STRAY_TOSSES for part in parts)


def has_digits(table: SheetTable) -> bool:
    cells = (cell for column in table.tosses[:_SAMPLED] for cell in column.sample)
    return any(cell[0] in "01" and table.spelling.cell(cell) for cell in cells)


def check_digits(table: SheetTable, could_be_a_tally: bool) -> None:
    rows = [[line.cell(each.place) for each in table.tosses[:_SAMPLED]] for line in table.rows[:_SAMPLED]]
    filled = [list(filter(None, row)) for row in rows]
    if lost_zeros([cell for row in filled for cell in row]) or any(map(lost_zeros, filled)):
        raise SheetError(Failure.LOST_ZEROS)
    if (
        could_be_a_tally
        and len(rows) >= WHOLE
        and any(_are_opposites(*two) for two in pairwise(zip(*rows, strict=True)))
    ):
        raise SheetError(Failure.UNTITLED_TALLY)


def _are_opposites(left: tuple[str, ...], right: tuple[str, ...]) -> bool:
    """Whether every row has a 1 in just one of the two columns."""
    marks = {"".join(sorted(pair)) for pair in zip(left, right, strict=True)}
    return marks in ({"01"}, {"1"})


def check_columns(table: SheetTable, entries: list[TossSequence], is_spaced: bool) -> None:
    short = [line for line in table.rows if len(line.cells) < table.width]
    if is_spaced and short and len(table.tosses) > 1:
        raise SheetError(Failure.UNEVEN_SPACES, str(short[0].number))
    # A row for each pupil's number of heads, and one for their tails.
    if (
        entries
        and {each.tosses for each in entries} <= {"HT", "TH"}
        and any(each.has_figures for each in table.columns)
    ):
        raise SheetError(Failure.ONLY_TOTALS)


def has_counts(lines: list[SheetLine]) -> bool:
    figures = [any(map(is_figure, WORD.findall(" ".join(line.cells)[:1000]))) for line in lines[:_SAMPLED]]
    return sum(figures) * 2 >= len(figures) > 0
