"""Says which layouts fit a table. One is accepted only if it fits better than every other."""

import re
from collections.abc import Callable
from enum import IntEnum

from coin_games_gui.classroom.reading import layouts, vocabulary
from coin_games_gui.classroom.reading.columns import SheetColumn
from coin_games_gui.classroom.reading.facts import Layout, Role
from coin_games_gui.classroom.reading.numbering import RANGE, are_pupil_numbers, is_numbered, step_of
from coin_games_gui.classroom.reading.roles import MOST_BESIDE_A_NAME
from coin_games_gui.classroom.reading.spelling import LONG, SHORT, WHOLE
from coin_games_gui.classroom.reading.tables import SheetTable
from coin_games_gui.classroom.reading.vocabulary import (
    could_be_a_name,
    is_title,
    kind_named_by,
    names_a_person,
    says,
)

_WIDEST_GRID = 25


class Fit(IntEnum):
    NONE = 0
    # Nothing but the outline of the table speaks for it.
    BY_SHAPE = 1
    # It is how such cells are meant unless something says otherwise.
    USUAL = 2
    # Names, titles or numbers show it.
    SHOWN = 3


def best_layout(table: SheetTable) -> tuple[Layout | None, Fit]:
    """None if no layout fits, or several fit equally well."""
    if _may_be_two_tables(table) or _may_hide_a_name(table):
        return None, Fit.NONE
    fits = {layout: fit(table) for layout, fit in _FITS.items()}
    best = max(fits.values())
    leaders = [layout for layout, fit in fits.items() if fit is best]
    return leaders[0] if len(leaders) == 1 else None, best


def _may_be_two_tables(table: SheetTable) -> bool:
    """Whether more names stand between its tosses."""
    between = [each for each in table.columns if table.tosses[0].place < each.place < table.tosses[-1].place]
    titles = {"", *(each.title for each in table.columns[: table.tosses[0].place])}
    return any(each.words and not each.size and each.title in titles and each not in table.tosses for each in between)


def _may_hide_a_name(table: SheetTable) -> bool:
    """A short line amid the rows of a grid may be the name of a pupil called Cara or TH."""
    short = (line for line in table.rows[1:-1] if 0 < table.spelling.count(" ".join(line.cells[:LONG])) <= 2)
    is_a_grid = table.caption.name and not (table.names or _has_names_on_top(table)) and _tosses_in_a_row(table) > LONG
    return bool(is_a_grid) and any(sum(map(bool, line.cells)) == 1 for line in short)


def _holds_single_tosses(table: SheetTable) -> bool:
    return all(each.size <= 1 for each in table.tosses)


def _tosses_in_a_row(table: SheetTable) -> int:
    return sum(table.spelling.count(cell) or len(cell) for cell in map(table.rows[0].cell, table.toss_places))


def _is_one_toss_to_a_row(table: SheetTable) -> bool:
    """Whether the names beside the tosses repeat, or are written once for many rows."""
    narrow = _holds_single_tosses(table) and len(table.tosses) <= MOST_BESIDE_A_NAME
    named = map(table.name_in, table.rows)
    return narrow and len(set(named)) * 2 <= len(table.rows) and not _titles_number_the_tosses(table)


def _titles_number_the_tosses(table: SheetTable) -> bool:
    titles = [each.title for each in table.tosses]
    return len(titles) > 1 and is_numbered(titles) and says(vocabulary.TOSS, titles[-1])


def _has_names_on_top(table: SheetTable) -> bool:
    titles = [each.title for each in table.tosses if each.title]
    if len(titles) < 2 or len(titles) * 2 <= len(table.tosses) or _is_in_parts(table):
        return False
    names_pupils = are_pupil_numbers(titles) or names_a_person(titles[-1]) or says(vocabulary.SEQUENCE, titles[-1])
    return names_pupils or not is_numbered(titles)


