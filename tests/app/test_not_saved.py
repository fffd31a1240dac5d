"""What the window says when saving goes wrong, and that it is true."""

import errno
import sqlite3
from contextlib import closing, nullcontext

import pytest

from coin_games_gui.storage.notices import Trouble
from coin_games_gui.storage.trouble import trouble_of
from tests.helpers import click, type_keys, visible_text
from tests.models import new_model
from tests.storage.entries import troubles
from tests.storage.mishaps import DISK_FULL, full_disk, locked


def test_one_full_disk_is_one_line_which_the_button_brings_back(open_window):
    window = open_window("rps")
    with full_disk():
        type_keys(window, "RP")
        window.context.settings.set_text("theme", "dark")
        assert len({each.kind for each in window.context.store.unsaved.waiting}) > 1
        assert visible_text(window.banner) == DISK_FULL
        click(window.banner.dismiss)
        assert window.banner.isHidden()
        click(window.tabs.not_saved)
        assert visible_text(window.banner) == DISK_FULL


def test_a_disk_that_is_really_full_is_known_by_its_codes():
    with closing(sqlite3.connect(":memory:")) as small, pytest.raises(sqlite3.Error) as refusal:
        small.executescript("PRAGMA max_page_count = 1; CREATE TABLE more (room)")
    assert trouble_of(refusal.value) is trouble_of(OSError(errno.ENOSPC, "")) is Trouble.FULL


def test_a_lock_is_explained_only_when_asked_and_while_it_lasts(open_window, files):
    window = open_window("rps")
    for _ in range(2):
        with locked(files.history):
            type_keys(window, "R")
            assert window.banner.isHidden()
            click(window.tabs.not_saved)
            assert "history locked" in visible_text(window.banner)
        assert window.context.store.unsaved.retry()
        assert window.banner.isHidden() and window.tabs.not_saved.isHidden()


@pytest.mark.parametrize("full", [False, True])
def test_rounds_are_called_safe_only_if_they_outlast_quitting(open_window, files, start, full):
    window = open_window("rps")
    with locked(files.history), full_disk() if full else nullcontext():
        type_keys(window, "RP")
        click(window.tabs.not_saved)
        called_safe = "rounds are safe" in visible_text(window.banner)
        window.context.store.close()
    assert (called_safe, len(new_model("rps", start()).rounds)) == ((False, 0) if full else (True, 2))


@pytest.mark.skipif("sys.platform == 'win32'", reason="an open file cannot be moved")
def test_moving_the_history_back_does_what_the_notice_says(open_window, files, start):
    window = open_window("rps")
    store = window.context.store
    type_keys(window, "RP")
    moved = files.history.rename(files.history.with_name("old.sqlite3"))
    type_keys(window, "S")
    assert f"quit and move it back to {files.history}" in visible_text(window.banner)
    store.close()
    moved.replace(files.history)
    assert len(new_model("rps", start()).rounds) == 2


def test_a_second_copy_says_once_that_the_match_is_elsewhere(start):
    first, second = start(), start()
    new_model("rps", first).choose("R")
    new_model("mind-reader", second)
    assert not second.notices
    assert not new_model("rps", second).rounds and not new_model("rps", second).rounds
    assert troubles(second) == [Trouble.MATCH_ELSEWHERE] and not first.notices


def test_a_finished_match_in_another_copy_is_not_mentioned(start):
    model, second = new_model("rps", start()), start()
    assert model.choose("R") and model.give_up()
    new_model("rps", second)
    assert not second.notices


def test_read_only_settings_name_their_own_folder(open_window, tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError(errno.EACCES, "Permission denied")

    window = open_window("rps")
    settings = window.context.settings
    settings.path = tmp_path / "config" / "settings.ini"
    monkeypatch.setattr("coin_games_gui.play.settings_file.write", refuse)
    settings.set_text("theme", "dark")
    shown = visible_text(window.banner)
    assert f"its files in {settings.path.parent}." in shown and "Permission denied" not in shown
