"""The one place that knows what day it is, and which attempt a date or a code stands for."""

from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from coin_games_gui.machines.engine.dealing import Puzzle, deal, is_of_day, of_code, of_day
from coin_games_gui.machines.engine.grades import Grade
from coin_games_gui.machines.record import FIRST, PREFIX, MachineRecord, MachineSummary
from coin_games_gui.play.context import PlayContext

# As a name, the machine of whichever day it is when the name is looked up.
TODAY = "today"
# A code is compared with the dates that were played, and with those this many weeks before and after today.
_WEEKS_SEARCHED = 53


def today() -> date:
    return date.today()


def week_of(day: date) -> list[date]:
    return [day + timedelta(offset - day.weekday()) for offset in range(7)]


def day_named(name: str) -> date | None:
    with suppress(ValueError):
        if name.count("-") == 2:
            return date.fromisoformat(name)
    return None


class DiaryEntry(NamedTuple):
    """A machine, the name under which its attempt is kept, and the day whose machine it is, if any."""

    puzzle: Puzzle
    name: str
    day: date | None = None


def link_to_day(entry: DiaryEntry, context: PlayContext) -> None:
    """Note the day in a record that is kept under its code, so that the calendar can find it without dealing."""
    if entry.day and entry.name != str(entry.day):
        record = MachineRecord(entry.name, entry.puzzle)
        if not (saved := context.read_progress(record)).day:
            context.save_progress(record, saved, saved._replace(day=str(entry.day)))


class Diary:
    """A player's machines, as they stood when it was made. The methods that give an entry deal, and so are slow."""

    def __init__(self, context: PlayContext) -> None:
        self.today = today()
        self._by_name = context.store.progress.read_all(context.player, PREFIX, MachineRecord.decode_summary)
        # Version 1 could keep one machine under both names. Then the day shows the attempt under its date.
        adopted = {day: name for name, each in self._by_name.items() if (day := day_named(each.day))}
        self._names = adopted | {day: name for name in self._by_name if (day := day_named(name))}

    def on(self, day: date) -> MachineSummary | None:
        return self._by_name.get(self._names.get(day, ""))

    def stars_on(self, day: date) -> int | None:
        """None until that day's machine is over."""
        return summary.stars if (summary := self.on(day)) else None

    def is_open(self, day: date) -> bool:
        """A day that was begun stays open, even if the clock has since been put back."""
        return day <= self.today or day in self._names

    @property
    def last_open_day(self) -> date:
        return max([self.today, *self._names])

    @property
    def is_waiting(self) -> bool:
        return self.stars_on(self.today) is None

    @property
    def played(self) -> list[MachineSummary]:
        """Every machine but the one that teaches the game."""
        return [each for name, each in self._by_name.items() if name != FIRST]

    @property
    def is_beginner(self) -> bool:
        first = self._by_name.get(FIRST)
        return (first is None or first.stars is None) and not any(each.begun for each in self.played)

    @property
    def run(self) -> int:
        """Days in a row, up to today, or to yesterday while today's machine is waiting."""
        return self._run_to(self.today - timedelta(self.is_waiting))

    @property
    def best_run(self) -> int:
        ends = (day for day in self._names if day == self.today or not self._counts(day + timedelta(1)))
        return max((self._run_to(day) for day in ends if day <= self.today), default=0)

    def has_whole_week(self, day: date | None) -> bool:
        """Whether every machine of this day's week has earned a star."""
        return day is not None and all(map(self.stars_on, week_of(day)))

    def entry_named(self, name: str) -> DiaryEntry:
        day = self.today if name == TODAY else day_named(name)
        return self.entry_of_day(day) if day else self.entry_of(of_code(name))

    def entry_of_day(self, day: date) -> DiaryEntry:
        puzzle = of_day(day)
        if day in self._names:
            return DiaryEntry(puzzle, self._names[day], day)
        # An attempt that was begun under the code becomes this day's, unless it is another day's already.
        by_code = self._by_name.get(puzzle.code)
        return DiaryEntry(puzzle, puzzle.code if by_code and not by_code.day else str(day), day)

    def gentler_day(self, entry: DiaryEntry) -> date | None:
        """This week's Monday, if the entry is today's machine and that is too hard to begin with."""
        too_hard = entry.day == self.today and entry.puzzle.grade > Grade.MIRROR
        return week_of(self.today)[0] if too_hard else None

    def entry_of(self, puzzle: Puzzle) -> DiaryEntry:
        """A machine that is some day's is kept under that day, so that its code gives no second try."""
        weekday = self.today + timedelta(puzzle.grade - self.today.isoweekday())
        near = {weekday + timedelta(weeks=each) for each in range(-_WEEKS_SEARCHED, _WEEKS_SEARCHED + 1)}
        # Two dates can have the same machine.
        days = sorted(near | {*self._names}, key=lambda d: (d != self.today, d not in self._names, abs(d - self.today)))
        day = next((each for each in days if is_of_day(puzzle, each)), None)
        if day is None or puzzle.code in self._by_name:
            return DiaryEntry(puzzle, puzzle.code, day)
        return self.entry_of_day(day)

    def another(self, grade: Grade, seed: int) -> DiaryEntry:
        """An unfinished machine of this grade that is no day's, or else a new one."""
        for name, each in self._by_name.items():
            if each.grade == grade and each.begun and each.stars is None and not (each.day or day_named(name)):
                return self.entry_of(of_code(name))
        entry = self.entry_of(deal(grade, f"another/{seed}"))
        return self.another(grade, seed + 1) if entry.day else entry

    def _counts(self, day: date) -> bool:
        """A run counts a day whose machine was begun by that day, and earned a star."""
        summary = self.on(day)
        return summary is not None and bool(summary.stars) and summary.begun_on <= str(day)

    def _run_to(self, last: date) -> int:
        days = 0
        while self._counts(last - timedelta(days)):
            days += 1
        return days
