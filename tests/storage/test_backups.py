"""The history's file is whole by itself, and a copy of it can be put back."""

import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QCoreApplication

from coin_games_gui.storage.history import History
from coin_games_gui.storage.inspection import beside
from coin_games_gui.storage.notices import Trouble
from tests.helpers import ROOT, run_out, run_python, type_keys
from tests.models import endless_rps
from tests.storage.entries import entry, troubles, write_history
from tests.storage.test_accidents import history_of, launch, play, posix_only, stored

PLAY_SEVEN = """
import sys
from pathlib import Path
from PySide6.QtCore import QTimer
from coin_games_gui.app import desktop, folders
from coin_games_gui.saving import history_file
history_file._SETTLE_DELAY_MS = 3_600_000
application, running = desktop.start(folders.locate_files(Path(sys.argv[1])), None, "rps")
running.window.context.settings.set_sound(False)
assert all(running.window.tab.home.model.choose(move) for move in "RPSRPSR")
# A page that would ask before quitting.
running.window.open_tab("classroom")
running.window.tab.home.class_list.click()
running.window.tab.top.line.setText("Ana")
QTimer.singleShot(0, lambda: print("ready", flush=True))
sys.exit(application.exec())
"""
# Version 1.0 stamped no log, and a signal ended it at once.
AS_VERSION_1 = """
import os, sqlite3, sys
from coin_games_gui.storage.history import History
from tests.storage.entries import entry
history = History(sqlite3.connect(sys.argv[1], isolation_level=None))
history.write([entry("late", points=(7, 0, 0))])
os._exit(0)
"""


def rounds_in_a_copy(path):
    """Another process makes it, since closing a file drops all of this one's locks on it."""
    copy = path.parent.with_name("copy.sqlite3")
    assert run_python("-c", "import shutil, sys; shutil.copyfile(*sys.argv[1:])", path, copy).returncode == 0
    return sum(map(len, stored(copy)))


def killed_after(path, rounds):
    with launch(path, 10**6, "in-step") as player:
        player.stdout.readline()
        for _ in range(rounds):
            print(file=player.stdin, flush=True)
            player.stdout.readline()
        player.kill()
    assert beside(path, "-wal").stat().st_size


def test_the_file_alone_is_whole_soon_after_play_and_then_nothing_ticks(start, files, qtbot):
    play(endless_rps(store := start()), "RPSRPSR")
    assert store.file.resting.interval() <= 1000
    qtbot.waitUntil(lambda: not store.file.resting.isActive())
    assert rounds_in_a_copy(files.history) == 7 and not beside(files.history, "-wal").stat().st_size


def test_a_reader_only_puts_that_off(start, files):
    play(model := endless_rps(store := start()), "R")
    with closing(sqlite3.connect(files.history, isolation_level=None)) as reader:
        reader.executescript("BEGIN; SELECT * FROM rounds")
        play(model, "PS")
        run_out(store.file.resting)
    run_out(store.file.resting)
    assert rounds_in_a_copy(files.history) == 3


def test_it_is_whole_when_one_of_two_copies_quits(start, files):
    first, second = start(), start()
    play(endless_rps(first), "RPS")
    first.close()
    assert rounds_in_a_copy(files.history) == 3 and len(endless_rps(second).rounds) == 3 and not second.notices


@posix_only
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_ends_the_app_with_the_file_whole(files, name):
    command = [sys.executable, "-c", PLAY_SEVEN, files.history.parent]
    number = getattr(signal, name)
    # Under nohup it would stay ignored.
    options = {"cwd": ROOT, "text": True, "preexec_fn": lambda: signal.signal(number, signal.SIG_DFL)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, **options) as app:
        try:
            assert app.stdout.readline() == "ready\n"
            app.send_signal(number)
            assert app.wait(60) == 0
        finally:
            app.kill()
    assert list(files.history.parent.glob("history.*")) == [files.history] and rounds_in_a_copy(files.history) == 7


def test_it_is_whole_before_a_logout(open_window, files):
    type_keys(window := open_window("rps"), "R")
    window.tab.home.model.choose("P")
    window.quitting.prepare_for_logout(SimpleNamespace())
    assert rounds_in_a_copy(files.history) == len(window.tab.home.model.rounds) > 0


