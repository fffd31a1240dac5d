"""Finds a key such as "0 = heads", wherever it stands, and takes it out of the table."""

import re
from typing import NamedTuple

from coin_games_gui.classroom.reading.spelling import LONG, SHORT, side_named
from coin_games_gui.classroom.reading.table import SheetLine, with_cells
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
_LONE_DIGIT = re.compile(r"(?<![\w.,/])[01]s?(?![\w/]|[.,]\d)|\b(?:zeros?|ceros?|null|ones?|eins|(?-i:O))\b", re.I)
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
    rows = sorted({*range(len(lines))[:_STUDIED_LINES], *range(len(lines))[-_STUDIED_LINES:]})
    cells = {
        (row, column): lines[row].cells[column]
        for row in rows
        for columns in [range(len(lines[row].cells))]
        for column in (*columns[:_STUDIED_CELLS], *columns[-5:])
        if 2 * (len(columns) > SHORT) < len(lines[row].cells[column]) < _LONGEST_KEY
    }
    said: set[tuple[str, str]] = set()
    taken: dict[_Place, str] = {}
    worded = [place for place, cell in cells.items() if _SIDE_WORD.search(cell)]
    # Where the tosses are spelled out, "1: heads" is the first of them.
    few_words = sum(len(_SIDE_WORD.findall(cells[place])) for place in worded) <= LONG
    letters = [place for place, cell in cells.items() if _SIDE_LETTER.search(cell)]
    seen = " ".join(cell[:_LONGEST_KEY] for row in rows for cell in lines[row].cells[:_STUDIED_CELLS])
    few_letters = len(_SIDE_LETTER.findall(seen)) == 2
    # "Sam H: 0 1 1" is a pupil's tosses.
    cells = {place: cell for place, cell in cells.items() if "=" in cell or not _leads_tosses(lines, *place)}
    worded, letters = ([place for place in places if place in cells] for places in (worded, letters))
    for place, cell in cells.items():
        if (digits := _DIGIT_PAIR.search(cell)) and (pair := _SIDE_PAIR.search(cell)):
            # "H/T (0/1)" need not be meant in that order.
            if (side_named(pair["side"]) == "H") != (digits[1] == "1"):
                return Key(is_unclear=True), lines
        elif found := _statements(cell, few_words, few_letters):
            said |= {
                (side_named(each["side"]), _SPELLED.get(each["sign"].lower(), each["sign"].lower())) for each in found
            }
            # In "Result (0 = heads)", what comes before the bracket is a header.
            before = cell[: found[0].start()]
            taken[place] = before.rpartition("(")[0].strip() if len(lines[place[0]].cells) > 1 else ""
    words = [place for place in worded if few_words and place not in taken]
    sides = [place for place in words or (letters if few_letters else []) if side_named(cells[place])]
    if small_table := _small_table(lines, sides):
        said |= {(side_named(cells[word]), lines[sign[0]].cell(sign[1])) for word, sign in small_table.items()}
        taken |= dict.fromkeys([*small_table, *small_table.values()], "")
    # The titles of a tally may say how it is marked.
    words = [
        (row, column)
        for row, column in words
        if not {(row, column - 1), (row, column + 1)} & {*words} or "1/0" not in cells[row, column]
    ]
    if not said and len(words) == 1 and _heads_a_column_of_tails(lines, *words[0]):
        return Key(("false", "true") if lines[words[0][0] + 1].cell(words[0][1]).isalpha() else ("0", "1")), lines
    if not said:
        unknown = (
            found["after"] or found["before"] for cell in cells.values() for found in _UNKNOWN_KEY.finditer(cell)
        )
        is_unclear = any(answer_in(word) is None and yes_or_no(word) is None for word in unknown)
        lettered = [place for place in (letters if len(letters) <= 2 else []) if not _SIDE_PAIR.search(cells[place])]
        is_unclear |= any(_may_be_a_key(cells[place]) for place in (*words, *lettered))
        is_unclear |= any(map(_GLUED_KEY.search, cells.values()))
        is_unclear |= len(mentions := words or lettered) == 1 and _may_count_tails(lines, *mentions[0])
        return Key(is_unclear=is_unclear), lines
    taken |= {place: "" for place, cell in cells.items() if _CAPTION.fullmatch(plain(cell))}
    return _key_of(said), _without(lines, taken)


