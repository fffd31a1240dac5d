"""One short reader for each layout. Each says which cells make up each sequence, and what it is called."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from coin_games_gui.classroom.reading.columns import SheetColumn, is_figure
from coin_games_gui.classroom.reading.facts import Layout, Role, StandIns
from coin_games_gui.classroom.reading.lines import SheetLine
from coin_games_gui.classroom.reading.numbering import is_numbered, number_in, step_of
from coin_games_gui.classroom.reading.spelling import LONG, SHORT
from coin_games_gui.classroom.reading.tables import SheetTable, is_line_of_answers
from coin_games_gui.classroom.reading.vocabulary import TOSS, answer_in, could_be_a_name, is_label, kind_named_by, plain


class Cell(NamedTuple):
    line: int
    column: int
    text: str


class SequenceCells(NamedTuple):
    """`row` is where it begins, and may hold its true answer. `real` is an answer given by a title instead."""

    name: str
    stand_in: str
    row: SheetLine
    cells: list[Cell]
    real: bool | None = None


def read_table(table: SheetTable, layout: Layout, stand_ins: StandIns) -> Iterator[SequenceCells]:
    return {
        Layout.ROWS: _rows,
        Layout.COLUMNS: _columns,
        Layout.SEVERAL_IN_A_ROW: _several_in_a_row,
        Layout.GRIDS: _grids,
        Layout.ONE_SEQUENCE: _one_sequence,
    }[layout](table, stand_ins)


def _across(lines: Iterable[SheetLine], places: Sequence[int]) -> list[Cell]:
    """Row by row. A short line costs no more than its own length, however wide the table is."""
    return [
        Cell(line.number, line.left + place, line.cell(place))
        for line in lines
        for place in (places if len(places) < 200 * len(line.cells) else places[: len(line.cells)])
    ]


def _own_caption(table: SheetTable) -> str:
    """The name over a table that holds one sequence, unless it is only the sheet's title."""
    name, _, is_sure = table.caption
    return name if is_sure or not table.alone or could_be_a_name(name) else ""


def _row_label(table: SheetTable, line: SheetLine) -> str:
    """The row's name; or, in a table with no names, its e-mail address, number or date."""
    if table.names:
        return table.name_in(line)
    before = [each for each in table.columns[: table.tosses[0].place] if table.roles[each.place] is not Role.ANSWER]
    labels = [cell for each in before if (cell := line.cell(each.place))]
    return max(labels, key=lambda cell: "@" in cell, default=_own_caption(table) if len(table.rows) == 1 else "")


def _places_in_order(table: SheetTable) -> list[int]:
    """The toss columns by their numbers, since sorting by title puts Toss 10 before Toss 2."""
    titles = [each.title for each in table.tosses]
    numbers = {each.number or 0: each.place for each in table.tosses}
    if len(numbers) < len(table.toss_places) or len(set(map(plain, titles))) > 1 or not is_numbered(titles):
        return table.toss_places
    return [numbers[number] for number in sorted(numbers)]


def pupils_without_tosses(table: SheetTable) -> list[SheetLine]:
    """Those just under the header or the last row. Any others are among the rows."""
    top = (table.header or table.rows[0]).number
    near = [line for line in table.other_lines if line.number > top and not line.after_blank]
    return [
        line for line in near if table.name_in(line) and not any(map(is_figure, line.cells[table.tosses[0].place :]))
    ]


def _rows(table: SheetTable, stand_ins: StandIns) -> Iterator[SequenceCells]:
    places = _places_in_order(table)
    for line in sorted((*table.rows, *pupils_without_tosses(table)), key=lambda line: line.number):
        stand_in = stand_ins.line.format(number=line.number)
        yield SequenceCells(_row_label(table, line), stand_in, line, _across([line], places))


