"""Recognises labels that count: 1, 2, 3, or Toss 1, Toss 2, or 1-10, 11-20."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from string import ascii_lowercase

_RANGE_END = r" ?(?:-|–|to|bis|a|al) ?\d+"
RANGE = re.compile(rf"\d{_RANGE_END}")
_COUNT = re.compile(rf"\(?(?:[^\W\d]+\.? )?(\d{{1,6}})(?:{_RANGE_END})?[.:)]?")
# A count of tosses begins low, so T1001 is a pupil where T1 is a toss.
_PUPIL_NUMBER = re.compile(r"[^\W\d]{1,3}[-_]?[1-9]\d{2,}|[1-9]\d{3,}")
_BITS = "01.,; \n"


def number_in(label: str) -> int | None:
    found = re.search(r"(?<!\d)(\d{1,7})(?:[.,]0+|\D)?$", label[-12:])
    return int(found[1]) if found else None


def are_pupil_numbers(labels: Sequence[str]) -> bool:
    return len(labels) > 1 and all(map(_PUPIL_NUMBER.fullmatch, labels))


def is_numbered(labels: Sequence[str]) -> bool:
    """Whether these are numbered through in any order, unlike a list of pupils' own numbers."""
    numbers = {number for label in labels if (number := number_in(label)) is not None}
    return len(numbers) * 2 > len(labels) and max(numbers) - min(numbers) < 2 * len(numbers)


def counts_up(labels: Sequence[str]) -> bool:
    """Whether every number is larger than the one before. Labels of only 0 and 1 could be tosses."""
    if len(labels) < 2 or not any(label.strip(_BITS) for label in labels):
        return False
    numbers = [number for label in labels if (number := number_in(label)) is not None]
    return len(numbers) == len(labels) and all(before < after for before, after in pairwise(numbers))


def is_numbering(labels: Sequence[str]) -> bool:
    """Counting up or down, though a number may be missing or wrong and the count may start again."""
    if not any(label.strip(_BITS) for label in labels) or number_in(labels[len(labels) // 2]) is None:
        return False
    numbers = [number for number in map(number_in, labels) if number is not None]
    steps = Counter(1 if before > after == numbers[0] else after - before for before, after in pairwise(numbers))
    return counts_up(labels) or max(steps[1], steps[-1]) > 0.7 * max(2, len(labels) - 1)


def step_of(labels: Sequence[str]) -> int:
    """By how much the first two differ: 10 for 10, 20 or 1-10, 11-20, and 1 for A, B. Otherwise 0."""
    if len(labels) > 1 and ascii_lowercase.startswith("".join(labels).lower()):
        return 1
    found = [count for label in labels[:2] if (count := _COUNT.fullmatch(label))]
    return max(0, int(found[1][1]) - int(found[0][1])) if len(found) == 2 else 0
