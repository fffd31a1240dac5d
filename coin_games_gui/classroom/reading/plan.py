"""The first guess at how to read a table, with a person's corrections laid over it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from coin_games_gui.classroom.reading import vocabulary
from coin_games_gui.classroom.reading.blocks import RANGE, Block, find_blocks, stack_tables
from coin_games_gui.classroom.reading.chat import chat_blocks
from coin_games_gui.classroom.reading.columns import ColumnSample
from coin_games_gui.classroom.reading.direction import guess_direction, series_of
from coin_games_gui.classroom.reading.entries import MOST_SEQUENCES
from coin_games_gui.classroom.reading.facts import (
    Corrections,
    Direction,
    Doubt,
    Failure,
    Role,
    SheetNote,
    SheetNotes,
    Steps,
    Why,
)
from coin_games_gui.classroom.reading.key import Key
from coin_games_gui.classroom.reading.roles import name_columns, roles_across, roles_down
from coin_games_gui.classroom.reading.spelling import (
    LONG,
    SHORT,
    STUDIED_LETTERS,
    WHOLE,
    WORD,
    Spelling,
    lost_zeros,
    spelling_of,
)
from coin_games_gui.classroom.reading.survey import Survey, sample_of, studied_columns
from coin_games_gui.classroom.reading.table import SheetLine
from coin_games_gui.classroom.reading.typed import align, sign_of_wrapping
from coin_games_gui.classroom.reading.vocabulary import answer_in, plain

_SAMPLED_LINES = 60
# Titles, totals and lines that are left out could add this many to a count of the lines.
_LINES_MARGIN = 200


class Sheet(NamedTuple):
    """`lines` lack the `key` and have tallies merged. `text` is their source, and `owner` whose sheet it may be."""

    lines: list[SheetLine]
    key: Key
    text: str = ""
    owner: str = ""


@dataclass
class SheetLayout:
    """The sequences are in `lines[top:bottom]`, and run `down` the columns or else along the rows.

    `roles` leaves out the middle of a very wide table, which is tosses. `failure` is a refusal known in advance.
    `counter` is the column that numbers a single column of tosses. `phrases` are the two answers that a column
    holds, if they do not say which is real. `heads` is the digit for heads, where tosses are written in digits.
    """

    lines: list[SheetLine]
    spelling: Spelling
    direction: Direction
    why: Why
    down: bool
    width: int
    top: int
    bottom: int
    roles: dict[int, Role]
    header: SheetLine | None = None
    titles: Sequence[str] = ()
    series: dict[str, list[int]] = field(default_factory=dict)
    counter: int | None = None
    failure: tuple[Failure, str] | None = None
    phrases: tuple[str, ...] = ()
    real_phrase: str | None = None
    heads: str | None = None

    def columns(self, role: Role) -> list[int]:
        if role is Role.TOSSES:
            return [place for place in range(self.width) if self.roles.get(place, role) is role]
        return sorted(place for place, each in self.roles.items() if each is role)

    def title(self, column: int) -> str:
        return self.titles[column] if column < len(self.titles) else ""


def sampled_cells(lines: list[SheetLine]) -> list[str]:
    return [cell[:STUDIED_LETTERS] for line in sample_of(lines, 100) for cell in line.cells[:40]]


def _is_spaced(lines: list[SheetLine], spelling: Spelling, chosen: Direction | None) -> bool:
    """Whether spaces, not commas or tabs, stand between the columns."""

    def holds_spaced_tosses(line: SheetLine) -> bool:
        words = line.cells[0][:20_000].split()
        if len(line.cells) > 1 or not 1 < len(words) <= MOST_SEQUENCES + 1:
            return False
        return chosen is Direction.SEVERAL_IN_A_ROW or 1 in map(spelling.count, words)

    last = lines[-_SAMPLED_LINES:]
    return sum(map(holds_spaced_tosses, last)) * 2 > len(last)


def _split_at_spaces(lines: list[SheetLine]) -> Steps[list[SheetLine]]:
    split = []
    for line in lines:
        split.append(line._replace(cells=line.cells[0].split()) if len(line.cells) == 1 else line)
        yield 0
    return split


def _has_columns(survey: Survey, roles: dict[int, Role]) -> bool:
    """Whether the table's own columns tell names from tosses. Otherwise each line is read as it was typed."""
    tosses = [each for each in survey.columns if roles[each.place] is Role.TOSSES and each.cells]
    sample = sample_of(survey.body, survey.width)
    if not tosses or sum(len(line.cells) > 1 for line in sample) * 2 <= len(sample):
        return False
    if tosses[0].place == 1 and tosses[0].size <= LONG and survey.share_of_glued_names() > 0.7:
        return False
    if any(each.cells and each.place > tosses[-1].place for each in survey.columns):
        return True
    if not (tosses[len(tosses) // 2].header and tosses[0].header):
        return False
    # Under "Name,Tosses" people still type "Ann: H,T,T" or "Ann HTTH".
    for line in sample:
        words = WORD.findall(line.cells[0][:STUDIED_LETTERS])
        if len(line.cells) == 1 and len(words) > 1 and sum(map(survey.spelling.count, words)) > SHORT:
            return survey.width > 2
    return True


def _from_survey(survey: Survey, direction: Direction, why: Why, down: bool, roles: dict[int, Role]) -> SheetLayout:
    top = survey.top
    if survey.header and not down:
        # Lines between the header and the first tosses may be pupils who gave none.
        top = survey.lines.index(survey.header) + 1
    plan = SheetLayout(survey.lines, survey.spelling, direction, why, down, survey.width, top, survey.bottom, roles)
    plan.header, plan.titles, plan.series = survey.header, survey.titles, series_of(survey.tosses)
    return plan


def _as_typed(
    survey: Survey, direction: Direction, why: Why, header: bool | None, notes: SheetNotes
) -> Steps[SheetLayout]:
    spelling, wrapped = survey.spelling, direction is Direction.WRAPPED
    lines, top, labels = yield from align(survey.lines[: survey.bottom], spelling, wrapped, header, notes)
    lines += survey.lines[survey.bottom :]
    width = max(len(line.cells) for line in lines)
    roles = {place: Role.TOSSES if place >= labels else Role.IGNORE for place in studied_columns(width)}
    sample = sample_of(lines[top : survey.bottom], width)
    before = [ColumnSample(place, "", sample, spelling) for place in range(min(labels, MOST_SEQUENCES))]
    answers = [each for each in before if each.cells and all(answer_in(cell) is not None for cell in each.cells)]
    answers = answers[:1] if labels > 1 else []
    roles |= {each.place: Role.ANSWER for each in answers}
    roles |= {each.place: Role.NAME for each in name_columns([each for each in before if each not in answers], labels)}
    return SheetLayout(lines, spelling, direction, why, False, width, top, survey.bottom, roles)


def _of_blocks(blocks: list[Block], spelling: Spelling, why: Why) -> SheetLayout:
    """One block below another, each with its name and answer beside its first line."""
    labels = 1 + any(block.answer for block in blocks)
    lines = [
        SheetLine(line.number, (*(("", "") if place else block[:2])[:labels], *line.cells), not place)
        for block in blocks
        for place, line in enumerate(block.lines)
    ]
    if any(before.number >= after.number for before, after in pairwise(lines)):
        # Blocks side by side shared their lines, and a correction must find just one.
        lines = [line._replace(number=number) for number, line in enumerate(lines, 1)]
    width = max(len(line.cells) for line in lines)
    roles = dict.fromkeys(studied_columns(width), Role.TOSSES) | dict(enumerate((Role.NAME, Role.ANSWER)[:labels]))
    return SheetLayout(lines, spelling, Direction.WRAPPED, why, False, width, 0, len(lines), roles)


def _of_table(
    lines: list[SheetLine], spelling: Spelling, choices: Corrections, notes: SheetNotes
) -> Steps[SheetLayout]:
    survey = grid = Survey(lines, spelling, choices.header)
    yield 0
    if spaced := _is_spaced(lines, spelling, choices.direction):
        grid = Survey((yield from _split_at_spaces(lines)), spelling, choices.header)
    direction, why = guess_direction(grid)
    yield 0
    sign = sign_of_wrapping(lines, spelling)
    named_above = why is Why.NAMES_ABOVE and grid.tosses[-1].header
    if (sign is Why.LINES_FOLLOW_NAMES and not named_above) or (sign and why in (Why.SHAPE, Why.ROWS_HOLD_SEQUENCES)):
        direction, why = Direction.WRAPPED, sign
    # One long sequence is read in the order in which it was written.
    down = direction is Direction.COLUMNS and why is not Why.SHAPE
    if choices.direction not in (None, direction):
        direction, why = choices.direction or direction, Why.CHOSEN
    down = direction is Direction.COLUMNS or (direction is Direction.SINGLE and down)
    yield 0
    if down:
        plan = _from_survey(grid, direction, why, down, roles_down(grid))
        if len(grid.tosses) == 1 and direction is Direction.COLUMNS:
            plan.counter = next((each.place for each in grid.columns if each.is_numbering), None)
        usual = max((len(line.cells) for line in grid.body), default=0)
        if spaced and len(plan.titles) != usual:
            # Spaces do not show where one name ends and the next begins.
            plan.header, plan.titles = None, ()
        if spaced and len(grid.tosses) > 1 and (short := [each for each in grid.body if len(each.cells) != usual]):
            plan.failure = Failure.UNEVEN_SPACES, str(short[0].number)
    else:
        survey = grid if direction is Direction.SEVERAL_IN_A_ROW else survey
        roles = roles_across(survey)
        plan = _from_survey(survey, direction, why, down, roles)
        if direction is Direction.ROWS and len(survey.body) > MOST_SEQUENCES + _LINES_MARGIN and survey.tosses:
            filled = sum(len(line.cells) > survey.tosses[0].place for line in survey.body[: 20 * MOST_SEQUENCES])
            plan.failure = (Failure.TOO_MANY_SEQUENCES, "") if filled > MOST_SEQUENCES + _LINES_MARGIN else None
        side_by_side = direction is Direction.SEVERAL_IN_A_ROW and survey.tosses
        if not (plan.failure or side_by_side or _has_columns(survey, roles)):
            plan = yield from _as_typed(survey, direction, why, choices.header, notes)
    if choices.direction is None and _is_unsure(plan, grid):
        plan.failure = plan.failure or (Failure.WHICH_DIRECTION, "")
    if choices.direction is None and choices.header is None and not choices.roles and _may_begin_with_names(plan, grid):
        plan.failure = plan.failure or (Failure.NAMES_OR_TOSSES, "")
    return plan


def _may_begin_with_names(plan: SheetLayout, grid: Survey) -> bool:
    """Two nameless sequences, one beginning with H and one with T, each one toss longer than a round number."""
    if plan.why is not Why.SHAPE or len(grid.tosses) < 2:
        return False
    if plan.down:
        firsts, length = [grid.body[0].cell(each.place) for each in grid.tosses], len(grid.body)
    else:
        firsts, length = [line.cell(0) for line in grid.body], grid.width
    return sorted(firsts) == ["H", "T"] and length % 10 == 1


def _is_unsure(plan: SheetLayout, grid: Survey) -> bool:
    """A square without names, nameless grids side by side, or the rows of grids that made no block."""
    if plan.why is Why.SHAPE and 1 < len(grid.body) <= WHOLE:
        inner = grid.columns[grid.tosses[0].place : grid.tosses[-1].place]
        if next((place for place, each in enumerate(inner) if not each.cells), 0) >= SHORT:
            return True
    if plan.why is Why.SHAPE and len(grid.body) == len(grid.tosses) > SHORT:
        return True
    body = plan.lines[plan.top : plan.bottom][:_SAMPLED_LINES]
    labels = sum(bool(vocabulary.NAME.fullmatch(plain(line.cell(0)))) for line in plan.lines[: 2 * _SAMPLED_LINES])
    if labels > 1 and sum(not line.cell(0) for line in body) > labels and plan.direction is Direction.ROWS:
        return True
    ranges = sum(any(RANGE.fullmatch(cell) for cell in line.cells[:3]) for line in body)
    return ranges * 2 > len(body) > 1 and any(
        re.search(r"\b11 ?[-–]|\b1 ?[-–] ?\d*[05]\b", line.cell(0)) for line in body
    )


def make_plan(sheet: Sheet, choices: Corrections, notes: SheetNotes) -> Steps[SheetLayout]:
    signs = (choices.heads, "10"[int(choices.heads)]) if choices.heads else sheet.key.signs
    lines = stack_tables(sheet.lines)
    spelling = spelling_of(sampled_cells(lines), signs)
    in_blocks = choices.direction in (None, Direction.WRAPPED)
    if in_blocks and (blocks := (yield from chat_blocks(sheet.text, spelling, notes))):
        plan = _of_blocks(blocks, spelling, Why.CHAT)
    elif in_blocks and (blocks := (yield from find_blocks(lines, spelling, sheet.owner, bool(choices.direction)))):
        plan = _of_blocks(blocks, spelling, Why.BLOCKS)
    else:
        plan = yield from _of_table(lines, spelling, choices, notes)
    _lay_over(plan, choices)
    _check_digits(plan, sheet.key.is_unclear and not choices.heads)
    if signs and not choices.heads and signs != ("1", "0"):
        notes.add(SheetNote(Doubt.KEY, 0, signs[0].upper()))
    return plan


def _check_digits(plan: SheetLayout, key_is_unclear: bool) -> None:
    columns = plan.columns(Role.TOSSES)[:_SAMPLED_LINES]
    rows = [list(filter(None, map(line.cell, columns))) for line in plan.lines[plan.top : plan.bottom][:_SAMPLED_LINES]]
    cells = [cell for row in rows for cell in row]
    if not any(cell[0] in "01" and plan.spelling.cell(cell) for cell in cells):
        return
    plan.heads = next((digit for digit in "10" if (found := plan.spelling.cell(digit)) and found.sides == "H"), None)
    if key_is_unclear:
        plan.failure = plan.failure or (Failure.WHICH_IS_HEADS, "")
    for left, right in pairwise(columns if plan.down else ()):
        marks = [{line.cell(left), line.cell(right)} for line in plan.lines[plan.top : plan.bottom][:_SAMPLED_LINES]]
        if len(marks) >= WHOLE and all(each == {"0", "1"} for each in marks):
            plan.failure = Failure.WHICH_COLUMN, ""
        elif len(marks) > LONG and all(each == {"", "1"} for each in marks):
            plan.failure = Failure.UNTITLED_TALLY, ""
    if any(map(lost_zeros, (cells, *rows))):
        plan.failure = Failure.LOST_ZEROS, ""


def _lay_over(plan: SheetLayout, choices: Corrections) -> None:
    plan.roles |= {place: role for place, role in choices.roles.items() if place < plan.width}
    if choices.cells:
        numbers = {number for number, _, _ in choices.cells}
        plan.lines = [_corrected(line, plan, choices) if line.number in numbers else line for line in plan.lines]
    said = {line.cell(place) for place in plan.columns(Role.ANSWER) for line in plan.lines[plan.top : plan.bottom]} - {
        ""
    }
    if len(said) == 2 and set(map(answer_in, said)) != {True, False}:
        plan.phrases, plan.real_phrase = (
            tuple(sorted(said)),
            choices.real_phrase if choices.real_phrase in said else None,
        )


def _corrected(line: SheetLine, plan: SheetLayout, choices: Corrections) -> SheetLine:
    if line is plan.header:
        return line
    found = map(line.cell, range(plan.width))
    return line._replace(
        cells=[choices.cells.get((line.number, place, cell), cell) for place, cell in enumerate(found)]
    )
