"""Finds a key such as "0 = heads", wherever it stands, and takes it out of the table."""

import re
from typing import NamedTuple

from coin_games_gui.classroom.reading.lines import SheetLine, tidy_lines
from coin_games_gui.classroom.reading.spelling import LONG, SHORT, side_named
from coin_games_gui.classroom.reading.vocabulary import HEADS, NAME, TAILS, answer_in, plain, says, yes_or_no

_SIDE = rf"(?P<side>{HEADS}|{TAILS}|[htkz])"
_SIGN = r"(?P<sign>[012]|zero|one|null|eins|cero|uno|true|false|(?<![^\s(,;/])[a-z](?=\s*=)|(?<==)[a-z]|(?<== )[a-z])"
_LINK = (
    r"""["'”]?\s*(?P<link>=>?|-+>|[→:(–-]|(?:is|are|was|means?|for|as|if|stands for|represents?"""
    r"""|(?:is |are )?coded(?: as)?"""
    r"""|es|significa|para|si|como|ist|für|steht für|bedeutet|heißt|als|pour)\s)\s*(?:an? )?["'“]?"""
)
_STATEMENT = [
    re.compile(rf"(?<![\w.]){first}{_LINK}{second}(?!\w|[.,]\d+\b(?!\s*[=:]))\)?", re.IGNORECASE)
    for first, second in ((_SIGN, _SIDE), (_SIDE, _SIGN))
]
_SIDE_WORD = re.compile(rf"(?<![^\W_])(?:{HEADS}|{TAILS})(?![^\W_])", re.IGNORECASE)
_SIDE_LETTER = re.compile(r"(?<!\w)[HTKZ](?!\w)")
_LONE_DIGIT = re.compile(
    r"(?<![\w.,/])[01]s?(?![\w/]|[.,]\d)|\b(?:zeros?|ceros?|null|ones?|eins|(?-i:O)(?!['’]))\b", re.I
)
_DIGIT_PAIR = re.compile(r"(?<![\w/])([01]) ?/ ?[01](?![\w/])")
_SIDE_PAIR = re.compile(rf"\b{_SIDE} ?/ ?(?:{HEADS}|{TAILS}|[htkz])\b", re.IGNORECASE)
_SPACED_DIGITS = re.compile(r"\b[01](?:[ ,]+[01]){4}")
_GLUED_KEY = re.compile(r"\bH0\W+T1\b|\bT1\W+H0\b")
# Cruz and Sol are names too.
_ONLY_TAILS = re.compile(r"\b(?:tails?|zahl)\b")
_BOTH_SIDES = re.compile(rf"(?:{HEADS}|{TAILS}) ?(?:and|or|y|o|und|oder|&|/) ?(?:{HEADS}|{TAILS})", re.IGNORECASE)
_UNKNOWN_KEY = re.compile(r"(?<![\w.])0 ?= ?(?P<after>[^\W\d]+)|(?P<before>[^\W\d]+) ?= ?0(?![\w.])")
_CAPTION = re.compile(r"key|legend|legende|leyenda|clave|code|codes|coding|codigo|schlussel|kodierung|note|meaning")
_SPELLED = {"zero": "0", "null": "0", "cero": "0", "one": "1", "eins": "1", "uno": "1"}
_OTHER = {"0": "1", "1": "0", "2": "1", "true": "false", "false": "true"}
# A key stands near the top or the bottom.
_STUDIED_LINES, _STUDIED_CELLS, _LONGEST_KEY = 300, 60, 300
_Place = tuple[int, int]


class Key(NamedTuple):
    """What stands for heads and for tails. It `is_unclear` if it says two things, or cannot be made out."""

    signs: tuple[str, str] | None = None
    is_unclear: bool = False


def take_key(lines: list[SheetLine]) -> tuple[Key, list[SheetLine]]:
    search = _KeySearch(lines)
    if any(map(_pairs_zero_with_heads, search.cells.values())):
        return Key(is_unclear=True), lines
    search.read_statements()
    search.read_small_table()
    if not search.said:
        return search.hinted_key(), lines
    taken = search.taken | {place: "" for place, cell in search.cells.items() if _CAPTION.fullmatch(plain(cell))}
    changed = {row: list(lines[row].cells) for row, _ in taken}
    for (row, column), text in taken.items():
        changed[row][column] = text
    rest = (line._replace(cells=changed[row]) if row in changed else line for row, line in enumerate(lines))
    return _key_of(search.said), tidy_lines(rest)


