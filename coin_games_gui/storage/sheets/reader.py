"""Decides how a text is laid out, and reads it that way."""

import re
from collections.abc import Generator

from coin_games_gui.storage.sheets.by_column import as_grid, count_headings, is_one_toss, read_columns, without_totals
from coin_games_gui.storage.sheets.by_row import read_rows
from coin_games_gui.storage.sheets.reading import (
    COLUMNS,
    MOST_TOSSES,
    ROWS,
    SINGLE,
    Layout,
    Reading,
    Remark,
    Student,
    check_sequence_count,
    too_many_tosses,
)
from coin_games_gui.storage.sheets.words import Line, counts_up, split_lines, tosses_in

_SAMPLED_LINES = 2000
# For refusing too many lines before reading any; the exact count follows.
_SHORTEST_STUDENT_LINE, _LONG_HEADINGS = 20, 5
_TOSS_NUMBER = re.compile(r"(toss|flip|throw|trial|round|coin|no|t)?\W*\d+\W?", re.IGNORECASE)
# Initials and row numbers could add this many to a quick count.
_QUICK_COUNT_MARGIN = 10_000


def _refuse_if_plainly_too_long(text: str) -> None:
    """By counting alone, so that the answer comes at once; the exact count follows as it is read."""
    if len(text) > MOST_TOSSES:
        lowered = text.lower()
        letters = sum(map(lowered.count, "ht"))
        digits = sum(map(lowered.count, "01")) if not re.search("[2-9]", lowered[-1000:]) else 0
        if max(letters, digits) > MOST_TOSSES + _QUICK_COUNT_MARGIN:
            raise too_many_tosses()


def _direction(lines: list[Line]) -> tuple[str, bool]:
    """Whether students are in rows or columns, and whether only the shape says so."""
    grid = as_grid(without_totals(lines)[:_SAMPLED_LINES])
    headings = count_headings(grid)
    body = grid[headings:]
    cells = [cell for line in body[:50] for cell in line.cells[:50][len(line.cells) > 1 :] if cell]
    if len(body) < 2 or sum(map(is_one_toss, cells)) < 0.7 * len(cells):
        # A row of names over one row of whole sequences is the only other kind of columns.
        last, above = lines[-1].cells, lines[-2].cells if len(lines) > 1 else []
        whole = [cell for cell in last if len(cell) > 8 and tosses_in(cell.replace(" ", ""))]
        side_by_side = 1 < len(whole) == len(last) == len(above) and not any(
            len(cell) > 8 and tosses_in(cell.replace(" ", "")) for cell in above
        )
        return COLUMNS if side_by_side else ROWS, False
    firsts = [line.cells[0] for line in body]
    numbered = counts_up(firsts) and bool(_TOSS_NUMBER.fullmatch(firsts[-1]))
    if not numbered and sum(bool(first) and not is_one_toss(first) for first in firsts) * 3 >= len(firsts):
        return ROWS, False
    header = grid[headings - 1].cells if headings else []
    width = max(len(line.cells) for line in body)
    named_above = len(header) >= width - numbered and not counts_up(header[-3:])
    if named_above or width - numbered == 1:
        return COLUMNS, False
    return COLUMNS if len(body) > width - numbered else ROWS, True


def read_sheet(text: str, layout: Layout) -> Generator[None, None, Reading]:
    """Yields now and then, so that a long text can be read in slices. Raises SheetError."""
    _refuse_if_plainly_too_long(text)
    lines = []
    for line in split_lines(text):
        lines.append(line)
        yield
    reading = Reading(layout)
    if not lines:
        return reading
    found, by_shape = _direction(lines)
    reading.layout = layout._replace(direction=layout.direction or found)
    if reading.layout.direction == ROWS:
        check_sequence_count(sum(len("".join(line.cells)) >= _SHORTEST_STUDENT_LINE for line in lines) - _LONG_HEADINGS)
    if by_shape and not layout.direction:
        remark = f"Only the shape suggests that the students are in {found}. Change that above if they are not."
        reading.remarks.append(Remark(lines[0].number, remark))
    one_to_a_line = layout.direction == SINGLE and found == COLUMNS and not by_shape
    yield from (read_columns if reading.layout.direction == COLUMNS or one_to_a_line else read_rows)(lines, reading)
    if layout.direction == SINGLE and reading.students:
        # Joining across a line that was left out would invent a sequence that nobody wrote.
        whole = not any(remark.left_out for remark in reading.remarks)
        reading.students = [Student("All lines", "".join(each.tosses for each in reading.students))] * whole
    reading.remarks.sort(key=lambda remark: (not remark.left_out, remark.line))
    return reading