def series_of(columns: list[SheetColumn]) -> dict[str, list[int]]:
    """The columns under each of several numbered titles, such as Real 1, Real 2, … and Fake 1, Fake 2, …"""
    series = defaultdict[str, list[int]](list)
    for each in columns:
        series[re.sub(r"[\W_]*\d+\D?$", "", each.title)].append(each.place)
    return series if len(series) > 1 and all(len(places) > LONG for places in series.values()) else {}


def _several_in_a_row(table: SheetTable, stand_ins: StandIns) -> Iterator[SequenceCells]:
    parts = list(series_of(table.tosses).items())
    parts = parts or [(each.title or str(count), [each.place]) for count, each in enumerate(table.tosses, 1)]
    answers = _answers_by_column(table)
    for line in table.rows:
        whose = table.name_in(line)
        if not whose and (len(table.rows) > 1 or not table.header):
            whose = _row_label(table, line) or stand_ins.line.format(number=line.number)
        for title, places in parts[: len(line.cells) + SHORT]:
            real = answers.get(places[0], kind_named_by(title))
            yield SequenceCells(f"{whose} {title}".strip(), "", line, _across([line], places), real)


def _answers_by_column(table: SheetTable) -> dict[int, bool | None]:
    lines = filter(is_line_of_answers, table.other_lines)
    return {place: answer_in(cell) for line in lines for place, cell in enumerate(line.cells) if cell}


def stretches_counted_anew(table: SheetTable) -> list[list[SheetLine]]:
    """The rows, cut wherever their numbers start again."""
    stretches: list[list[SheetLine]] = [[]]
    counter = next((each for each in table.having(Role.DERIVED) if each.is_numbering), None)
    for line in table.rows:
        if counter and len(stretches[-1]) > LONG and line.cell(counter.place) == counter.cells[0]:
            stretches.append([])
        stretches[-1].append(line)
    return stretches


def _by_owner(table: SheetTable) -> list[tuple[str, list[SheetLine]]]:
    """The rows of each name. One pupil's real and fake tosses are kept apart.

    A name that is written once stands for the rows below it, and is another pupil if it is written again further on.
    """
    owners = defaultdict[tuple[str, str, int], list[SheetLine]](list)
    spellings: dict[str, str] = {}
    is_written_once = any(len(each.cells) * 2 <= len(table.rows) for each in table.names)
    typed, name, answer, start = "", "", "", 0
    for line in table.rows:
        if (written := table.name_in(line)) not in ("", typed):
            typed, answer, start = written, "", line.number if is_written_once else 0
            name = spellings.setdefault(unicodedata.normalize("NFKC", written).casefold().strip(" ."), written)
        answer = "".join(line.cell(each.place) for each in table.answers).lower() or answer
        owners[name, answer, start].append(line)
    return [(name, lines) for (name, _, _), lines in owners.items()]


def _in_toss_order(table: SheetTable, lines: list[SheetLine]) -> list[SheetLine]:
    """A sheet may have been sorted by another column than the one that numbers the tosses."""
    for column in table.columns:
        if column.is_titled(TOSS) and table.roles[column.place] in (Role.DERIVED, Role.OTHER):
            numbered = {int(cell): line for line in lines if (cell := line.cell(column.place)[:9]).isdecimal()}
            return [numbered[each] for each in sorted(numbered)] if len(numbered) == len(lines) else lines
    return lines


def _down(lines: list[SheetLine], columns: list[SheetColumn]) -> Iterator[tuple[SheetColumn, list[Cell]]]:
    """Each column's cells. A line that stops short gives one empty cell, and then costs nothing more."""
    for column in columns:
        yield column, _across(lines, [column.place])
        lines = [each for each, after in pairwise([*lines, None]) if each and _reaches(each, after, column.place)]


def _reaches(line: SheetLine, following: SheetLine | None, place: int) -> bool:
    return len(line.cells) > place or (following is not None and len(following.cells) > place)


