"""Finds the blocks of a sheet: grids of tosses, each under or beside a name, one below another or side by side."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile, zip_longest
from string import ascii_lowercase
from typing import NamedTuple

from coin_games_gui.classroom.reading import vocabulary
from coin_games_gui.classroom.reading.facts import Steps
from coin_games_gui.classroom.reading.spelling import LONG, SHORT, WHOLE, Alphabet, Spelling, side_named
from coin_games_gui.classroom.reading.table import SheetLine, with_cells
from coin_games_gui.classroom.reading.vocabulary import answer_in, is_stamp, is_total, plain, says

_WIDEST_ROW = 25
_MOST_CELLS = 150_000
_WORD_BEFORE = r"(?:[^\W\d]+\.? )?"
RANGE = re.compile(rf"{_WORD_BEFORE}(\d{{1,6}}) ?(?:-|–|to|bis|a|al) ?\d+")
_COUNT = re.compile(rf"\(?{_WORD_BEFORE}(\d{{1,6}})(?: ?(?:-|–|to|bis|a|al) ?\d+)?[.:)]?")
_COUNT_FIRST = re.compile(
    rf"({RANGE.pattern}[.:)]?|{_WORD_BEFORE}\d+[.:)]|\d*[2-9]\d*|\d+(?= +[^\W\d]))\s+(?P<rest>.+)"
)
_COUNT_LAST = re.compile(r"(.*[^\W\d]|[01 ]+(?= +\())\s+\(?(\d+)\)?")
_FIELD = re.compile(r"class|clase|curso|klasse|group|grupo|gruppe|date|fecha|datum|period|teacher")
_TITLE = re.compile(r"\b(?:coins?|sequences?|experiment\w*|worksheet|monedas?|secuencias?|munz\w+|folgen?)\b")
_CAPTION = re.compile(r"(?:no|nr|number|results?|outcome|side|ergebnis|resultado|fila|heads or tails|h t|)")


class Block(NamedTuple):
    """One sequence. The cells of its `lines` are tosses only. It `is_counted` if numbers show that its rows run on."""

    name: str
    answer: str
    lines: list[SheetLine]
    is_counted: bool = False


class _Stretch(NamedTuple):
    """Rows of tosses, and the lines of text between them and the rows before."""

    above: list[SheetLine]
    rows: list[SheetLine]


def find_blocks(lines: list[SheetLine], spelling: Spelling, owner: str, chosen: bool) -> Steps[list[Block]]:
    """Empty, unless all the tosses are in blocks.

    `owner` names a sheet that is known to be one person's. If blocks were `chosen`, they need no names.
    """
    if sum(len(line.cells) for line in lines) > _MOST_CELLS:
        return []
    for cuts in _ways_to_cut(lines, spelling):
        found: list[tuple[int, int, Block]] = []
        strips = [_strip(lines, left, right) for left, right in pairwise(cuts)]
        stretches = []
        for strip in strips:
            stretches.append((yield from _stretches(strip, spelling)))
        alone = sum(map(len, stretches)) == 1
        named = sum(bool(_heading(each.above)[0]) for strip in stretches for each in strip[:1])
        may_lack_names = len(strips) > 1 and (chosen or named > 1)
        for place, stretch in ((place, each) for place, strip in enumerate(stretches) for each in strip):
            yield 0
            earlier = found[-1][2].name if found and found[-1][1] == place else ""
            blocks = _blocks_of(stretch, spelling, alone, owner if len(strips) == 1 else "", earlier)
            if not blocks or not (may_lack_names or all(each.name or each.is_counted for each in blocks)):
                break
            found += [(block.lines[0].number, place, block) for block in blocks]
        else:
            if found:
                return [block for _, _, block in sorted(found)]
    return []


def stack_tables(lines: list[SheetLine]) -> list[SheetLine]:
    """Lists side by side under the same header, such as Name and Tosses twice over, become one."""
    for top, header in enumerate(lines[:SHORT]):
        cuts = [place for place, cell in enumerate(header.cells[:200]) if vocabulary.NAME.fullmatch(plain(cell))]
        if len(cuts) > 1 and not cuts[0]:
            strips = [_strip(lines[top:], left, right) for left, right in pairwise([*cuts, 10**9])]
            if len({tuple(strip[0].cells) for strip in strips}) == 1 and len(strips[0][0].cells) > 1:
                stacked = [*lines[:top], strips[0][0], *(line for strip in strips for line in strip[1:])]
                return [SheetLine(number, line.cells) for number, line in enumerate(stacked, 1)]
    return lines


def _strip(lines: list[SheetLine], left: int, right: int) -> list[SheetLine]:
    return with_cells((line, line.cells[left:right]) for line in lines)


def _ways_to_cut(lines: list[SheetLine], spelling: Spelling) -> Iterator[list[int]]:
    """Not at all; at empty columns; and at the names on a line."""
    width = max(len(line.cells) for line in lines)
    yield [0, width]
    used = {place for line in lines for place, cell in enumerate(line.cells) if cell}
    if gaps := [place for place in sorted(used)[1:] if place - 1 not in used]:
        yield [0, *gaps, width]
    for line in lines[:SHORT]:
        places = [place for place, cell in enumerate(line.cells) if cell and not spelling.cell(cell)]
        starts = [place - places[0] for place in places if place - 1 not in places]
        if len(starts) > 1 and all(after - before > SHORT for before, after in pairwise(starts)):
            yield [*starts, width]


def _counts_apart(line: SheetLine) -> SheetLine:
    """A typed line such as "11-20: HTTH" gets a cell for its count."""
    cells = list(line.cells)
    if len(cells[-1]) < 200 and (last := _COUNT_LAST.fullmatch(cells[-1])):
        cells[-1:] = last.groups()
    if len(cells[0]) < 200 and (first := _COUNT_FIRST.fullmatch(cells[0])):
        cells[:1] = first[1], first["rest"]
    return line._replace(cells=cells)


def _holds_tosses(cells: Sequence[str], spelling: Spelling) -> bool:
    filled = [cell for cell in cells[:40] if cell]
    if len(filled) > 2 and _step(filled[-3:]):
        return False
    sizes = [size for cell in filled if (size := spelling.count(cell))]
    if len(filled) <= 2 and sizes and all(spelling.cell(cell) or cell.isdigit() for cell in filled):
        return True
    return (
        sizes.count(1) > max(2, len(filled) / 2)
        or max(sizes, default=0) > SHORT
        or any(map(spelling.is_spoiled, filled))
    )


def _stretches(lines: list[SheetLine], spelling: Spelling) -> Steps[list[_Stretch]]:
    stretches = [_Stretch([], [])]
    for line in lines:
        yield 0
        row, last = _counts_apart(line), stretches[-1]
        # The last row of a grid may be cut short.
        rest = [cell for cell in row.cells if cell and not _COUNT.fullmatch(cell)]
        ends_it = (
            last.rows
            and not line.after_blank
            and all(len(cell) == 1 or not cell.strip("HTht") for cell in rest)
            and any(map(spelling.cell, rest))
        )
        is_row = ends_it or _holds_tosses(row.cells, spelling)
        starts_again = line.after_blank and last.rows and _counts_in(row) == _counts_in(last.rows[0]) != []
        if last.rows and (starts_again or not is_row):
            stretches.append(_Stretch([], []))
        (stretches[-1].rows if is_row else stretches[-1].above).append(row if is_row else line)
    return [each for each in stretches if each.rows]


def _counts_in(row: SheetLine) -> list[str]:
    return [cell for cell in row.cells if len(cell) > 1 and _COUNT.fullmatch(cell)]


def _step(cells: Sequence[str]) -> int:
    """By how much these count up, as 10, 20, 30 or 1-10, 11-20 do; otherwise 0. The last step may be shorter."""
    if len(cells) > 1 and ascii_lowercase.startswith("".join(cell.lower() or "?" for cell in cells)):
        return 1
    found = [_COUNT.fullmatch(cell) for cell in cells]
    steps = [int(after[1]) - int(before[1]) for before, after in pairwise(found) if before and after]
    even = len(steps) == len(cells) - 1 > 0 and len(set(steps[:-1])) <= 1 and 0 < steps[-1] <= steps[0] <= 100
    return steps[0] if even and set(cells) != {"0", "1"} else 0


def is_caption(cell: str) -> bool:
    kinds = (vocabulary.TOSS, vocabulary.PART, vocabulary.SEQUENCE, vocabulary.NAME, _CAPTION)
    return (any(kind.fullmatch(plain(cell)) for kind in kinds) and not cell.isdigit()) or is_stamp(cell)


def _names_in(cells: list[str]) -> list[str]:
    """Without captions, answers, and fields such as the date, which follow a name."""
    own = takewhile(lambda cell: not _FIELD.fullmatch(plain(cell)) or cell[-1].isdigit(), cells)
    return [
        cell
        for cell in own
        if not is_caption(cell) and answer_in(cell) is None and not vocabulary.ANSWER.fullmatch(plain(cell))
    ]


def _is_title(text: str) -> bool:
    return (says(vocabulary.TOSS, text) and len(plain(text).split()[-1]) > 1) or says(_TITLE, text)


def _could_be_a_name(text: str) -> bool:
    return len(text.split()) <= 3 and not _is_title(text) and not re.search(r"\d", text)


def _heading(lines: list[SheetLine]) -> tuple[str, str, bool]:
    """The name that these lines give, their answer, and whether the name is labelled as one."""
    name, answer, labelled = "", "", False
    for line in lines:
        cells = [part.strip() for cell in line.cells[:200] for part in re.split(r":(?!\d)", cell) if part.strip()]
        if not cells or is_total(cells[0]) or (side_named(plain(cells[0])) and re.search(r"\d", "".join(cells))):
            continue
        has_label = len(cells) > 1 and vocabulary.names_a_person(cells[0]) and not cells[0][-1].isdigit()
        if _step(cells[1:4]) or _step(cells):
            # "Pupil, 1, 2, 3" heads a list of pupils.
            name = "" if has_label and len(cells) > 2 else name
            if not (name or has_label) and len(plain(cells[0])) > 2 and _could_be_a_name(cells[0]):
                # A name in the corner, before the numbers of the columns.
                name = "".join(_names_in(cells[:1]))
            continue
        answer = next((cell for cell in cells if answer_in(cell) is not None), answer)
        names = _names_in(cells[has_label:])
        if labelled and not has_label and len(names) <= 2:
            continue
        if len(names) == 2 and not has_label and names == [cell.rstrip(":") for cell in line.cells[-2:]]:
            # A first name and a surname, or a label in another language.
            names = [" ".join(names)]
        if len(names) > 1 or (has_label and (names != cells[1:2] or _is_title(cells[1]))):
            name, labelled = "", False
        elif names and not (name and _is_title(names[0])):
            name, labelled = names[0], has_label
    return name, answer, labelled


def _blocks_of(stretch: _Stretch, spelling: Spelling, alone: bool, owner: str, earlier: str) -> list[Block]:
    """A title over a list of pupils looks much like a name over a grid, so a grid `alone` needs a further sign."""
    rows = stretch.rows
    *full, last = rows
    if full and len(last.cells) < len(full[0].cells) and _step([full[-1].cells[-1], last.cells[-1]]):
        # The count of a last row that is cut short belongs under the others.
        padding = [""] * (len(full[0].cells) - len(last.cells))
        rows = [*full, last._replace(cells=[*last.cells[:-1], *padding, last.cells[-1]])]
    columns = list(zip_longest(*(row.cells for row in rows), fillvalue=""))
    name, answer, labelled = _heading(stretch.above)
    if not name or (owner and not labelled and _is_title(name)):
        name = earlier if answer and earlier else owner
    if answer and earlier and name == earlier:
        name = f"{name} {answer}"
    if name and (numbered := _in_numbered_order(rows, columns)):
        return [Block(name, answer, numbered)]
    places = _toss_places(columns, spelling)
    if len(rows) < 2 or not places:
        return []
    tosses = [row._replace(cells=row.cells[places.start : places.stop]) for row in rows]
    sizes = Counter(sum(spelling.count(cell) or len(cell) for cell in row.cells) for row in tosses)
    width = sizes.most_common(1)[0][0]
    before = [column for column in columns[: places.start] if any(column)]
    counts = [column for column in (*before, *columns[places.stop :]) if _step(column[:2])]
    runs_on = width > 1 and any(
        _step(column[:2]) == width or (column[0] == str(width) and len(rows) == 2) for column in counts
    )
    if labels := [column for column in before if column not in counts]:
        return _named_beside(labels, tosses) if runs_on else []
    if not runs_on and any(all(map(plain, column)) and column not in counts for column in columns[places.stop :]):
        # Each row has a name or an answer of its own.
        return []
    if width == 1:
        is_grid = bool(counts) and len(rows) > LONG and (labelled or not alone)
    else:
        # Plain numbers beside long rows are more likely pupils than rows.
        numbered_list = not labelled and any(not says(vocabulary.PART, column[0]) for column in counts)
        narrow = SHORT <= width <= (WHOLE - 1 if numbered_list else _WIDEST_ROW) and len(rows) <= _WIDEST_ROW
        rows_of_ten = width == 10 and SHORT <= len(rows) <= 10 and not numbered_list and _could_be_a_name(name)
        is_grid = runs_on or (narrow and (labelled or bool(owner) or not alone or rows_of_ten))
    across = [cell for cell in stretch.above[-1].cells[places.start : places.stop] if cell] if stretch.above else []
    if len(across) == len(places) == width and _step(across) == len(rows):
        # "1-10" and "11-20" on top: the grid was filled in column by column.
        turned = zip_longest(*(row.cells for row in tosses), fillvalue="")
        tosses, is_grid = [SheetLine(rows[0].number, [cell for column in turned for cell in column])], True
    return [Block(name, answer, tosses, runs_on)] if is_grid else []


def _toss_places(columns: list[tuple[str, ...]], spelling: Spelling) -> range:
    """From the first column of tosses to the last, without the counts and totals at either edge."""
    found = [tosses for column in columns for cell in column[:30] if (tosses := spelling.cell(cell))]
    alphabets = Counter(each.alphabet for each in found)
    # Counts such as 1 and 10 look like digits, so letters weigh more.
    best = max(alphabets, key=lambda each: alphabets[each] * (1 if each is Alphabet.DIGITS else 2), default=None)
    single = sum(len(each.sides) == 1 for each in found) * 2 > len(found)

    def fits(cell: str) -> bool:
        tosses = spelling.cell(cell)
        return (
            tosses.alphabet == best and (len(tosses.sides) == 1 or not single) if tosses else spelling.is_spoiled(cell)
        )

    places = [
        place
        for place, column in enumerate(columns)
        for filled in [[cell for cell in column[:30] if cell]]
        if filled and sum(map(fits, filled)) * 2 >= len(filled) and not (len(filled[0]) <= SHORT and _step(filled[:3]))
    ]
    return range(places[0], places[-1] + 1) if places else range(0)


def _in_numbered_order(rows: list[SheetLine], columns: list[tuple[str, ...]]) -> list[SheetLine]:
    """The tosses of a grid in which each has its own number beside it."""
    filled = [column for column in columns if any(column)]
    pairs = [
        pair
        for numbers, tosses in zip(filled[::2], filled[1::2], strict=False)
        for pair in zip(numbers, tosses, strict=True)
        if any(pair)
    ]
    numbered = {int(number): toss for number, toss in pairs if number.isdecimal() and len(number) < LONG}
    if len(filled) < SHORT or len(filled) % 2 or sorted(numbered) != list(range(1, len(pairs) + 1)):
        return []
    return [SheetLine(rows[0].number, [numbered[number] for number in sorted(numbered)])]


def _named_beside(labels: list[tuple[str, ...]], rows: list[SheetLine]) -> list[Block]:
    blocks: list[Block] = []
    for cells, row in zip(zip(*labels, strict=True), rows, strict=True):
        name = " ".join(filter(None, cells))
        if not blocks or name not in ("", blocks[-1].name):
            blocks.append(Block(name, "", [], is_counted=True))
        blocks[-1].lines.append(row)
    return blocks if all(len(block.lines) > 1 for block in blocks) else []