@pytest.mark.parametrize("rounds_in_backup", [3, 400])
@pytest.mark.parametrize("same_folder", [False, True])
def test_a_backup_opens_as_it_was_beside_the_log_of_a_kill(start, files, tmp_path, rounds_in_backup, same_folder):
    history_of(start, rounds_in_backup)
    backup = (shutil.copy if same_folder else shutil.move)(files.history, tmp_path / "backup.sqlite3")
    if same_folder:
        history_of(start, 2)
    killed_after(files.history, 7)
    log = beside(files.history, "-wal").read_bytes()
    shutil.copy2(backup, files.history)
    (notice,) = (store := start()).notices
    assert notice.trouble is Trouble.LOG_SET_ASIDE and notice.subject.read_bytes() == log
    store.close()
    assert stored(files.history) == stored(backup) and not list(files.history.parent.glob("*damaged*"))


@pytest.mark.parametrize("backup_rounds", [None, 3, 400])
def test_a_log_of_version_1_counts_only_beside_its_own_file(start, files, tmp_path, backup_rounds):
    backup = tmp_path / "backup.sqlite3"
    for path, written in ((files.history, entry("early")), (backup, entry("old", points=(backup_rounds or 1, 0, 0)))):
        write_history(path, [written])
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("PRAGMA application_id = 0")
    run_python("-c", AS_VERSION_1, files.history)
    if backup_rounds:
        shutil.copy(backup, files.history)
    (store := start()).close()
    assert troubles(store) == [Trouble.LOG_SET_ASIDE] * bool(backup_rounds)
    assert list(map(len, stored(files.history))) == ([backup_rounds] if backup_rounds else [7, 1])


def test_a_backup_copied_over_the_open_history_is_taken_up_with_the_match_in_play(start, files, tmp_path):
    write_history(backup := tmp_path / "backup.sqlite3", [entry("old", points=(400, 0, 0))])
    play(model := endless_rps(store := start()), "RP")
    run_out(store.file.resting)
    run_python("-c", "import shutil, sys; shutil.copyfile(*sys.argv[1:])", backup, files.history)
    rounds = play(model, "S")
    QCoreApplication.processEvents()
    store.close()
    assert troubles(store) == [Trouble.OVERWRITTEN] and stored(files.history) == [rounds, *stored(backup)]


def test_another_copys_play_is_not_taken_for_a_backup(start, files):
    stores = start(), start()
    models = [endless_rps(store) for store in stores]
    for turn in (0, 1, 1, 1, 0, 0, 1):
        play(models[turn], "R")
        run_out(stores[turn].file.resting)
    assert [store.notices for store in stores] == [[], []] and rounds_in_a_copy(files.history) == 7


def test_a_log_that_holds_a_deletion_is_still_the_files_own(start, files):
    write_history(files.history, [entry("a"), entry("b")])
    run_python("-c", AS_VERSION_1.replace("os._exit", "history.deletions.delete_match('a'); os._exit"), files.history)
    store = start()
    assert not store.notices and [game.match for game in store.read(History.games)] == ["late", "b"]


def test_a_backup_copied_over_a_history_that_two_copies_have_open_is_not_taken_for_damage(start, files, tmp_path):
    write_history(backup := tmp_path / "backup.sqlite3", [entry("old", points=(4000, 0, 0))])
    play(model := endless_rps(store := start()), "RP")
    run_out(store.file.resting)
    bystander = start()
    run_python("-c", "import shutil, sys; shutil.copyfile(*sys.argv[1:])", backup, files.history)
    rounds = play(model, "S")
    bystander.close()
    assert store.unsaved.retry()
    QCoreApplication.processEvents()
    store.close()
    assert troubles(store) == [Trouble.OVERWRITTEN] and stored(files.history) == [rounds, *stored(backup)]


def test_the_log_of_a_kill_goes_into_the_file_soon_after_the_next_start(start, files):
    killed_after(files.history, 7)
    run_out((store := start()).file.resting)
    assert rounds_in_a_copy(files.history) == 7 and not store.notices
