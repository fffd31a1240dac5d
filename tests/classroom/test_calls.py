"""Numbers that pupils call out, as a teacher types them."""

from random import Random

import pytest
from PySide6.QtTest import QTest

from coin_games_gui.classroom.lessons.calls import CallError, CallProblem, read_calls
from coin_games_gui.classroom.lessons.fake_or_real import facts as fake_or_real
from coin_games_gui.classroom.lessons.minds.answers import CALLED
from coin_games_gui.classroom.lessons.tournament.facts import WINS
from coin_games_gui.classroom.lessons.unusual import facts as unusual
from coin_games_gui.slides.asks import NumberAsk
from coin_games_gui.ui.audio.sound import Cue
from tests.classroom.recounting import longest_run_in, switches_in
from tests.classroom.teaching import list_pupils
from tests.helpers import paste

RUN, SWITCHES = NumberAsk("run", str, str, range(1, 51)), NumberAsk("switches", str, str, range(100))


@pytest.mark.parametrize(
    ("typed", "calls"),
    [
        (" 7 ", [("", 7)]),
        ("07.", [("", 7)]),
        ("7 %", [("", 7)]),
        ("\uff11\uff12", [("", 12)]),
        ("4 6,5; 7,", [("", 4), ("", 6), ("", 5), ("", 7)]),
        ("Ana  María\t7", [("Ana María", 7)]),
        ("Jean-Luc O'Neil - 7", [("Jean-Luc O'Neil", 7)]),
        ("Ana B. = 7", [("Ana B.", 7)]),
        ("Ana:7", [("Ana", 7)]),
        ("Ana & Ben, 7", [("Ana & Ben", 7)]),
        ("Desk 3: 7", [("Desk 3", 7)]),
        ("12: 7", [("12", 7)]),
        ("Tom (2) 7", [("Tom (2)", 7)]),
        ("P1 7", [("P1", 7)]),
        ("Ana — 7 —", [("Ana", 7)]),
        ("Ana 7, Ben 5", [("Ana", 7), ("Ben", 5)]),
        ("Ana 7 佐藤 5", [("Ana", 7), ("佐藤", 5)]),
        ("Ana: 7 Ben: 5", [("Ana", 7), ("Ben", 5)]),
        ("Ana 7 Ben: 5", [("Ana", 7), ("Ben", 5)]),
    ],
)
def test_calls_are_read(typed, calls):
    assert read_calls(typed, [RUN]) == [(name, {"run": value}) for name, value in calls]


@pytest.mark.parametrize(
    ("problem", "lines"),
    [
        (CallProblem.NOT_WHOLE, ["6.5", "Ana -3", "7/10", "4-6", "1o 5", ".5", "4 5x 6"]),
        (CallProblem.HOW_MANY, ["", "Ana", "Ana7", "Ana 6,5", "Desk 3 7", "7 or 8", "4 6 x 5", "1 " * 290 + "x"]),
        (CallProblem.OUT_OF_RANGE, ["0", "4 65 5", "Ana 7, Ben 51", "9" * 600]),
        (CallProblem.NAME_TOO_LONG, ["a" * 201 + " 7"]),
    ],
)
def test_a_slip_is_refused_and_not_misread(problem, lines):
    for typed in lines:
        with pytest.raises(CallError) as refusal:
            read_calls(typed, [RUN])
        assert refusal.value.problem is problem, typed


def test_two_numbers_for_each_pupil_go_in_pairs():
    both = [RUN, SWITCHES]
    assert read_calls("4 60 7 48", both) == [("", {"run": 4, "switches": 60}), ("", {"run": 7, "switches": 48})]
    for typed in ("4 60 7", "60 4", "Ana 4"):
        with pytest.raises(CallError):
            read_calls(typed, both)


def test_the_quick_list_takes_corrects_refuses_and_undoes(play):
    game = play("classroom")
    game.window.context.settings.set_animations(False)
    list_pupils(game.tab.room, ["Ana Bell"])
    game.type("2")
    game.enter()
    while not game.page.slide.collects:
        game.enter()
    page, (ask,) = game.page, game.page.slide.collects
    call(game, "4 6", "Ana 7", "ana 8")
    assert page.board.problem.startswith("Corrected: Ana Bell.")
    call(game, "65")
    assert answers(page) == [("", 4), ("", 6), ("Ana Bell", 8)]
    assert page.quick_list.line.text() == "65" and "65 can’t be right" in page.board.problem
    game.click("Undo")
    assert page.run.numbers(ask) == [4, 6, 7]


@pytest.fixture
def teacher(play):
    game = play("classroom")
    game.window.context.settings.set_animations(False)
    game.type("3")
    game.enter()
    return game


def answers(page):
    return [(name, *work.values()) for name, work in page.run.work]


def call(game, *lines):
    for typed in lines:
        QTest.keyClicks(game.window.focusWidget(), typed)
        game.enter()


def test_any_one_value_can_be_removed_after_leaving_and_the_roll_shows_nameless_numbers(teacher):
    call(teacher, "9 8 10 1 9", "Ana 7, Ben 7, Cy 3")
    teacher.click("‹ Back")
    rows = teacher.page.roll.rows
    assert [rows.index(line, 1).data().split()[0] for line in range(6)] == ["9", "8", "10", "1", "9", "7"]
    teacher.enter()
    page = teacher.page
    assert "take one back: -3" in page.quick_list.line.placeholderText()
    for unclear in ("-7", "-2", "-8 -2", "-Ana 3"):
        call(teacher, unclear)
        assert page.board.problem.startswith("Nothing was removed") and len(page.run.work) == 8
    call(teacher, "-1", "-9 -3", "-ben 7")
    assert answers(page) == [("", 9), ("", 8), ("", 10), ("Ana", 7)]


