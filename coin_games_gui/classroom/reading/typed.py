"""Puts typed lines, in which only a space or a colon parts the name from the tosses, into cells."""

import re
from collections import Counter
from itertools import islice
from statistics import median_high

from coin_games_gui.classroom.reading.columns import is_figure
from coin_games_gui.classroom.reading.entries import MOST_SEQUENCES
from coin_games_gui.classroom.reading.facts import Doubt, SheetNote
from coin_games_gui.classroom.reading.lines import SheetLine
from coin_games_gui.classroom.reading.spelling import LONG, SHORT, WORD, Alphabet, Spelling, damage_in

# The colon in a time of day ends no name, nor does the comma in "Lee, T".
_END_OF_NAME = re.compile(r"(?<!\d):|:(?!\d\d(?!\d))|[;|]|,(?! )")
_COUNT_AT_THE_END = re.compile(r"(.*[^\W\d]|[01 ]+(?= +\())\s+\(?(\d+)\)?")
_STUDIED_WORDS, _STUDIED_LINES = 20, 200


def split_label(text: str, spelling: Spelling) -> tuple[str, str]:
    """What comes before the tosses, and the rest. A colon settles it."""
    ends = list(islice(_END_OF_NAME.finditer(text), 3))
    if ends and not _holds_several_tosses(text[: ends[0].start()], spelling):
        end = next((each for each in ends if _begins_tosses(WORD.findall(text[each.end() :][:100]), spelling)), ends[0])
        return text[: end.start()].strip(), text[end.end() :].strip()
    found = list(islice(WORD.finditer(text), _STUDIED_WORDS))
    words = [each[0] for each in found]
    start = next((each.start() for place, each in enumerate(found) if _begins_tosses(words[place:], spelling)), None)
    return (text, "") if start is None else (text[:start].rstrip(" \u00a0\t-–=,;|"), text[start:])


def _holds_several_tosses(text: str, spelling: Spelling) -> bool:
    return sum(map(spelling.count, text.split())) > SHORT


def _begins_tosses(words: list[str], spelling: Spelling) -> bool:
    """A slip amid the tosses must not turn all that comes before it into a name."""
    first, following, *_ = *words, "", ""
    if not spelling.word(first):
        return spelling.looks_mistyped(first) or bool(damage_in(first))
    if spelling.word(following) and _is_the_odd_one_out(words, spelling):
        return False
    return spelling.count(first) >= SHORT or len(following) == 1 or bool(spelling.word(following))


def _is_the_odd_one_out(words: list[str], spelling: Spelling) -> bool:
    """Whether the first word is initials or a number, as in TH before HTTHTH, T. before H, or 10 before 1 0 0 1."""
    first, *rest = filter(None, map(spelling.word, words))
    if len(first.sides) > (LONG if first.alphabet is Alphabet.DIGITS else SHORT):
        return False
    is_dotted = words[0][-1] in ".)" and words[1][-1] not in ".)"
    if is_dotted or first.alphabet not in {each.alphabet for each in rest[1:] or rest}:
        return True
    # The last group may be cut short.
    sizes = {len(each.sides) for each in rest[:-1] or rest}
    return len(sizes) == 1 and len(first.sides) not in sizes and (len(rest) > 1 or max(sizes) > LONG)


def split_at_spaces(lines: list[SheetLine], spelling: Spelling) -> list[SheetLine]:
    """The lines as a table, if spaces stand between its columns; otherwise nothing."""
    sample = lines[-_STUDIED_LINES:]
    rows = [line.cells[0][:20_000].split() for line in sample if len(line.cells) == 1 and ":" not in line.cells[0]]
    rows = [row for row in rows if 1 < len(row) <= MOST_SEQUENCES + 1 and spelling.count(row[-1]) == 1]
    if len(rows) * 2 <= len(sample):
        return []
    width = median_high(map(len, rows))
    nameless = sum(row[0].isdigit() or spelling.count(row[0]) == 1 for row in rows)
    if nameless < 0.8 * len(rows) and not width <= SHORT < len(rows):
        return []

    def cells_of(text: str) -> list[str]:
        # A title stays whole, but a header has a word for each column, or lacks only the one over the row numbers.
        words = text.split()
        is_row = sum(spelling.count(word) == 1 or word.isdigit() for word in words) * 3 > 2 * len(words)
        return words if is_row or len(words) in (width, max(2, width - 1)) else [text]

    return [line._replace(cells=cells_of(line.cells[0])) if len(line.cells) == 1 else line for line in lines]


