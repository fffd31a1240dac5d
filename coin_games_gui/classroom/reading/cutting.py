"""Cuts a sheet into its tables, whether they are stacked or stand side by side."""

from collections.abc import Iterator, Mapping
from itertools import dropwhile, filterfalse, pairwise, takewhile

from coin_games_gui.classroom.reading.columns import columns_of, is_figure
from coin_games_gui.classroom.reading.entries import MOST_SEQUENCES
from coin_games_gui.classroom.reading.facts import Area, Failure, Role, SheetError
from coin_games_gui.classroom.reading.line_kinds import LineKinds
from coin_games_gui.classroom.reading.lines import SheetLine, cut_out
from coin_games_gui.classroom.reading.spelling import LONG, SHORT, Spelling
from coin_games_gui.classroom.reading.tables import Band, SheetTable, is_line_of_answers
from coin_games_gui.classroom.reading.vocabulary import answer_in, is_label

# Trying a cut copies every line once for each strip.
_MOST_LINES_CUT = 300_000


def find_tables(lines: list[SheetLine], spelling: Spelling, chosen: Mapping[int, Role]) -> list[SheetTable]:
    bands = _bands(lines, spelling)
    if len(bands) > 2 * MOST_SEQUENCES:
        raise SheetError(Failure.TOO_MANY_SEQUENCES)
    tables = []
    for band in bands:
        whole = SheetTable(band, spelling, chosen, alone=len(bands) == 1)
        tables += _side_by_side(band, whole, chosen) or [whole]
    return tables


def selected_table(
    lines: list[SheetLine], area: Area, spelling: Spelling, chosen: Mapping[int, Role]
) -> list[SheetTable]:
    """The teacher's cells as a table, with whatever names stand beside and above them, selected or not."""

    def lacks_tosses(line: SheetLine) -> bool:
        cells = list(filter(None, line.cells[area.columns.start : area.columns.stop]))
        return sum(bool(spelling.cell(cell) or spelling.is_sequence(cell)) for cell in cells) * 2 < max(1, len(cells))

    rows = list(dropwhile(lacks_tosses, (line for line in lines if line.number in area.lines)))
    if not rows:
        return []
    earlier = lines[: lines.index(rows[0])]
    # A first line of just H and T may be two pupils' names.
    above = (
        earlier
        if [sorted(line.cells) for line in earlier] == [["H", "T"]]
        else list(takewhile(lacks_tosses, reversed(earlier)))[::-1]
    )
    tosses = [each.place for each in columns_of(rows, (), spelling) if each.size]
    roles = {place: Role.TOSSES if place in area.columns else Role.OTHER for place in tosses}
    # Names beyond other tosses belong to those.
    left = max((place + 1 for place in tosses if place < area.columns.start and place + 1 not in tosses), default=0)
    right = min((place for place in tosses if place >= area.columns.stop), default=10**9)
    band = Band(cut_out(above, left, right), cut_out(rows, left, right), [])
    return [SheetTable(band, spelling, roles | dict(chosen), alone=False)]


def _bands(lines: list[SheetLine], spelling: Spelling) -> list[Band]:
    """The tables of a sheet from top to bottom, each as wide as the sheet."""
    kinds = LineKinds(lines, spelling)
    bands: list[Band] = []
    waiting: list[SheetLine] = []
    for line in lines:
        amid = bool(bands) and not (waiting or line.after_blank)
        is_total = kinds.is_total(line, amid)
        if bands and (is_total or (amid and is_line_of_answers(line))):
            bands[-1].idle.append(line)
        elif is_total or not kinds.holds_tosses(line, amid):
            waiting.append(line)
        else:
            if not bands or (waiting and kinds.are_a_heading(waiting, line, bands[-1].above)):
                # A list that goes on under "Fake" keeps its header.
                is_subtitle = bands and len(waiting) == 1 and answer_in(" ".join(waiting[0].cells)) is not None
                bands.append(Band(bands[-1].above[-SHORT:] + waiting if is_subtitle else waiting, [], []))
                waiting = []
            bands[-1].rows.extend([*waiting, line])
            waiting = []
    if not bands:
        return []
    slips = list(takewhile(lambda line: _is_a_last_row(line, bands[-1].rows[-1]), waiting))
    bands[-1].rows.extend(slips)
    bands[-1].idle.extend(waiting[len(slips) :])
    return _rejoined(bands)


