"""Kills, locks, damage and full disks, all real."""

import sqlite3
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from random import Random
from threading import Timer

import pytest
from PySide6.QtCore import QCoreApplication

from coin_games_gui.storage import database
from coin_games_gui.storage.history import History
from coin_games_gui.storage.notices import Deletion, Trouble
from tests.helpers import ROOT, all_text, type_keys
from tests.models import endless_rps, new_model
from tests.storage.mishaps import locked

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="uses Unix permissions and limits")


def launch(path, rounds, *trouble):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, "-m", "tests.storage.player", str(path), str(rounds), *trouble]
    return subprocess.Popen(command, cwd=ROOT, text=True, **pipes)


def stored(path):
    """Each game's rounds, after checking the file and the tallies."""
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        history = History(connection)
        games = [(game, history.rounds(game.id)) for game in history.games()]
    for game, rounds in games:
        assert [each.number for each in rounds] == list(range(1, game.points.played + 1))
    return [[each.move + each.reply for each in rounds] for _, rounds in games]


def play(model, moves):
    assert all(model.choose(move) for move in moves)
    return [each.move + each.reply for each in model.rounds]


def test_a_kill_loses_no_finished_round(files):
    """`benchmark kills` does this a hundred times, to the real window."""
    rng, path, known = Random(1), files.history, []
    for _ in range(3):
        with launch(path, 10**6) as player:
            assert int(player.stdout.readline()) == len(known)
            print(file=player.stdin, flush=True)
            first = player.stdout.readline()
            time.sleep(rng.random() * 0.03)
            player.kill()
            shown = [line for line in (first + player.stdout.read()).split() if len(line) == 2]
            assert player.stderr.read() == ""
        # A copy is read, so that it is the next player that has to recover the file.
        with tempfile.TemporaryDirectory() as copy:
            for part in path.parent.glob("history.*"):
                Path(copy, part.name).write_bytes(part.read_bytes())
            saved = [each for game in stored(Path(copy, path.name)) for each in game]
        assert shown and saved[: len(known) + len(shown)] == known + shown and len(saved) <= len(known + shown) + 1
        known = saved


def test_two_copies_writing_at_once_neither_lose_nor_mix_rounds(files, start):
    players = [launch(files.history, 400) for _ in range(2)]
    assert [player.stdout.readline() for player in players] == ["0\n", "0\n"]
    with ThreadPoolExecutor(2) as pool:
        outputs = list(pool.map(lambda player: player.communicate("\n"), players))
    assert [errors for _, errors in outputs] == ["", ""]
    start().close()
    assert sorted(stored(files.history)) == sorted(shown.split() for shown, _ in outputs)


def test_a_start_waits_for_a_copy_that_is_creating_the_file(start, files):
    files.history.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(files.history, isolation_level=None, check_same_thread=False)) as creator:
        creator.execute("BEGIN IMMEDIATE")
        finish = Timer(0.1, creator.rollback)
        finish.start()
        store = start()
        rounds = play(endless_rps(store), "RP")
        finish.join()
    assert not store.notices and stored(files.history) == [rounds]


def test_only_one_copy_resumes_an_unfinished_match(start):
    first = start()
    play(new_model("mind-reader", first), "HHT")
    first.close()
    second, third = start(), start()
    resumed, fresh = new_model("mind-reader", second), new_model("mind-reader", third)
    assert (len(resumed.rounds), len(fresh.rounds)) == (3, 0)
    play(fresh, "T")
    second.close()
    assert len(new_model("mind-reader", start()).rounds) == 3


def test_rounds_wait_for_a_locked_file(open_window, files, qtbot):
    window = open_window("rps")
    with locked(files.history):
        type_keys(window, "RPS")
        assert window.tab.home.model.match.points.played == 3 and "Not saved yet" in all_text(window)
        assert window.context.store.remover.delete(None) is Deletion.LOCKED
    qtbot.waitUntil(lambda: "Not saved yet" not in all_text(window))
    assert [len(game) for game in stored(files.history)] == [3]


def test_closing_while_locked_loses_nothing(start, files):
    store = start()
    model = new_model("mind-reader", store)
    play(model, "HT")
    with locked(files.history):
        play(model, "TTH")
        store.close()
        store = start()
        rounds = play(new_model("mind-reader", store), "H")
        store.close()
    start().close()
    assert len(rounds) == 6 and stored(files.history) == [rounds]
    assert not list(files.history.parent.rglob("*.waiting"))