def split_typed_lines(lines: list[SheetLine], spelling: Spelling) -> tuple[list[SheetLine], list[SheetNote]]:
    """Gives each name a cell of its own. Tosses with no name move right, to stand under the others."""
    glued = _first_tosses_are_glued(lines, spelling)
    parts = {
        row: found for row, line in enumerate(lines) if (found := _label_and_tosses(line, spelling, glued)) is not None
    }
    notes = _settle_initials(parts, lines, spelling)
    named = [row for row, (label, tosses) in parts.items() if label and spelling.cell(tosses)]
    listed = any(not spelling.cell(line.cells[0]) and spelling.is_sequence(line.cell(1)) for line in lines[:30])
    # A row of several cells is a table's own, unless it carries on a typed row like it.
    first_typed_row = next((row for row in named if len(lines[row].cells) > 1), len(lines))
    result = list(lines)
    for row, line in enumerate(lines):
        label, tosses = parts.get(row, ("", line.cells[0]))
        may_move = named and (len(line.cells) == 1 or row > first_typed_row)
        if row in parts or (may_move and spelling.cell(tosses)):
            before = [label] if label or named or listed else []
            own = _with_count_apart(tosses, spelling) if len(line.cells) == 1 else [tosses]
            result[row] = line._replace(cells=(*before, *own, *line.cells[1:]))
    return result, notes


def _with_count_apart(tosses: str, spelling: Spelling) -> list[str]:
    """A worksheet's line may end in a count, as "HTTHTHHTHT (20)" does."""
    found = _COUNT_AT_THE_END.fullmatch(tosses) if len(tosses) < 200 else None
    return list(found.groups()) if found and spelling.cell(found[1]) else [tosses]


def _label_and_tosses(line: SheetLine, spelling: Spelling, glued: bool) -> tuple[str, str] | None:
    """None for a line whose first cell is to stay as it is."""
    text, alone = line.cells[0], len(line.cells) == 1
    name, _, last = text.rpartition(" ")
    # No name ends in "tails", or in a toss from a pasted list such as "['H'"; but "Total heads" is a label.
    is_no_initial = (last.islower() or last.startswith("[")) and not any(map(is_figure, line.cells[1:2]))
    if name and not alone and spelling.count(last) == 1 and (glued or is_no_initial):
        return name.rstrip(" :="), last
    if not alone and text.isalnum():
        return None
    label, tosses = split_label(text, spelling)
    has_colon = text.removeprefix(label).lstrip().startswith((":", ";", "|", ","))
    if alone:
        return (label, tosses) if has_colon or (len(tosses) >= SHORT and spelling.count(tosses) != 1) else None
    like_the_next = has_colon and ", " not in text and spelling.count(tosses) == spelling.count(line.cells[1]) > 0
    return (label, tosses) if label and (like_the_next or spelling.is_sequence(tosses)) else None


def _first_tosses_are_glued(lines: list[SheetLine], spelling: Spelling) -> bool:
    """As in "Ann H,T,T". The T of "Sam T,H,H" is an initial beside "Ann,H,T" or "Sam H,T,T", or before 50 tosses."""
    sample = lines[:_STUDIED_LINES]
    rows = [line for line in sample if spelling.count(line.cell(1)) == spelling.count(line.cell(2)) == 1]
    names = {line.cells[0].rpartition(" ")[0] for line in rows}
    are_round = all(sum(spelling.count(cell) == 1 for cell in line.cells) % 10 == 0 for line in rows)
    if len(names) < max(len(sample) / 3, len(rows)) or "" in names or are_round:
        return False
    lasts = [line.cells[0].rpartition(" ")[2] for line in rows]
    return all(spelling.count(last) == 1 and (len(last) == 1 or (last.isalpha() and len(rows) > 2)) for last in lasts)


def _settle_initials(parts: dict[int, tuple[str, str]], lines: list[SheetLine], spelling: Spelling) -> list[SheetNote]:
    """Compares each line with the usual one, to tell whether its first toss is the end of its name."""
    shapes = {
        row: (len(label.split()), len(tosses.split()))
        for row, (label, tosses) in parts.items()
        if " " in tosses and ":" not in lines[row].cells[0] and spelling.count(tosses.split()[0]) == 1
    }
    counts = Counter(shapes.values())
    words, tosses = max(counts, key=lambda shape: (counts[shape], shape[0], -shape[1]), default=(0, 0))
    notes = []
    for row, shape in shapes.items():
        if shape == (words - 1, tosses + 1):
            initial, rest = parts[row][1].split(maxsplit=1)
            parts[row] = f"{parts[row][0]} {initial}".strip(), rest
        elif shape[0] and shape[1] == tosses + 1:
            notes.append(SheetNote(Doubt.INITIAL_OR_TOSS, lines[row].number, parts[row][1].split()[0], 1))
    return notes
