"""Deleting in two stages: matches vanish at once, and their rows are erased a few at a time."""

import sqlite3
from collections.abc import Collection

from coin_games_gui.storage.memories import NEW_EDITION, Memories
from coin_games_gui.storage.records import FIRST_PLAYER
from coin_games_gui.storage.transaction import transaction
from coin_games_gui.storage.write_ahead_log import empty_into_file

_ROWS_AT_A_TIME = 100
_NEXT_MATCHES = f"SELECT number FROM deleted_matches ORDER BY number LIMIT {_ROWS_AT_A_TIME}"
_NEXT_GAMES = (
    f"SELECT number FROM games WHERE match IN (SELECT id FROM matches WHERE number IN ({_NEXT_MATCHES})) "
    f"LIMIT {_ROWS_AT_A_TIME}"
)
_ROUNDS_AT_A_TIME = 2000
_THEIRS = "(player = ? OR second_player = ?)"


class Deletions:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._sql = connection

    @property
    def unfinished(self) -> bool:
        return self._sql.execute("SELECT 1 FROM deleted_matches").fetchone() is not None

    @property
    def few_left(self) -> bool:
        return (
            self._sql.execute("SELECT 1 FROM deleted_matches LIMIT 1 OFFSET ?", (_ROWS_AT_A_TIME,)).fetchone() is None
        )

    def delete_match(self, match_id: str) -> None:
        with transaction(self._sql):
            for statement in (
                "INSERT OR IGNORE INTO deleted_matches SELECT number FROM matches WHERE id = ?",
                "DELETE FROM memories "
                "WHERE (player, game, opponent) IN (SELECT player, game, opponent FROM matches WHERE id = ?)",
                f"UPDATE players SET {NEW_EDITION} WHERE id IN (SELECT player FROM matches WHERE id = ?)",
            ):
                self._sql.execute(statement, (match_id,))

    def delete_matches_of(self, player: str, spared_matches: Collection[str], spared_tabs: Collection[str]) -> None:
        with transaction(self._sql):
            self._delete_play(player, spared_tabs)
            self._sql.executemany(
                "DELETE FROM deleted_matches WHERE number = (SELECT number FROM matches WHERE id = ?)",
                [(match_id,) for match_id in spared_matches],
            )

    def delete_player(self, player: str) -> None:
        with transaction(self._sql):
            self._delete_play(player, ())
            self._sql.execute("DELETE FROM progress WHERE player = ?", (player,))
            self._sql.execute("DELETE FROM players WHERE id = ?", (player,))
            self._sql.execute(
                "INSERT INTO players (id) SELECT ? WHERE NOT EXISTS (SELECT 1 FROM players)", (FIRST_PLAYER,)
            )

    def erase_some(self) -> bool:
        """Return whether there is more to erase."""
        with transaction(self._sql):
            games, room = self._sql.execute(_NEXT_GAMES).fetchall(), _ROUNDS_AT_A_TIME
            for (game,) in games:
                room -= self._sql.execute(
                    "DELETE FROM rounds WHERE game = :game "
                    "AND number < (SELECT min(number) FROM rounds WHERE game = :game) + :room",
                    {"game": game, "room": room},
                ).rowcount
                if not room:
                    break
                self._sql.execute("DELETE FROM games WHERE number = ?", (game,))
            if not games:
                for table in ("matches", "deleted_matches"):
                    self._sql.execute(f"DELETE FROM {table} WHERE number IN ({_NEXT_MATCHES})")
        if self.unfinished:
            # Checkpoint after each step: SQLite's automatic checkpoints are larger, and would block for too long.
            self._sql.execute("PRAGMA wal_checkpoint(PASSIVE)")
            return True
        # Empty the write-ahead log, or the deleted rows would stay readable in it.
        empty_into_file(self._sql)
        return False

    def _delete_play(self, player: str, spared_tabs: Collection[str]) -> None:
        for seat in ("player", "second_player"):
            self._sql.execute(
                f"INSERT OR IGNORE INTO deleted_matches SELECT number FROM matches WHERE {seat} = ?", (player,)
            )
        self._sql.execute(
            f"DELETE FROM tabs WHERE {_THEIRS} AND id NOT IN ({', '.join('?' * len(spared_tabs))})",
            (player, player, *spared_tabs),
        )
        Memories(self._sql).erase(player)
        self._sql.execute(f"UPDATE players SET {NEW_EDITION} WHERE id = ?", (player,))