def _rows_run_on(table: SheetTable) -> bool:
    """Whether a count such as 10, 20, 30 or 1-10, 11-20 goes up by the length of a row."""
    width = _tosses_in_a_row(table)
    counts = [each.cells for each in table.having(Role.DERIVED) if each.cells]
    begin_well = [cells for cells in counts if re.search(rf"(?<!\d)(?:0|1|{width})(?!\d)", cells[0])]
    in_parts = table.names and any(each.is_titled(vocabulary.PART) and each.repeats for each in _labels(table))
    return width > 1 and (bool(in_parts) or any(step_of(cells) == width for cells in begin_well))


def _is_grid_under_a_name(table: SheetTable) -> bool:
    """A title over a list of pupils looks much like a name over a grid, so a table that is alone needs a sign."""
    (name, _, is_sure), width, height = table.caption, _tosses_in_a_row(table), len(table.rows)
    if not name or height < 2 or width < SHORT or _has_names_on_top(table):
        return False
    # Plain numbers beside long rows are more likely pupils than rows.
    is_list = any(each.is_numbering and not says(vocabulary.PART, each.cells[0]) for each in _labels(table))
    is_a_pupil = could_be_a_name(name) and not is_list
    if table.alone:
        return is_sure or (is_a_pupil and _is_a_worksheet(table))
    return is_sure or is_a_pupil or width < WHOLE or not (is_list or is_title(name) or width > _WIDEST_GRID)


def _is_a_worksheet(table: SheetTable) -> bool:
    return _tosses_in_a_row(table) == 10 and SHORT <= len(table.rows) < WHOLE


def _has_nameless_groups(table: SheetTable) -> bool:
    """In a table without names, blank lines or empty columns could mean grids, or be there for the eye."""
    in_groups = 1 < len(layouts.blocks_of_rows(table)) <= len(table.rows) / 2
    return (in_groups and _tosses_in_a_row(table) <= _WIDEST_GRID) or len(layouts.blocks_of_columns(table)) > 1


def _fit_of_rows(table: SheetTable) -> Fit:
    if _rows_run_on(table) or _fit_of_several(table) is Fit.SHOWN:
        return Fit.NONE
    if table.names:
        named = sum(bool(table.name_in(line)) for line in table.rows)
        return Fit.SHOWN if named * 2 > len(table.rows) and not _is_one_toss_to_a_row(table) else Fit.NONE
    if _has_nameless_groups(table):
        return Fit.NONE
    if not _holds_single_tosses(table) or _titles_number_the_tosses(table) or len(table.rows) == 1:
        return Fit.USUAL
    return Fit.BY_SHAPE if _by_outline(table) is Layout.ROWS else Fit.NONE


def _fit_of_columns(table: SheetTable) -> Fit:
    if layouts.numbered_cells(table) or layouts.series_of(table.tosses):
        return Fit.NONE
    if table.names:
        # Names on top, beside words that no title calls names, are a question.
        is_crossed = _has_names_on_top(table) and not names_a_person(table.names[0].title)
        return Fit.SHOWN if _is_one_toss_to_a_row(table) or (is_crossed and _holds_single_tosses(table)) else Fit.NONE
    if not _holds_single_tosses(table):
        in_groups = len(table.rows) > 1 and _has_names_on_top(table) and not _are_kinds(table.tosses)
        return Fit.SHOWN if in_groups else Fit.NONE
    if len(table.tosses) == 1:
        return Fit.NONE if _has_uneven_stretches(table) else Fit.SHOWN
    return Fit.SHOWN if _has_names_on_top(table) else _fit_of_nameless_columns(table)


def _fit_of_nameless_columns(table: SheetTable) -> Fit:
    if any(each.holds_stamps or says(vocabulary.TOSS, each.title or each.cells[-1]) for each in _labels(table)):
        return Fit.USUAL
    return Fit.BY_SHAPE if _by_outline(table) is Layout.COLUMNS and not _has_nameless_groups(table) else Fit.NONE