class _KeySearch:
    """`said` collects each side with its sign, and `taken` what remains of the cells that said so."""

    def __init__(self, lines: list[SheetLine]) -> None:
        self._lines = lines
        rows = sorted({*range(len(lines))[:_STUDIED_LINES], *range(len(lines))[-_STUDIED_LINES:]})
        self.cells = {(row, column): cell for row in rows for column, cell in _cells_of_text(lines[row])}
        self.said: set[tuple[str, str]] = set()
        self.taken: dict[_Place, str] = {}
        # Where the tosses are spelled out, "1: heads" is the first of them and no key.
        seen = " ".join(cell[:_LONGEST_KEY] for row in rows for cell in lines[row].cells[:_STUDIED_CELLS])
        self._few_words = len(_SIDE_WORD.findall(seen)) <= LONG
        self._few_letters = len(_SIDE_LETTER.findall(seen)) == 2

    def read_statements(self) -> None:
        for (row, column), cell in self.cells.items():
            if not (_DIGIT_PAIR.search(cell) and _SIDE_PAIR.search(cell)) and (found := self._statements(cell)):
                signs = [each["sign"].lower() for each in found]
                sides = [side_named(each["side"]) for each in found]
                self.said |= set(zip(sides, map(_SPELLED.get, signs, signs), strict=True))
                # In "Result (0 = heads)", what comes before the bracket is a header.
                header = cell[: found[0].start()].rpartition("(")[0].strip()
                self.taken[row, column] = header if len(self._lines[row].cells) > 1 else ""

    def _statements(self, cell: str) -> list[re.Match[str]]:
        """Read in the order that explains more, as "0: heads 1: tails" could be taken either way."""
        return max((list(filter(self._is_sure, pattern.finditer(cell))) for pattern in _STATEMENT), key=len)

    def _is_sure(self, found: re.Match[str]) -> bool:
        if side_named(found["sign"]) == side_named(found["side"]) or found["sign"].lower() in ("h", "t"):
            return False
        is_rare = self._few_words if len(found["side"]) > 1 else self._few_letters
        says_both = _BOTH_SIDES.match(found.string, found.start("side"))
        return not says_both and ("=" in found["link"] or (is_rare and found["sign"] != "2"))

    def _mentions(self, side: re.Pattern[str]) -> list[_Place]:
        return [place for place, cell in self.cells.items() if place not in self.taken and side.search(cell)]

    def _side_words(self) -> list[_Place]:
        return self._mentions(_SIDE_WORD) if self._few_words else []

    def _at(self, row: int, column: int) -> str:
        return self._lines[row].cell(column) if 0 <= row < len(self._lines) and column >= 0 else ""

    def read_small_table(self) -> None:
        """Heads and tails in two cells, with 0 and 1 in those next to them."""
        words = self._side_words() or (self._mentions(_SIDE_LETTER) if self._few_letters else [])
        sides = [place for place in words if side_named(self.cells[place])]
        if len(sides) != 2 or sides[1][0] > sides[0][0] + 1:
            return
        stacked = sides[0][1] == sides[1][1]
        for down, across in ((0, 1), (0, -1), (0, 2), (0, -2)) if stacked else ((1, 0), (-1, 0), (0, 1), (0, -1)):
            signs = [(row + down, column + across) for row, column in sides]
            # A tally goes on where a key ends.
            goes_on = {self._at(row + down, column + across) for row, column in signs} <= {"0", "1"}
            if {self._at(*place) for place in signs} == {"0", "1"} and not goes_on:
                self.said |= {(side_named(self.cells[sides[each]]), self._at(*signs[each])) for each in (0, 1)}
                self.taken |= dict.fromkeys(sides + signs, "")
                return

    def hinted_key(self) -> Key:
        """With no statement, a column titled Tails is a key, and any other talk of sides and digits is a question."""
        words = self._side_words()
        if len(words) == 1 and (signs := self._signs_under_tails(*words[0])):
            return Key(signs)
        letters = self._mentions(_SIDE_LETTER)
        letters = [place for place in letters if len(letters) <= 2 and not _SIDE_PAIR.search(self.cells[place])]
        # The titles of a tally may say how it is marked.
        texts = [self.cells[place] for place in (*words, *letters) if "1/0" not in self.cells[place]]
        counts_tails = len(mentions := words or letters) == 1 and self._may_count_tails(*mentions[0])
        is_foreign = any(map(_is_key_in_other_words, self.cells.values()))
        return Key(is_unclear=counts_tails or is_foreign or any(map(_may_be_a_key, texts)))

    def _ticks_under(self, row: int, column: int) -> tuple[str, str] | None:
        below = {line.cell(column).lower() for line in self._lines[row + 1 : row + 1 + 2 * LONG]}
        return next((signs for signs in (("0", "1"), ("false", "true")) if below == set(signs)), None)

    def _signs_under_tails(self, row: int, column: int) -> tuple[str, str] | None:
        title = re.sub(r"^(?:is|ist|es) ", "", plain(self.cells[row, column]))
        is_tails = says(_ONLY_TAILS, title) or any(says(NAME, cell) for cell in self._lines[row].cells)
        signs = self._ticks_under(row, column)
        # TRUE under "Landed tails" is plain, but 1 may still be meant as heads.
        is_plain = side_named(title) == "T" or (signs == ("false", "true") and says(_ONLY_TAILS, title))
        return signs if is_tails and is_plain and len(_SIDE_WORD.findall(title)) <= 1 else None

    def _may_count_tails(self, row: int, column: int) -> bool:
        """A title such as "Landed tails", over the digits or on a line of its own."""
        cell, line, ticks = self.cells[row, column], self._lines[row], bool(self._ticks_under(row, column))
        if cell == "T":
            return ticks and any(says(NAME, title) for title in line.cells)
        only_tails = says(_ONLY_TAILS, cell) and len(_SIDE_WORD.findall(cell)) == 1 and not re.search(r"\d", cell)
        return only_tails and (ticks or len(line.cells) == 1)


