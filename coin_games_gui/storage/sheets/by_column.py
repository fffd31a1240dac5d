"""Reads a student from each column: an optional name at the top, then a toss on each line."""

import re
from collections import Counter
from collections.abc import Iterator

from coin_games_gui.storage.sheets.reading import Reading, Remark, SheetError, Unclear
from coin_games_gui.storage.sheets.words import Line, check_for_damage, counts_up, not_a_toss, shortened, tosses_in

_SAMPLED_LINES = 60


def is_one_toss(cell: str) -> bool:
    return (tosses := tosses_in(cell)) is not None and len(tosses.sides) == 1


def _is_spaced(lines: list[Line]) -> bool:
    """Whether spaces, not commas or tabs, stand between the columns."""

    def holds_spaced_tosses(line: Line) -> bool:
        words = line.cells[0].split()
        if len(line.cells) > 1 or len(words) < 2 or not is_one_toss(words[-1]):
            return False
        # A title can end in a toss too, but it neither starts like a line of tosses nor comes last.
        return is_one_toss(words[0]) or words[0][0].isdigit() or line is lines[-1]

    last = lines[-_SAMPLED_LINES:]
    mostly_one_cell = sum(len(line.cells) == 1 for line in last) * 2 > len(last)
    return mostly_one_cell and any(map(holds_spaced_tosses, lines[:_SAMPLED_LINES]))


def without_totals(lines: list[Line]) -> list[Line]:
    end = len(lines)
    while end > 1 and re.match(r"(totals?|sum|count|mean|average)\b", lines[end - 1].cells[0], re.IGNORECASE):
        end -= 1
    return lines[:end]


def as_grid(lines: list[Line]) -> list[Line]:
    return [Line(line.number, " ".join(line.cells).split()) for line in lines] if _is_spaced(lines) else lines


def count_headings(grid: list[Line]) -> int:
    """The lines at the top in which most cells are not tosses; one column may be for numbering."""

    def is_heading(cells: list[str]) -> bool:
        filled = [cell for cell in cells if cell]
        tosses = sum(map(is_one_toss, filled))
        numbers_the_columns = len(filled) > 1 and counts_up(filled[-3:])
        starts_with_a_number = len(filled) > 1 and filled[0][-1].isdigit()
        has_words = len(filled) - tosses > starts_with_a_number
        return numbers_the_columns or (has_words and tosses * 2 <= len(filled))

    return next((place for place, line in enumerate(grid) if not is_heading(line.cells)), len(grid))


def _column(body: list[Line], place: int, name: str, reading: Reading) -> Iterator[None]:
    sides, digits, gap = [], Counter[bool](), 0
    cells = [(line.number, line.cells[place] if place < len(line.cells) else "") for line in body]
    sample = [cell for _, cell in cells[:_SAMPLED_LINES]]
    several_to_a_cell = sum(len(cell) > 1 and not is_one_toss(cell) for cell in sample) * 2 > len(sample)
    for count, (number, cell) in enumerate(cells):
        if not cell:
            gap = gap or number
            continue
        try:
            tosses = tosses_in(cell.replace(" ", ""))
            if tosses is None or len(cell) > 15:
                check_for_damage(cell)
            if tosses is None:
                raise not_a_toss(cell)
            digits[tosses.in_digits] += 1
            if len(digits) > 1 or (len(tosses.sides) > 1 and not several_to_a_cell):
                raise Unclear(f"{shortened(cell)} is unlike the tosses above it. Is it a total or a name?")
        except Unclear as unclear:
            reading.remarks.append(Remark(number, f"the column of {name}. {unclear}", left_out=True))
            return
        if gap:
            reading.remarks.append(Remark(gap, f"An empty cell in the column of {name} was skipped."))
            gap = 0
        sides.append(tosses.sides)
        if count % 1000 == 0:
            yield
    if sides:
        reading.add(name, "".join(sides))
    elif not name.startswith("Column "):
        reading.remarks.append(Remark(body[0].number, f"the column of {name} has no tosses.", left_out=True))


def _names(
    typed: list[Line], grid: list[Line], width: int, numbered: bool, spaced: bool, reading: Reading
) -> list[str]:
    """A name for each column, from the headings as `typed` and as split for the `grid`; none if they are titles."""
    # Of several lines on top, the names are the lowest one with the most different cells.
    top = max(range(len(typed)), key=lambda place: (len(set(typed[place].cells)), place))
    names = grid[top].cells
    skips_the_numbers = numbered and len(names) == width - 1
    if spaced:
        names = typed[top].cells if len(typed[top].cells) > 1 else [""] * skips_the_numbers + names
        names = names if len(names) == width else []
    elif width > 2 and sum(map(bool, names)) == 1:
        names = []
    elif skips_the_numbers and names[0]:
        names = ["", *names]
        reading.remarks.append(Remark(grid[top].number, "The first name was matched to the first tosses."))
    reading.remarks += [Remark(line.number, "Read as a title.") for line in grid if line is not grid[top] or not names]
    return names


def read_columns(lines: list[Line], reading: Reading) -> Iterator[None]:
    kept = without_totals(lines)
    reading.remarks += [Remark(line.number, "Read as totals.") for line in lines[len(kept) :]]
    lines = kept
    layout, grid = reading.layout, as_grid(lines)
    spaced = grid is not lines
    headings = 0 if layout.header is False else min(count_headings(grid), len(grid) - 1)
    if layout.header is None and not headings and not all(is_one_toss(cell) for cell in grid[0].cells[1:] if cell):
        headings = 1
    headings = headings or int(bool(layout.header))
    body = grid[headings:]
    if not body:
        raise SheetError("There are no tosses below the header.")
    width = max(len(line.cells) for line in body)
    if spaced and (short := next((line for line in body if len(line.cells) != width), None)):
        raise SheetError(
            f"Line {short.number} has too few tosses, and spaces do not show whose is missing. Use commas or tabs."
        )
    numbered = counts_up([line.cells[0] for line in body[:_SAMPLED_LINES]]) if layout.names is None else layout.names
    names = _names(lines[:headings], grid[:headings], width, numbered, spaced, reading) if headings else []
    for place in range(int(numbered), max(width, len(names))):
        name = names[place] if place < len(names) and names[place] else f"Column {place + 1}"
        yield from _column(body, place, name, reading)
    reading.layout = layout._replace(header=headings > 0, names=numbered)
