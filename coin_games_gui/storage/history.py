"""Every statement that reads or writes a history of today's format."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from coin_games_gui.rules.score import Score
from coin_games_gui.storage.format_1 import assign_matches
from coin_games_gui.storage.records import Entry, GameRow, MatchRow, Record, RoundRow, SavedTab, TabRow


def _insert(table: str, fields: Sequence[str], changing: Sequence[str]) -> str:
    updates = ", ".join(f"{name} = excluded.{name}" for name in changing)
    return (
        f"INSERT INTO {table} ({', '.join(fields)}) VALUES ({', '.join('?' * len(fields))}) "
        f"ON CONFLICT (id) DO UPDATE SET {updates}"
    )


_RESULT = ("status", "wins", "losses", "ties")
_SAVE_TAB = _insert("tabs", TabRow._fields, TabRow._fields[1:])
_SAVE_MATCH = _insert("matches", MatchRow._fields, (*_RESULT, "goal", "given_up"))
_SAVE_GAME = _insert("games", GameRow._fields, (*_RESULT, "rounds", "match"))
_NUMBER_OF_GAME = "(SELECT number FROM games WHERE id = ?)"
_SAVE_ROUND = (
    f"INSERT OR IGNORE INTO rounds (game, {', '.join(RoundRow._fields)}) "
    f"VALUES ({_NUMBER_OF_GAME}, {', '.join('?' * len(RoundRow._fields))})"
)
# The best win is the one by the widest margin. SQLite takes the bare columns from the row that has the maximum.
_RECORDS = """
SELECT game, opponent, sum(status = 'won'), sum(status = 'lost'),
    sum(wins - carried_wins), sum(losses - carried_losses), sum(ties),
    max(CASE status WHEN 'won' THEN wins - losses END), wins, losses, ties
FROM matches WHERE player = ? GROUP BY game, opponent
"""
_NO_LIMIT = -1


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
            for entry in entries:
                self._sql.execute(_SAVE_TAB, entry.tab)
                if entry.match is not None:
                    self._sql.execute(_SAVE_MATCH, entry.match)
                if entry.game is not None:
                    self._sql.execute(_SAVE_GAME, entry.game)
                    self._sql.executemany(_SAVE_ROUND, [(entry.game.id, *each) for each in entry.rounds])
                if entry.is_format_1:
                    assign_matches(self._sql)

    def delete(self, match_id: str) -> None:
        with self._transaction():
            self._sql.execute("DELETE FROM games WHERE match = ?", (match_id,))
            self._sql.execute("DELETE FROM matches WHERE id = ?", (match_id,))
        self._empty_the_log()

    def delete_all(self, spared_matches: Sequence[str], spared_tabs: Sequence[str]) -> None:
        with self._transaction():
            for rows, spared in (
                ("games WHERE match", spared_matches),
                ("matches WHERE id", spared_matches),
                ("tabs WHERE id", spared_tabs),
            ):
                self._sql.execute(f"DELETE FROM {rows} NOT IN ({', '.join('?' * len(spared))})", spared)
        self._empty_the_log()

    def _empty_the_log(self) -> None:
        """Or deleted rounds would stay readable in the write-ahead log."""
        self._sql.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def tabs(self) -> list[TabRow]:
        return list(map(TabRow._make, self._sql.execute(f"SELECT {', '.join(TabRow._fields)} FROM tabs")))

    def saved_tab(self, tab_id: str, latest_rounds: int | None) -> SavedTab | None:
        tab = next((tab for tab in self.tabs() if tab.id == tab_id), None)
        if tab is None:
            return None
        match_id, game_id = tab.current_match or "", tab.current_game or ""
        return SavedTab(tab, self.match(match_id), self.game(game_id), self.rounds(game_id, latest_rounds))

    def records(self, player: str) -> dict[tuple[str, str], Record]:
        """By game and opponent."""
        return {
            (game, opponent): Record(won, lost, None if margin is None else Score(*best), Score(wins, losses, ties))
            for game, opponent, won, lost, wins, losses, ties, margin, *best in self._sql.execute(_RECORDS, (player,))
        }

    def matches(self, player: str, limit: int | None = None) -> list[MatchRow]:
        """Newest first."""
        clause = "WHERE player = ? ORDER BY started_at DESC, number DESC LIMIT ?"
        return self._matches(clause, player, _NO_LIMIT if limit is None else limit)

    def unfinished(self, player: str, game: str) -> dict[str, Score]:
        """The points of the matches that wait to be carried on, by opponent."""
        rows = self._sql.execute(
            "SELECT tabs.opponent, wins, losses, ties FROM tabs JOIN matches ON matches.id = current_match "
            "WHERE tabs.player = ? AND tabs.game = ? AND status = 'open' ORDER BY tabs.id DESC",
            (player, game),
        )
        return {opponent: Score(*points) for opponent, *points in rows}

    def match(self, match_id: str) -> MatchRow | None:
        return next(iter(self._matches("WHERE id = ?", match_id)), None)

    def games(self) -> list[GameRow]:
        """Newest first."""
        return self._games("ORDER BY number DESC")

    def games_of(self, match_id: str) -> list[GameRow]:
        """Oldest first."""
        return self._games("WHERE match = ? ORDER BY number", match_id)

    def game(self, game_id: str) -> GameRow | None:
        return next(iter(self._games("WHERE id = ?", game_id)), None)

    def rounds(self, game_id: str, latest: int | None = None) -> list[RoundRow]:
        """Oldest first."""
        rows = self._sql.execute(
            f"SELECT {', '.join(RoundRow._fields)} FROM rounds WHERE game = {_NUMBER_OF_GAME} "
            "ORDER BY number DESC LIMIT ?",
            (game_id, _NO_LIMIT if latest is None else latest),
        )
        return list(map(RoundRow._make, rows))[::-1]

    def _matches(self, clause: str, *values: Any) -> list[MatchRow]:
        rows = self._sql.execute(f"SELECT {', '.join(MatchRow._fields)} FROM matches {clause}", values)
        return [match._replace(given_up=bool(match.given_up)) for match in map(MatchRow._make, rows)]

    def _games(self, clause: str, *values: Any) -> list[GameRow]:
        rows = self._sql.execute(f"SELECT {', '.join(GameRow._fields)} FROM games {clause}", values)
        return list(map(GameRow._make, rows))
