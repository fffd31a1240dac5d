"""Deals a machine and opens its page. A player who has never played gets the first machine, which teaches the game."""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtGui import QHideEvent, QShowEvent

from coin_games_gui.machines.diary import Diary, DiaryEntry
from coin_games_gui.machines.engine.dealing import first_puzzle
from coin_games_gui.machines.engine.openings import opening_of
from coin_games_gui.machines.model import PuzzleModel
from coin_games_gui.machines.record import FIRST
from coin_games_gui.machines.screens.page import PuzzlePage
from coin_games_gui.match.places import Place
from coin_games_gui.play.job import Job, JobSteps
from coin_games_gui.storage.long_call import long_call
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.controls.basic import Text
from coin_games_gui.ui.keys import ESCAPE
from coin_games_gui.ui.layouts import STRETCH
from coin_games_gui.ui.pages import Destination, Page, PageStack
from coin_games_gui.ui.words import tr


class DealingPage(Page):
    """Stands in while `find` and the search for an opening run on another thread, which can take a second."""

    def __init__(self, context: Context, find: Callable[[Diary], DiaryEntry]) -> None:
        super().__init__("")
        self._context, self._find = context, find
        self.job, self._typed_ahead = Job(self), list[str]()
        self.fill(STRETCH, Text(tr("Tock is winding up…"), "lead", centered=True), STRETCH)

    def showEvent(self, event: QShowEvent) -> None:
        self.job.start(self._deal())

    def hideEvent(self, event: QHideEvent) -> None:
        self.job.cancel()

    def press(self, key: str) -> bool:
        if key == ESCAPE:
            return super().press(key)
        self._typed_ahead.append(key)
        return True

    def _deal(self) -> JobSteps:
        diary, stack = Diary(self._context), self.stack

        def dealt() -> DiaryEntry:
            entry = self._find(diary)
            opening_of(entry.puzzle.machine)
            return entry

        entry = yield from long_call(dealt)
        if diary.is_beginner:
            _teach(stack, self._context, entry, diary.gentler_day(entry))
        else:
            _play(stack, self._context, entry)
        stack.top.destination = Destination(Place.MACHINES, item=entry.name)
        stack.pop(self)
        for key in self._typed_ahead:
            stack.top.press(key)


def open_day(stack: PageStack, context: Context, day: date) -> None:
    stack.push(DealingPage(context, lambda diary: diary.entry_of_day(day)))


def _play(stack: PageStack, context: Context, entry: DiaryEntry) -> None:
    onward = tr("More machines"), partial(stack.home.go_to, Destination(Place.MACHINES))
    stack.push(page := PuzzlePage(PuzzleModel(entry, context), context, onward))
    page.destination = Destination(Place.MACHINES, item=entry.name)


def _teach(stack: PageStack, context: Context, wanted: DiaryEntry, gentler_day: date | None) -> None:
    play = partial(_play, stack, context, wanted)
    onward: tuple[str, Callable[[], object]] = tr("A real machine"), play
    if gentler_day:
        onward = tr("Try Monday’s"), partial(open_day, stack, context, gentler_day)
    stack.push(PuzzlePage(PuzzleModel(DiaryEntry(first_puzzle(), FIRST), context), context, onward, skip=play))
