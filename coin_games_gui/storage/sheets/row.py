"""Tells the label from the tosses on one line, judging by that line alone."""

import re
from collections import Counter
from collections.abc import Generator, Iterator
from typing import NamedTuple

from coin_games_gui.storage.sheets.reading import Unclear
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
SHORT = 4
_LONG = 2 * SHORT
# A label ends within the first few words, so only those are studied.
LABEL_WORDS = 8
_SAMPLED_WORDS = 12
_WORDS_A_SLICE = 1000
_ROUNDED = re.compile("1[01]{14}0{3,}")


class _Word(NamedTuple):
    text: str
    cell: int
    end: int
    sides: str
    in_digits: bool


def words_of(line: Line) -> Generator[None, None, list[_Word]]:
    """Yields now and then, as one line may hold a million tosses."""
    words = []
    for place, cell in enumerate(line.cells):
        for found in WORD.finditer(cell):
            words.append(_Word(found[0], place, found.end(), *(tosses_in(found[0]) or ("", False))))
            if len(words) % _WORDS_A_SLICE == 0:
                yield
    return words


class Row:
    """The words before `start` are the label, and the rest are tosses."""

    def __init__(self, line: Line, words: list[_Word]) -> None:
        self.line = line
        self.words = words
        self.start = len(self.words)
        while self.start and self.words[self.start - 1].sides:
            self.start -= 1
        self.marked = False
        self._find_marked_label()
        while not self.marked and self._first_toss_is_the_odd_one_out():
            self.start += 1

    def _find_marked_label(self) -> None:
        """A colon ends a label, as does the dot or bracket in "1." and "1)"."""
        for place, word in enumerate(self.words[:LABEL_WORDS]):
            numbered = place == 0 and word.text[-1] in ".)" and word.text[:-1].isdigit()
            if self.line.cells[word.cell][word.end :].lstrip().startswith(":"):
                self.start, self.marked = place + 1, True
            elif numbered:
                self.start = max(self.start, 1)

    def _first_toss_is_the_odd_one_out(self) -> bool:
        """As with TH before HTTHTH, or 10 before 1 0 0 1."""
        if len(self.words) - self.start < 2:
            return False
        first, *rest = self.words[self.start : self.start + _SAMPLED_WORDS]
        second, last, is_short = rest[0], rest[-1], len(first.sides) <= SHORT
        dotted_like_an_initial = self.start and first.text.endswith(".") and not second.text.endswith(".")
        if dotted_like_an_initial:
            return is_short
        in_another_alphabet = first.in_digits != last.in_digits
        if in_another_alphabet and all(word.in_digits == last.in_digits for word in rest[2:]):
            return is_short or first.in_digits
        if not is_short:
            return False
        ends_its_cell, rest_share_a_cell = first.cell < second.cell, second.cell == last.cell
        shares_cell_with_label = self.start > 0 and self.words[self.start - 1].cell == first.cell
        if ends_its_cell and shares_cell_with_label:
            # "Ann H,T,T" has its first toss beside the name, while "Ann T,HTTH" has an initial there.
            return len(second.sides) != len(first.sides) or rest_share_a_cell
        if ends_its_cell and rest_share_a_cell and len(rest) > 2:
            return True
        long_run_follows = len(rest) <= 2 and len(last.sides) > _LONG
        # The last group may be cut short.
        sizes = {len(word.sides) for word in rest[:-1] or rest}
        even_groups_follow = len(sizes) == 1 and (len(rest) > 1 or max(sizes) > SHORT)
        return long_run_follows or (even_groups_follow and len(first.sides) not in sizes)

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
        if counts_up(texts[-SHORT - 2 :]) or counts_up(self.line.cells[-SHORT:]):
            return True
        like_tosses = [word for word in self.words if word.sides]
        if [word.text.lower() for word in like_tosses] == ["heads", "tails"]:
            return True
        few = len(like_tosses) * 2 <= len(texts) and sum(len(word.sides) for word in like_tosses) <= SHORT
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
        if len(longer) == 1 and len(body) > _LONG:
            raise Unclear(f"{shortened(longer[0].text)} stands among single tosses. Is it a total, or a missing gap?")
        if self._ends_with_a_total(body):
            raise Unclear(f"{shortened(body[-1].text)} stands apart from the sequence. Is it a total?")
        return "".join(word.sides for word in body)

    def _ends_with_a_total(self, body: list[_Word]) -> bool:
        """Whether one cell holds a whole sequence, and the last cell only a few tosses."""
        if body[0].cell == body[-1].cell or max(map(len, self.line.cells[body[0].cell :])) <= _LONG:
            return False
        in_cells = Counter(word.cell for word in body for _ in word.sides)
        return sum(count > _LONG for count in in_cells.values()) == 1 and in_cells[body[-1].cell] <= SHORT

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
        ends_like_a_toss = len(label) > 1 and len(label[-1].text) == len(body[0].text)
        if ends_like_a_toss or any(map(self._could_be_tosses, label)):
            yield f"{shortened(self.label)} was read as a name or number, and adds no tosses."
        if not all(self.line.cells[body[0].cell :]):
            yield "An empty cell among the tosses was skipped."
        if label and body[0].cell == label[-1].cell < body[-1].cell:
            yield f"{shortened(body[0].text)} beside the name was read as a toss. If it is an initial, add a colon."
        if any(_ROUNDED.fullmatch(word.text) for word in body if len(word.text) > _LONG):
            yield "All digits after the 15th are 0. If this came from a spreadsheet, it has rounded them away."

    def take_cells_as_label(self, count: int) -> None:
        self.start = max(self.start, sum(word.cell < count for word in self.words[:_SAMPLED_WORDS]))
