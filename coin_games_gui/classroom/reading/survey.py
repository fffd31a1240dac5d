"""Looks over a table: which columns hold tosses, and which lines stand above and below them."""

from collections.abc import Sequence
from itertools import pairwise

from coin_games_gui.classroom.reading import vocabulary
from coin_games_gui.classroom.reading.columns import ColumnSample, is_numbering, toss_columns
from coin_games_gui.classroom.reading.entries import MOST_SEQUENCES
from coin_games_gui.classroom.reading.spelling import (
    LONG,
    SHORT,
    STUDIED_LETTERS,
    WORD,
    Alphabet,
    Spelling,
    counts_up,
    is_missing,
    number_in,
)
from coin_games_gui.classroom.reading.table import SheetLine
from coin_games_gui.classroom.reading.vocabulary import answer_in, is_stamp, is_total, names_a_person, plain, says

# In a table too wide for a sequence in each column, all between the first and the last columns is tosses.
_FIRST_COLUMNS, _LAST_COLUMNS = MOST_SEQUENCES + 50, 50
_SAMPLED_CELLS = 30_000
_MOST_HEADINGS = 30


def studied_columns(width: int) -> list[int]:
    return [*range(min(width, _FIRST_COLUMNS)), *range(max(_FIRST_COLUMNS, width - _LAST_COLUMNS), width)]