def _columns(table: SheetTable, stand_ins: StandIns) -> Iterator[SequenceCells]:
    answers, stretches = _answers_by_column(table), stretches_counted_anew(table)
    starts_again = not table.names and len(stretches) > 1 and len(set(map(len, stretches))) == 1
    for count, (name, lines) in enumerate([("", each) for each in stretches] if starts_again else _by_owner(table), 1):
        for column, cells in _down(_in_toss_order(table, lines), table.tosses):
            label = _column_label(table, column, name)
            stand_in = stand_ins.column.format(number=table.left + column.place + 1)
            real = answers.get(column.place, kind_named_by(column.title))
            yield SequenceCells(
                (f"{label} {count}" if starts_again else label).strip(), stand_in, lines[0], cells, real
            )


def _column_label(table: SheetTable, column: SheetColumn, name_beside: str) -> str:
    """A title such as "Result" or "Real" names nobody, so the name beside or above the column goes first."""
    is_alone = len(table.tosses) == 1
    names_nobody = kind_named_by(column.title) is not None or (is_alone and is_label(column.title))
    name = name_beside or (_own_caption(table) if names_nobody else "")
    return name or column.title if is_alone else f"{name} {column.title}"


def numbered_cells(table: SheetTable) -> list[Cell]:
    """The tosses of a grid in which each has its own number on its left, in that order; otherwise nothing."""
    if len(table.tosses) < 2 or any(table.roles.get(each - 1) is not Role.DERIVED for each in table.toss_places):
        return []
    numbers = _across(table.rows, [place - 1 for place in table.toss_places])
    pairs = zip(numbers, _across(table.rows, table.toss_places), strict=True)
    found = sorted((number_in(number.text) or 0, toss) for number, toss in pairs if toss.text)
    return [toss for _, toss in found] if [each for each, _ in found] == list(range(1, len(found) + 1)) else []


def is_filled_downwards(table: SheetTable) -> bool:
    """As titles such as "1-10" and "11-20" over ten rows show."""
    single = all(each.size == 1 for each in table.tosses)
    return single and step_of([each.title for each in table.tosses]) == len(table.rows) > 1


def blocks_of_rows(table: SheetTable) -> list[tuple[str, list[SheetLine]]]:
    """The rows of each name beside them; or else up to each blank line, with the name above for the first."""
    if table.names:
        return _by_owner(table)
    blocks: list[tuple[str, list[SheetLine]]] = [(table.caption.name, [])]
    # Counts such as 10, 20, 30 show that the rows run on past a blank line.
    counts = [each for each in table.having(Role.DERIVED) if step_of(each.cells) > SHORT]
    for line in table.rows:
        runs_on = any(line.cell(each.place) != each.cells[0] for each in counts)
        if line.after_blank and blocks[-1][1] and not runs_on:
            blocks.append(("", []))
        blocks[-1][1].append(line)
    return blocks


def blocks_of_columns(table: SheetTable) -> list[list[int]]:
    """The toss columns, cut at each gap, unless a name beside a row shows that all of it belongs together."""
    runs = [[place for _, place in run] for _, run in groupby(enumerate(table.toss_places), lambda at: at[1] - at[0])]
    return runs if not table.names and all(len(run) >= SHORT for run in runs) else [table.toss_places]


def _grids(table: SheetTable, stand_ins: StandIns) -> Iterator[SequenceCells]:
    whole = numbered_cells(table)
    if is_filled_downwards(table):
        whole = [cell for _, column in _down(table.rows, table.tosses) for cell in column]
    for name, lines in [(table.caption.name, table.rows)] if whole else blocks_of_rows(table):
        for count, places in enumerate([[]] if whole else blocks_of_columns(table)):
            stand_in = stand_ins.line.format(number=lines[0].number)
            yield SequenceCells("" if count else name, stand_in, lines[0], whole or _across(lines, places))


def _one_sequence(table: SheetTable, stand_ins: StandIns) -> Iterator[SequenceCells]:
    yield SequenceCells("", stand_ins.everything, table.rows[0], _across(table.rows, table.toss_places))
