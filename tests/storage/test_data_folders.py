"""Whole data folders, each written by one of the releases: its own smoke test, then a match of Mind Reader."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from coin_games_gui.machines.diary import Diary
from tests.helpers import ROOT


@pytest.mark.parametrize("release", [1, 2, 3])
def test_the_window_shows_what_a_release_stored(open_window, files, release):
    folder = shutil.copytree(ROOT / f"tests/storage/data-folders/release-{release}", files.history.parent)
    with closing(sqlite3.connect(files.history)) as old:
        scores = old.execute("SELECT game, wins, losses, ties FROM games ORDER BY number").fetchall()
    classes = [json.loads(path.read_bytes()) for path in folder.glob("classes/*")]
    window = open_window("rps")
    assert window.banner.isHidden() and ("rps", *window.tab.home.model.match.points) in scores
    assert window.tab.home.model.under_way
    window.show_your_page()
    window.tab.top.loading.finish()
    matches = window.context.store.read(lambda history: history.matches(window.context.player))
    assert sorted((each.game, *each.points) for each in matches) == sorted(scores)
    assert Diary(window.context).is_beginner == (release < 3)
    window.open_tab("classroom")
    shown = window.tab.home.room.content
    kept = [(shown.names[each.pupil], each.work["tosses"]) for each in shown.entries.get("fake-or-real", ())]
    assert kept == [(each["name"], each["tosses"]) for stored in classes for each in stored["sequences"]]
    assert bool(kept) == (release > 1)
