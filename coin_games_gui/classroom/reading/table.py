"""Lines of cells, from text."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from coin_games_gui.classroom.reading.entries import MOST_TOSSES
from coin_games_gui.classroom.reading.facts import Failure, SheetError, Steps

_MARKS = "\t;|,"
INVISIBLE = re.compile("[\0\ufeff\u200b\u200e\u200f\x1a]")
# Excel's hint at the delimiter, a rule drawn under a header, and the fence around text copied from a chat.
_NO_CONTENT = re.compile(r'"?sep=\W*|```\w*|[ :]*[-=]{3}[-=: ]{2,}', re.IGNORECASE)
_CHUNK = 100_000
# Whole words only, so that names add nothing; and digits only in long runs, so that numbering and dates add nothing.
_SURE_WORDS = re.compile(r"(?<![\w.'’@-])(?:heads|tails|cara|cruz|kopf|zahl)(?![\w.@])")
_SURE_LETTERS = re.compile(r"(?<![\w.'’@-])(?:[ht]+|[kz]+)(?![\w.@])|(?<!\d)[01](?:[ ,;\t\"]{0,3}[01]){19,}")
# Initials could add this many to the quick count.
_QUICK_COUNT_MARGIN = 10_000
# How exports keep a spreadsheet from turning text into a number, a date or a formula.
_GUARDED = re.compile(r"""'(\s*[-=+@'\d].*(?<!'))|="(.*)\"""", re.DOTALL)


class SheetLine(NamedTuple):
    """Blank lines are dropped, and so are empty cells at the end of a line."""

    number: int
    cells: Sequence[str]
    after_blank: bool = False

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def add_line(lines: list[SheetLine], number: int, cells: list[str], after_blank: bool) -> bool:
    """Return whether it was blank."""
    while cells and not cells[-1]:
        cells.pop()
    if blank := not any(cell.strip(" ,;|:") for cell in cells):
        return blank
    lines.append(SheetLine(number, tuple(cells), after_blank))
    return blank


def with_cells(changes: Iterable[tuple[SheetLine, Sequence[str]]]) -> list[SheetLine]:
    """The lines with new cells, less those that this leaves blank."""
    lines: list[SheetLine] = []
    blank = False
    for line, cells in changes:
        blank = add_line(lines, line.number, list(cells), blank or line.after_blank)
    return lines


def refuse_if_plainly_too_long(text: str) -> Steps[None]:
    """By counting alone, so that the answer comes at once; the exact count follows as it is read."""
    count = 0
    for start in range(0, len(text) if len(text) > MOST_TOSSES else 0, _CHUNK):
        chunk = text[start : start + _CHUNK].lower()
        count += sum(map("".join(_SURE_LETTERS.findall(chunk)).count, "htkz01")) + len(_SURE_WORDS.findall(chunk))
        if count > MOST_TOSSES + _QUICK_COUNT_MARGIN:
            raise SheetError(Failure.TOO_MANY_TOSSES)
        yield start / len(text)


def _delimiter(text: str) -> str:
    """The first mark that most lines have, unless another splits every line alike."""
    lines = [line for line in re.sub(r'"[^"]*"', "q", text[:_CHUNK]).split("\n")[:200] if line.strip()]
    counts = {mark: [line.count(mark) for line in lines] for mark in _MARKS}
    common = [mark for mark in _MARKS if sum(map(bool, counts[mark])) * 2 >= len(lines) > 0]
    even = [mark for mark in common if len(set(counts[mark])) == 1]
    if common and all(counts[common[0]]):
        return common[0]
    return (even or common or [max(_MARKS, key=lambda mark: sum(map(bool, counts[mark])))])[0]


def _records(lines: Iterable[str], delimiter: str, strict: bool = False) -> Iterator[tuple[int, list[str]]]:
    reader, first = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict), 1
    for cells in reader:
        yield first, cells
        first = reader.line_num + 1


def _split_alone(line: str) -> list[str]:
    return next(_records([line], _delimiter(line)), (0, []))[1]


def _tidied(cells: list[str]) -> list[str]:
    if len(cells) == 1 and "\n" not in cells[0] and any(mark in cells[0] for mark in _MARKS):
        # Typed lines need not agree on a mark.
        cells = _split_alone(cells[0])
    cells, whole = list(map(str.strip, cells)), "\t".join(cells)
    # A spreadsheet may show 1 as 1,0; but if any cell holds 0,1 then commas stand between tosses.
    if len(cells) > 1 and ",0" in whole and not any(",1" in cell or cell.count(",") > 1 for cell in cells[1:]):
        cells = [cell[0] if re.fullmatch("[01],0+", cell) else cell for cell in cells]
    if "'" in whole or "=" in whole:
        cells = [found[1] or found[2] if (found := _GUARDED.fullmatch(cell)) else cell for cell in cells]
    return cells


def _collect(records: Iterator[tuple[int, list[str]]], total: int) -> Steps[list[SheetLine]]:
    lines: list[SheetLine] = []
    blank = False
    for number, cells in records:
        if not _NO_CONTENT.fullmatch("".join(cells[:3])):
            blank = add_line(lines, number, _tidied(cells), blank)
        yield number / total
    return lines


def split_text(text: str) -> Steps[list[SheetLine]]:
    for ending in ("\r\n", "\r", "\u2028", "\u2029"):
        text = text.replace(ending, "\n")
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    total = text.count("\n") + 1
    try:
        return (yield from _collect(_records(io.StringIO(text), _delimiter(text), strict=True), total))
    except csv.Error:
        # A stray quotation mark must not swallow the lines below it.
        return (yield from _collect(enumerate(map(_split_alone, text.split("\n")), 1), total))
