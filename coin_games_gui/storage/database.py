"""Opens the history file without harming it, and says what is wrong when that fails."""

import sqlite3
import time
from contextlib import closing, suppress
from enum import Enum, auto
from pathlib import Path

FORMAT_VERSION = 1
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS games (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    game TEXT NOT NULL,
    opponent TEXT NOT NULL,
    started_at REAL NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('open', 'won', 'lost', 'ended', 'abandoned')),
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    ties INTEGER NOT NULL,
    rounds INTEGER NOT NULL,
    setup TEXT NOT NULL
);
CREATE TABLE IF NOT EXISTS rounds (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    move TEXT NOT NULL,
    reply TEXT NOT NULL,
    played_at REAL NOT NULL,
    PRIMARY KEY (game, number)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS tabs (
    id TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    state TEXT NOT NULL,
    current_game TEXT,
    updated_at REAL NOT NULL
) WITHOUT ROWID;
PRAGMA user_version = {FORMAT_VERSION};
COMMIT;
"""
_TABLES = {"games", "rounds", "tabs"}
# Checking a larger file would slow the start; damage there is caught when it is first touched.
_CHECKED_UP_TO_BYTES = 1_000_000
_SECONDS_BETWEEN_TRIES = 0.005


class Trouble(Enum):
    LOCKED = auto()
    DAMAGED = auto()
    NEWER = auto()
    UNWRITABLE = auto()


class HistoryError(Exception):
    def __init__(self, trouble: Trouble) -> None:
        super().__init__(trouble.name)
        self.trouble = trouble


FAILURES = (HistoryError, sqlite3.Error, OSError)


def trouble_of(error: Exception) -> Trouble:
    if isinstance(error, HistoryError):
        return error.trouble
    if isinstance(error, OSError):
        return Trouble.UNWRITABLE
    # Without a code, it was Python that could not decode what SQLite had read.
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
    if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL):
        return Trouble.LOCKED
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
        return Trouble.DAMAGED
    return Trouble.UNWRITABLE


def _inspect(path: Path) -> None:
    """Look without writing: a read-write connection may change a file merely by closing."""
    size = path.stat().st_size if path.exists() else 0
    # A rollback journal means a half-made write, which only a read-write connection can undo.
    if not size or path.with_name(f"{path.name}-journal").exists():
        return
    # `immutable` leaves no files behind, but would miss what is in a write-ahead log.
    mode = "mode=ro" if path.with_name(f"{path.name}-wal").exists() else "immutable=1"
    with closing(sqlite3.connect(f"{path.absolute().as_uri()}?{mode}", uri=True, timeout=0)) as connection:
        _check_format(connection)
        if size <= _CHECKED_UP_TO_BYTES and connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise HistoryError(Trouble.DAMAGED)


def _check_format(connection: sqlite3.Connection) -> bool:
    """Return whether the schema is in place; it is not in a new file."""
    # One statement, so that another copy cannot create the schema between two looks.
    version, names = connection.execute(
        "SELECT user_version, (SELECT group_concat(name) FROM sqlite_master WHERE type = 'table') "
        "FROM pragma_user_version"
    ).fetchone()
    if version > FORMAT_VERSION:
        raise HistoryError(Trouble.NEWER)
    if (version or names) and not (version == FORMAT_VERSION and set((names or "").split(",")) >= _TABLES):
        raise HistoryError(Trouble.DAMAGED)
    return bool(version)


def connect(path: Path, patience: float) -> sqlite3.Connection:
    """Wait for a lock for at most `patience` seconds now, and never afterwards."""
    # SQLite's own timeout will not do: a switch to the write-ahead log can fail without waiting.
    deadline = time.monotonic() + patience
    while True:
        try:
            return _connect_at_once(path)
        except sqlite3.Error as error:
            if trouble_of(error) is not Trouble.LOCKED or time.monotonic() >= deadline:
                raise
        time.sleep(_SECONDS_BETWEEN_TRIES)


def _connect_at_once(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    _inspect(path)
    connection = sqlite3.connect(path, timeout=0, isolation_level=None)
    try:
        ready = _check_format(connection)
        # With a write-ahead log, a commit survives a kill without waiting for the disk.
        for pragma in ("journal_mode = WAL", "synchronous = NORMAL", "foreign_keys = ON", "secure_delete = ON"):
            connection.execute(f"PRAGMA {pragma}")
        if not ready:
            connection.executescript(_SCHEMA)
    except BaseException:
        connection.close()
        raise
    return connection


def set_aside(path: Path) -> Path:
    """Rename a damaged file, with its journals, to a name that is not in use."""
    stamp, attempt = time.strftime("%Y%m%d-%H%M%S"), 1
    while (aside := path.with_name(f"{path.stem}.damaged-{stamp}-{attempt}{path.suffix}")).exists():
        attempt += 1
    path.rename(aside)
    for ending in ("-wal", "-shm", "-journal"):
        with suppress(FileNotFoundError):
            path.with_name(path.name + ending).rename(aside.with_name(aside.name + ending))
    return aside
