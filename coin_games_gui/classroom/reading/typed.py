"""Puts lines whose names and tosses are not in columns of their own into such columns."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from coin_games_gui.classroom.reading.facts import Doubt, SheetNote, SheetNotes, Steps, Why
from coin_games_gui.classroom.reading.spelling import (
    LONG,
    SHORT,
    WHOLE,
    WORD,
    Alphabet,
    Spelling,
    counts_up,
    is_missing,
)
from coin_games_gui.classroom.reading.table import SheetLine
from coin_games_gui.classroom.reading.typed_line import TypedLine
from coin_games_gui.classroom.reading.vocabulary import answer_in, is_total

_LONGEST_WRAPPED_LINE = 25


class Aligned(NamedTuple):
    """`headings` lines come before the first sequence, and `labels` columns before the first toss."""

    lines: list[SheetLine]
    headings: int
    labels: int


def sign_of_wrapping(lines: list[SheetLine], spelling: Spelling) -> Why | None:
    """Whether sequences run on over several lines."""
    rows = [TypedLine(line._replace(cells=[cell[:200] for cell in line.cells[:30]]), spelling) for line in lines[:300]]
    # n is a name alone, b both a name and tosses, t tosses alone, and x anything else.
    kinds = "".join(map(_kind, rows))
    if sum(row.toss_count > SHORT for row in rows if not row.start) * 2 <= kinds.count("t"):
        return Why.LINES_FOLLOW_NAMES if _is_stacked(lines[: len(rows)], kinds) else None
    if _has_initials_for_names(lines, kinds, spelling):
        return None
    named = max("nb", key=lambda kind: kinds.count(f"{kind}t"))
    followed = len(re.findall("[nb]t", kinds))
    if followed > 1 and followed >= kinds.count("b") * 0.7 and re.match(f"[nx]*{named}+t", kinds):
        return Why.LINES_FOLLOW_NAMES
    body = rows[len(kinds) - len(kinds.lstrip("nx")) :]
    breaks = "".join(" t" if row.line.after_blank else "t" for row in body).split()
    sizes = [size for size, _ in groupby(map(len, breaks[:-1] if len(lines) > len(rows) else breaks))]
    short = all(not row.start and row.toss_count <= _LONGEST_WRAPPED_LINE for row in body)
    return Why.LINES_IN_GROUPS if short and len(breaks) > 1 and len(sizes) == 1 and sizes[0] > 2 else None


def _has_initials_for_names(lines: list[SheetLine], kinds: str, spelling: Spelling) -> bool:
    """The lines that seem to have no name are one toss longer than the rest, as that of a pupil called T is."""
    lengths = {
        sum(map(spelling.count, WORD.findall(" ".join(line.cells)))) - (kind == "t")
        for line, kind in zip(lines[:WHOLE], kinds, strict=False)
        if kind in "bt"
    }
    return "b" in kinds[:WHOLE] and "t" in kinds[:WHOLE] and len(lengths) == 1


def _is_stacked(lines: list[SheetLine], kinds: str) -> bool:
    """One column with a name over each stretch. Stretches must be alike or set apart, or a slip could be a name."""
    if any(len(line.cells) > 1 for line in lines) or not re.fullmatch("n*(nt{10,})+nt*", kinds):
        return False
    later = [lines[found.start() + 1] for found in re.finditer("tn", kinds)]
    lengths = [len(stretch) for stretch in re.findall("t+", kinds)]
    return all(line.after_blank for line in later) or len(set(lengths[: max(2, len(lengths) - 1)])) == 1


def _kind(row: TypedLine) -> str:
    row.keep_slips_among_the_tosses()
    if not row.start:
        return "t"
    text, first = row.line.cells[0], row.words[0]
    # A slip or padding at the start of a line is no name.
    if is_missing(text) or (len(first.text) == 1 and not first.text.isdigit() and not row.marked):
        return "x"
    if row.toss_count > SHORT:
        return "b" if all(word.sides for word in row.words[row.start :]) else "x"
    return "n" if len(row.line.cells) == 1 and len(text) > 1 and answer_in(text) is None else "x"


def _label_columns(rows: list[TypedLine]) -> int:
    """How many cells the labels fill, if the lines form a table in which most agree; otherwise 0."""
    votes = Counter(row.label_cells for row in rows if row.label_fills_its_cells)
    widths = {len(row.line.cells) for row in rows}
    if len(widths) == 1 and all(row.start and not row.marked for row in rows):
        # The T of "Sam T,H,H" is an initial beside "Ann,H,T" or "Sam H,T,T", and before a round number of tosses.
        shared = len({tuple(word.text for word in row.words[: row.start]) for row in rows}) < len(rows)
        glued = not votes and min(widths) > LONG and all(row.label_cells == 1 for row in rows)
        if set(votes) == {1} or (glued and (shared or min(widths) % 50 == 1)):
            return 1
    is_table = len(widths) == 1 or all(width > WHOLE for width in widths)
    return next((cells for cells, count in votes.items() if is_table and count * 2 > len(rows)), 0)


def _settle_labels(rows: list[TypedLine], notes: SheetNotes) -> None:
    """Finds labels that look like tosses, such as a row number 1 before 1 0 0."""
    firsts = [row.words[0].text for row in rows]
    numbered = counts_up(firsts) and all(first.rstrip(".)").isdigit() for first in firsts)
    shapes = Counter((row.start, len(row.words)) for row in rows)
    usual_start, usual_words = max(shapes, key=lambda shape: (shapes[shape], shape), default=(0, 0))
    mostly_labelled = sum(row.start > 0 for row in rows) * 2 >= len(rows)
    label_columns = _label_columns(rows)
    for place, row in enumerate(rows):
        if row.marked or row.start == len(row.words):
            continue
        next_word = row.words[row.start]
        is_short = len(next_word.sides) <= SHORT
        has_room_for_label = not row.start and not next_word.cell and len(row.words) > 1
        label_is_a_word_short = row.start + 1 == usual_start and len(row.words) == usual_words
        may_be_a_number = next_word.alphabet is Alphabet.DIGITS and row.start < usual_start
        if has_room_for_label and (numbered or firsts[place : place + 2] == ["1", "2"]):
            row.start = 1
        elif label_columns:
            row.take_cells_as_label(label_columns)
        elif is_short and label_is_a_word_short:
            row.start += 1
        elif is_short and (may_be_a_number or (mostly_labelled and not row.start)):
            notes.add(SheetNote(Doubt.INITIAL_OR_TOSS, row.line.number, next_word.text))
        if mostly_labelled and not row.start and place:
            notes.add(SheetNote(Doubt.NAMELESS, row.line.number))


def _doubts(row: TypedLine) -> Iterator[SheetNote]:
    label, body = [] if row.marked else row.words[: row.start], row.words[row.start :]
    if label and body:
        if (len(label) > 1 and len(label[-1].text) == len(body[0].text)) or any(map(row.could_be_tosses, label)):
            yield SheetNote(Doubt.TOSS_OR_NAME, row.line.number, " ".join(word.text for word in label))
        if body[0].cell == label[-1].cell < body[-1].cell:
            yield SheetNote(Doubt.INITIAL_OR_TOSS, row.line.number, body[0].text)


def _is_a_slip(word: str) -> bool:
    """A single letter, or a spreadsheet's error such as #DIV/0!, is no part of a name."""
    return len(word) == 1 or re.fullmatch(r"#\D[\w/]+[!?]?", word) is not None


