"""Turns a heads column and a tails column, with a mark in one of them for each toss, into one column of tosses."""

import re
from itertools import pairwise, zip_longest

from coin_games_gui.classroom.reading.facts import Steps
from coin_games_gui.classroom.reading.spelling import LONG, SHORT, is_missing, side_named
from coin_games_gui.classroom.reading.table import SheetLine, with_cells
from coin_games_gui.classroom.reading.vocabulary import HEADS, TAILS, is_total, plain, yes_or_no

_MARK = re.compile(r"[x×✗✘✓✔☑✅√|/\\*•●ilv+]\ufe0f?|1[.,]0+", re.IGNORECASE)
_SIDE_IN_TITLE = re.compile(rf"(?<![^\W_])(?:{HEADS}|{TAILS}|[htkwz]$)(?![^\W_])(?: \([\w/]+\))?", re.IGNORECASE)
_FILLER = re.compile(r"(?:number|no|tally|marks?|count|total|running|cumulative|so far|is|of|anzahl|numero|de| )*")
_MOST_TURNED_LINES = 3000


def merge_tallies(lines: list[SheetLine]) -> Steps[list[SheetLine]]:
    if merged := (yield from _merged(lines)):
        return with_cells(zip(lines, merged, strict=True))
    labels = [any(side_named(cell) for cell in line.cells[:3]) for line in lines[:_MOST_TURNED_LINES]]
    marks = any(_is_marked(cell) for line in lines[: SHORT * 2] for cell in line.cells[3:30])
    if len(labels) < len(lines) or not marks or not any(map(all, pairwise(labels))):
        return lines
    # The same, with a heads row and a tails row.
    columns = zip_longest(*(line.cells for line in lines), fillvalue="")
    if merged := (yield from _merged([SheetLine(0, column) for column in columns])):
        return with_cells(zip(lines, zip_longest(*merged, fillvalue=""), strict=False))
    return lines


def _is_marked(cell: str) -> bool | None:
    """None for what is neither a mark nor the lack of one."""
    if is_missing(cell) or cell in ("0.0", "☐"):
        return False
    return True if _MARK.fullmatch(cell) else None if side_named(cell) else yes_or_no(cell)


def _name_and_side(title: str) -> tuple[str, str]:
    if not (found := _SIDE_IN_TITLE.search(title[:80])):
        return "", ""
    name = (title[: found.start()] + title[found.end() :]).strip(" _:()?#-")
    return "" if _FILLER.fullmatch(plain(name)) else name, side_named(found[0].split()[0])


def _pairs_in(line: SheetLine) -> dict[int, tuple[str, str]]:
    """By the first column of each pair, the name that its two titles share and their sides in order."""
    titles = list(map(_name_and_side, line.cells))
    return {
        column: (name, side + other)
        for column, ((name, side), (same, other)) in enumerate(pairwise(titles))
        if name == same and side + other in ("HT", "TH")
    }


def _tosses_below(lines: list[SheetLine], top: int, column: int, sides: str) -> list[str]:
    """Empty, unless nearly every row has just one mark. A row with two is kept as it is, to be reported."""
    tosses, so_far = [], ("0", "0")
    running = any({line.cell(column), line.cell(column + 1)} & {"3", "4"} for line in lines[top : top + LONG])
    for row in range(top, len(lines)):
        line = lines[row]
        cells = line.cell(column), line.cell(column + 1)
        marks = [cell.upper() == side or _is_marked(cell) for cell, side in zip(cells, sides, strict=True)]
        if running and all(cell.isdecimal() and len(cell) < LONG for cell in cells):
            # Running counts rise by one on the side that came up.
            rises = [int(now) - int(before) for now, before in zip(cells, so_far, strict=True)]
            marks, so_far = [each == 1 for each in rises] if set(rises) == {0, 1} else marks, cells
        if is_total(line.cell(0)) or (None in marks and (line.after_blank or marks == [None, None])):
            break
        one_mark = set(marks) == {True, False}
        tosses.append(sides[marks.index(True)] if one_mark else "/".join(cells) if any(cells) else "")
    sure = tosses.count("H") + tosses.count("T")
    return tosses if sure >= SHORT and sure >= 0.8 * sum(map(bool, tosses)) else []


def _may_head_a_tally(line: SheetLine, below: SheetLine) -> bool:
    """A quick look, which spares long tables of plain tosses a closer one."""
    marks = "" in below.cells or len(below.cells) < len(line.cells) or not set(below.cells[1:]) <= set("HThtKZ")
    return marks and sum(not cell.isdigit() for cell in line.cells[:40]) > 1


def _merged(lines: list[SheetLine]) -> Steps[list[list[str]]]:
    rows: list[list[str]] = []
    for row, (line, below) in enumerate(pairwise(lines)):
        if row % 200 == 0:
            yield 0
        if len(line.cells) < 2 or not _may_head_a_tally(line, below):
            continue
        done = -1
        for column, (name, sides) in _pairs_in(line).items():
            if column <= done or all(side_named(below.cell(each)) for each in (column, column + 1)):
                continue
            if not (tosses := _tosses_below(lines, row + 1, column, sides)):
                continue
            rows, done = rows or [list(each.cells) for each in lines], column + 1
            above = rows[row - 1][column : column + 2] if row and not line.after_blank else []
            if not name and any(map(plain, above)):
                name = next(filter(plain, above))
                rows[row - 1][column : column + 2] = [""] * len(above)
            repeated = any(
                tosses == [side_named(each.cell(at)) for each in lines[row + 1 :][: len(tosses)]]
                for at in (column - 1, column + 2)
            )
            for cells, text in zip(rows[row:], [name, *tosses], strict=False):
                cells += [""] * (column + 2 - len(cells))
                cells[column : column + 2] = "" if repeated else text, ""
            # Totals below it would pass for tosses.
            for cells in rows[row + 1 + len(tosses) :][:1]:
                cells[column : column + 2] = ["" if cell.isdigit() else cell for cell in cells[column : column + 2]]
    return rows
