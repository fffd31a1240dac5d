"""A player's matches of one game against the computer, as a series in the order of their start."""

import sqlite3

from coin_games_gui.storage.records import MatchRow

_OWN = "player = :player AND game = :game AND opponent != 'friend'"
_NUMBER = "(SELECT number FROM matches WHERE id = :id)"
# The plus signs have SQLite walk outward from the match, instead of sorting all of the player's.
_NEARBY = (
    f"SELECT {', '.join(MatchRow._fields)} FROM kept_matches "
    "WHERE +player = :player AND +game = :game AND opponent != 'friend'"
)


class Series:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._sql = connection

    def place_of(self, match: MatchRow) -> int:
        query = f"SELECT count(*) FROM kept_matches WHERE {_OWN} AND number < {_NUMBER}"
        return int(self._sql.execute(query, match._asdict()).fetchone()[0])

    def before(self, match: MatchRow, limit: int) -> list[MatchRow]:
        return self._nearby(f"number < {_NUMBER} ORDER BY number DESC", match, limit)[::-1]

    def starting_with(self, match: MatchRow, limit: int) -> list[MatchRow]:
        return self._nearby(f"number >= {_NUMBER} ORDER BY number", match, limit)

    def latest_games(self, match: MatchRow, limit: int) -> list[str]:
        """The ids of one match's last games, oldest first."""
        rows = self._sql.execute("SELECT id FROM games WHERE match = ? ORDER BY number DESC LIMIT ?", (match.id, limit))
        return [game_id for (game_id,) in rows][::-1]

    def _nearby(self, clause: str, match: MatchRow, limit: int) -> list[MatchRow]:
        rows = self._sql.execute(f"{_NEARBY} AND {clause} LIMIT :limit", {**match._asdict(), "limit": limit})
        return [each._replace(given_up=bool(each.given_up)) for each in map(MatchRow._make, rows)]