def _count_headings(rows: list[TypedLine], wrapped: bool) -> int:
    count = next((place for place, row in enumerate(rows) if not row.is_heading), len(rows) - 1)
    names_the_first = wrapped and count and not rows[count].start and len(rows[count - 1].line.cells) == 1
    return count - bool(names_the_first)


def align(
    lines: list[SheetLine], spelling: Spelling, wrapped: bool, header: bool | None, notes: SheetNotes
) -> Steps[Aligned]:
    rows = []
    for line in lines:
        rows.append(TypedLine(line, spelling))
        yield len(rows) / len(lines) / 2
    headings = 0 if header is False else _count_headings(rows, wrapped) or int(bool(header))
    rows = rows[headings:]
    if wrapped:
        for row in (each for each in rows if each.start and each.toss_count <= SHORT and each.is_heading):
            # The last word of "Pupil 1" or "Matt T", alone on a line, is no toss.
            row.start = len(row.words)
    else:
        _settle_labels(rows, notes)
    usual = Counter(row.label_cells for row in rows if row.start).most_common(1)
    parts = []
    for row in rows:
        row.keep_slips_among_the_tosses()
        if usual and row.label_cells > usual[0][0] and _is_a_slip(row.words[row.start - 1].text):
            row.start -= 1
        for note in _doubts(row) if not is_total(row.words[0].text) else ():
            notes.add(note)
        parts.append(row.split())
        yield 0.5 + len(parts) / len(rows) / 2
    labels = max((len(label) for label, _ in parts), default=0)
    body = [
        row.line._replace(cells=(*label, *[""] * (labels - len(label)), *(tosses if labels else _first_apart(tosses))))
        for row, (label, tosses) in zip(rows, parts, strict=True)
    ]
    return Aligned(lines[:headings] + body, headings, labels)


def _first_apart(cells: list[str]) -> list[str]:
    """A short first word gets a column of its own, so that it can be called a name."""
    first, _, rest = cells[0].partition(" ")
    return [first, rest] if len(cells) == 1 and rest and len(first) <= SHORT else cells