def _leads_tosses(lines: list[SheetLine], row: int, column: int) -> bool:
    cells = lines[row].cells[column : column + LONG]
    found = _SPACED_DIGITS.search(",".join(cell[:_LONGEST_KEY] for cell in cells))
    return found is not None and found.start() < len(cells[0])


def _statements(cell: str, few_words: bool, few_letters: bool) -> list[re.Match[str]]:
    """Read in the order that explains more, as "0: heads 1: tails" could be taken either way."""

    def is_sure(found: re.Match[str]) -> bool:
        if side_named(found["sign"]) == side_named(found["side"]) or found["sign"].lower() in ("h", "t"):
            return False
        if _BOTH_SIDES.match(cell, found.start("side")):
            return False
        is_rare = few_words if len(found["side"]) > 1 else few_letters
        return "=" in found["link"] or (is_rare and found["sign"] != "2")

    return max(([each for each in pattern.finditer(cell) if is_sure(each)] for pattern in _STATEMENT), key=len)


def _may_be_a_key(cell: str) -> bool:
    """Words about a side and a digit. "Heads: 1" may be a count."""
    if _BOTH_SIDES.search(cell):
        return re.search(r"\b0\b", cell) is not None
    return bool(_LONE_DIGIT.search(cell)) and (len(plain(cell).split()) > 1 or "0" in cell)


def _small_table(lines: list[SheetLine], words: list[_Place]) -> dict[_Place, _Place]:
    """Heads and tails in two cells, with 0 and 1 in those next to them. Gives the digit's place by the word's."""
    if len(words) != 2:
        return {}

    def at(row: int, column: int) -> str:
        return lines[row].cell(column) if 0 <= row < len(lines) and column >= 0 else ""

    stacked = words[0][1] == words[1][1]
    for down, across in ((0, 1), (0, -1), (0, 2), (0, -2)) if stacked else ((1, 0), (-1, 0), (0, 1), (0, -1)):
        signs = {word: (word[0] + down, word[1] + across) for word in words}
        # A tally goes on where a key ends.
        goes_on = all(at(row + down, column + across) in ("0", "1") for row, column in signs.values())
        if {at(*place) for place in signs.values()} == {"0", "1"} and not goes_on:
            return signs
    return {}


def _heads_a_column_of_tails(lines: list[SheetLine], row: int, column: int) -> bool:
    title = re.sub(r"^(?:is|ist|es) ", "", plain(lines[row].cell(column)))
    return side_named(title) == "T" and _heads_ticks(lines, row, column)


def _heads_ticks(lines: list[SheetLine], row: int, column: int) -> bool:
    below = {line.cell(column).lower() for line in lines[row + 1 : row + 1 + 2 * LONG]}
    return below in ({"0", "1"}, {"true", "false"})


def _may_count_tails(lines: list[SheetLine], row: int, column: int) -> bool:
    """A title such as "Landed tails", over the digits or on a line of its own."""
    cell = lines[row].cell(column)
    if cell == "T":
        return any(says(NAME, title) for title in lines[row].cells) and _heads_ticks(lines, row, column)
    if not says(_ONLY_TAILS, cell) or len(_SIDE_WORD.findall(cell)) > 1 or re.search(r"\d", cell):
        return False
    return len(lines[row].cells) == 1 or _heads_ticks(lines, row, column)


def _key_of(said: set[tuple[str, str]]) -> Key:
    heads, tails = ({sign for side, sign in said if side == wanted} for wanted in "HT")
    heads, tails = (
        own or {_OTHER[each] for each in other if each in _OTHER} for own, other in ((heads, tails), (tails, heads))
    )
    if len(heads) == len(tails) == 1 and heads != tails:
        return Key((heads.pop(), tails.pop()))
    return Key(is_unclear=True)


def _without(lines: list[SheetLine], taken: dict[_Place, str]) -> list[SheetLine]:
    rows = {row for row, _ in taken}
    return with_cells(
        (
            line,
            [taken.get((row, column), cell) for column, cell in enumerate(line.cells)] if row in rows else line.cells,
        )
        for row, line in enumerate(lines)
    )
