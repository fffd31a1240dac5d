"""Opens a machine's page. A player who has never played gets the tutorial machine first."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import QRectF

from coin_games_gui.machines import record
from coin_games_gui.machines.engine.dealing import Puzzle, deal, first_puzzle, of_code, of_day
from coin_games_gui.machines.engine.grades import Grade
from coin_games_gui.machines.model import PuzzleModel
from coin_games_gui.machines.screens.page import PuzzlePage
from coin_games_gui.machines.screens.wording import day_name, grade_name
from coin_games_gui.match.places import Place
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.controls.fitted import Link
from coin_games_gui.ui.pages import Destination, PageStack
from coin_games_gui.ui.words import tr

_SKIP_PLACE = QRectF(12, 428, 176, 26)


def open_day(stack: PageStack, context: Context, day: date) -> None:
    title = tr("Today’s machine") if day == record.today() else day_name(day)
    _open(stack, context, day.isoformat(), of_day(day), title, day)


def open_puzzle(stack: PageStack, context: Context, puzzle: Puzzle) -> None:
    """A code of one of the last seven days opens that day's machine, so that it gives no second try."""
    day = record.today() - timedelta((record.today().isoweekday() - puzzle.grade) % 7)
    if of_day(day).code == puzzle.code:
        open_day(stack, context, day)
    else:
        _open(stack, context, puzzle.code, puzzle, grade_name(puzzle.grade), None)


def open_named(stack: PageStack, context: Context, name: str) -> None:
    if record.is_date(name):
        open_day(stack, context, date.fromisoformat(name))
    else:
        open_puzzle(stack, context, of_code(name))


def open_another(stack: PageStack, context: Context, grade: Grade) -> None:
    """Resume an unfinished machine of this grade, other than a daily one, or else deal a new one."""
    for name, standing in record.standings(context).items():
        if standing[:3] == (grade, True, None) and not record.is_date(name):
            return open_puzzle(stack, context, of_code(name))
    seed = context.randomness.fresh("machine").getrandbits(64)
    return open_puzzle(stack, context, deal(grade, f"another/{seed}"))


def _open(stack: PageStack, context: Context, name: str, puzzle: Puzzle, title: str, day: date | None) -> None:
    def push() -> None:
        more = tr("More machines"), partial(stack.home.go_to, Destination(Place.MACHINES))
        stack.push(PuzzlePage(PuzzleModel(name, puzzle, context), title, day, context, more))

    known = record.standings(context)
    if record.is_over(known, record.FIRST) or any(each.begun for key, each in known.items() if key != record.FIRST):
        push()
    elif day and puzzle.grade > Grade.MIRROR:
        # This day's machine is too hard for a beginner, so the tutorial leads to Monday's.
        monday = day - timedelta(day.weekday())
        _teach(stack, context, (tr("Try Monday’s"), partial(open_day, stack, context, monday)), push)
    else:
        _teach(stack, context, (tr("A real machine"), push), push)
    stack.top.destination = Destination(Place.MACHINES, item=name)


def _teach(
    stack: PageStack, context: Context, onward: tuple[str, Callable[[], object]], skip: Callable[[], object]
) -> None:
    model = PuzzleModel(record.FIRST, first_puzzle(), context)
    page = PuzzlePage(model, grade_name(Grade.FIRST), None, context, onward)
    link = Link(tr("I know how: skip"), skip)
    page.board.place(link, _SKIP_PLACE)
    model.moved.connect(lambda _, after: link.setVisible(after.attempt.ending is None))
    stack.push(page)
