"""Splits text into lines, cells and words, and says which words are tosses."""

import csv
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from coin_games_gui.storage.sheets.reading import Unclear

_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\x1a"))
# A time of day is one word, or its seconds would be read as tosses.
WORD = re.compile(r"\d\d?(?::\d\d){1,2}(?!\d)|[^\s,;|:]+")
_SCIENTIFIC = re.compile(r"\d+(?:[.,]\d+)?E\+?\d+", re.IGNORECASE)
_TO_SIDES = str.maketrans("10ht", "HTHT")


class Line(NamedTuple):
    number: int
    cells: list[str]


class Tosses(NamedTuple):
    sides: str
    in_digits: bool


def _delimiter(line: str) -> str:
    unquoted = re.sub(r'"[^"]*"', "", line) if '"' in line else line
    return next((mark for mark in "\t;|," if mark in unquoted), "")


def split_lines(text: str) -> Iterator[Line]:
    """Blank lines are dropped, and so are empty cells at the end of a line."""
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    for number, line in enumerate(re.split(r"\r\n|[\n\r\u2028\u2029]", text.translate(_INVISIBLE)), 1):
        if re.fullmatch(r'"?sep=.?"?\W*', line, re.IGNORECASE):
            continue
        cells = next(csv.reader([line], delimiter=_delimiter(line) or "\t", skipinitialspace=True), [])
        cells = [cell.strip() for cell in cells]
        # A spreadsheet may show 1 as 1,0; but if any cell holds 0,1 then commas stand between tosses.
        if len(cells) > 1 and ",0" in cells[-1] and not any(",1" in cell or cell.count(",") > 1 for cell in cells):
            cells = [cell[0] if "," in cell and re.fullmatch("[01],0+", cell) else cell for cell in cells]
        while cells and not cells[-1]:
            cells.pop()
        if any(WORD.search(cell) for cell in cells):
            yield Line(number, cells)


@lru_cache(maxsize=256)
def tosses_in(word: str) -> Tosses | None:
    """None unless the whole word is tosses, so that Beth is a name."""
    bare = word.lower().strip("'\"“”‘’[]()").removesuffix(".")
    if re.fullmatch(r"[01]\.0+", bare):
        bare = bare[0]
    elif re.fullmatch(r"\w+(?:[-/]\w+){3,}", bare):
        bare = re.sub("[-/]", "", bare)
    bare = re.sub("heads?", "h", re.sub("tails?", "t", bare))
    if bare and not (bare.strip("ht") and bare.strip("01")):
        return Tosses(bare.translate(_TO_SIDES), bare[0] in "01")
    return None


def shortened(word: str) -> str:
    return f"“{word if len(word) <= 24 else word[:21] + '…'}”"


def check_for_damage(text: str) -> None:
    """A spreadsheet takes 101101… for a number and keeps only its first 15 digits."""
    scientific = _SCIENTIFIC.search(text) if "e" in text.lower() else None
    if found := scientific or re.search(r"(?<!\d)1[01]{14}0{10,}(?!\d)", text):
        raise Unclear(
            f"{shortened(found[0])} is a spreadsheet’s damage: it took the tosses for a number and lost "
            "some. Format the cells as text and enter them again, or use H and T."
        )


def looks_mistyped(word: str) -> bool:
    """Mostly tosses, but not wholly, and not a date or a time."""
    share = max(sum(map(word.lower().count, alphabet)) for alphabet in ("ht", "01")) / len(word)
    return len(word) >= 5 and 0.75 <= share < 1 and not re.fullmatch(r"\d+([:/.-]\d+)+", word)


def not_a_toss(word: str) -> Unclear:
    if looks_mistyped(word):
        alphabet = "01" if sum(map(str.isdigit, word)) > len(word) / 2 else "htHT"
        place, letter = next((place, letter) for place, letter in enumerate(word, 1) if letter not in alphabet)
        return Unclear(f"{shortened(word)} has “{letter}” at place {place}, which is not a toss.")
    return Unclear(f"{shortened(word)} is not a toss. Use H and T, heads and tails, or 1 and 0.")


def counts_up(labels: Sequence[str]) -> bool:
    """Whether these are numbered in order, as 1, 2, 3 or Toss 1, Toss 2, Toss 3 are."""
    found = [re.search(r"(?<!\d)(\d{1,7})\D?$", label) for label in labels]
    numbers = [int(each[1]) for each in found if each]
    if len(numbers) < len(labels) or len(numbers) < 2 or numbers == [0, 1]:
        return False
    return all(before < after for before, after in pairwise(numbers)) and any(
        tosses_in(each) is None for each in labels
    )