def history_of(start, rounds):
    store = start()
    play(endless_rps(store), "R" * rounds)
    store.close()


@pytest.mark.parametrize(
    "damage", [lambda data: Random(0).randbytes(5000), lambda data: data[:6000]], ids=["noise", "cut short"]
)
def test_a_file_with_no_round_left_is_set_aside_whole(start, files, damage):
    history_of(start, 400)
    damaged = damage(files.history.read_bytes())
    for _ in range(2):
        files.history.write_bytes(damaged)
        store = start()
        rounds = play(endless_rps(store), "RP")
        store.close()
        (notice,) = store.notices
        assert notice.trouble is Trouble.SET_ASIDE and notice.subject.read_bytes() == damaged
        assert stored(files.history) == [rounds]
    assert len(list(files.history.parent.glob("*.damaged-*.sqlite3"))) == 2


def test_damage_found_during_play_keeps_the_game_in_progress(start, files):
    store = start()
    model = endless_rps(store)
    play(model, "RP")
    with closing(sqlite3.connect(files.history)) as vandal:
        vandal.execute("DROP TABLE rounds")
    rounds = play(model, "S")
    QCoreApplication.processEvents()
    assert len(store.notices) == 1 and stored(files.history) == [rounds]


def test_a_newer_file_is_left_alone(start, files):
    history_of(start, 3)
    with closing(sqlite3.connect(files.history)) as newer:
        newer.execute("PRAGMA user_version = 99")
    before = files.history.read_bytes()
    store = start()
    assert len(play(endless_rps(store), "RPS")) == 3
    store.close()
    assert [notice.trouble for notice in store.notices] == [Trouble.NEWER]
    assert files.history.read_bytes() == before


def assert_plays_unsaved(path, trouble, words):
    with launch(path, 200, trouble) as player:
        try:
            shown, errors = player.communicate("\n", timeout=60)
        finally:
            player.kill()
    assert len(shown.split()) == 201
    assert errors.count("\n") == 1 and errors.startswith(f"notice {words}")
    return shown.split()[1:]


@posix_only
def test_a_full_disk(files):
    shown = assert_plays_unsaved(files.history, "full", "Your games are not being saved")
    (saved,) = stored(files.history)
    assert 0 < len(saved) < 200 and saved == shown[: len(saved)]


@posix_only
def test_a_read_only_folder(start, files):
    history_of(start, 3)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "history.sqlite3")
        path.write_bytes(files.history.read_bytes())
        path.parent.chmod(0o555)
        assert_plays_unsaved(path, "read-only", f"Coin Games may not change its files in {folder}.")
        assert list(path.parent.iterdir()) == [path] and path.read_bytes() == files.history.read_bytes()
        path.parent.chmod(0o755)


@posix_only
def test_a_folder_that_denies_new_files_as_windows_does_is_named_at_once():
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o555)
        assert_plays_unsaved(Path(folder, "history.sqlite3"), "denied", "Coin Games may not change its files in")


@posix_only
def test_saving_goes_on_when_the_file_is_taken_away(start, files, qtbot):
    model = endless_rps(start())
    play(model, "RP")
    database.set_aside(files.history)
    rounds = play(model, "S")
    qtbot.waitUntil(lambda: stored(files.history) == [rounds])


def test_a_copy_that_was_already_open_picks_up_anothers_waiting_rounds(start, files):
    first, second = start(), start()
    model = endless_rps(first)
    play(model, "R")
    with locked(files.history):
        play(model, "RR")
        first.close()
    rounds = play(endless_rps(second), "PP")
    assert len(rounds) == 5 and stored(files.history) == [rounds]


def test_a_start_that_cannot_read_the_history_says_so_and_displaces_nothing(start, files):
    history_of(start, 7)
    with closing(sqlite3.connect(files.history, isolation_level=None)) as other:
        other.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        store = start()
        play(endless_rps(store), "P")
    store.close()
    assert store.notices[0].trouble is Trouble.LOCKED_AT_START
    assert endless_rps(start()).match.points.played == 7 and sorted(map(len, stored(files.history))) == [1, 7]
