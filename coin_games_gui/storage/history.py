"""Every statement that reads or writes the history."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from coin_games_gui.storage.records import Entry, GameRow, RoundRow, TabRow

_GAME_COLUMNS = ", ".join(GameRow._fields)
_NUMBER_OF_GAME = "(SELECT number FROM games WHERE id = ?)"
_SAVE_GAME = f"""
INSERT INTO games ({_GAME_COLUMNS}) VALUES ({", ".join("?" * len(GameRow._fields))})
ON CONFLICT (id) DO UPDATE SET status = excluded.status, rounds = excluded.rounds,
    wins = excluded.wins, losses = excluded.losses, ties = excluded.ties
"""


class History:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._sql = connection

    def close(self) -> None:
        self._sql.close()

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        self._sql.execute("BEGIN IMMEDIATE")
        with self._sql:
            yield

    def write(self, entries: Iterable[Entry]) -> None:
        with self._transaction():
            for tab, game, rounds in entries:
                self._sql.execute("INSERT OR REPLACE INTO tabs VALUES (?, ?, ?, ?, ?)", tab)
                if game is not None:
                    self._sql.execute(_SAVE_GAME, game)
                    rows = [(game.id, *each) for each in rounds]
                    self._sql.executemany(f"INSERT OR IGNORE INTO rounds VALUES ({_NUMBER_OF_GAME}, ?, ?, ?, ?)", rows)

    def delete(self, game_ids: Iterable[str], tab_ids: Iterable[str]) -> None:
        with self._transaction():
            self._sql.executemany("DELETE FROM games WHERE id = ?", [(each,) for each in game_ids])
            self._sql.executemany("DELETE FROM tabs WHERE id = ?", [(each,) for each in tab_ids])
        # Or the deleted rounds would stay readable in the write-ahead log.
        self._sql.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def tabs(self) -> list[TabRow]:
        return list(map(TabRow._make, self._sql.execute("SELECT * FROM tabs")))

    def games(self) -> list[GameRow]:
        """Newest first."""
        return list(map(GameRow._make, self._sql.execute(f"SELECT {_GAME_COLUMNS} FROM games ORDER BY number DESC")))

    def game(self, game_id: str) -> GameRow | None:
        row = self._sql.execute(f"SELECT {_GAME_COLUMNS} FROM games WHERE id = ?", (game_id,)).fetchone()
        return GameRow(*row) if row else None

    def rounds(self, game_id: str, latest: int | None = None) -> list[RoundRow]:
        """Oldest first."""
        rows = self._sql.execute(
            f"SELECT number, move, reply, played_at FROM rounds WHERE game = {_NUMBER_OF_GAME} "
            "ORDER BY number DESC LIMIT ?",
            (game_id, -1 if latest is None else latest),
        )
        return list(map(RoundRow._make, rows))[::-1]
