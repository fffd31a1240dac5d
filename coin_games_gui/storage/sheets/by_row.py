"""Reads a student from each line: an optional name or number, then tosses."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from coin_games_gui.storage.sheets.reading import Reading, Remark, Unclear
from coin_games_gui.storage.sheets.words import (
    WORD,
    Line,
    check_for_damage,
    counts_up,
    looks_mistyped,
    not_a_toss,
    shortened,
    tosses_in,
)

# Initials and row numbers are no longer than this, and a line with fewer tosses may be a title.
_SHORT = 4


class _Word(NamedTuple):
    text: str
    cell: int
    end: int
    sides: str
    in_digits: bool


class Row:
    """The words before `start` are the label, and the rest are tosses."""

    def __init__(self, line: Line) -> None:
        self.line = line
        self.words = [
            _Word(found[0], place, found.end(), *(tosses_in(found[0]) or ("", False)))
            for place, cell in enumerate(line.cells)
            for found in WORD.finditer(cell)
        ]
        self.start = len(self.words)
        while self.start and self.words[self.start - 1].sides:
            self.start -= 1
        self.marked = False
        self._find_marked_label()
        while not self.marked and self._first_toss_is_the_odd_one_out():
            self.start += 1

    def _find_marked_label(self) -> None:
        """A colon ends a label, as does the dot or bracket in "1." and "1)"."""
        for place, word in enumerate(self.words[:8]):
            numbered = place == 0 and word.text[-1] in ".)" and word.text[:-1].isdigit()
            if self.line.cells[word.cell][word.end :].lstrip().startswith(":"):
                self.start, self.marked = place + 1, True
            elif numbered:
                self.start = max(self.start, 1)

    def _first_toss_is_the_odd_one_out(self) -> bool:
        """As with TH before HTTHTH, or 10 before 1 0 0 1."""
        if len(self.words) - self.start < 2:
            return False
        first, *rest = self.words[self.start : self.start + 12]
        if self.start and first.text.endswith(".") and not rest[0].text.endswith("."):
            return len(first.sides) <= _SHORT
        if first.in_digits != rest[-1].in_digits and all(word.in_digits == rest[-1].in_digits for word in rest[2:]):
            return len(first.sides) <= _SHORT or first.in_digits
        if len(first.sides) > _SHORT:
            return False
        shares_cell_with_label = self.start > 0 and self.words[self.start - 1].cell == first.cell
        if first.cell < rest[-1].cell and shares_cell_with_label and rest[0].cell > first.cell:
            # "Ann H,T,T" has its first toss beside the name, while "Ann T,HTTH" has an initial there.
            return len(rest[0].sides) != len(first.sides) or rest[0].cell == rest[-1].cell
        if first.cell < rest[0].cell == rest[-1].cell and len(rest) > 2:
            return True
        sizes = {len(word.sides) for word in rest[:-1] or rest}
        long_run_follows = len(rest) <= 2 and len(rest[-1].sides) > 2 * _SHORT
        return long_run_follows or (
            len(sizes) == 1 and len(first.sides) not in sizes and (len(rest) > 1 or max(sizes) > _SHORT)
        )

    @property
    def label_cells(self) -> int:
        return self.words[self.start - 1].cell + 1 if self.start else 0

    @property
    def label_fills_its_cells(self) -> bool:
        return 0 < self.start < len(self.words) and self.words[self.start].cell >= self.label_cells

    @property
    def label(self) -> str:
        if not self.start:
            return ""
        last = self.words[self.start - 1]
        cells = [*self.line.cells[: last.cell], self.line.cells[last.cell][: last.end]]
        return " ".join(filter(None, cells)).removesuffix(" -")

    @property
    def is_heading(self) -> bool:
        texts = [word.text for word in self.words]
        try:
            check_for_damage(" ".join(texts))
        except Unclear:
            return False
        if counts_up(texts[-_SHORT - 2 :]) or counts_up(self.line.cells[-_SHORT:]):
            return True
        like_tosses = [word for word in self.words if word.sides]
        if [word.text.lower() for word in like_tosses] == ["heads", "tails"]:
            return True
        few = len(like_tosses) * 2 <= len(texts) and sum(len(word.sides) for word in like_tosses) <= _SHORT
        return few and not any(map(looks_mistyped, texts))

    def tosses(self) -> str:
        check_for_damage(" ".join(self.line.cells))
        body = self.words[self.start :]
        if stray := next((word for word in body if not word.sides), None) or self._stray_in_label():
            raise not_a_toss(stray.text)
        if not body:
            raise Unclear(f"{shortened(self.label)} has no tosses after it.")
        if odd := next((word for word in body if word.in_digits != body[0].in_digits), None):
            raise Unclear(f"{shortened(odd.text)} mixes digits with letters. Use one or the other.")
        longer = [word for word in body if len(word.sides) > 1]
        if len(longer) == 1 and len(body) > 2 * _SHORT:
            raise Unclear(f"{shortened(longer[0].text)} stands among single tosses. Is it a total, or a missing gap?")
        in_cells = Counter(word.cell for word in body for _ in word.sides)
        if sum(count > 2 * _SHORT for count in in_cells.values()) == 1 and in_cells[body[-1].cell] <= _SHORT:
            raise Unclear(f"{shortened(body[-1].text)} stands apart from the sequence. Is it a total?")
        return "".join(word.sides for word in body)

    def _could_be_tosses(self, word: _Word) -> bool:
        last = self.words[-1]
        return bool(word.sides) and (not last.sides or word.in_digits == last.in_digits)

    def _stray_in_label(self) -> _Word | None:
        """A slip amid the tosses must not turn all that comes before it into a name."""
        seen = []
        for word in () if self.marked else self.words[: self.start]:
            if self._could_be_tosses(word):
                seen.append(word.sides)
            elif not word.sides and (looks_mistyped(word.text) or len(seen) > 1 or len("".join(seen)) > 3):
                return word
        return None

    def doubts(self) -> Iterator[str]:
        label, body = [] if self.marked else self.words[: self.start], self.words[self.start :]
        if any(map(self._could_be_tosses, label)) or (len(label) > 1 and len(label[-1].text) == len(body[0].text)):
            yield f"{shortened(self.label)} was read as a name or number, and adds no tosses."
        if not all(self.line.cells[body[0].cell :]):
            yield "An empty cell among the tosses was skipped."
        if label and body[0].cell == label[-1].cell < body[-1].cell:
            yield f"{shortened(body[0].text)} beside the name was read as a toss. If it is an initial, add a colon."
        if any(re.fullmatch("1[01]{14}0{3,}", word.text) for word in body):
            yield "All digits after the 15th are 0. If this came from a spreadsheet, it has rounded them away."

    def take_cells_as_label(self, count: int) -> None:
        self.start = max(self.start, sum(word.cell < count for word in self.words[:12]))


def _settle_labels(rows: list[Row], reading: Reading) -> None:
    """What one line leaves open, such as a row number 1 before 1 0 0, the other lines may settle."""
    firsts = [row.words[0].text for row in rows]
    numbered = counts_up(firsts) and all(first.rstrip(".)").isdigit() for first in firsts)
    shapes = Counter((row.start, len(row.words)) for row in rows)
    (usual_start, usual_words), _ = max(shapes.items(), key=lambda shape: (shape[1], shape[0]), default=((0, 0), 0))
    mostly_labelled = sum(row.start > 0 for row in rows) * 2 >= len(rows)
    usual_cells = Counter(row.label_cells for row in rows if row.label_fills_its_cells).most_common(1)
    is_table = len({len(row.line.cells) for row in rows}) == 1 and usual_cells and usual_cells[0][1] * 2 > len(rows)
    for place, row in enumerate(rows):
        if row.marked or row.start == len(row.words):
            continue
        following = firsts[place + 1] if place + 1 < len(rows) else ""
        next_word = row.words[row.start]
        if row.start == next_word.cell == 0 < len(row.words) - 1 and (
            reading.layout.names or numbered or (firsts[place], following) == ("1", "2")
        ):
            row.start = 1
        elif is_table:
            row.take_cells_as_label(usual_cells[0][0])
        elif row.start + 1 == usual_start and len(row.words) == usual_words and len(next_word.sides) <= _SHORT:
            row.start += 1
        elif len(next_word.sides) <= _SHORT and (
            (next_word.in_digits and row.start < usual_start) or (mostly_labelled and not row.start)
        ):
            text = f"{shortened(next_word.text)} was read as tosses. If it belongs to a name, put a colon after it."
            reading.remarks.append(Remark(row.line.number, text))
        if mostly_labelled and not row.start and place:
            text = "It has no name, and was read as a student of its own. If it continues the line above, join them."
            reading.remarks.append(Remark(row.line.number, text))


def _follow_header(header: list[str], rows: list[Row]) -> None:
    """Under Name, Class, 1, 2, 3, the tosses begin at the 1."""
    first = next((place for place in range(min(len(header) - 2, 8)) if counts_up(header[place:])), 0)
    for row in rows:
        if len(row.line.cells) == len(header):
            row.take_cells_as_label(first)


def read_rows(lines: list[Line], reading: Reading) -> Iterator[None]:
    layout, rows = reading.layout, []
    for line in lines:
        rows.append(Row(line))
        yield
    headings = 0
    while layout.header is not False and headings < len(rows) - 1 and rows[headings].is_heading:
        headings += 1
    headings = headings or int(bool(layout.header))
    reading.remarks += [Remark(row.line.number, "Read as a title or header.") for row in rows[:headings]]
    rows = rows[headings:]
    if layout.names is False:
        for row in rows:
            row.start = 0
    else:
        _follow_header(lines[headings - 1].cells if headings else [], rows)
        _settle_labels(rows, reading)
    usual_cells = Counter(row.label_cells for row in rows if row.start).most_common(1)
    for row in rows:
        try:
            tosses = row.tosses()
            if usual_cells and row.label_cells > usual_cells[0][0] and len(row.words[row.start - 1].text) == 1:
                raise not_a_toss(row.words[row.start - 1].text)
        except Unclear as unclear:
            reading.remarks.append(Remark(row.line.number, str(unclear), left_out=True))
        else:
            reading.add(row.label or f"Line {row.line.number}", tosses)
            reading.remarks += [Remark(row.line.number, doubt) for doubt in row.doubts()]
        yield
    reading.layout = layout._replace(header=headings > 0, names=any(row.start for row in rows))
