"""Classes each column of a table, once: first the tosses, then the true answer, the numbers and the names."""

from collections.abc import Callable, Sequence

from coin_games_gui.classroom.reading import vocabulary
from coin_games_gui.classroom.reading.columns import SheetColumn, preferring
from coin_games_gui.classroom.reading.facts import Role
from coin_games_gui.classroom.reading.lines import SheetLine
from coin_games_gui.classroom.reading.numbering import RANGE, are_pupil_numbers, step_of
from coin_games_gui.classroom.reading.toss_columns import toss_columns
from coin_games_gui.classroom.reading.vocabulary import answer_in, is_label, meaning_of_yes, names_a_person, yes_or_no

# One toss to a row may come with a real and a fake column beside it, but seldom with more.
MOST_BESIDE_A_NAME = 3


def roles_of(columns: list[SheetColumn], rows: Sequence[SheetLine]) -> dict[int, Role]:
    roles: dict[int, Role] = {}

    def take(role: Role, find: Callable[[list[SheetColumn]], list[SheetColumn]]) -> list[SheetColumn]:
        found = find([each for each in columns if each.place not in roles])
        roles.update((each.place, role) for each in found)
        return found

    if tosses := take(Role.TOSSES, lambda left: toss_columns(left, len(rows))):
        answers = take(Role.ANSWER, lambda left: _answer_column(left, tosses[-1].place + 1))
        numbers = take(Role.DERIVED, lambda left: list(filter(_is_derived, left)))
        names = take(Role.NAME, lambda left: _name_columns(left, tosses, answers + numbers, rows))
        if not names and len(tosses) > 1:
            take(Role.TOSSES, lambda left: [each for each in left if _is_an_absent_pupil(each, tosses[0].place)])
    return {each.place: roles.get(each.place, Role.OTHER) for each in columns}


def _is_an_absent_pupil(column: SheetColumn, first_toss: int) -> bool:
    """A named column that is empty, or full of slips, must be reported and not passed over."""
    return column.place > first_toss and not is_label(column.title) and column.has_only_letters


def _holds_answers(column: SheetColumn) -> bool:
    cells, asks = column.sample, meaning_of_yes(column.title) is not None
    if column.is_titled(vocabulary.OPINION) or column.is_titled(vocabulary.NAME):
        return False
    if not cells:
        return asks or column.is_titled(vocabulary.ANSWER)
    return sum(answer_in(cell) is not None or (asks and yes_or_no(cell) is not None) for cell in cells) * 2 > len(cells)


def _answer_column(others: list[SheetColumn], after_tosses: int) -> list[SheetColumn]:
    found = preferring(list(filter(_holds_answers, others)), lambda each: each.is_titled(vocabulary.ANSWER))
    # A class's own export may have no answers yet, and has the machine's calls further on, after its figures.
    unanswered = any(each.place == after_tosses and each.title and not each.cells for each in others)
    return [each for each in found if not unanswered or each.place <= after_tosses + 1][:1]


def _is_derived(column: SheetColumn) -> bool:
    """Row numbers, ranges and running counts. Pupils' own numbers are names."""
    if not column.cells or column.holds_stamps or not all(map(is_label, column.words)):
        return False
    if RANGE.search(column.cells[0]) or (column.is_titled(vocabulary.TOSS) and not column.words):
        return True
    is_a_pupil = names_a_person(column.title) or are_pupil_numbers(column.sample)
    return not is_a_pupil and (column.is_numbering or (step_of(column.cells) > 0 and not column.repeats))


def _name_columns(
    left: list[SheetColumn], tosses: list[SheetColumn], counters: list[SheetColumn], rows: Sequence[SheetLine]
) -> list[SheetColumn]:
    others = [each for each in left if each.cells and not each.holds_stamps]
    names = titled_names(others)
    if len(tosses) <= MOST_BESIDE_A_NAME and all(each.size == 1 for each in tosses):
        names = _owners(names, others, counters, rows, tosses[0].place)
    is_one_column = len(tosses) == 1 and tosses[0].size == 1 and not tosses[0].is_titled(vocabulary.SEQUENCE)
    return names if names or is_one_column else _untitled_names(others, tosses[0].place, len(rows))


