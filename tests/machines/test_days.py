"""The calendar, midnight, codes and dealing, in the real window."""

import threading
from datetime import date, timedelta

import pytest
from PySide6.QtWidgets import QApplication

from coin_games_gui.machines.engine.dealing import of_day
from coin_games_gui.machines.engine.openings import opening_of
from coin_games_gui.machines.screens import launch
from coin_games_gui.machines.screens.machines_page import MachinesPage
from coin_games_gui.machines.screens.page import PuzzlePage
from coin_games_gui.match.places import Place
from coin_games_gui.ui.pages import Destination
from tests.helpers import run_out
from tests.machines.solver import MONDAY, SUNDAY, TUESDAY, WEDNESDAY, Key


def at_the_calendar(solver, day):
    solver.begin(day)
    solver.press(Key.Key_Escape)
    return solver.page.month


def pass_midnight(solver):
    solver.today += timedelta(1)
    run_out(solver.window.daily_mark.midnight)


def test_the_opponents_lead_to_the_calendar_which_opens_any_past_day_and_no_later_one(solver):
    solver.use("Choose an opponent")
    solver.use("Tock")
    month = solver.page.month
    assert [count for count, spot in month.spots.items() if spot.isVisible()] == list(range(1, TUESDAY.day + 1))
    solver.tab_to(month.spots[TUESDAY.day])
    for key in (Key.Key_Right, Key.Key_Down, Key.Key_Up, Key.Key_Left, Key.Key_Space):
        solver.press(key)
    solver.use("I know how")
    assert solver.page.model.puzzle == of_day(date(2026, 12, 28)) and "December 2026" in month.accessibleName()


def test_the_first_of_january_is_in_january_and_the_arrows_turn_the_months(solver):
    month, titles = at_the_calendar(solver, date(2027, 1, 1)), []
    for key in (Key.Key_Right, Key.Key_Left, Key.Key_Left, Key.Key_Right, Key.Key_Right):
        solver.press(key)
        titles.append(month.accessibleName().strip())
    assert titles == ["January 2027", "December 2026", "November 2026", "December 2026", "January 2027"]


@pytest.mark.parametrize("told", [True, False])
def test_the_path_left_open_past_midnight_offers_the_new_day(solver, told):
    solver.begin(MONDAY)
    solver.window.tab.pop_all()
    if told:
        pass_midnight(solver)
        assert solver.page.map.invitations[0].kicker == "Whose throw?"
    solver.today = TUESDAY
    solver.page.spots[0].click()
    assert solver.page.model.puzzle == of_day(TUESDAY)


def test_the_calendar_left_open_past_midnight_offers_the_new_day(solver):
    month = at_the_calendar(solver, date(2027, 1, 31))
    pass_midnight(solver)
    assert "February" in month.accessibleName() and month.spots[1].isVisible()


def test_midnight_during_play_keeps_the_machine_and_the_run(solver):
    page = solver.begin(MONDAY)
    pass_midnight(solver)
    assert page.board.title == "Monday 4 January"
    solver.crack()
    assert solver.diary.stars_on(MONDAY) == 3 and solver.window.daily_mark.isVisible()
    solver.begin(TUESDAY)
    solver.crack()
    assert solver.diary.run == 2 and not solver.window.daily_mark.isVisible()
    pass_midnight(solver)
    assert solver.window.daily_mark.isVisible() and 0 < solver.window.daily_mark.midnight.interval() <= 25 * 3_600_001


@pytest.mark.parametrize("days_back", [1, 30])
def test_a_day_that_was_begun_stays_open_when_the_clock_is_put_back(solver, days_back):
    solver.begin(WEDNESDAY)
    solver.type("RPS")
    month = at_the_calendar(solver, WEDNESDAY - timedelta(days_back))
    solver.press(Key.Key_Right)
    month.spots[WEDNESDAY.day].click()
    assert solver.page.model.entry.day == WEDNESDAY and solver.attempt.throws == 3


def test_the_calendar_follows_a_clock_that_is_put_back_into_another_month(solver):
    month = at_the_calendar(solver, date(2027, 2, 2))
    solver.tab_to(month.spots[2])
    solver.press(Key.Key_Left)
    solver.today = date(2027, 1, 20)
    solver.window.daily_mark.refresh()
    assert [count for count, spot in month.spots.items() if spot.isVisible()] == list(range(1, 21))


def test_a_slip_in_a_code_is_named_and_kept(solver):
    code = of_day(SUNDAY).code
    at_the_calendar(solver, MONDAY)
    slips = {
        code[:-1]: "8 letters",
        code[:-1] + "23"[code[-1] == "2"]: "be wrong",
        f"{code} 9RTV-FSVC": "more than one",
    }
    for typed, problem in slips.items():
        solver.enter_code(typed)
        assert problem in solver.page.problem.text() and solver.page.code.text() == typed
    solver.enter_code(f"Try {code.lower()}")
    assert solver.page.model.puzzle == of_day(SUNDAY) and solver.page.board.title == "Masterpiece"


def test_a_copied_result_opens_its_machine(solver):
    solver.begin(MONDAY)
    solver.crack()
    solver.type("C")
    solver.press(Key.Key_Escape)
    solver.enter_code(QApplication.clipboard().text())
    assert solver.page.model.entry.day == MONDAY and solver.page.card.isVisible()


@pytest.mark.parametrize(("wanted", "opened"), [(SUNDAY, SUNDAY), (WEDNESDAY, MONDAY)], ids=str)
def test_the_first_machine_leads_to_a_friends_but_from_a_hard_today_to_mondays(solver, wanted, opened):
    solver.today = WEDNESDAY
    solver.window.go_to(Destination(Place.MACHINES))
    solver.enter_code(of_day(wanted).code)
    solver.crack()
    solver.press(Key.Key_Return)
    assert solver.page.model.puzzle == of_day(opened)


def test_another_machine_is_of_the_chosen_kind(solver):
    at_the_calendar(solver, MONDAY)
    solver.use("Deal one")
    assert solver.page.board.title == "Gentle" and solver.page.model.entry.day is None


@pytest.fixture
def slow_dealing(solver, monkeypatch, qtbot):
    """Dealing today's machine has begun, and ends when the test sets the event."""
    at_the_calendar(solver, MONDAY)
    begun, may_end = threading.Event(), threading.Event()

    def held_up(machine):
        begun.set()
        assert may_end.wait(10)
        return opening_of(machine)

    monkeypatch.setattr(launch, "opening_of", held_up)
    solver.window.open_daily()
    qtbot.waitUntil(begun.is_set)
    yield may_end
    may_end.set()


def test_the_window_answers_while_a_machine_is_dealt(solver, slow_dealing, qtbot):
    assert isinstance(solver.window.tab.top, launch.DealingPage)
    solver.window.open_tab("penney")
    slow_dealing.set()
    solver.window.open_tab("path")
    qtbot.waitUntil(lambda: isinstance(solver.window.tab.top, PuzzlePage))
    assert [type(each) for each in solver.window.tab.pages] == [MachinesPage, PuzzlePage]


def test_escape_calls_off_the_dealing(solver, slow_dealing, qtbot):
    solver.window.tab.top.press("Escape")
    slow_dealing.set()
    qtbot.wait(50)
    assert isinstance(solver.window.tab.top, MachinesPage)


def test_a_key_typed_during_the_dealing_reaches_the_machine(solver, slow_dealing):
    solver.window.tab.top.press("P")
    assert isinstance(solver.window.tab.top, launch.DealingPage)
    slow_dealing.set()
    assert solver.attempt.actions == ("P",)
