"""The first guess at how to read a table, with a person's corrections laid over it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from coin_games_gui.classroom.sheets.columns import ColumnSample
from coin_games_gui.classroom.sheets.direction import guess_direction, series_of
from coin_games_gui.classroom.sheets.entries import MOST_SEQUENCES
from coin_games_gui.classroom.sheets.facts import Corrections, Direction, Failure, Role, SheetNotes, Steps, Why
from coin_games_gui.classroom.sheets.roles import name_columns, roles_across, roles_down
from coin_games_gui.classroom.sheets.spelling import LONG, SHORT, STUDIED_LETTERS, WORD, Spelling, spelling_of
from coin_games_gui.classroom.sheets.survey import Survey, sample_of, studied_columns
from coin_games_gui.classroom.sheets.table import SheetLine
from coin_games_gui.classroom.sheets.typed import align, sign_of_wrapping
from coin_games_gui.classroom.sheets.vocabulary import answer_in

_SAMPLED_LINES = 60
# Titles, totals and lines that are left out could add this many to a count of the lines.
_LINES_MARGIN = 200


@dataclass
class SheetLayout:
    """The sequences are in `lines[top:bottom]`, and run `down` the columns or else along the rows.

    `roles` leaves out the middle of a very wide table, which is tosses. `failure` is a refusal known in advance.
    `counter` is the column that numbers a single column of tosses. `phrases` are the two answers that a column
    holds, if they do not say which is real.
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


def make_plan(lines: list[SheetLine], choices: Corrections, notes: SheetNotes) -> Steps[SheetLayout]:
    spelling = spelling_of(sampled_cells(lines))
    yield 0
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
    return plan


def _corrected(line: SheetLine, plan: SheetLayout, choices: Corrections) -> SheetLine:
    if line is plan.header:
        return line
    found = map(line.cell, range(plan.width))
    return line._replace(
        cells=[choices.cells.get((line.number, place, cell), cell) for place, cell in enumerate(found)]
    )
