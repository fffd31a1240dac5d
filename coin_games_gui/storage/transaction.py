"""Statements that must happen together."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def transaction(sql: sqlite3.Connection, writes: bool = True) -> Iterator[None]:
    sql.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
    with sql:
        yield