def titled_names(columns: list[SheetColumn]) -> list[SheetColumn]:
    """The columns whose titles say that they name the pupil: first and last name, or the best single one."""
    found = [each for each in columns if names_a_person(each.title)]
    found = preferring(found, lambda each: not each.is_titled(vocabulary.NOT_THE_PUPIL))
    found = preferring(found, lambda each: each.words)
    found = preferring(found, lambda each: each.is_titled(vocabulary.NAME))
    # A pupil may have good reason not to go by their legal name.
    found.sort(key=lambda each: (-len(each.cells), not each.is_titled(vocabulary.PREFERRED)))
    given, family = (
        next((each for each in found if each.is_titled(half)), None)
        for half in (vocabulary.GIVEN_NAME, vocabulary.FAMILY_NAME)
    )
    # In German, "Name" beside "Vorname" is the surname.
    halves = list(dict.fromkeys(filter(None, (given, family, *found))))[:2]
    if given is not family and len(halves) == 2 and not f"{halves[1].sample[0]} ".startswith(f"{halves[0].sample[0]} "):
        return sorted(halves, key=lambda each: each.place)
    return found[:1]


def _could_be_names(column: SheetColumn) -> bool:
    has_words = column.words or are_pupil_numbers(column.sample) or column.cells[0].isalpha()
    return bool(has_words) and not (column.is_titled(vocabulary.STAMP_HEADER) or column.holds_ticks)


def _untitled_names(others: list[SheetColumn], first_toss: int, height: int) -> list[SheetColumn]:
    """The first words that differ from row to row, and a surname next to them."""
    found = [each for each in others if each.place < first_toss or len(set(each.cells)) * 2 > height]
    found = preferring(list(filter(_could_be_names, found)), lambda each: each.place < first_toss)
    found = preferring(found, lambda each: not any(map(str.isdigit, each.cells[0])))
    if len(found) > 1 and _are_first_and_last_names(*found[:2]):
        return found[:2]
    return preferring(found, lambda each: not each.repeats)[:1]


def _are_first_and_last_names(first: SheetColumn, last: SheetColumn) -> bool:
    are_alike = last.place == first.place + 1 and len(first.cells) == len(last.cells) and not last.title
    return (
        are_alike and last.cells[0][0].isupper() and sum(" " in cell for cell in first.sample) * 2 <= len(first.sample)
    )


def _owners(
    titled: list[SheetColumn],
    others: list[SheetColumn],
    counters: list[SheetColumn],
    rows: Sequence[SheetLine],
    first_toss: int,
) -> list[SheetColumn]:
    """The columns that say whose toss a row holds, where each row holds one."""
    # Where every row has its own date or number, words that go round are weekdays or remarks.
    is_diary = any(len(set(each.cells)) == len(rows) for each in (*counters, *others))
    groups = [
        each
        for each in others
        if rows[0].cell(each.place) and _groups_rows(each, len(rows), each.place < first_toss and not is_diary)
    ]
    owners = titled or [each for each in groups if _could_be_names(each) or each.title.lower() == "id"][:1]

    def clashes(columns: list[SheetColumn]) -> int:
        keys = [tuple(line.cell(each.place) for each in (*columns, *counters)) for line in rows[:3000]]
        return len(keys) - len(set(keys))

    # Where one person's tosses are counted from 1 twice, another column tells the two sequences apart.
    for extra in (each for each in groups if each.is_in_blocks and each not in owners):
        if extra.is_titled(vocabulary.SEQUENCE) or clashes([*owners, extra]) * 2 < clashes(owners):
            owners.append(extra)
    return owners


def _groups_rows(column: SheetColumn, height: int, could_take_turns: bool) -> bool:
    """Whether it is written once over each stretch of rows, or all along it, or goes round the pupils in turn."""
    takes_turns = column.repeats and could_take_turns
    written_once = len(column.cells) * 4 <= height and not column.repeats
    return written_once or column.is_in_blocks or takes_turns
