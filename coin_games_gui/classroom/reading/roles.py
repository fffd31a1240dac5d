"""Guesses what each column is for."""

from collections import Counter
from itertools import pairwise

from coin_games_gui.classroom.reading import vocabulary
from coin_games_gui.classroom.reading.columns import ColumnSample
from coin_games_gui.classroom.reading.facts import Role
from coin_games_gui.classroom.reading.spelling import LONG, Alphabet, number_in
from coin_games_gui.classroom.reading.survey import Survey
from coin_games_gui.classroom.reading.vocabulary import (
    answer_in,
    meaning_of_yes,
    names_a_person,
    plain,
    says,
    yes_or_no,
)


def _holds_answers(column: ColumnSample) -> bool:
    cells = column.cells
    if says(vocabulary.OPINION, column.header) or says(vocabulary.NAME, column.header):
        return False
    if not cells:
        return says(vocabulary.ANSWER, column.header) or meaning_of_yes(column.header) is not None
    ticks = sum(yes_or_no(cell) is not None for cell in cells)
    if ticks == len(cells):
        return meaning_of_yes(column.header) is not None or all(answer_in(cell) is not None for cell in cells)
    asks = meaning_of_yes(column.header) is not None
    return (sum(answer_in(cell) is not None for cell in cells) + ticks * asks) * 2 > len(cells)


def _answer_column(others: list[ColumnSample], last_toss: int) -> ColumnSample | None:
    found = [each for each in others if _holds_answers(each)]
    if titled := [each for each in found if says(vocabulary.ANSWER, each.header)]:
        return max(titled, key=lambda each: bool(each.cells))
    # A class's own export may have no answers yet, and has the machine's calls further on, after its figures.
    unanswered = any(each.place == last_toss + 1 and each.header and not each.cells for each in others)
    return next((each for each in found if not unanswered or each.place <= last_toss + 2), None)


def _is_stamp(column: ColumnSample) -> bool:
    if says(vocabulary.NAME, column.header):
        return False
    return column.holds_stamps or says(vocabulary.STAMP_HEADER, column.header)


def name_columns(others: list[ColumnSample], first_toss: int) -> list[ColumnSample]:
    """All that stands before the tosses; but where a form has added columns, only what is headed as a name."""
    filled = [each for each in others if each.cells]
    before = [each for each in filled if each.place < first_toss]
    wording = [each for each in filled if not _is_stamp(each)]
    titled = [each for each in wording if says(vocabulary.NAME, each.header)]
    titled = titled or [each for each in wording if names_a_person(each.header)]
    if titled and (len(before) < len(filled) or len(wording) < len(filled)):
        return titled
    after = [each for each in wording if not each.repeats and any(map(plain, each.cells)) and not each.size]
    addresses = [each for each in before if "@" in each.cells[0]]
    return [each for each in before if each in wording] or addresses or before[:1] or after[-1:]


def _in_series(column: ColumnSample, stems: Counter[str]) -> bool:
    return stems[plain(column.header)] > 1 or len(stems) > 2 or says(vocabulary.TOSS, column.header)


def _tosses_across(survey: Survey) -> list[ColumnSample]:
    tosses = survey.tosses
    if len(tosses) < 2 or min(each.size for each in tosses) > LONG:
        return tosses
    alphabet = Counter(each.alphabet for each in tosses).most_common(1)[0][0]
    stems = Counter(plain(each.header) for each in tosses if number_in(each.header) is not None)
    numbered = stems.total() * 2 > len(tosses)

    def belongs(column: ColumnSample) -> bool:
        if numbered and column.header:
            return number_in(column.header) is not None and (not plain(column.header) or _in_series(column, stems))
        # Only the longest row may reach this far, and it may be spelled its own way.
        sparse = len(column.cells) * 2 < min(len(survey.body), len(tosses[0].cells))
        return sparse or (column.alphabet == alphabet and not (column.header and _holds_answers(column)))

    return [each for each in tosses if belongs(each)] or tosses


def _is_slip(column: ColumnSample, survey: Survey) -> bool:
    """A stray letter or number after the tosses may be a mistyped one, and must not pass for a comment."""
    if column.header:
        return False
    rare = len(column.cells) * 2 <= len(survey.body) and not any(len(plain(cell)) > 2 for cell in column.cells)
    letters = all(len(cell) == 1 and cell.isalpha() and yes_or_no(cell) is None for cell in column.cells)
    return rare or (letters and survey.tosses[0].size == 1)


