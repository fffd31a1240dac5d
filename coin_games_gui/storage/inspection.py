"""Judges a history file without writing: a read-write connection may change a file merely by closing."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path, PurePath
from urllib.parse import quote

from coin_games_gui.storage.migrations import FORMAT_VERSION, TABLES_OF_FORMAT
from coin_games_gui.storage.notices import Trouble
from coin_games_gui.storage.trouble import FAILURES, HistoryError, trouble_of
from coin_games_gui.storage.write_ahead_log import continues, stamp_of

# Checking a larger file would slow the start; damage there is caught when it is first touched.
_CHECKED_UP_TO_BYTES = 1_000_000
_JOURNAL_KIND_OFFSET, _WRITE_AHEAD = 18, b"\x02"


def beside(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


def uri_of(path: PurePath) -> str:
    """`as_uri` would make a network folder's server the URI's authority, which SQLite rejects."""
    name = path.as_posix()
    return f"file://{'' if name.startswith('/') else '/'}{quote(os.fsencode(name), safe='/:')}"


def connect_read_only(path: Path, with_log: bool = True) -> sqlite3.Connection:
    with path.open("rb") as file:
        file.seek(_JOURNAL_KIND_OFFSET)
        uses_log = file.read(1) == _WRITE_AHEAD
    has_log = beside(path, "-wal").exists()
    # `immutable` creates no log beside the file, but takes no lock and misses what is in a log.
    mode = "immutable=1" if not with_log or (uses_log and not has_log) else "mode=ro"
    return sqlite3.connect(f"{uri_of(path.absolute())}?{mode}", uri=True, timeout=0, isolation_level=None)


def inspect(path: Path) -> None:
    """Raises if the file is damaged or of a newer format."""
    if not _can_be_judged(path):
        return
    before = path.stat().st_mtime_ns
    try:
        _check(path, with_log=True)
    except FAILURES as error:
        _require_unchanged(path, before)
        if trouble_of(error) is Trouble.DAMAGED and not size_of(beside(path, "-wal")):
            _check(path, with_log=False)
            # The file alone is sound: a backup was copied over it while another instance holds the old log's index.
            raise HistoryError(Trouble.LOCKED) from error
        raise


def has_foreign_log(path: Path) -> bool:
    """Whether the write-ahead log beside the file belongs to another, as when a backup is restored after a crash."""
    if not (_can_be_judged(path) and size_of(beside(path, "-wal"))):
        return False
    before, is_foreign = path.stat().st_mtime_ns, False
    # If the file is unsound without its log, it is damaged or a checkpoint was cut short: the log is not foreign.
    with suppress(*FAILURES), closing(connect_read_only(path, with_log=False)) as file_only:
        is_foreign = bool(checked_format(file_only)) and not _log_fits(path, file_only) and _is_sound(file_only)
    if is_foreign:
        _require_unchanged(path, before)
    return is_foreign


def _can_be_judged(path: Path) -> bool:
    # A rollback journal means a half-made write, which only a read-write connection can undo.
    return bool(size_of(path)) and not size_of(beside(path, "-journal"))


def _require_unchanged(path: Path, mtime: int) -> None:
    """Without a lock, a file that another instance of the app is writing can look damaged."""
    if path.stat().st_mtime_ns != mtime or size_of(beside(path, "-journal")):
        raise HistoryError(Trouble.LOCKED)


def _log_fits(path: Path, file_only: sqlite3.Connection) -> bool:
    own_stamp = stamp_of(file_only)
    try:
        with closing(connect_read_only(path)) as with_its_log:
            with_its_log.execute("BEGIN")
            if (stamp := stamp_of(with_its_log)) != own_stamp:
                return continues(stamp, own_stamp)
            # A log that changes no stamp, such as one of version 1.0, is judged by what it does to the file.
            return _is_sound(with_its_log) and not _hides_games(file_only, with_its_log)
    except FAILURES as error:
        return trouble_of(error) is not Trouble.DAMAGED


def _hides_games(file_only: sqlite3.Connection, with_its_log: sqlite3.Connection) -> bool:
    """Whether the log removes games that nobody deleted. A real deletion also changes the player's `edition`."""

    def only_without_log(query: str) -> bool:
        return bool(set(file_only.execute(query)) - set(with_its_log.execute(query)))

    if checked_format(file_only) == 1:
        return only_without_log("SELECT id FROM games")
    return only_without_log("SELECT id FROM kept_matches") and not only_without_log("SELECT id, edition FROM players")


def _is_sound(connection: sqlite3.Connection) -> bool:
    return bool(connection.execute("PRAGMA integrity_check(1)").fetchone()[0] == "ok")


def _check(path: Path, with_log: bool) -> None:
    with closing(connect_read_only(path, with_log)) as connection:
        connection.execute("BEGIN")
        checked_format(connection)
        # SQLite reads the missing end of a page as zeros. Only a log can hold the rest of it.
        size, page_size = size_of(path), connection.execute("PRAGMA page_size").fetchone()[0]
        if size % page_size and not size_of(beside(path, "-wal")):
            raise HistoryError(Trouble.DAMAGED)
        if size <= _CHECKED_UP_TO_BYTES and connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise HistoryError(Trouble.DAMAGED)


def checked_format(connection: sqlite3.Connection) -> int:
    """The format's number, which is 0 in a new file."""
    # One statement, so that another instance cannot migrate the file between reading the version and the tables.
    version, names = connection.execute(
        "SELECT user_version, (SELECT group_concat(name) FROM sqlite_master WHERE type = 'table') "
        "FROM pragma_user_version"
    ).fetchone()
    if version > FORMAT_VERSION:
        raise HistoryError(Trouble.NEWER)
    if (version or names) and not (version > 0 and set((names or "").split(",")) >= TABLES_OF_FORMAT[version]):
        raise HistoryError(Trouble.DAMAGED)
    return int(version)


def size_of(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0