def _labels(table: SheetTable) -> list[SheetColumn]:
    return [each for each in table.columns if each.cells and table.roles[each.place] in (Role.DERIVED, Role.OTHER)]


def _has_uneven_stretches(table: SheetTable) -> bool:
    """Numbers that start again at odd places mean nothing in a log with other entries, but might in a bare list."""
    lengths = set(map(len, layouts.stretches_counted_anew(table)))
    return len(lengths) > 1 and not any(each.words for each in _labels(table))


def _is_in_parts(table: SheetTable) -> bool:
    """Whether titles such as "1-25" and "26-50", or "First 10" and "Last 10", say that cells belong together."""
    titles = [each.title for each in table.tosses]
    counted = all(says(vocabulary.FIRST_OR_LAST, each) and any(map(str.isdigit, each)) for each in titles)
    return counted or all(map(RANGE.search, titles)) or any(says(vocabulary.PART, each) for each in titles)


def _are_kinds(columns: list[SheetColumn]) -> bool:
    """Such as Real and Invented, or Sequence 1 and Sequence 2."""
    return all(kind_named_by(each.title) is not None or each.is_titled(vocabulary.SEQUENCE) for each in columns)


def _fit_of_several(table: SheetTable) -> Fit:
    full = [each for each in table.tosses if len(each.cells) * 2 >= len(table.rows)]
    if len(full) < 2 or _holds_single_tosses(table) or _is_in_parts(table):
        return Fit.SHOWN if layouts.series_of(table.tosses) else Fit.NONE
    shortest = min(each.size for each in full)
    are_whole = shortest >= WHOLE and (len(full) <= MOST_BESIDE_A_NAME or full[-1].title)
    return Fit.SHOWN if are_whole or _are_kinds(full) or (shortest > LONG and _has_names_on_top(table)) else Fit.NONE


def _fit_of_grids(table: SheetTable) -> Fit:
    if layouts.numbered_cells(table) or layouts.is_filled_downwards(table) or _rows_run_on(table):
        return Fit.SHOWN
    if table.names:
        return Fit.SHOWN if _is_named_once(table) and not _is_one_toss_to_a_row(table) else Fit.NONE
    return Fit.SHOWN if _is_grid_under_a_name(table) and not _has_nameless_groups(table) else Fit.NONE


def _is_named_once(table: SheetTable) -> bool:
    """Whether every name has rows without a name under it."""
    kinds = "".join("n" if table.name_in(line) else "-" for line in table.rows)
    return bool(re.fullmatch("(n-+){2,}" if _tosses_in_a_row(table) > _WIDEST_GRID else "(n-+){2,}|n--+", kinds))


def _by_outline(table: SheetTable) -> Layout | None:
    """Along the longer side, if it is much the longer and nothing else about the shape gives pause."""
    width, height = len(table.toss_places), len(table.rows)
    short, long = sorted((width, height))
    is_ragged = short >= WHOLE and any(len(each.cells) < height for each in table.tosses)
    # Two sequences of 51 that begin with H and T may be the 50 tosses of pupils called H and T.
    firsts = table.rows[0].cells if height > width else [line.cell(0) for line in table.rows]
    may_have_names = long % 10 == 1 and sorted(firsts) == ["H", "T"]
    is_squarish = long < (1.5 if short < WHOLE else 2) * short
    if is_squarish or is_ragged or may_have_names or _is_a_worksheet(table) or not table.alone:
        return None
    return Layout.COLUMNS if height > width else Layout.ROWS


_FITS: dict[Layout, Callable[[SheetTable], Fit]] = {
    Layout.ROWS: _fit_of_rows,
    Layout.COLUMNS: _fit_of_columns,
    Layout.SEVERAL_IN_A_ROW: _fit_of_several,
    Layout.GRIDS: _fit_of_grids,
}
