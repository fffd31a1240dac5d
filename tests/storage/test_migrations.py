import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from coin_games_gui.storage.database import Database
from coin_games_gui.storage.records import FIRST_PLAYER
from tests.helpers import ROOT, run_python

FORMAT_1 = ROOT / "tests/storage/format-1.sqlite3"
# Ends as a kill does, at the given statement. The tiny cache makes SQLite write before it commits.
DIE_AT = """
import itertools, os, sqlite3, sys
from pathlib import Path
from coin_games_gui.storage import database
migrate, statements = database.migrate, itertools.count()
def dying(sql):
    sql.execute("PRAGMA cache_size = 1")
    sql.set_trace_callback(lambda _: next(statements) == int(sys.argv[2]) and os._exit(9))
    migrate(sql)
    sql.set_trace_callback(None)
database.migrate = dying
database.Database(Path(sys.argv[1]), False).connect()
print(next(statements))
"""


def copy_to(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    return shutil.copyfile(FORMAT_1, path)


def query(path, statement, *values):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement, values).fetchall()


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return [*connection.execute("PRAGMA user_version"), *connection.iterdump()]


def summary(store):
    matches = store.read(lambda history: history.matches(FIRST_PLAYER))
    return [(match.game, match.opponent, match.goal, match.status, match.points) for match in reversed(matches)]


def test_format_2_only_adds(start, files, tmp_path):
    old, new = copy_to(tmp_path / "old.sqlite3"), copy_to(files.history)
    start().close()
    for table in ("games", "rounds", "tabs"):
        columns = ", ".join(name for (name,) in query(old, "SELECT name FROM pragma_table_info(?)", table))
        assert query(new, f"SELECT {columns} FROM {table}") == query(old, f"SELECT * FROM {table}")
    assert query(new, "PRAGMA user_version") == [(2,)]


def test_the_games_of_format_1_become_matches(start, files):
    copy_to(files.history)
    store = start()
    assert summary(store) == [
        ("penney", "computer", 1, "won", (1, 0, 0)),
        ("penney", "computer", None, "open", (1, 0, 0)),
        ("mind-reader", "classic", 25, "lost", (3, 25, 0)),
        ("mind-reader", "classic", 25, "abandoned", (0, 1, 0)),
        ("mind-reader", "oracle", 25, "open", (4, 1, 0)),
        ("rps", "random", None, "ended", (0, 2, 1)),
        ("rps", "friend", None, "open", (0, 1, 0)),
    ]
    saved = [store.tabs.resume(game, FIRST_PLAYER, None, None) for game in ("penney", "mind-reader", "rps")]
    assert [(each.tab.opponent, each.match.points, each.game.rounds) for each in saved] == [
        ("computer", (1, 0, 0), 2),
        ("oracle", (4, 1, 0), 5),
        ("friend", (0, 1, 0), 1),
    ]
    assert all(each.game.match == each.match.id for each in saved) and store.notices == []
    # The one game that was won is in two matches, and counts once.
    assert store.read(lambda history: history.records(FIRST_PLAYER))["penney", "computer"].points == (1, 0, 0)


@pytest.mark.parametrize("state", ["", "[]", '{"score": [1e999, 0, 0]}', '{"score": [1, 2, 3], "opponent": []}'])
def test_a_tab_whose_state_is_unreadable_does_not_stop_the_migration(start, files, state):
    query(copy_to(files.history), "UPDATE tabs SET state = ?", state)
    store = start()
    assert (
        store.tabs.resume("mind-reader", FIRST_PLAYER, "oracle", None).match.points == (4, 1, 0) and not store.notices
    )


@pytest.mark.parametrize("locked", [False, True])
def test_rounds_that_format_1_left_waiting_are_adopted_whole(start, files, locked):
    copy_to(files.history)
    ((tab_id, _, state, game_id, now),) = query(files.history, "SELECT * FROM tabs WHERE game = 'penney'")
    state, setup = json.dumps({**json.loads(state), "score": [2, 0, 0]}), "{}"
    finished = [game_id, "penney", "computer", now, "won", 1, 0, 0, 4, setup]
    begun = ["next", "penney", "computer", now + 1, "open", 0, 0, 0, 1, setup]
    entries = [
        [[tab_id, "penney", state, game_id, now], finished, [[3, "HH", "", now]]],
        [[tab_id, "penney", state, None, now], None, []],
        [[tab_id, "penney", state, "next", now], begun, [[1, "T", "", now]]],
    ]
    with closing(sqlite3.connect(files.history, isolation_level=None)) as other:
        if locked:
            start().close()
            other.execute("BEGIN IMMEDIATE")
        (files.history.parent / "running").mkdir(exist_ok=True)
        waiting = files.history.parent / "running" / f"{tab_id}.waiting"
        waiting.write_text("".join(f"\n{json.dumps(each)}" for each in entries) + '\n[["cut')
        store = start()
        saved = store.tabs.resume("penney", FIRST_PLAYER, None, None)
        assert (saved.match.goal, saved.match.points, saved.game.id, len(saved.rounds)) == (None, (2, 0, 0), "next", 1)
        store.close()
    store = start()
    penney = [each[2:] for each in summary(store) if each[0] == "penney"]
    assert penney == [(1, "won", (1, 0, 0)), (1, "won", (1, 0, 0)), (None, "open", (2, 0, 0))]
    assert [each.move for each in store.read(lambda history: history.rounds(game_id))] == ["T", "T", "HH"]
    assert not waiting.exists() and store.notices == []


def test_a_kill_during_the_migration_leaves_format_1_for_the_next_start(tmp_path):
    before, whole = dump(copy_to(tmp_path / "before.sqlite3")), copy_to(tmp_path / "whole.sqlite3")
    statements = int(run_python("-c", DIE_AT, whole, -1).stdout)
    half_written = 0
    for moment in range(statements - 1, 0, -3):
        path = copy_to(tmp_path / str(moment) / "history.sqlite3")
        assert run_python("-c", DIE_AT, path, moment).returncode == 9
        half_written += path.stat().st_size > FORMAT_1.stat().st_size
        # A copy is read, so that it is the app that has to recover the file.
        assert dump(shutil.copytree(path.parent, tmp_path / f"copy{moment}") / path.name) == before
        Database(path, on_network=False).connect().close()
        assert dump(path) == dump(whole)
    assert half_written


def test_a_file_that_an_older_version_has_open_is_not_migrated_under_it(start, files):
    with closing(sqlite3.connect(copy_to(files.history))) as older:
        older.execute("PRAGMA journal_mode = WAL")
        older.execute("SELECT * FROM tabs").fetchall()
        store = start()
        assert older.execute("PRAGMA user_version").fetchone() == (1,)
    assert len(summary(store)) == 7
