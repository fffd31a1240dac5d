"""Runs of days, and one attempt for a machine under its date and its code."""

from datetime import date, timedelta

import pytest

from coin_games_gui.machines import diary
from coin_games_gui.machines.diary import TODAY, Diary
from coin_games_gui.machines.engine.dealing import of_day
from coin_games_gui.machines.engine.grades import Grade
from coin_games_gui.machines.model import PuzzleModel
from coin_games_gui.play.context import PlayContext
from coin_games_gui.rules.randomness import Randomness
from tests.machines.cracking import crack, model_of, throw
from tests.machines.test_model import RELEASED
from tests.saving.records import store_text

pytestmark = pytest.mark.usefixtures("qapp")
FRIDAY = date(2027, 1, 8)


class Days:
    """A player's machines, on a day that the test sets."""

    def __init__(self, context, monkeypatch):
        self.context, self.today = context, FRIDAY
        monkeypatch.setattr(diary, "today", lambda: self.today)

    @property
    def diary(self):
        return Diary(self.context)

    def open(self, name):
        return PuzzleModel(self.diary.entry_named(str(name)), self.context)

    def finish(self, days_ago, days_late=0, cracks=True):
        self.today = FRIDAY - timedelta(days_ago - days_late)
        throw(model := self.open(FRIDAY - timedelta(days_ago)), "R")
        self.today = FRIDAY
        crack(model) if cracks else model.give_up()
        return self.diary.run, self.diary.best_run


@pytest.fixture
def days(start, monkeypatch):
    return Days(PlayContext(Randomness(), start()), monkeypatch)


def test_a_run_counts_the_days_that_were_begun_on_time_and_earned_a_star(days):
    assert [days.finish(1), days.finish(3), days.finish(2), days.finish(4, 1)] == [(1, 1), (1, 1), (3, 3), (3, 3)]
    assert days.diary.is_waiting and days.finish(0) == (4, 4) and not days.diary.is_waiting
    days.today += timedelta(2)
    assert (days.diary.run, days.diary.best_run) == (0, 4)


def test_giving_up_today_ends_the_run_at_once(days):
    assert [days.finish(2), days.finish(1), days.finish(0, cracks=False)] == [(0, 1), (2, 2), (0, 2)]


def test_tomorrows_machine_adds_to_no_run_before_tomorrow(days):
    days.finish(0)
    crack(days.open(of_day(FRIDAY + timedelta(1)).code))
    assert (days.diary.run, days.diary.best_run) == (1, 1)
    days.today += timedelta(1)
    assert (days.diary.run, days.diary.best_run) == (2, 2)


@pytest.mark.parametrize("days_ahead", [0, 1, -20, 200, -500, 500])
@pytest.mark.parametrize("code_first", [True, False])
def test_a_machine_is_one_attempt_under_its_date_and_its_code(days, days_ahead, code_first):
    day = FRIDAY + timedelta(days_ahead)
    first, second = (of_day(day).code, day)[:: 1 if code_first else -1]
    throw(days.open(first), "RP")
    assert days.open(second).give_up()
    assert days.open(first).position.attempt.actions == ("R", "P", "give-up")
    assert days.diary.stars_on(day) == 0 and len(days.diary.played) == 1


def test_a_released_attempt_under_a_code_is_its_days_too(days):
    code = next(name for name in RELEASED if name.count("-") == 1)
    store_text(days.context.store, f"machine/{code}", RELEASED[code]["text"])
    days.today = date(2026, 12, 28)
    assert days.open(TODAY).position.attempt.stars == days.diary.stars_on(days.today) == RELEASED[code]["stars"]
    assert len(days.diary.played) == 1 and not days.diary.is_waiting


def test_two_dates_with_one_machine_are_each_a_fresh_day(days):
    mondays = [date(2027, 1, 4) + timedelta(weeks=weeks) for weeks in range(104)]
    codes = [of_day(each).code for each in mondays]
    first, again = next(
        (mondays[codes.index(code)], day)
        for day, code in zip(mondays, codes, strict=True)
        if mondays[codes.index(code)] != day
    )
    crack(days.open(first))
    days.today = again
    assert days.diary.is_waiting and not days.open(TODAY).position.attempt.actions
    assert days.open(of_day(again).code).entry.day == again


def test_another_machine_is_no_days_and_an_unfinished_one_comes_back(days):
    entries = [days.diary.another(Grade.GENTLE, seed) for seed in range(12)]
    assert len({each.name for each in entries}) > 1 and not any(each.day for each in entries)
    throw(model := model_of(entries[0].puzzle, days.context), "R")
    assert days.diary.another(Grade.GENTLE, 99) == entries[0]
    model.give_up()
    assert days.diary.another(Grade.GENTLE, 99) != entries[0]