def _cells_of_text(line: SheetLine) -> list[tuple[int, str]]:
    """Those at either end of the line that could hold a key. "Sam H: 0 1 1" is a pupil's tosses."""
    columns, shortest = range(len(line.cells)), 3 if len(line.cells) > SHORT else 1
    found = []
    for column in (*columns[:_STUDIED_CELLS], *columns[-5:]):
        if shortest <= len(cell := line.cells[column]) < _LONGEST_KEY:
            tosses = _SPACED_DIGITS.search(",".join(each[:_LONGEST_KEY] for each in line.cells[column : column + LONG]))
            if "=" in cell or not tosses or tosses.start() >= len(cell):
                found.append((column, cell))
    return found


def _pairs_zero_with_heads(cell: str) -> bool:
    """As "H/T (0/1)" does, though it need not be meant in that order."""
    digits, sides = _DIGIT_PAIR.search(cell), _SIDE_PAIR.search(cell)
    return bool(digits and sides and (side_named(sides["side"]) == "H") != (digits[1] == "1"))


def _may_be_a_key(cell: str) -> bool:
    """Words about a side and a digit. "Heads: 1" may be a count."""
    if _BOTH_SIDES.search(cell):
        return re.search(r"\b0\b", cell) is not None
    return bool(_LONE_DIGIT.search(cell)) and (len(plain(cell).split()) > 1 or "0" in cell)


def _is_key_in_other_words(cell: str) -> bool:
    words = (found["after"] or found["before"] for found in _UNKNOWN_KEY.finditer(cell))
    return bool(_GLUED_KEY.search(cell)) or any(answer_in(word) is None and yes_or_no(word) is None for word in words)


def _key_of(said: set[tuple[str, str]]) -> Key:
    heads, tails = ({sign for side, sign in said if side == wanted} for wanted in "HT")
    heads, tails = heads or _opposites(tails), tails or _opposites(heads)
    if len(heads) == len(tails) == 1 and heads != tails:
        return Key((heads.pop(), tails.pop()))
    return Key(is_unclear=True)


def _opposites(signs: set[str]) -> set[str]:
    return {_OTHER[each] for each in signs if each in _OTHER}
