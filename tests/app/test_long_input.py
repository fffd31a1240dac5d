"""No field cuts short what is typed or pasted into it."""

import re
from pathlib import Path

import pytest
from PySide6.QtTest import QTest

from coin_games_gui.classroom.importing.page import ImportPage
from coin_games_gui.match.places import Place
from coin_games_gui.ui.controls.field import LONGEST_TEXT, Field
from coin_games_gui.ui.pages import Destination
from tests.helpers import ROOT, paste

CALLS = Path(__file__).parent.parent / "classroom" / "long-paste-of-calls.tsv"


def class_name(game):
    return game.tab.bar.name


def pupils_name(game):
    game.click("I’m a pupil")
    game.type("1")
    return game.page.question.line


def name_on_the_pad(game):
    game.type("1")
    game.click("Type a sheet")
    return game.page.name


def call_out_line(game):
    game.type("2")
    game.enter()
    return game.page.quick_list.line


def cell_of_an_import(game):
    game.page.open_page(page := ImportPage("Ann,HTTHHTHTTTHHTHTHHTTH", str))
    page.job.finish()
    page.grid.edit(page.grid.model().index(0, 0))
    return page.grid.findChild(Field)


def friends_code(game):
    game.window.go_to(Destination(Place.MACHINES))
    return game.page.code


def players_name(game):
    game.window.players.picker.fill_menu()
    next(each for each in game.window.players.picker.choices.actions() if each.text() == "Add a player…").trigger()
    return game.page.field


def tally(game):
    game.window.go_to(Destination(Place.SANDBOX, "penney"))
    game.click("Our own games")
    return game.page.tallies.fields[0]


@pytest.fixture
def game(play):
    game = play("classroom")
    game.window.context.settings.set_animations(False)
    return game


@pytest.mark.parametrize(
    ("find", "most"),
    [
        *((find, 200) for find in (class_name, pupils_name, name_on_the_pad)),
        *((find, LONGEST_TEXT) for find in (call_out_line, cell_of_an_import, friends_code, players_name, tally)),
    ],
)
def test_input_past_the_limit_is_refused_whole_with_the_reason(game, find, most):
    field = find(game)
    field.setText("kept")
    paste(field, "7" * 40_000)
    shown = game.page.board.problem if find is call_out_line else game.text
    assert field.text() == "kept" and f"that makes 40,004 characters, and the most here is {most:,}." in shown
    paste(field, "7" * (most - 4))
    QTest.keyClicks(field, "8")
    assert field.text() == "kept" + "7" * (most - 4)


def test_every_field_that_can_be_typed_in_is_of_that_kind():
    sources = {path.name: path.read_text(encoding="utf-8") for path in (ROOT / "coin_games_gui").rglob("*.py")}
    made = [(name, call) for name, text in sources.items() for call in re.findall(r"\bQLineEdit\(.*", text)]
    assert made and [name for name, call in made if "readOnly=True" not in call] == []


def test_330_numbers_all_land(game):
    numbers = [3 + place % 9 for place in range(330)]
    paste(call_out_line(game), " ".join(map(str, numbers)))
    game.enter()
    assert game.page.run.numbers(game.page.slide.collects[0]) == numbers


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_every_row_pasted_from_a_spreadsheet_lands(game, ending):
    rows = CALLS.read_text(encoding="utf-8").splitlines()
    paste(call_out_line(game), ending.join([*rows, ""]))
    game.enter()
    answers = [(name, work["guess"]) for name, work in game.page.run.work]
    assert [f"{name}\t{value}" for name, value in answers] == rows and len(rows) == 36


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        ("Name\tRun\nAna\t7", "“Name Run” has no number."),
        ("Ana\t7\nBen\t\nCara\t5", "“Ben” has no number."),
        ("5 " * 401, "at most 400 answers"),
        ("9" * 5000, "999… can’t be right"),
    ],
    ids=["heading", "absent", "too many", "huge"],
)
def test_a_paste_that_cannot_land_is_kept_and_told_the_true_cause(game, pasted, cause):
    paste(line := call_out_line(game), pasted)
    game.enter()
    assert cause in game.page.board.problem and line.text() == pasted and not game.page.run.work


def test_mending_a_slip_replaces_only_the_slip(game):
    paste(line := call_out_line(game), "Ana 6, Ben 66, Cara 4")
    game.enter()
    QTest.keyClicks(line, "7")
    assert line.text() == "Ana 6, Ben 7, Cara 4"