def test_a_spare_enter_stays_on_the_step_and_next_loses_no_number(teacher):
    page, (ask,) = teacher.page, teacher.page.slide.collects
    call(teacher, "4", "", "")
    page.quick_list.line.setText("44")
    page.onward.click()
    assert page.model.step == 0 and page.onward.key_label != "Enter" and "44 can’t be right" in page.board.problem
    page.quick_list.line.setText("5")
    page.onward.click()
    assert page.model.step == 1 and page.run.numbers(ask) == [4, 5]


@pytest.mark.parametrize(
    ("label", "expected"),
    [
        ("Tom again: replace the earlier answer", [("Tom", 2)]),
        ("Another pupil, called Tom", [("Tom", 8), ("Tom (2)", 2)]),
    ],
)
def test_a_name_that_is_called_again_is_asked_about(teacher, label, expected):
    page = teacher.page
    call(teacher, "Tom 8", "Tom 2")
    teacher.click("‹ Back")
    assert page.quick_list.line.text() == "Tom 2" and answers(page) == [("Tom", 8)]
    teacher.enter()
    teacher.type("7 1 0")
    teacher.enter()
    assert answers(page) == [("Tom", 8)]
    teacher.click(label)
    assert teacher.page is page and answers(page) == expected and page.quick_list.line.text() == "7 1 0"


def test_calls_typed_while_a_name_is_asked_about_wait_in_the_line(teacher):
    page = teacher.page
    call(teacher, "Tom 8", "Tom 2", "9", "Ben 5", "4")
    teacher.click("Another pupil, called Tom")
    assert page.quick_list.line.text() == "9 · Ben 5 · 4" and "while the question was open" in page.board.problem
    teacher.enter()
    assert answers(page) == [("Tom", 8), ("Tom (2)", 2), ("", 9), ("Ben", 5), ("", 4)]
    assert not page.quick_list.line.text()


def test_typing_on_after_a_refusal_adds_the_good_entries_and_leaves_the_others_in_the_line(teacher):
    page = teacher.page
    call(teacher, "Leo", "10", "Kim 55", "2", "5r", "Ann 9", "89", "9")
    assert answers(page) == [("", 10), ("", 2), ("Ann", 9), ("", 9)]
    assert page.quick_list.line.text() == "Leo · Kim 55 · 5r · 89" and page.board.problem


def test_a_refused_entry_is_corrected_in_place(teacher):
    call(teacher, "Kim 55", "\b", "Leo", " 7", "Ann 45", "\b\b4")
    assert answers(teacher.page) == [("Kim", 5), ("Leo", 7), ("Ann", 4)] and not teacher.page.board.problem


def test_only_a_second_enter_keeps_an_unlikely_number(room):
    game = room()
    game.tab.run.keep(step=3)
    game.enter()
    call(game, "7 48", "50 6")
    game.page.onward.click()
    game.page.close_page()
    assert [each.work["switches"] for each in game.tab.run.entries] == [50]


def test_a_refusal_is_heard_by_a_teacher_who_does_not_look_up(teacher, cues):
    call(teacher, "44")
    assert [cue for cue, _ in cues][-1:] == [Cue.BUZZ]


@pytest.mark.parametrize("name", ["Pupil{}\t", ""])
def test_a_column_that_is_pasted_again_adds_only_its_new_rows(teacher, name):
    rows = [f"{name.format(place)}{value}" for place, value in enumerate((5, 5, 7, 5))]
    for pasted, count in ((rows[:3], 3), (rows[:3], 3), ([rows[0], rows[3], *rows[1:3]], 4)):
        paste(teacher.page.quick_list.line, "\n".join(pasted))
        teacher.enter()
        assert len(answers(teacher.page)) == count


def test_another_column_of_numbers_is_other_pupils(teacher):
    for pasted in ("5\n6\n7", "5\n6\n8\n5"):
        paste(teacher.page.quick_list.line, pasted)
        teacher.enter()
    assert len(answers(teacher.page)) == 7


def test_a_very_unlikely_number_is_queried_once(room):
    game = room()
    game.tab.run.keep(step=3)
    game.enter()
    call(game, "7 48")
    assert game.page.board.problem.startswith("7 is very unlikely for “Switches”") and not game.tab.run.entries
    game.enter()
    assert len(game.tab.run.entries) == 1


def test_a_fair_coin_gives_a_number_that_is_called_very_unlikely_about_once_in_a_thousand_or_less():
    rng = Random(0)
    coins = ["".join(rng.choices("HT", k=100)) for _ in range(3000)]
    for ask, values in (
        (fake_or_real.SWITCHES, map(switches_in, coins)),
        (fake_or_real.LONGEST, map(longest_run_in, coins)),
        (unusual.RUN, (longest_run_in(each[:50]) for each in coins)),
        *((ask, (switches_in(each[:50]) for each in coins)) for ask in CALLED.values()),
        (WINS, (sum(rng.random() < 7 / 8 for _ in range(10)) for _ in coins)),
    ):
        assert sum(value not in ask.likely for value in values) <= 4, ask.key
