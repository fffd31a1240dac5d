"""The grid of cells that every source becomes, and how text becomes one."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

_MARKS = "\t;|,"
# Excel's hint at the delimiter, a rule drawn under a header, and the fence around text copied from a chat.
_NO_CONTENT = re.compile(r'"?sep=\W*|```\w*|[ :]*[-=]{3}[-=: ]{2,}', re.IGNORECASE)
# How exports keep a spreadsheet from turning text into a number, a date or a formula.
_GUARDED = re.compile(r"""'(\s*[-=+@'\d].*(?<!'))|="(.*)\"""", re.DOTALL)
_SAMPLED_LETTERS, _SAMPLED_LINES = 100_000, 200


class SheetLine(NamedTuple):
    """Blank lines are dropped, and so are empty cells at the end of a line.

    In a table that was cut out of a wider sheet, `left` is the sheet's column at which the `cells` begin.
    """

    number: int
    cells: Sequence[str]
    after_blank: bool = False
    left: int = 0

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def tidy_lines(lines: Iterable[SheetLine]) -> list[SheetLine]:
    kept, blank = [], False
    for number, cells, after_blank, left in lines:
        end = len(cells)
        while end and not cells[end - 1]:
            end -= 1
        if "".join(cells).strip(" ,;|:"):
            kept.append(SheetLine(number, tuple(cells[:end]), blank or after_blank, left))
            blank = False
        else:
            blank = True
    return kept


def cut_out(lines: Iterable[SheetLine], left: int, right: int) -> list[SheetLine]:
    return tidy_lines(line._replace(cells=line.cells[left:right], left=line.left + left) for line in lines)


def split_text(text: str) -> list[SheetLine]:
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    try:
        return _as_lines(_records(io.StringIO(text), _delimiter(text), strict=True))
    except csv.Error:
        # A stray quotation mark must not swallow the lines below it.
        return _as_lines(enumerate(map(_split_alone, text.split("\n")), 1))


def _as_lines(records: Iterable[tuple[int, list[str]]]) -> list[SheetLine]:
    content = (record for record in records if not _NO_CONTENT.fullmatch("".join(record[1][:3])))
    return tidy_lines(SheetLine(number, _tidy_cells(cells)) for number, cells in content)


def _records(lines: Iterable[str], delimiter: str, strict: bool = False) -> Iterator[tuple[int, list[str]]]:
    reader, first = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict), 1
    for cells in reader:
        yield first, cells
        first = reader.line_num + 1


def _delimiter(text: str) -> str:
    """The first mark that most lines have, unless another splits more lines, all alike.

    `csv.Sniffer` cannot do this: it gives up where a title or a short row differs from the rest.
    """
    sample = re.sub(r'"[^"]*"', "q", text[:_SAMPLED_LETTERS])
    lines = list(islice(filter(str.strip, sample.split("\n")), _SAMPLED_LINES))
    counts = {mark: [line.count(mark) for line in lines if mark in line] for mark in _MARKS}
    common = [mark for mark in _MARKS if len(counts[mark]) * 2 >= len(lines)]
    even = [mark for mark in common if len(set(counts[mark])) == 1]
    return max(common[:1] + even or _MARKS, key=lambda mark: len(counts[mark]))


def _split_alone(line: str) -> list[str]:
    return next(_records([line], _delimiter(line)), (0, []))[1]


def _tidy_cells(cells: list[str]) -> list[str]:
    if len(cells) == 1 and "\n" not in cells[0] and any(mark in cells[0] for mark in _MARKS):
        # Typed lines need not agree on a mark.
        cells = _split_alone(cells[0])
    cells, whole = list(map(str.strip, cells)), "\t".join(cells)
    if "'" in whole or "=" in whole:
        cells = [found[1] or found[2] if (found := _GUARDED.fullmatch(cell)) else cell for cell in cells]
    return _without_decimals(cells) if ",0" in whole else cells


def _without_decimals(cells: list[str]) -> list[str]:
    """A spreadsheet may show 1 as 1,0; but if any cell holds 0,1 then commas stand between tosses."""
    if len(cells) == 1 or any(",1" in cell or cell.count(",") > 1 for cell in cells[1:]):
        return cells
    return [cell[0] if re.fullmatch("[01],0+", cell) else cell for cell in cells]