def sample_of(lines: Sequence[SheetLine], width: int) -> Sequence[SheetLine]:
    """Stretches from the start, the middle and the end."""
    size = min(200, max(10, _SAMPLED_CELLS // 3 // max(1, width)))
    if len(lines) <= 3 * size:
        return lines
    return [*lines[:size], *lines[len(lines) // 2 :][:size], *lines[-size:]]


class Survey:
    """The body is `lines[top:bottom]`. `header` is the line above it that names the columns, if one does."""

    def __init__(self, lines: list[SheetLine], spelling: Spelling, has_header: bool | None) -> None:
        self.lines, self.spelling = lines, spelling
        self.width = max(len(line.cells) for line in lines)
        self.bottom = len(lines)
        while self.bottom > 1 and self._is_footer(lines[self.bottom - 1]):
            self.bottom -= 1
        lower = self._columns(lines[min(self.bottom // 2, _MOST_HEADINGS) : self.bottom], ())
        probes = toss_columns(lower)
        self.top = 0 if has_header is False else self._count_headings(probes) or int(bool(has_header))
        while probes and self.bottom - self.top > 2 and self._is_footnote(lines[self.bottom - 1], probes):
            self.bottom -= 1
        self.body = lines[self.top : self.bottom]
        self.header = self._find_header(probes)
        self.titles = self._titles(lower)
        self.columns = self._columns(self.body, self.titles)
        self.tosses = toss_columns([each for each in self.columns if not self._is_label(each)])

    def share_of_glued_names(self) -> float:
        """How many lines have a name and tosses in their first cell, as "Ann: H" and "Ann HTTH" do."""
        firsts = [line.cells[0][:STUDIED_LETTERS] for line in self.body[:50]]
        if counts_up(firsts) and not firsts[0].endswith(" 0") and not any(":" in cell for cell in firsts):
            return 0
        split = [WORD.findall(cell) for cell in firsts if not is_stamp(cell) and not self.spelling.count(cell) > LONG]
        glued = sum(len(words) > 1 and words[-1][-1] != "." and bool(self.spelling.word(words[-1])) for words in split)
        return glued / max(1, len(firsts))

    def _columns(self, lines: list[SheetLine], titles: Sequence[str]) -> list[ColumnSample]:
        sample = sample_of(lines, self.width)
        return [
            ColumnSample(place, titles[place] if place < len(titles) else "", sample, self.spelling)
            for place in studied_columns(self.width)
        ]

    def _is_label(self, column: ColumnSample) -> bool:
        title = column.header
        if number_in(title) is not None:
            return False
        # Row numbers, under the empty corner of a header, that have not yet got past 1.
        if self.titles and not (title or column.place) and column.cells in (["0"], ["1"], ["0", "1"]):
            return True
        if plain(title) == "id":
            return True
        named = names_a_person(title) and (says(vocabulary.NAME, title) or len(plain(title)) > 1)
        return (named and (column.size <= LONG or not column.place)) or (is_total(title) and column.has_other_numbers)

    def _is_footer(self, line: SheetLine) -> bool:
        cells = [cell for cell in line.cells[:_FIRST_COLUMNS] if cell]
        if len(cells) > 2 and all(answer_in(cell) is not None and not self.spelling.cell(cell) for cell in cells[1:]):
            return True
        labelled = is_total(cells[0]) or is_total(cells[-1])
        # Count Basie is a pupil if he has tosses.
        words = " ".join(cells)[:1000].replace(",", " ").split()
        tosses = [found for word in words if (found := self.spelling.word(word))]
        sizes = [len(each.sides) for each in tosses]
        spelled_out = max(sizes, default=0) > SHORT or (sizes.count(1) > LONG and sizes.count(1) + 2 >= len(words))
        lettered = any(each.alphabet > Alphabet.DIGITS and len(cells) > 1 for each in tosses) and is_total(cells[0])
        return labelled and not lettered and not spelled_out

    def _is_footnote(self, line: SheetLine, probes: list[ColumnSample]) -> bool:
        """Words or counts below a table of single tosses, set apart or under a label such as "Heads"."""
        if probes[0].size > 1 or not self._is_heading(line, probes):
            return False
        cells = [line.cell(each.place) for each in probes]
        return line.after_blank or (len(cells) > 1 and all(cell.isdigit() for cell in cells))

    def _is_heading(self, line: SheetLine, probes: list[ColumnSample]) -> bool:
        filled = [(each, cell) for each in probes[:60] if not is_missing(cell := line.cell(each.place))]
        fitting = sum(self._fits(cell, column) for column, cell in filled)
        if any(self.spelling.count(cell) > LONG for cell in line.cells[:60]):
            return False
        if len(probes) == len(filled) == 1 and filled[0][1].isdigit() and probes[0].alphabet > Alphabet.DIGITS:
            return not self.spelling.is_spoiled(filled[0][1])
        if says(vocabulary.EITHER_SIDE, " ".join(line.cells[:6])) or line.cells[0] == "#":
            return True
        titles = [cell for cell in line.cells[:SHORT] if len(cell) > 1 and cell.isalpha()]
        if sorted(cell for _, cell in filled) in (["H"], ["T"], ["H", "T"]) and any(
            says(vocabulary.TOSS, title) or says(vocabulary.NAME, title) for title in titles
        ):
            # "Toss,H,T" heads the columns of two pupils.
            return True
        if len(filled) > 1 and counts_up([cell for _, cell in filled]):
            return True
        return fitting * 2 <= len(filled) and not any(self.spelling.is_spoiled(cell) for _, cell in filled)

    def _fits(self, cell: str, column: ColumnSample) -> bool:
        tosses = self.spelling.cell(cell)
        if tosses is None or (column.size == 1 and len(tosses.sides) > 1):
            return False
        # "Heads" may head a column of 1 and 0.
        return tosses.alphabet == column.alphabet or len(cell) == 1 or len(tosses.sides) > 1

    def _count_headings(self, probes: list[ColumnSample]) -> int:
        top = self.lines[: min(self.bottom, _MOST_HEADINGS)] if probes else []
        return next((place for place, line in enumerate(top) if not self._is_heading(line, probes)), 0)

    def _find_header(self, probes: list[ColumnSample]) -> SheetLine | None:
        """Of the lines on top that reach over the tosses, the one that reads most like a header."""
        needed = probes[len(probes) // 2].place if probes else 0

        set_apart = [line for line, below in pairwise(self.lines[: self.top + 1]) if below.after_blank]

        def merit(line: SheetLine) -> tuple[bool, bool, bool, int, int]:
            cells = [cell for cell in line.cells[:_FIRST_COLUMNS] if not is_missing(cell)]
            answers = len(cells) > 1 and all(answer_in(cell) is not None for cell in cells[len(cells) > 2 :])
            known = len(cells) > 1 and any(vocabulary.NAME.fullmatch(plain(cell)) for cell in cells)
            return known and len(line.cells) > needed, line not in set_apart, not answers, len(set(cells)), line.number

        reaching = [line for line in self.lines[: self.top] if len(line.cells) >= max(needed, min(2, len(probes)))]
        best = max(reaching, key=merit, default=None)
        only_a_title = best and len(probes) > 2 and sum(map(bool, best.cells)) == 1
        return None if only_a_title else best

    def _titles(self, columns: list[ColumnSample]) -> Sequence[str]:
        if self.header is None or not self.body:
            return ()
        cells, first = self.header.cells, columns[0]
        width = max(len(line.cells) for line in self.body[:200])
        # R, and people too, leave out the header of the row numbers.
        counted = first.is_numbering or is_numbering([line.cell(0) for line in self.body[:50]])
        is_corner = says(vocabulary.TOSS, cells[0]) or names_a_person(cells[0]) or not plain(cells[0])
        lacks_corner = len(cells) == width - 1 and cells[0] and (not is_corner or number_in(cells[0]) is not None)
        return ("", *cells) if lacks_corner and (counted or (not first.size and counts_up(cells[:3]))) else cells
