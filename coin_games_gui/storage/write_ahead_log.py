"""Ties SQLite's write-ahead log to the history file that it continues.

SQLite applies whatever log lies beside a file. If a killed app left one there and a backup is then restored, the two
get mixed. So each log begins by changing a stamp in the file's header: its first half repeats the second half of the
stamp before it, and its second half is random. A log whose stamp does not follow from the file's is another file's.
"""

import secrets
import sqlite3

_HALF = 1 << 15


def stamp_of(sql: sqlite3.Connection) -> int:
    """It is 0 until version 2.0 first writes to the file."""
    return int(sql.execute("PRAGMA application_id").fetchone()[0])


def restamp(sql: sqlite3.Connection) -> None:
    carried, fresh = stamp_of(sql) % _HALF, 1 + secrets.randbelow(_HALF - 1)
    sql.execute(f"PRAGMA application_id = {carried * _HALF + fresh}")


def continues(stamp: int, earlier: int) -> bool:
    carried, fresh = divmod(stamp, _HALF)
    return stamp == earlier or (fresh != 0 and carried == earlier % _HALF)


def empty_into_file(sql: sqlite3.Connection) -> bool:
    """Move the log's contents into the main file. False if another connection blocks that."""
    return not sql.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
