"""Tells the name from the tosses on one typed line, judging by that line alone."""

from typing import NamedTuple

from coin_games_gui.classroom.reading.spelling import (
    LONG,
    SHORT,
    WORD,
    Alphabet,
    Spelling,
    counts_up,
    damage_in,
    is_missing,
)
from coin_games_gui.classroom.reading.table import SheetLine
from coin_games_gui.classroom.reading.vocabulary import answer_in

_LABEL_WORDS = 8
_SAMPLED_WORDS = 12
# A name ends early, so the rest of a very long line is not studied.
_STUDIED_CELLS, _STUDIED_LETTERS = 1500, 8000


class Word(NamedTuple):
    text: str
    cell: int
    end: int
    sides: str
    alphabet: Alphabet | None


def _words_of(line: SheetLine, spelling: Spelling) -> list[Word]:
    words: list[Word] = []
    for place, cell in enumerate(line.cells[:_STUDIED_CELLS]):
        for found in WORD.finditer(cell):
            if found.start() > _STUDIED_LETTERS:
                return words
            amid_tosses = len(words) > 2 and all(word.sides for word in words[-3:])
            if not (words and is_missing(found[0]) and (amid_tosses or found[0] == cell or found[0] == "NA")):
                words.append(Word(found[0], place, found.end(), *(spelling.word(found[0]) or ("", None))))
    if len(words) > 1 and words[-2].sides and answer_in(words[-1].text) is not None and not words[-1].sides:
        words.pop()
    return words


class TypedLine:
    """The words before `start` are the label, and the rest are meant as tosses."""

    def __init__(self, line: SheetLine, spelling: Spelling) -> None:
        self.line = line
        self.words = _words_of(line, spelling)
        self.start = len(self.words)
        self.marked = False
        self._spelling = spelling
        while self.start and self.words[self.start - 1].sides:
            self.start -= 1
        self._find_marked_label()
        while not self.marked and self._first_toss_is_the_odd_one_out():
            self.start += 1

    def _find_marked_label(self) -> None:
        """A colon ends a label, as does the dot or bracket in "1." and "1)"."""
        for place, word in enumerate(self.words[:_LABEL_WORDS]):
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
        if first.alphabet != last.alphabet and all(word.alphabet == last.alphabet for word in rest[2:]):
            return is_short or first.alphabet is Alphabet.DIGITS
        if not is_short:
            return False
        ends_its_cell, rest_share_a_cell = first.cell < second.cell, second.cell == last.cell
        shares_cell_with_label = self.start > 0 and self.words[self.start - 1].cell == first.cell
        if ends_its_cell and shares_cell_with_label:
            # "Ann H,T,T" has its first toss beside the name, while "Ann T,HTTH" has an initial there.
            return len(second.sides) != len(first.sides) or rest_share_a_cell
        if ends_its_cell and rest_share_a_cell and len(rest) > 2:
            return True
        long_run_follows = len(rest) <= 2 and len(last.sides) > LONG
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
    def toss_count(self) -> int:
        return sum(len(word.sides) for word in self.words[self.start :])

    @property
    def is_heading(self) -> bool:
        texts = [word.text for word in self.words]
        if damage_in(" ".join(texts)):
            return False
        if counts_up(texts[-SHORT - 2 :]) or counts_up(self.line.cells[-SHORT:]):
            return True
        like_tosses = [word for word in self.words if word.sides]
        worded = [word for word in like_tosses if len(word.text) > 3]
        if [word.sides for word in worded] == ["H", "T"] and len(like_tosses) <= 3:
            return True
        few = len(like_tosses) * 2 <= len(texts) and sum(len(word.sides) for word in like_tosses) <= SHORT
        return few and not any(map(self._spelling.looks_mistyped, texts))

    def could_be_tosses(self, word: Word) -> bool:
        return bool(word.sides) and self.words[-1].alphabet in (None, word.alphabet)

    def keep_slips_among_the_tosses(self) -> None:
        """A slip amid the tosses must not turn all that comes before it into a name."""
        seen: list[int] = []
        for place, word in enumerate([] if self.marked else self.words[: self.start]):
            if self.could_be_tosses(word):
                seen.append(place)
            elif not word.sides:
                many_before = len(seen) > 1 or any(len(self.words[each].sides) >= SHORT for each in seen)
                if many_before or self._spelling.looks_mistyped(word.text) or damage_in(word.text):
                    self.start = seen[0] if seen else place
                    return

    def take_cells_as_label(self, count: int) -> None:
        self.start = max(self.start, sum(word.cell < count for word in self.words[:_SAMPLED_WORDS]))

    def split(self) -> tuple[list[str], list[str]]:
        """The cells of the label, and those of the tosses."""
        cells = self.line.cells
        if not self.start:
            return [], list(cells)
        last = self.words[self.start - 1]
        label = [*cells[: last.cell], cells[last.cell][: last.end].removesuffix(" -")]
        beside = cells[last.cell][last.end :].lstrip(" \u00a0\t\n,;|:")
        return label, ([beside] if beside else []) + list(cells[last.cell + 1 :])