def roles_across(survey: Survey) -> dict[int, Role]:
    """For a sequence in each row."""
    roles = {each.place: Role.IGNORE for each in survey.columns}
    if not (tosses := _tosses_across(survey)):
        return roles
    places, first, last = {each.place for each in tosses}, tosses[0].place, tosses[-1].place
    stems = {plain(each.header) for each in tosses if number_in(each.header) is not None}
    for each in survey.columns:
        in_series = number_in(each.header) is not None and plain(each.header) in stems
        amid = first < each.place < last and not each.header and tosses[0].size <= LONG
        if in_series or amid or (each.place == last + 1 and _is_slip(each, survey)):
            places.add(each.place)
            last = max(last, each.place)
    others = [each for each in survey.columns if each.place not in places]
    # Before the tosses, a T or an F may as well be an initial.
    candidates = [each for each in others if each.place > first or not each.cells or set(each.cells) - {"T", "F"}]
    answer = _answer_column(candidates, tosses[-1].place)
    roles |= {each.place: Role.NAME for each in name_columns([each for each in others if each is not answer], first)}
    return roles | dict.fromkeys(places, Role.TOSSES) | ({answer.place: Role.ANSWER} if answer else {})


def _seldom_changes(column: ColumnSample) -> bool:
    changes = sum(before != after for before, after in pairwise(column.cells))
    return len(column.cells) > LONG and changes * 6 < len(column.cells)


def _owners(others: list[ColumnSample], survey: Survey, answer: ColumnSample | None) -> list[ColumnSample]:
    """The columns that say whose toss a row holds."""
    size = max(len(each.cells) for each in survey.columns)
    groups = [each for each in others if each.cells and (each.repeats or len(each.cells) * 2 <= size)]
    groups = [each for each in groups if not _is_stamp(each)] or [each for each in groups if "@" in each.cells[0]]
    titled = [each for each in others if names_a_person(each.header) and each.cells]
    counters = [each for each in others if each not in titled and _counts(each)]
    # Numbers that jump about are counts of heads, not pupils.
    groups = [each for each in groups if each not in counters and (plain(each.cells[0]) or _seldom_changes(each))]
    leading = [each for each in groups if survey.body[0].cell(each.place) and len(survey.tosses) <= 3]
    # In a diary, every row has its own date or number, and a weekday or a remark is nobody's name.
    is_diary = any(len(set(each.cells)) == size for each in others)
    written_once = [each for each in leading if each.place < survey.tosses[0].place and len(each.cells) * 2 <= size]
    repeated = [each for each in leading if len(each.cells) * 2 > size and (each.is_in_blocks or not is_diary)]
    owners = titled or (written_once + repeated)[:1]
    numbered = [each for each in groups if each not in owners and says(vocabulary.SEQUENCE, each.header)]
    owners += numbered

    def clashes(columns: list[ColumnSample]) -> int:
        keys = [tuple(line.cell(each.place) for each in columns) for line in survey.body[:3000]]
        return len(keys) - len(set(keys))

    # Where one person's tosses are counted from 1 twice, another column tells the two sequences apart.
    for extra in groups if counters else ():
        known = [*owners, *counters, *([answer] if answer else [])]
        if extra not in owners and clashes([*known, extra]) * 2 < clashes(known):
            owners.append(extra)
    return owners


def _counts(column: ColumnSample) -> bool:
    return column.is_numbering or (says(vocabulary.TOSS, column.header) and all(map(str.isdigit, column.cells)))


def roles_down(survey: Survey) -> dict[int, Role]:
    """For a sequence in each column, or for several down one column with their names beside them."""
    roles = {each.place: Role.IGNORE for each in survey.columns}
    if not (tosses := survey.tosses):
        return roles
    best = max(each.alphabet for each in tosses)
    has_owners = any(each.cells and each.repeats for each in survey.columns if each not in tosses)

    def sides(column: ColumnSample) -> list[str]:
        return [found.sides for cell in column.cells if (found := survey.spelling.cell(cell))]

    def is_tick(column: ColumnSample) -> bool:
        if column.alphabet > Alphabet.LOGICAL:
            return False
        odd = column.alphabet < best
        copies = (
            odd
            and len(column.cells) > LONG
            and any(each.alphabet == best and sides(each) == sides(column) for each in survey.tosses[:3])
        )
        return copies or (odd and has_owners) or (_seldom_changes(column) and (odd or _holds_answers(column)))

    tosses = [each for each in tosses if not is_tick(each)] or tosses
    others = [each for each in survey.columns if each not in tosses]
    answer = _answer_column([each for each in others if each.cells], tosses[-1].place)
    others = [each for each in others if each is not answer]
    roles |= {each.place: Role.NAME for each in _owners(others, survey, answer)}
    if len(tosses) > 1:
        # A pupil with no tosses, or with too many slips, must be reported and not passed over.
        tosses += [each for each in others if each.header and each.place > tosses[0].place and _is_pupil(each)]
    return roles | {each.place: Role.TOSSES for each in tosses} | ({answer.place: Role.ANSWER} if answer else {})


def _is_pupil(column: ColumnSample) -> bool:
    slips = all(len(cell) == 1 and not cell.isdigit() for cell in column.cells)
    return slips and not names_a_person(column.header) and not vocabulary.is_total(column.header)
