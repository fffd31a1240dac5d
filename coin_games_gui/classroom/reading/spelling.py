"""Says which words are tosses."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from coin_games_gui.classroom.reading.facts import Problem, SheetNote
from coin_games_gui.classroom.reading.vocabulary import HEADS, TAILS

# A time of day is one word, or its seconds would be read as tosses.
WORD = re.compile(r"\d\d?(?::\d\d){1,2}(?!\d)|[^\s,;|:]+")
# Rough sizes, of letters, tosses or rows. Up to SHORT may be initials or chance; more than LONG is surely meant.
SHORT, LONG = 4, 8
# From here on, a string of tosses is more likely a whole sequence than a part of one.
WHOLE = 20
STUDIED_LETTERS = 200
_MISSING = frozenset(["", "na", "n/a", "#n/a", "#nv", "#n/d", "nan", "<na>", "null", "none", "-", "–", "—", "."])
_DAMAGE = re.compile(r"(?<![\w.])(\d+([.,]\d+)?E\+?\d+|1[01]{14}0{10,})(?!\w)", re.IGNORECASE)
_SIDE = re.compile(rf"({HEADS}|[hkw])|{TAILS}|[tz]", re.IGNORECASE)
_PUPIL_NUMBER = re.compile(r"[^\W\d]{1,3}[-_]?\d{1,8}|[01]*[2-9]\d*")
# A spreadsheet keeps this many digits of a number.
_DIGITS_KEPT = 15
_WRAPPING = "'\"“”‘’[]()*"


class Alphabet(IntEnum):
    """In order of how surely a column of them is tosses."""

    DIGITS = 0
    LOGICAL = 1
    FOREIGN = 2
    ENGLISH = 3


class Pair(NamedTuple):
    heads: str
    tails: str
    alphabet: Alphabet


_LOGICAL = {"true": "false", "wahr": "falsch", "verdadero": "falso", "vrai": "faux"}
_FOREIGN = (
    "kopf zahl, k z, wappen zahl, w z, cara cruz, cara sello, cara ceca, águila sol, c x, c +, c s, "
    "cara coroa, testa croce, kop munt, face pile"
)
_OTHER_PAIRS = [
    *(Pair(heads, tails, Alphabet.LOGICAL) for heads, tails in _LOGICAL.items()),
    *(Pair(heads, tails, Alphabet.FOREIGN) for heads, tails in map(str.split, _FOREIGN.split(","))),
]


class Tosses(NamedTuple):
    sides: str
    alphabet: Alphabet


def _spelled(bare: str, pair: Pair) -> Tosses | None:
    sides = bare.replace(pair.heads, "H").replace(pair.tails, "T")
    return Tosses(sides, pair.alphabet) if sides and not sides.strip("HT") else None


class Spelling:
    """H and T, heads and tails, 1 and 0, and the `others` that a file uses, so that Cara stays a name elsewhere."""

    def __init__(self, *others: Pair, key: tuple[str, str] | None = None) -> None:
        """A `key` gives the file's own signs for heads and tails, and overrules what they usually mean."""
        self._pairs = [Pair("h", "t", Alphabet.ENGLISH), Pair("1", "0", Alphabet.DIGITS), *others]
        if key:
            alphabet = Alphabet.DIGITS if key[0].isdigit() else Alphabet.FOREIGN
            self._pairs = [*(each for each in self._pairs if not {*key} & {*each[:2]}), Pair(*key, alphabet)]
        self.word = lru_cache(maxsize=2048)(self._word)
        self.cell = lru_cache(maxsize=2048)(self._cell)
        self.is_sequence = lru_cache(maxsize=2048)(self._is_sequence)

    def _word(self, word: str) -> Tosses | None:
        """None unless the whole word is tosses, so that Beth is a name."""
        bare = unicodedata.normalize("NFKC", word).lower().strip(_WRAPPING).removesuffix(".")
        if re.fullmatch(r"[01]\.0+", bare):
            bare = bare[0]
        elif ("-" in bare or "/" in bare) and re.fullmatch(r"\w+(?:[-/]\w+){3,}", bare):
            bare = re.sub("[-/]", "", bare)
        bare = re.sub("heads?", "h", re.sub("tails?", "t", bare))
        return next(filter(None, (_spelled(bare, pair) for pair in self._pairs)), None)

    def _cell(self, cell: str) -> Tosses | None:
        """The tosses with which a cell begins, if it holds nothing else that far."""
        if cell.isdigit() and cell.isascii() and cell.strip("012"):
            return None
        words = WORD.findall(cell[:STUDIED_LETTERS])
        if len(cell) > STUDIED_LETTERS:
            words = words[:-1] or [re.sub(r"(?<=[sS])[^sS]{1,4}$|[-/]$", "", word) for word in words]
        found = [tosses for word in words if (tosses := self.word(word))]
        if not found or len(found) < len(words):
            return None
        return Tosses("".join(each.sides for each in found), found[-1].alphabet)

    def sides(self, cell: str) -> str:
        return tosses.sides if (tosses := self.cell(cell)) else ""

    def count(self, cell: str) -> int:
        return len(self.sides(cell))

    def _letters_of(self, word: str) -> str:
        """The two letters that most of the word is written in."""
        pairs = [pair.heads + pair.tails for pair in self._pairs if len(pair.heads) == 1]
        return max(pairs, key=lambda letters: sum(map(word.lower().count, letters)))

    def looks_mistyped(self, word: str) -> bool:
        """Mostly tosses, but not wholly, and not a date or a time."""
        if len(word) <= SHORT or re.fullmatch(r"\d+([:/.,-]\d+)+", word):
            return False
        if len(word) <= LONG + 1 and _PUPIL_NUMBER.fullmatch(word):
            return False
        return 0.75 <= sum(map(word.lower().count, self._letters_of(word))) / len(word) < 1

    def is_spoiled(self, cell: str) -> bool:
        """Whether a cell that is not tosses was meant to be."""
        start = cell[:STUDIED_LETTERS]
        words = WORD.findall(start)
        if damage_in(start) or any(len(word) > LONG and self.looks_mistyped(word) for word in words):
            return True
        found = [len(tosses.sides) for word in words if (tosses := self.word(word))]
        return sum(found) > LONG and len(found) * 2 >= len(words) and self.word(words[0]) is not None

    def _is_sequence(self, cell: str) -> bool:
        """Whether the cell can only be meant as tosses, unlike initials or a count."""
        return len(cell) > SHORT and (self.count(cell) > LONG or (not self.cell(cell) and self.is_spoiled(cell)))

    def fault_in(self, word: str, line: int, column: int) -> SheetNote:
        if not self.looks_mistyped(word):
            return SheetNote(Problem.NOT_A_TOSS, line, word, column)
        place = len(word) - len(word.lstrip((letters := self._letters_of(word)) + letters.upper()))
        return SheetNote(Problem.MISTYPED, line, word, column, word[place], place + 1)

    def first_slip(self, cell: str) -> range:
        """Where in a cell the first wrong letter or word is; empty if there is none."""
        for found in WORD.finditer(cell):
            if not self.word(found[0]) and not is_missing(found[0]):
                place = self.fault_in(found[0], 0, 0).place
                return range(found.start() + place - 1, found.start() + place) if place else range(*found.span())
        return range(0)


