"""A history that commit 9515b77 wrote, when there were medals and a Learn tab, opens whole.

You won four matches, finished Penney's lesson and kept a tally in the sandbox. Ann left each lesson halfway.
"""

import shutil
import sqlite3
from contextlib import closing

import pytest

from coin_games_gui.games.penney.sandbox.model import SandboxModel
from coin_games_gui.match.places import Place
from coin_games_gui.path.tab import PathTab
from coin_games_gui.ui.pages import Destination
from tests.helpers import ROOT, click
from tests.players.people import your_page

RELEASED = ROOT / "tests/storage/format-2.sqlite3"


@pytest.fixture(autouse=True)
def _released_files(files):
    files.history.parent.mkdir()
    shutil.copy(RELEASED, files.history)
    files.settings.write_text("[General]\ngame=learn\nplayer=you\n")


def test_every_row_stays(open_window, files, tmp_path):
    open_window().close()
    before = shutil.copy(RELEASED, tmp_path)
    with closing(sqlite3.connect(before)) as old, closing(sqlite3.connect(files.history)) as new:
        for table in ("matches", "games", "rounds", "tabs", "players", "progress", "memories"):
            found = old.execute(f"SELECT * FROM {table}")
            columns, rows = ", ".join(f'"{each[0]}"' for each in found.description), set(found)
            assert rows and set(new.execute(f"SELECT {columns} FROM {table}")) == rows, table


def test_every_medal_is_a_past_win_in_the_record(play):
    game = play("rps")
    your_page(game)
    game.click("Record")
    assert [line for line in game.text.splitlines() if "Beaten" in line] == [
        "Penney’s game, Penny, Won 1, lost 3, Beaten, best 1–0",
        "Mind Reader, Classic, Won 1, lost 0, Beaten, best 25–8",
        "Mind Reader, The Oracle, Won 1, lost 0, Beaten, best 25–8",
        "Rock-paper-scissors, Tumble, Won 1, lost 1, Beaten, best 10–1",
    ]


def test_learn_opens_as_the_path_with_the_finished_lesson_done(open_window):
    path = open_window().tab.top
    assert isinstance(path, PathTab)
    assert [chapter.stations[0].done for chapter in path.map.chapters] == [True, False, False]


def test_the_sandbox_has_its_tally(open_window):
    assert SandboxModel(open_window().context).tally == (7, 3)


@pytest.mark.parametrize(
    ("game", "step"), [("penney", "after_a_tail"), ("mind-reader", "your_runs"), ("rps", "worst_mix")]
)
def test_a_half_done_lesson_resumes_at_its_step(open_window, game, step):
    window = open_window()
    window.switch_player("ann")
    spot = window.tab.top.spots[Destination(Place.LESSON, game)]
    assert spot.accessibleDescription() == "Carry on"
    click(spot)
    model = window.tab.top.model
    assert model.steps[model.step].__name__ == step
