"""Copies all that can still be read of a damaged history into a new file."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from coin_games_gui.storage.inspection import connect_read_only
from coin_games_gui.storage.migrations import FORMAT_VERSION, TABLES_OF_FORMAT, migrate
from coin_games_gui.storage.notices import Loss, Trouble
from coin_games_gui.storage.transaction import transaction
from coin_games_gui.storage.trouble import trouble_of

Row = tuple[Any, ...]
# Give up on the rest of a table after this many unreadable rows in a row, which is many pages' worth.
_MOST_FAILURES = 5000
# A player whose row is lost gets a number for a name, so that their matches and stars still have an owner.
# They may have asked the Oracle to forget them, so all their matches are marked as forgotten.
_RESTORE_LOST_PLAYERS = """
INSERT INTO players (id, name, forgotten)
SELECT id, '#' || row_number() OVER (), '[' || (SELECT max(number) FROM matches) || ', {}]' FROM (
    SELECT player AS id FROM matches UNION SELECT second_player FROM matches UNION SELECT player FROM progress
) WHERE id IS NOT NULL AND id NOT IN (SELECT id FROM players)
"""


def salvage(damaged: Path, new: Path) -> Loss | None:
    """None if nothing at all can be read."""
    with closing(connect_read_only(damaged)) as source, closing(sqlite3.connect(new, isolation_level=None)) as target:
        # Without this, SQLite refuses all of a file that is shorter than its header says.
        source.execute("PRAGMA writable_schema = ON")
        version = (_read(source, "SELECT user_version FROM pragma_user_version, sqlite_master") or [(0,)])[0][0]
        if not 0 < version <= FORMAT_VERSION:
            return None
        migrate(target, version)
        target.execute("PRAGMA secure_delete = ON")
        with transaction(target):
            loss = _copy_all(source, target, TABLES_OF_FORMAT[version])
        migrate(target)
        return loss


def _copy_all(source: sqlite3.Connection, target: sqlite3.Connection, tables: set[str]) -> Loss:
    incomplete = {table for table in sorted(tables - {"rounds"}) if not _copy_table(source, target, table)}
    if "matches" in tables:
        target.execute(_RESTORE_LOST_PLAYERS)
        # Nothing could show or delete a game without its match.
        target.execute("DELETE FROM games WHERE match NOT IN (SELECT id FROM matches)")
        # The Oracle's bookmarks rely on a match's number never being used again.
        for last in _read(source, "SELECT seq FROM sqlite_sequence WHERE name = 'matches'") or ():
            target.execute("DELETE FROM sqlite_sequence")
            target.execute("INSERT INTO sqlite_sequence VALUES ('matches', ?)", last)
    missing_rounds = 0
    for game, rounds in target.execute("SELECT number, rounds FROM games").fetchall():
        _insert(target, "rounds", _rounds_of(source, game, rounds))
        (kept,) = target.execute("SELECT total(length(move)) FROM rounds WHERE game = ?", (game,)).fetchone()
        missing_rounds += max(0, rounds - int(kept))
    return Loss(
        rounds=missing_rounds,
        matches=bool(incomplete & {"matches", "games"}),
        unfinished="tabs" in incomplete,
        names="players" in incomplete,
        progress="progress" in incomplete,
    )


def _copy_table(source: sqlite3.Connection, target: sqlite3.Connection, table: str) -> bool:
    """Whether all of it could be read."""
    # A new history has a first player already.
    target.execute(f"DELETE FROM {table}")
    if (rows := _read(source, f"SELECT * FROM {table} NOT INDEXED")) is not None:
        return _insert(target, table, rows) == len(rows)
    _insert(target, table, list(_one_by_one(source, table, "rowid", "1", _MOST_FAILURES)))
    return False


def _rounds_of(source: sqlite3.Connection, game: int, rounds: int) -> list[Row]:
    rows = _read(source, "SELECT * FROM rounds WHERE game = ?", game)
    return list(_one_by_one(source, "rounds", "number", f"game = {game}", rounds)) if rows is None else rows


def _one_by_one(source: sqlite3.Connection, table: str, key: str, condition: str, most_failures: int) -> Iterator[Row]:
    """A scan ends at the first bad page. Asking for one row at a time reaches those behind it."""
    rows, wanted, failures = f"SELECT {key}, * FROM {table} WHERE {condition} AND {key}", 1, 0
    while failures < most_failures and (found := _read(source, f"{rows} >= ? ORDER BY 1 LIMIT 1", wanted)) != []:
        # The row just behind a bad page can be reached only from the other side.
        found = found or _read(source, f"{rows} <= ? ORDER BY 1 DESC LIMIT 1", wanted)
        if found and isinstance(number := found[0][0], int) and number >= wanted:
            yield found[0][1:]
            wanted, failures = number + 1, 0
        else:
            wanted, failures = wanted + 1, failures + 1


def _read(source: sqlite3.Connection, query: str, *values: object) -> list[Row] | None:
    """None if it meets damage. A lock or a failing disk is raised, since the rows may read later."""
    try:
        return source.execute(query, values).fetchall()
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if trouble_of(error) in (Trouble.DAMAGED, Trouble.UNUSABLE):
            return None
        raise


def _insert(target: sqlite3.Connection, table: str, rows: list[Row]) -> int:
    """Returns how many were inserted. Damaged rows are skipped."""
    count = 0
    for row in rows:
        # SQLite reads the missing end of a file as zeros.
        if not any(isinstance(value, str) and "\0" in value for value in row):
            with suppress(sqlite3.IntegrityError):
                count += target.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row).rowcount
    return count