def spelling_of(cells: Iterable[str], key: tuple[str, str] | None = None) -> Spelling:
    """Another pair counts only if both of its sides occur, and not just here and there."""
    words = Counter[str]()
    for cell, times in Counter(cells).items():
        # A name such as Ana Cruz may stand beside every toss.
        for word in WORD.findall(cell):
            words[word.lower().strip(_WRAPPING + ".")] += 1 if " " in cell else times
    usual = Spelling(key=key)
    known = sum(usual.count(word) * times for word, times in words.items())

    def use_of(pair: Pair) -> int:
        fitting = (word for word in words if word.startswith((pair.heads, pair.tails)))
        spelled = ((_spelled(re.sub("[-/]", "", word), pair), words[word]) for word in fitting)
        sides = "".join(tosses.sides * times for tosses, times in spelled if tosses)
        return len(sides) if len(sides) > SHORT and min(map(sides.count, "HT")) * 20 > len(sides) else 0

    uses = {pair: use_of(pair) for pair in _OTHER_PAIRS}
    best, *rest = sorted(uses, key=uses.__getitem__, reverse=True)
    if uses[best] * 10 <= known:
        return usual
    # One pupil writes the words and the next their letters. TRUE and FALSE beside them are answers.
    least = max(WHOLE, uses[best] / 100)
    return Spelling(
        best, *(each for each in rest if each.alphabet is Alphabet.FOREIGN and uses[each] >= least), key=key
    )


def damage_in(text: str) -> str:
    """A spreadsheet takes 101101… for a number and keeps only its first 15 digits."""
    found = _DAMAGE.search(text) if "0000000000" in text or "e" in text or "E" in text else None
    return found[0] if found else ""


def lost_zeros(cells: Sequence[str]) -> bool:
    """Groups of digits of uneven length, none of which begins with 0, were taken for numbers."""
    sizes = [len(cell) for cell in cells if re.fullmatch("0|1[01]*", cell)]
    if len(sizes) < max(SHORT, len(cells)) or sum(size > 1 for size in sizes) * 2 <= len(sizes):
        return False
    return len(set(sizes[:-1])) > 1 and SHORT <= max(sizes) <= _DIGITS_KEPT


def side_named(word: str) -> str:
    """H or T if the word names a side, in any language."""
    found = _SIDE.fullmatch(word)
    return "" if not found else "H" if found[1] else "T"


def is_missing(cell: str) -> bool:
    return len(cell) <= SHORT and cell.lower() in _MISSING and cell not in ("Na", "Nan")