def _is_a_last_row(line: SheetLine, before: SheetLine) -> bool:
    """Whether a line without tosses has their shape, and so is a slip to report and not a footnote."""
    last = line.cells[-1]
    return len(line.cells) == len(before.cells) and not (line.after_blank or len(last) > LONG or is_figure(last))


def _rejoined(bands: list[Band]) -> list[Band]:
    """In a single column, stretches must be alike or set apart, or a slip among the tosses would pass for a name."""
    is_one_column = all(len(line.cells) == 1 and len(line.cells[0]) <= LONG for band in bands for line in band.rows)
    set_apart = all(band.above[0].after_blank for band in bands[1:])
    if not is_one_column or set_apart or len({len(band.rows) for band in bands[: max(2, len(bands) - 1)]}) == 1:
        return bands
    rows = [line for band in bands for line in (*band.above, *band.rows)]
    return [Band(bands[0].above, rows[len(bands[0].above) :], bands[-1].idle)]


def _side_by_side(band: Band, whole: SheetTable, chosen: Mapping[int, Role]) -> list[SheetTable]:
    """The tables that the band falls into, if each has names of its own; otherwise nothing."""
    answers = filter(is_line_of_answers, band.idle)
    lines = sorted((*band.above, *band.rows, *answers), key=lambda line: line.number)
    for cuts in _ways_to_cut(band, whole):
        if cuts and len(cuts) * len(lines) <= _MOST_LINES_CUT:
            strips = [cut_out(lines, left, right) for left, right in pairwise([0, *cuts, 10**9])]
            bands = [each for strip in strips for each in _bands(strip, whole.spelling)]
            tables = [SheetTable(each, whole.spelling, chosen, alone=False) for each in bands]
            if len(tables) > len(cuts) and _have_own_names(tables):
                return tables
    return []


def _ways_to_cut(band: Band, whole: SheetTable) -> Iterator[list[int]]:
    """The columns at which a new table could begin: after an empty one, under the next name, or at more names."""
    tosses = {each.place for each in whole.columns if each.size}
    if len(tosses) < 2:
        return
    filled = [each.place for each in whole.columns if each.cells or each.title]
    yield _between_tosses([after for before, after in pairwise(filled) if after > before + 1], tosses)
    for line in filterfalse(is_line_of_answers, band.above[-3:]):
        first, *starts = _where_headings_start(line)
        # Each table may have row numbers to the left of its heading, as the first has.
        yield _between_tosses([each if each - first in tosses else each - first for each in starts], tosses)
    names = [each.place for each in whole.columns if len(each.words) * 2 >= min(len(band.rows), 200)]
    yield _between_tosses([each for each in names if each - 1 in tosses], tosses)


def _where_headings_start(line: SheetLine) -> list[int]:
    """Where its first cell comes again, as "Name" does; or else after each gap."""
    places = [place for place, cell in enumerate(line.cells) if cell]
    again = [place for place in places if line.cells[place] == line.cells[places[0]]]
    return again if len(again) > 1 else places[:1] + [after for before, after in pairwise(places) if after > before + 1]


def _between_tosses(cuts: list[int], tosses: set[int]) -> list[int]:
    """Only those that leave tosses on both sides."""
    kept = [0]
    for cut in cuts:
        if kept[-1] + 1 < cut <= max(tosses) and not tosses.isdisjoint(range(kept[-1], cut)):
            kept.append(cut)
    return kept[1:]


def _have_own_names(tables: list[SheetTable]) -> bool:
    if any(table.names for table in tables):
        return all(table.names for table in tables) and len({table.names[0].title for table in tables} - {""}) <= 1
    named = [
        table.caption.name or any(not is_label(each.title) for each in table.tosses) for table in tables if table.tosses
    ]
    return sum(map(bool, named)) > max(1, len(tables) / 2)
