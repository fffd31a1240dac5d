"""What the cells of one column are like."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import filterfalse, groupby

from coin_games_gui.classroom.reading.entries import MOST_SEQUENCES
from coin_games_gui.classroom.reading.lines import SheetLine
from coin_games_gui.classroom.reading.numbering import is_numbering, number_in
from coin_games_gui.classroom.reading.spelling import LONG, SHORT, Alphabet, Spelling, is_missing
from coin_games_gui.classroom.reading.vocabulary import is_stamp, says, yes_or_no

# In a table too wide for a sequence in each column, all between the first and the last columns is tosses.
_FIRST_COLUMNS, _LAST_COLUMNS = 2 * MOST_SEQUENCES + 50, 50
_SAMPLED_CELLS = 200
_FIGURE = re.compile(r"(?![01](?:[.,]0+)?$|[01]{4})\d{1,6}(?:[.,]\d+)? ?%?", re.ASCII)


def is_word(cell: str) -> bool:
    """Unlike a number, a slip of one letter, or a spreadsheet's error such as #DIV/0!."""
    return bool(re.search(r"[^\W\d_]", cell[:50])) and (len(cell) > 1 or not cell.isascii()) and cell[0] != "#"


def is_figure(cell: str) -> bool:
    """A count or a share, such as 10 or 52%, and no toss."""
    return _FIGURE.fullmatch(cell) is not None


class SheetColumn:
    """`cells` are the filled ones, `sample` those at either end, and `words` the sample's text that is no tosses.

    `size` is the usual number of tosses in a cell, or 0 if too few cells hold any. `number` is that in the title.
    """

    def __init__(self, place: int, title: str, cells: list[str], spelling: Spelling) -> None:
        self.place, self.title, self.cells, self.number = place, title, cells, number_in(title)
        self.sample = sample = cells[:_SAMPLED_CELLS] + cells[_SAMPLED_CELLS:][-_SAMPLED_CELLS:]
        found, others = list(filter(None, map(spelling.cell, sample))), list(filterfalse(spelling.cell, sample))
        self.alphabet = Counter(each.alphabet for each in found).most_common(1)[0][0] if found else Alphabet.DIGITS
        self.has_tosses, self.is_lettered = bool(found), self.alphabet > Alphabet.LOGICAL
        self.words = list(filter(is_word, filterfalse(spelling.is_sequence, others)))
        self.is_numbering = is_numbering(cells[:_SAMPLED_CELLS])
        self.has_figures = any(map(is_figure, sample))
        self.holds_stamps = sum(map(is_stamp, sample[:30])) * 2 > len(sample[:30])
        self.holds_ticks = bool(cells) and None not in map(yes_or_no, sample)
        self.has_only_letters = not self.holds_ticks and all(len(cell) == 1 and not cell.isdigit() for cell in sample)
        self.repeats = 0 < len(set(cells)) * 2 <= len(cells)
        self.is_in_blocks = sum(1 for _ in groupby(cells)) * SHORT <= len(cells)
        self.size = self._usual_size([len(each.sides) for each in found], sum(map(spelling.is_sequence, others)))

    def is_titled(self, words: re.Pattern[str]) -> bool:
        return says(words, self.title)

    def _usual_size(self, sizes: list[int], spoiled: int) -> int:
        sizes, count = sorted(sizes + [LONG + 1] * spoiled), len(self.sample)
        are_counts = not self.is_lettered and sum(map(is_figure, self.sample)) >= min(count / 2, 2 + count / 5)
        if not sizes or self.is_numbering or are_counts:
            return 0
        size = sizes[len(sizes) // 2]
        # Long strings are tosses even if most pupils wrote "absent".
        return size if len(sizes) >= (0.2 if size > 2 * LONG else 0.5) * count else 0


def preferring(columns: list[SheetColumn], test: Callable[[SheetColumn], object]) -> list[SheetColumn]:
    """Those that pass the test; or all, if none does."""
    return list(filter(test, columns)) or columns


def columns_of(lines: Sequence[SheetLine], titles: Sequence[str], spelling: Spelling) -> list[SheetColumn]:
    width = max([len(titles), *(len(line.cells) for line in lines)])
    places = [*range(min(width, _FIRST_COLUMNS)), *range(max(_FIRST_COLUMNS, width - _LAST_COLUMNS), width)]
    filled = defaultdict[int, list[str]](list)
    for line in lines:
        for place in places if len(line.cells) > _FIRST_COLUMNS else range(len(line.cells)):
            if not is_missing(cell := line.cell(place)):
                filled[place].append(cell)
    columns = [SheetColumn(place, "".join(titles[place : place + 1]), filled[place], spelling) for place in places]
    for before, column, after in zip([None, *columns], columns, columns[1:], strict=False):
        if after.has_figures and not (before and before.size) and _labels_a_summary(column, spelling):
            column.size = 0
    return columns


def _labels_a_summary(column: SheetColumn, spelling: Spelling) -> bool:
    """As with "Heads, 27" over "Tails, 23"."""
    return sorted(filter(None, map(spelling.sides, column.sample))) == ["H", "T"] and len(column.cells[-1]) > 1
