"""Opens the history, in its file or in memory, without harming it."""

import errno
import os
import secrets
import sqlite3
import stat
import time
from collections.abc import Callable
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from coin_games_gui.storage.inspection import (
    beside,
    checked_format,
    connect_read_only,
    has_foreign_log,
    inspect,
    size_of,
)
from coin_games_gui.storage.migrations import FORMAT_VERSION, migrate
from coin_games_gui.storage.notices import Notice, Trouble
from coin_games_gui.storage.salvage import salvage
from coin_games_gui.storage.transaction import transaction
from coin_games_gui.storage.trouble import FAILURES, HistoryError, trouble_of, try_writing
from coin_games_gui.storage.write_ahead_log import continues, empty_into_file, restamp, stamp_of

_SECONDS_BETWEEN_TRIES = 0.005
_RESCUED = ".rescued-"
_JOURNALS = ("-wal", "-shm", "-journal")


class Database:
    """The connection to one file, made when it is needed. `report` is told of a log that had to be set aside."""

    def __init__(self, path: Path, on_network: bool, report: Callable[[Notice], object] = lambda _: None) -> None:
        self.path = path
        self._on_network, self._report = on_network, report
        self._connection: sqlite3.Connection | None = None
        self._file_id: int | None = None
        self._log_ids: dict[Path, int | None] = {}
        # Both serve to notice a backup that is copied over the open file.
        self._mtime_when_settled: int | None = None
        self._stamp_before_reopening: int | None = None
        self._copy: sqlite3.Connection | None = None

    def follow_file(self) -> Trouble | None:
        """Let go of a file that was renamed, deleted, replaced or written over, and return which."""
        if self._connection is None or self._file_id == _id_of(self.path):
            return Trouble.OVERWRITTEN if self._was_overwritten() else None
        # The log keeps the file's old name. Flush and remove it, or it would corrupt the next file of that name.
        if not empty_into_file(self._connection):
            raise HistoryError(Trouble.LOCKED)
        for log, own in self._log_ids.items():
            if _id_of(log) == own:
                log.unlink(missing_ok=True)
        self.disconnect()
        return Trouble.TAKEN_AWAY

    def connect(self, patience: float = 0) -> sqlite3.Connection:
        """Wait for a lock for at most `patience` seconds now, and never afterwards."""
        # Retry here, because a change of journal mode can fail at once whatever SQLite's own timeout is.
        deadline = time.monotonic() + patience
        while self._connection is None:
            try:
                self._file_id = _id_of(self.path)
                self._connection = self._open()
                self._file_id = _id_of(self.path)
                self._log_ids = {log: _id_of(log) for log in (beside(self.path, "-wal"), beside(self.path, "-shm"))}
                self._note_settled()
                self._drop_copy()
            except FAILURES as error:
                if trouble_of(error) is not Trouble.LOCKED or time.monotonic() >= deadline:
                    raise
                time.sleep(_SECONDS_BETWEEN_TRIES)
        return self._connection

    def connect_to_write(self) -> sqlite3.Connection:
        connection, log = self.connect(), beside(self.path, "-wal")
        self._mtime_when_settled = None
        if not self._on_network and not size_of(log):
            with transaction(connection):
                # Check again under the lock, since another instance of the app may just have begun the log.
                if not size_of(log):
                    restamp(connection)
        return connection

    def settle(self) -> bool:
        """Move the log's contents into the file, so that it is complete alone. False if another connection blocks."""
        if self._connection is None:
            return True
        if settled := empty_into_file(self._connection):
            self._note_settled()
        return settled

    def connect_to_read(self) -> sqlite3.Connection:
        """A file that cannot be opened for writing is read from a read-only copy in memory."""
        try:
            return self.connect()
        except FAILURES as error:
            if trouble_of(error) not in (Trouble.FULL, Trouble.READ_ONLY, Trouble.UNWRITABLE):
                raise
        if self._copy is None:
            if self.path.exists():
                with closing(connect_read_only(self.path)) as source:
                    self._copy = in_memory(source)
            else:
                self._copy = in_memory()
            self._copy.execute("PRAGMA query_only = ON")
        return self._copy

    def disconnect(self) -> None:
        self._drop_copy()
        if self._connection is not None:
            self._connection.close()
            self._connection = None

    def diagnose(self, error: Exception) -> Trouble:
        """Find the cause of an error. SQLite's codes can be vague, so test the folder or the tables where needed."""
        trouble = trouble_of(error)
        if trouble is Trouble.UNWRITABLE:
            try:
                try_writing(self.path.parent, b"\0")
            except OSError as refusal:
                return trouble_of(refusal)
        if trouble is Trouble.UNUSABLE and self._connection is not None:
            try:
                checked_format(self._connection)
            except FAILURES as finding:
                return finding.trouble if isinstance(finding, HistoryError) else trouble
        return trouble

    def replace_damaged(self) -> Notice:
        """The new file is filled first, so that a failure leaves the damaged one in place for another try."""
        self.disconnect()
        self._stamp_before_reopening = None
        rescued = beside(self.path, f"{_RESCUED}{secrets.token_hex(4)}")
        try:
            loss = salvage(self.path, rescued) if self._file_id == _id_of(self.path) else None
            if self._file_id != _id_of(self.path):
                # Another instance has already replaced the file, and its new one must stay.
                return Notice(Trouble.TAKEN_AWAY, self.path)
            aside = set_aside(self.path)
            if loss is not None:
                rescued.replace(self.path)
            return Notice(Trouble.SET_ASIDE, aside, loss=loss)
        finally:
            rescued.unlink(missing_ok=True)

    def _open(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        _require_writable(self.path)
        if has_foreign_log(self.path):
            aside = _unused_name(self.path, "earlier")
            _move_journals(self.path, aside)
            self._report(Notice(Trouble.LOG_SET_ASIDE, beside(aside, "-wal")))
        inspect(self.path)
        # An interrupted salvage leaves its file behind, which would keep matches that the player later deletes.
        for leftover in self.path.parent.glob(f"{self.path.name}{_RESCUED}*"):
            with suppress(OSError):
                leftover.unlink()
        return _connect(self.path, self._on_network)

    def _note_settled(self) -> None:
        self._mtime_when_settled = None if self._on_network else self.path.stat().st_mtime_ns

    def _was_overwritten(self) -> bool:
        """Whether another file was copied over this one. A changed file is reopened, to drop SQLite's cached pages."""
        if self._connection and self._mtime_when_settled not in (None, self.path.stat().st_mtime_ns):
            self._stamp_before_reopening = stamp_of(self._connection)
            self.disconnect()
        if (before := self._stamp_before_reopening) is None:
            return False
        after = stamp_of(self.connect())
        self._stamp_before_reopening = None
        # Another instance also changes the file, but through the log, so its stamp follows from the one we saw.
        return not continues(after, before)

    def _drop_copy(self) -> None:
        if self._copy is not None:
            self._copy.close()
            self._copy = None


def _id_of(path: Path) -> int | None:
    return path.stat().st_ino if path.exists() else None


def in_memory(source: sqlite3.Connection | None = None) -> sqlite3.Connection:
    # The garbage collector may close it, from any thread.
    connection = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
    try:
        if source is not None:
            # Reading first takes the lock or fails, where `backup` would wait for it without end.
            source.execute("BEGIN")
            checked_format(source)
            source.backup(connection)
            source.rollback()
        connection.execute("PRAGMA foreign_keys = ON")
        migrate(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def _connect(path: Path, on_network: bool) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=0, isolation_level=None)
    try:
        version = checked_format(connection)
        for pragma in ("foreign_keys = ON", "secure_delete = ON"):
            connection.execute(f"PRAGMA {pragma}")
        if version < FORMAT_VERSION:
            # SQLite refuses to leave WAL mode while an older app has the file open. That keeps us from migrating
            # under that app, which would take the new format for damage.
            connection.execute("PRAGMA journal_mode = DELETE")
            migrate(connection)
            restamp(connection)
        # With a write-ahead log a commit survives a kill without waiting for the disk, but the log needs
        # memory that is shared, which computers on a network do not have.
        connection.execute(f"PRAGMA journal_mode = {'DELETE' if on_network else 'WAL'}")
        connection.execute("PRAGMA synchronous = NORMAL")
        # The first read opens the log.
        checked_format(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def _require_writable(path: Path) -> None:
    """SQLite gives its journals the file's permissions, and read-only ones would block every later run."""
    if not path.exists():
        return
    if not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    for journal in (beside(path, ending) for ending in _JOURNALS):
        with suppress(FileNotFoundError):
            if not (mode := journal.stat().st_mode) & stat.S_IWUSR:
                journal.chmod(mode | stat.S_IWUSR)


def set_aside(path: Path) -> Path:
    """Rename a damaged file, with its journals, to a name that is not in use."""
    aside = _unused_name(path, "damaged")
    path.rename(aside)
    _move_journals(path, aside)
    return aside


def _unused_name(path: Path, label: str) -> Path:
    start = f"{path.stem}.{label}-{time.strftime('%Y%m%d-%H%M%S')}"
    names = (path.with_name(f"{start}-{attempt}{path.suffix}") for attempt in count(1))
    return next(name for name in names if not (name.exists() or beside(name, "-wal").exists()))


def _move_journals(path: Path, aside: Path) -> None:
    for ending in _JOURNALS:
        with suppress(FileNotFoundError):
            beside(path, ending).rename(beside(aside, ending))
