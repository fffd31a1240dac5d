"""Guesses which way the sequences run."""

import re

from coin_games_gui.classroom.reading import vocabulary
from coin_games_gui.classroom.reading.columns import ColumnSample, is_in_parts
from coin_games_gui.classroom.reading.facts import Direction, Why
from coin_games_gui.classroom.reading.spelling import LONG, SHORT, WHOLE, is_missing, is_numbered, number_in
from coin_games_gui.classroom.reading.survey import Survey
from coin_games_gui.classroom.reading.vocabulary import kind_named_by, names_a_person, plain, says

Guess = tuple[Direction, Why]
_MOST_SIDE_BY_SIDE = 3
_COUNTER = re.compile(r"(toss|flip|throw|trial|round|coin|no|nr|t|wurf|lanzamiento|tirada)?")
_PUPIL_NUMBER = re.compile(r"[^\W\d]{1,3}[-_]?[1-9]\d{2,}|[1-9]\d{3,}")


def guess_direction(survey: Survey) -> Guess:
    tosses = survey.tosses
    if not tosses:
        return Direction.ROWS, Why.ROWS_HOLD_SEQUENCES
    if any(each.size > 1 for each in tosses):
        return _of_longer_cells(survey)
    if survey.share_of_glued_names() > 0.7 and not survey.columns[0].repeats:
        return Direction.ROWS, Why.NAMES_BESIDE
    if len(series_of(tosses)) > 1:
        return Direction.SEVERAL_IN_A_ROW, Why.SEQUENCES_SIDE_BY_SIDE
    return _of_single_tosses(survey) if len(survey.body) > 1 else (Direction.ROWS, Why.ROWS_HOLD_SEQUENCES)


def series_of(columns: list[ColumnSample]) -> dict[str, list[int]]:
    """The columns under each of several numbered titles, such as Real 1, Real 2, … and Fake 1, Fake 2, …"""
    series: dict[str, list[int]] = {}
    for each in columns:
        if number_in(each.header) is not None:
            series.setdefault(re.sub(r"[\W_]*\d+\D?$", "", each.header), []).append(each.place)
    return {title: places for title, places in series.items() if len(places) > LONG}


def _of_longer_cells(survey: Survey) -> Guess:
    tosses = survey.tosses
    shortest, longest = min(each.size for each in tosses), max(each.size for each in tosses)
    titled = all(each.header for each in tosses)
    if len(tosses) > 1 and not is_in_parts(tosses):
        named = titled and len({plain(each.header) for each in tosses}) == len(tosses)
        answered = all(kind_named_by(each.header) is not None for each in tosses)
        nobody_beside = all(each.size or each.is_numbering or not each.cells for each in survey.columns)
        if named and nobody_beside and not answered and len(survey.body) > 1 and shortest == longest <= 10:
            return Direction.COLUMNS, Why.NAMES_ABOVE
        few_and_whole = shortest >= WHOLE and (titled or len(tosses) <= _MOST_SIDE_BY_SIDE)
        one_row_under_names = titled and nobody_beside and len(survey.body) == 1
        if answered or (shortest > LONG and (named or few_and_whole or one_row_under_names)):
            return Direction.SEVERAL_IN_A_ROW, Why.SEQUENCES_SIDE_BY_SIDE
    return Direction.ROWS, Why.ROWS_HOLD_SEQUENCES


def _are_pupil_numbers(labels: list[str]) -> bool:
    """A count of tosses begins low, so T1001 is a pupil where T1 is a toss."""
    return len(labels) > 1 and all(map(_PUPIL_NUMBER.fullmatch, labels))


def _counts_tosses(column: ColumnSample) -> bool:
    if _are_pupil_numbers(column.cells) and not says(vocabulary.TOSS, column.header):
        return False
    usual = column.cells[len(column.cells) // 2]
    titled = says(vocabulary.TOSS, column.header) and usual[0].isdigit() and not column.repeats
    return titled or column.holds_stamps or (column.is_numbering and bool(_COUNTER.fullmatch(plain(usual))))


def _of_single_tosses(survey: Survey) -> Guess:
    tosses = survey.tosses
    best = max(each.alphabet for each in tosses)
    surest = [each for each in tosses if each.alphabet == best or len(tosses) > SHORT]
    before = [each for each in survey.columns[: surest[0].place] if each.cells]
    labels = [each for each in before if not _counts_tosses(each) and (not each.size or each not in tosses)]
    if len(surest) == 1:
        if says(vocabulary.SEQUENCE, surest[0].header) and labels and not any(each.repeats for each in labels):
            return Direction.ROWS, Why.ROWS_HOLD_SEQUENCES
        return Direction.COLUMNS, Why.ONE_TOSS_TO_A_ROW
    numbered = [each.header for each in tosses if number_in(each.header) is not None]
    if _are_pupil_numbers([each.header for each in tosses]) and all(each.repeats for each in labels):
        return Direction.COLUMNS, Why.NAMES_ABOVE
    title = numbered[-1] if len(numbered) * 2 > len(tosses) and is_numbered(numbered[:1000]) else None
    if title and says(vocabulary.TOSS, title):
        return Direction.ROWS, Why.TOSSES_NUMBERED_ACROSS
    if title and (names_a_person(title) or says(vocabulary.SEQUENCE, title)):
        return Direction.COLUMNS, Why.NAMES_ABOVE
    if labels:
        if title is None and len(surest) <= _MOST_SIDE_BY_SIDE and all(each.repeats for each in labels):
            return Direction.COLUMNS, Why.ONE_TOSS_TO_A_ROW
        return Direction.ROWS, Why.NAMES_BESIDE
    others = [each for each in survey.columns if each.cells and each not in tosses]
    if any(names_a_person(each.header) and not each.repeats for each in others) and (title or not tosses[-1].header):
        return Direction.ROWS, Why.NAMES_BESIDE
    if title is None and sum(bool(each.header) for each in tosses) * 2 > len(tosses):
        return Direction.COLUMNS, Why.NAMES_ABOVE
    if any(each.is_numbering and says(vocabulary.TOSS, f"{each.header or each.cells[-1]}") for each in others):
        return Direction.COLUMNS, Why.TOSSES_NUMBERED_DOWN
    if before and any(vocabulary.NAME.fullmatch(plain(line.cells[0])) for line in survey.lines[: survey.top]):
        return Direction.ROWS, Why.NAMES_BESIDE
    return _by_outline(survey)


def _by_outline(survey: Survey) -> Guess:
    """Shorter sequences leave blanks at their ends. Failing that, sequences are longer than classes are large."""
    across = survey.tosses[-1].place - survey.tosses[0].place + 1
    if min(across, len(survey.body)) > LONG:
        filled = [
            [not is_missing(line.cell(each.place)) for each in survey.tosses[-200:]] for line in survey.body[-200:]
        ]
        rows_broken = sum(row != sorted(row, reverse=True) for row in filled)
        columns_broken = sum(list(column) != sorted(column, reverse=True) for column in zip(*filled, strict=True))
        if bool(rows_broken) != bool(columns_broken) and rows_broken + columns_broken > 1:
            return Direction.COLUMNS if rows_broken else Direction.ROWS, Why.PADDING
    return Direction.COLUMNS if len(survey.body) > across else Direction.ROWS, Why.SHAPE
