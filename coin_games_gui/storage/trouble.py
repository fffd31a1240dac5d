"""What a failure says about the history file."""

import errno
import secrets
import sqlite3
from pathlib import Path

from coin_games_gui.storage.notices import Trouble


class HistoryError(Exception):
    def __init__(self, trouble: Trouble, cause: str = "") -> None:
        super().__init__(cause or trouble.name)
        self.trouble = trouble


FAILURES = (HistoryError, sqlite3.Error, OSError)
_TROUBLE_OF_CODE = {
    **dict.fromkeys((sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL), Trouble.LOCKED),
    **dict.fromkeys((sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB), Trouble.DAMAGED),
    **dict.fromkeys((sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN), Trouble.UNWRITABLE),
    sqlite3.SQLITE_FULL: Trouble.FULL,
    sqlite3.SQLITE_READONLY: Trouble.READ_ONLY,
}
_TROUBLE_OF_ERRNO: dict[int | None, Trouble] = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT, errno.EFBIG), Trouble.FULL),
    **dict.fromkeys((errno.EACCES, errno.EPERM, errno.EROFS), Trouble.READ_ONLY),
}


def trouble_of(error: Exception) -> Trouble:
    if isinstance(error, HistoryError):
        return error.trouble
    if isinstance(error, OSError):
        return _TROUBLE_OF_ERRNO.get(error.errno, Trouble.UNWRITABLE)
    if hasattr(error, "sqlite_errorcode"):
        return _TROUBLE_OF_CODE.get(error.sqlite_errorcode & 0xFF, Trouble.UNUSABLE)
    # Without a code, an OperationalError means that stored text is no longer UTF-8.
    return Trouble.DAMAGED if isinstance(error, sqlite3.OperationalError) else Trouble.UNUSABLE


def try_writing(folder: Path, data: bytes) -> None:
    """Qt and SQLite do not always tell why they cannot write. This fails with the system's own code."""
    # Not `tempfile`, which on Windows takes a refusal for a name that is in use, and tries two billion others.
    path = folder / f".trial-{secrets.token_hex(8)}"
    try:
        path.write_bytes(data)
    finally:
        path.unlink(missing_ok=True)


def cause_of(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
