"""Judges a history file without writing: a read-write connection may change a file merely by closing."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path, PurePath
from urllib.parse import quote

from coin_games_gui.storage.migrations import FORMAT_VERSION, TABLES_OF_FORMAT
from coin_games_gui.storage.trouble import FAILURES, HistoryError, Trouble

# Checking a larger file would slow the start; damage there is caught when it is first touched.
_CHECKED_UP_TO_BYTES = 1_000_000
_JOURNAL_KIND_OFFSET, _WRITE_AHEAD = 18, b"\x02"


def beside(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


def uri_of(path: PurePath) -> str:
    """`as_uri` would make a network folder's server the URI's authority, which SQLite rejects."""
    name = path.as_posix()
    return f"file://{'' if name.startswith('/') else '/'}{quote(os.fsencode(name), safe='/:')}"


def connect_read_only(path: Path) -> sqlite3.Connection:
    with path.open("rb") as file:
        file.seek(_JOURNAL_KIND_OFFSET)
        uses_log = file.read(1) == _WRITE_AHEAD
    # `immutable` creates no log beside the file, but takes no lock and would miss what is in a log.
    mode = "immutable=1" if uses_log and not beside(path, "-wal").exists() else "mode=ro"
    return sqlite3.connect(f"{uri_of(path.absolute())}?{mode}", uri=True, timeout=0, isolation_level=None)


def inspect(path: Path) -> None:
    """Raises if the file is damaged or of a newer format."""
    # A rollback journal means a half-made write, which only a read-write connection can undo.
    if not _size(path) or _size(beside(path, "-journal")):
        return
    before = path.stat()
    try:
        _check(path, before.st_size)
    except FAILURES as error:
        # Without a lock, a file that another copy is writing can look damaged.
        if path.stat().st_mtime_ns != before.st_mtime_ns or _size(beside(path, "-journal")):
            raise HistoryError(Trouble.LOCKED) from error
        raise


def _check(path: Path, size: int) -> None:
    with closing(connect_read_only(path)) as connection:
        connection.execute("BEGIN")
        checked_format(connection)
        # SQLite reads the missing end of a page as zeros. Only a log can hold the rest of it.
        page_size = connection.execute("PRAGMA page_size").fetchone()[0]
        if _size(path) % page_size and not _size(beside(path, "-wal")):
            raise HistoryError(Trouble.DAMAGED)
        if size <= _CHECKED_UP_TO_BYTES and connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise HistoryError(Trouble.DAMAGED)


def checked_format(connection: sqlite3.Connection) -> int:
    """The format's number, which is 0 in a new file."""
    # One statement, so that another copy cannot migrate between two looks.
    version, names = connection.execute(
        "SELECT user_version, (SELECT group_concat(name) FROM sqlite_master WHERE type = 'table') "
        "FROM pragma_user_version"
    ).fetchone()
    if version > FORMAT_VERSION:
        raise HistoryError(Trouble.NEWER)
    if (version or names) and not (version > 0 and set((names or "").split(",")) >= TABLES_OF_FORMAT[version]):
        raise HistoryError(Trouble.DAMAGED)
    return int(version)


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0
