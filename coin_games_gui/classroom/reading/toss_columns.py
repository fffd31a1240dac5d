"""Tells the columns of tosses from the initials, counts and ticks that look like them."""

from coin_games_gui.classroom.reading import vocabulary
from coin_games_gui.classroom.reading.columns import SheetColumn, preferring
from coin_games_gui.classroom.reading.spelling import LONG, WHOLE, side_named
from coin_games_gui.classroom.reading.vocabulary import is_label, is_total, meaning_of_yes, names_a_person, plain


def toss_columns(columns: list[SheetColumn], height: int) -> list[SheetColumn]:
    # A list of names has mostly words, though some may be initials.
    found = [each for each in columns if each.size > LONG or (each.size and len(each.words) * 5 <= len(each.sample))]
    if sum(bool(each.title) for each in columns) * 2 >= len(columns):
        found = _by_title(found)
    found = preferring(found, lambda each: each.title or len(each.cells) * 2 >= height)
    found = preferring(found, lambda each: len(each.words) * 2 < len(each.sample))
    if len(found) > 1 and _is_a_label(*found[:2]):
        found = found[1:]
    if any(each.size > LONG for each in found):
        found = [each for each in found if each.size > LONG or each.is_lettered]
    return _with_neighbours(_without_ticks(found, columns), columns, height) if found else []


def _by_title(found: list[SheetColumn]) -> list[SheetColumn]:
    found = preferring(found, lambda each: not _is_titled_otherwise(each))
    found = preferring(found, lambda each: each.has_tosses or each.is_titled(vocabulary.SEQUENCE))
    if sum(each.is_titled(vocabulary.SEQUENCE) for each in found) == 1:
        alike = {each for each in found if each.is_lettered} if all(each.size == 1 for each in found) else set()
        return [each for each in found if each.is_titled(vocabulary.SEQUENCE) or each.size > LONG or each in alike]
    return found


def _is_titled_otherwise(column: SheetColumn) -> bool:
    title = column.title
    if column.number is not None:
        return False
    if not title:
        # Row numbers, under the empty corner of a header, that have not yet got past 1.
        return not column.place and column.cells in (["0"], ["1"], ["0", "1"])
    if set(column.sample) == {"T", "F"} or column.is_titled(vocabulary.GUESS):
        return True
    if (names_a_person(title) and len(title) > 1) or plain(title) == "id":
        is_a_pupils_own = column.size == 1 and column.is_lettered and len(column.cells) > LONG and not column.words
        return not is_a_pupils_own and (column.size <= LONG or not column.place)
    return column.has_figures and (is_total(title) or bool(side_named(title)))


def _is_a_label(first: SheetColumn, second: SheetColumn) -> bool:
    """Whether the first column is initials or a number before the tosses."""
    is_unlike = first.size < second.size or second.size == 1 < first.size or second.is_lettered > first.is_lettered
    return is_unlike and first.size <= LONG and not (first.title and first.size == second.size)


def _without_ticks(found: list[SheetColumn], columns: list[SheetColumn]) -> list[SheetColumn]:
    """Drops the columns that answer a question, repeat the tosses, or stand outside "Toss 1" to "Toss 20"."""
    series = [
        each for each in found if each.number is not None and (is_label(each.title) or len(plain(each.title)) == 1)
    ]
    if len(series) * 2 > len(found) > 2:
        found = [each for each in found if each.number is not None or not each.title or each.size > LONG]
    lettered = [each for each in found if each.is_lettered]

    def is_tick(column: SheetColumn) -> bool:
        # The same answer stands beside each of one pupil's tosses.
        is_an_answer = column.number is None and meaning_of_yes(column.title) is not None and column.is_in_blocks
        return is_an_answer or _is_a_tick_beside(lettered, column, columns)

    return preferring(found, lambda each: each.is_lettered or each.size > LONG or not is_tick(each))


def _is_a_tick_beside(lettered: list[SheetColumn], column: SheetColumn, columns: list[SheetColumn]) -> bool:
    """Digits beside letters are tosses only where each column is a pupil's, and that pupil wrote digits."""
    if not lettered:
        return False
    rows_have_names = any(each.words and not (each.holds_stamps or each.is_numbering) for each in columns)
    is_a_log = bool(plain(lettered[0].title)) and is_label(lettered[0].title)
    return rows_have_names or is_a_log or not (column.title or len(column.cells) >= WHOLE)


def _with_neighbours(found: list[SheetColumn], columns: list[SheetColumn], height: int) -> list[SheetColumn]:
    """Adds what stands amid or right after them, so that a slip there is reported and a longer row is read whole."""
    places = {each.place for each in found} | _rest_of_the_series(found, columns)
    amid = range(found[0].place, found[-1].place if found[0].size <= LONG else 0)
    last = max(each.place for each in columns if each.size)
    for each in filter(_is_bare, columns):
        is_amid = each.place in amid and len(each.words) * 2 <= len(each.sample)
        if is_amid or each.size > LONG or (each.place - 1 in places and _may_be_slips(each, height, last)):
            places.add(each.place)
    return [each for each in columns if each.place in places]


def _rest_of_the_series(found: list[SheetColumn], columns: list[SheetColumn]) -> set[int]:
    """ "Toss 7" holds tosses, whatever was typed there."""
    stems = {plain(each.title) for each in found if each.number is not None}
    return {each.place for each in columns if each.number is not None and plain(each.title) in stems}


def _is_bare(column: SheetColumn) -> bool:
    return bool(column.cells) and not (column.title or column.is_numbering)


def _may_be_slips(column: SheetColumn, height: int, last_toss: int) -> bool:
    """Words that few rows have are remarks, unless more tosses follow them."""
    is_rare = len(column.cells) * 2 <= height
    return column.has_only_letters or (is_rare and (column.place < last_toss or not column.words))
