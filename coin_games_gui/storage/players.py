"""The people who play, and the progress that tabs keep for each."""

import sqlite3
from collections.abc import Callable, Iterable, Mapping

from coin_games_gui.storage.records import FIRST_PLAYER, Player
from coin_games_gui.storage.transaction import transaction


class Players:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._sql = connection

    def all(self) -> list[Player]:
        """Oldest first. Never empty: with no rows, it gives the unnamed first player."""
        rows = self._sql.execute("SELECT id, name FROM players ORDER BY number")
        return list(map(Player._make, rows)) or [Player(FIRST_PLAYER)]

    def add_missing(self, players: Iterable[Player]) -> None:
        self._sql.executemany("INSERT OR IGNORE INTO players (id, name) VALUES (?, ?)", players)

    def save(self, player: Player) -> None:
        self._sql.execute(
            "INSERT INTO players (id, name) VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET name = excluded.name", player
        )

    def progress(self, player: str) -> dict[str, str]:
        """The texts by their keys."""
        return dict(self._sql.execute("SELECT key, CAST(text AS TEXT) FROM progress WHERE player = ?", (player,)))

    def change_progress(self, player: str, changed: Callable[[Mapping[str, str]], Mapping[str, str]]) -> None:
        """Call `changed` with the stored texts, under the write lock, and store the texts that it returns.

        An empty text removes its row.
        """
        with transaction(self._sql):
            self._sql.executemany(
                "INSERT OR REPLACE INTO progress (player, key, text) SELECT id, ?, ? FROM players WHERE id = ?",
                [(key, text, player) for key, text in changed(self.progress(player)).items()],
            )
            self._sql.execute("DELETE FROM progress WHERE player = ? AND text = ''", (player,))
