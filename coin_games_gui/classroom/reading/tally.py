"""Turns a heads column and a tails column, with a mark in one of them for each toss, into one column of tosses."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, zip_longest
from typing import NamedTuple

from coin_games_gui.classroom.reading.lines import SheetLine, tidy_lines
from coin_games_gui.classroom.reading.spelling import LONG, SHORT, Spelling, is_missing, side_named
from coin_games_gui.classroom.reading.vocabulary import HEADS, TAILS, is_total, plain, yes_or_no

_MARK = re.compile(r"[x×✗✘✓✔☑✅√|/\\*•●ilv+]\ufe0f?|1[.,]0+", re.IGNORECASE)
_SIDE_IN_TITLE = re.compile(rf"(?<![^\W_])(?:{HEADS}|{TAILS}|[htkwz](?=\)?$))(?![^\W_])(?: \([\w/]+\))?", re.IGNORECASE)
_FILLER = re.compile(r"(?:number|no|tally|marks?|count|total|running|cumulative|so far|is|of|anzahl|numero|de| )*")
# Turning a sheet fills in its empty cells, so it must not be vast.
_LARGEST_TURNED = 3_000_000


class _Tally(NamedTuple):
    """`column` is the first of its two. It `is_running` if it holds counts so far, and not marks."""

    column: int
    name: str
    tosses: list[str]
    is_running: bool


def merge_tallies(lines: list[SheetLine], spelling: Spelling) -> list[SheetLine]:
    rows = _merged(lines, spelling)
    if not rows and _has_a_row_for_each_side(lines):
        columns = zip_longest(*(line.cells for line in lines), fillvalue="")
        rows = list(zip_longest(*_merged([SheetLine(0, each) for each in columns], spelling), fillvalue=""))
    return tidy_lines(line._replace(cells=cells) for line, cells in zip(lines, rows, strict=False)) if rows else lines


def _has_a_row_for_each_side(lines: list[SheetLine]) -> bool:
    marks = any(_is_marked(cell) for line in lines[:LONG] for cell in line.cells[3:30])
    if not marks or len(lines) * max(len(line.cells) for line in lines) > _LARGEST_TURNED:
        return False
    return any(map(all, pairwise(any(map(side_named, line.cells[:3])) for line in lines)))


def _merged(lines: list[SheetLine], spelling: Spelling) -> list[Sequence[str]]:
    """The cells of each line; or nothing, if there is no tally."""
    rows: list[list[str]] = []
    for top in range(len(lines) - 1):
        tallies = list(_tallies_under(lines, top))
        for tally in tallies:
            rows = rows or [list(line.cells) for line in lines]
            is_a_copy = _is_a_copy(tally, tallies, lines[top + 1 : top + 1 + len(tally.tosses)], spelling)
            if is_a_copy and tally.is_running:
                continue
            name = tally.name or ("" if lines[top].after_blank or not top else _take_name(rows[top - 1], tally.column))
            texts = [""] * (len(tally.tosses) + 1) if is_a_copy else [name, *tally.tosses]
            for cells, text in zip(rows[top : top + len(texts)], texts, strict=True):
                cells += [""] * (tally.column + 2 - len(cells))
                cells[tally.column : tally.column + 2] = text, ""
    return list(rows)


def _take_name(cells: list[str], column: int) -> str:
    """Moves it from the line above the two titles."""
    name = next(filter(plain, cells[column : column + 2]), "")
    cells[column : column + 2] = ["" if cell == name else cell for cell in cells[column : column + 2]]
    return name


def _is_a_copy(tally: _Tally, tallies: list[_Tally], body: list[SheetLine], spelling: Spelling) -> bool:
    """Whether it was worked out from tosses that stand beside it. A few slips do not hide that."""
    beside = [place for place in range(tally.column - 2, tally.column + 4) if place >= 0]
    own = {place for each in tallies for place in (each.column, each.column + 1)}
    others = [each.tosses for each in tallies if tally.is_running and not each.is_running]
    others += [[spelling.sides(line.cell(place)) for line in body] for place in beside if place not in own]
    return any(sum(map(str.__eq__, each, tally.tosses)) >= 0.9 * len(body) for each in others)


def _tallies_under(lines: list[SheetLine], top: int) -> Iterator[_Tally]:
    line, below = lines[top], lines[top + 1]
    # A quick look spares long tables of plain tosses a closer one.
    if len(line.cells) < 2 or sum(not cell.isdigit() for cell in line.cells[:40]) < 2:
        return
    done = -1
    for column, ((name, side), (same, other)) in enumerate(pairwise(map(_name_and_side, line.cells))):
        is_pair = name == same and side + other in ("HT", "TH") and column > done
        if is_pair and not (side_named(below.cell(column)) and side_named(below.cell(column + 1))):
            first = {each.cell(place) for each in lines[top + 1 : top + 1 + LONG] for place in (column, column + 1)}
            is_running = bool(first & {"3", "4"})
            if tosses := _tosses_below(lines, top + 1, column, side + other, is_running):
                done = column + 1
                yield _Tally(column, name, tosses, is_running)


@lru_cache(maxsize=4096)
def _name_and_side(title: str) -> tuple[str, str]:
    if not (found := _SIDE_IN_TITLE.search(title[:80])):
        return "", ""
    name = (title[: found.start()] + title[found.end() :]).strip(" _:()?#-")
    return "" if _FILLER.fullmatch(plain(name)) else name, side_named(found[0].split()[0])


def _tosses_below(lines: list[SheetLine], top: int, column: int, sides: str, is_running: bool) -> list[str]:
    """Empty, unless nearly every row has just one mark. A row with two is kept as it is, to be reported."""
    tosses: list[str] = []
    before, slips = ("0", "0"), 0
    for line in map(lines.__getitem__, range(top, len(lines))):
        cells = line.cell(column), line.cell(column + 1)
        marks = (is_running and _rises(before, cells)) or tuple(map(_is_marked, cells, sides))
        if _ends_tally(line, marks) or slips > LONG + len(tosses) / 5:
            break
        one_mark = set(marks) == {True, False}
        tosses.append(sides[marks.index(True)] if one_mark else "/".join(cells) if any(cells) else "")
        before, slips = cells, slips + (any(cells) and not one_mark)
    sure = tosses.count("H") + tosses.count("T")
    return tosses if sure >= max(SHORT, 4 * slips) else []


def _ends_tally(line: SheetLine, marks: tuple[bool | None, ...]) -> bool:
    return is_total(line.cell(0)) or marks == (None, None) or (None in marks and line.after_blank)


def _rises(before: tuple[str, str], now: tuple[str, str]) -> tuple[bool | None, ...]:
    """Running counts rise by one on the side that came up. Empty if these do not."""
    if not all(cell.isdecimal() and len(cell) < LONG for cell in (*before, *now)):
        return ()
    steps = [int(after) - int(earlier) for earlier, after in zip(before, now, strict=True)]
    return tuple(step == 1 for step in steps) if set(steps) == {0, 1} else ()


def _is_marked(cell: str, side: str = "?") -> bool | None:
    """None for what is neither a mark nor the lack of one."""
    if is_missing(cell) or cell in ("0.0", "☐"):
        return False
    return True if cell.upper() == side or _MARK.fullmatch(cell) else None if side_named(cell) else yes_or_no(cell)
