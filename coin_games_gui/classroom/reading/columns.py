"""What a column of a table holds."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from coin_games_gui.classroom.reading import vocabulary
from coin_games_gui.classroom.reading.spelling import (
    LONG,
    SHORT,
    Alphabet,
    Spelling,
    counts_up,
    is_missing,
    number_in,
)
from coin_games_gui.classroom.reading.table import SheetLine
from coin_games_gui.classroom.reading.vocabulary import is_stamp, says


class ColumnSample:
    """What a sample of one column holds. `size` is the usual number of tosses in a cell, or 0 if it holds none."""

    def __init__(self, place: int, header: str, lines: Sequence[SheetLine], spelling: Spelling) -> None:
        self.place, self.header = place, header
        self.cells = [cell for line in lines if not is_missing(cell := line.cell(place))]
        found = [tosses for cell in self.cells if (tosses := spelling.cell(cell))]
        spoiled = [cell for cell in self.cells if len(cell) > SHORT and not spelling.cell(cell)]
        sizes = sorted(
            [len(each.sides) for each in found] + [LONG + 1 for cell in spoiled if spelling.is_spoiled(cell)]
        )
        self.alphabet = Counter(each.alphabet for each in found).most_common(1)[0][0] if found else Alphabet.DIGITS
        self.is_clean = bool(found)
        self.is_numbering = is_numbering(self.cells)
        enough = len(sizes) * 2 >= len(self.cells) or sum(size > 2 * LONG for size in sizes) * 5 >= len(self.cells)
        self.size = sizes[len(sizes) // 2] if sizes and enough and not self.is_numbering else 0
        if self.size and self.is_in_blocks and self.has_other_numbers and self.repeats:
            # Pupil 1, then pupil 2.
            self.size = 0

    @property
    def holds_stamps(self) -> bool:
        return sum(map(is_stamp, self.cells[:30])) * 2 > len(self.cells[:30])

    @property
    def has_other_numbers(self) -> bool:
        return any(cell.isdigit() and cell not in ("0", "1") and len(cell) <= LONG for cell in self.cells)

    @property
    def is_in_blocks(self) -> bool:
        """Whether equal cells stand together."""
        return sum(before != after for before, after in pairwise(self.cells)) < len(set(self.cells))

    @property
    def repeats(self) -> bool:
        return 0 < len(set(self.cells)) * 2 <= len(self.cells)


def is_numbering(cells: list[str]) -> bool:
    """Counting up or down, though a number may be missing or wrong and the count may start again."""
    if not cells or number_in(cells[len(cells) // 2]) is None or not any(cell.strip("01.,") for cell in cells):
        return False
    numbers = [number_in(cell) for cell in cells]
    steps = Counter(after - before for before, after in pairwise(numbers) if before is not None and after is not None)
    return counts_up(cells) or max(steps[1], steps[-1]) > 0.7 * max(2, len(cells) - 1)


def toss_columns(columns: list[ColumnSample]) -> list[ColumnSample]:
    """Those that hold tosses, without the counts, figures and ticks that only look like them."""
    found = [each for each in columns if each.size]
    first_is_short = len(found) > 1 and not found[0].place and found[0].size < min(SHORT + 1, found[1].size)
    if first_is_short and (found[1].size > SHORT or found[1].alphabet > Alphabet.DIGITS):
        # Initials or a number before the tosses.
        found = found[1:]
    if any(each.alphabet > Alphabet.DIGITS for each in found):
        found = [each for each in found if each.is_clean or says(vocabulary.SEQUENCE, each.header)]
        lettered = [each.size for each in found if each.alphabet > Alphabet.DIGITS]
        if max(lettered) > 1 or any(says(vocabulary.SEQUENCE, each.header) for each in found):
            found = [each for each in found if each.alphabet > Alphabet.DIGITS or each.size > LONG or each.size == 1]
    long = [each for each in found if each.size > LONG]
    if len(long) == 1 or (long and all(each.header for each in long) and not is_in_parts(long)):
        return long
    if len(titled := [each for each in found if says(vocabulary.SEQUENCE, each.header)]) == 1:
        return titled
    if sum(each.size == 1 for each in found) >= 0.7 * len(found):
        return [each for each in found if each.size == 1]
    return found


def is_in_parts(columns: list[ColumnSample]) -> bool:
    """Whether headers such as "1-25" and "26-50" say that the cells of a row belong together."""
    ranges = all(re.search(r"\d\s*(-|–|to|bis|a)\s*\d", each.header) for each in columns)
    return ranges or any(says(vocabulary.PART, each.header) for each in columns)
