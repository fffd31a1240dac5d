"""Tells whether two ways of writing a name can mean the same pupil."""

import re
import unicodedata
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

_ACCENTS_AND_APOSTROPHES = re.compile("[\u0300-\u036f'`\u00b4\u2018\u2019\u02bc]")
# Unicode does not split these letters into a plain one and an accent.
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "\u0131": "i", "æ": "ae", "œ": "oe"})
_PARTNER = re.compile(r"(?<=[^\W\d])\.?(?:\s*[&+/]\s*|\s(?:and|und)\s)(?=[^\W\d])")
_LEAST_LIKENESS, _SHORTEST_NICKNAME = 0.74, 3


class PlainName(NamedTuple):
    """A name without its accents, capitals and punctuation. `keys` are what a fitting name must share with it."""

    words: tuple[str, ...]
    numbers: frozenset[str]
    keys: frozenset[str]

    def is_same_as(self, other: "PlainName") -> bool:
        return sorted(self.words) == sorted(other.words) or "".join(self.words) == "".join(other.words)

    def is_part_of(self, other: "PlainName") -> bool:
        """As "Ana" and "Ana B" are of "Bell, Ana"."""
        rest = list(other.words)
        for word in sorted(self.words, key=len, reverse=True):
            is_initial = len(word) == 1 and word.isalpha()
            found = next((each for each in rest if each == word or (is_initial and each[0] == word)), None)
            if found is None:
                return False
            rest.remove(found)
        return True

    def fits(self, other: "PlainName") -> bool:
        if self.keys.isdisjoint(other.keys) or self._is_numbered_apart_from(other):
            return False
        return self.is_same_as(other) or self.is_part_of(other) or other.is_part_of(self)

    def says_more_than(self, other: "PlainName") -> bool:
        return other.is_part_of(self) and not self.is_same_as(other)

    def likeness_to(self, other: "PlainName") -> float:
        """Above 0 if a word of one could be a nickname or a misspelling of a word of the other."""
        if self._is_numbered_apart_from(other):
            return 0
        return sum(max((_likeness(word, each) for each in other.keys), default=0) for word in self.keys)

    def _is_numbered_apart_from(self, other: "PlainName") -> bool:
        return bool(self.numbers and other.numbers and self.numbers != other.numbers)


@lru_cache(maxsize=4096)
def plain_name(name: str) -> PlainName:
    bare = unicodedata.normalize("NFKD", _ACCENTS_AND_APOSTROPHES.sub("", name)).casefold().translate(_PLAIN_LETTERS)
    bare = _ACCENTS_AND_APOSTROPHES.sub("", bare)
    # Letters, numbers, and the marks that are part of a word in scripts such as Hindi's.
    spaced = "".join(each if unicodedata.category(each)[0] in "LNM" else " " for each in bare)
    words = tuple(spaced.split()) or (name.strip(),)
    keys = {word for word in words if len(word) > 1} | {"".join(words), "".join(sorted(words))}
    return PlainName(words, frozenset(filter(str.isdigit, words)), frozenset(keys))


def one_of_pair(name: str) -> str:
    """The same partner for "Ana & Ben" as for "Ben and Ana". A single name stays as it is."""
    return min(_PARTNER.split(name), key=str.casefold)


def _likeness(one: str, other: str) -> float:
    if one[:1] != other[:1]:
        return 0
    ratio = SequenceMatcher(None, one, other).ratio()
    is_nickname = min(len(one), len(other)) >= _SHORTEST_NICKNAME and (one.startswith(other) or other.startswith(one))
    return max(ratio, _LEAST_LIKENESS) if is_nickname or ratio >= _LEAST_LIKENESS else 0
