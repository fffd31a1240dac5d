"""Reads and writes the matches, games and rounds of a history in the current format.

In the queries, a unary plus (`+player`) stops SQLite from using that column's index.
"""

import sqlite3
from collections.abc import Iterable, Sequence
from math import inf
from typing import Any

from coin_games_gui.rules.score import Score
from coin_games_gui.storage.deletions import Deletions
from coin_games_gui.storage.format_1 import assign_matches
from coin_games_gui.storage.memories import Memories
from coin_games_gui.storage.players import Players
from coin_games_gui.storage.records import Entry, GameRow, MatchRow, Record, RoundRow, SavedTab, TabRow
from coin_games_gui.storage.transaction import transaction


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
FROM kept_matches WHERE +player = ? AND number >= ? AND number < ? GROUP BY game, opponent
"""
_HEAD_TO_HEAD = """
SELECT other, sum(won), sum(lost) FROM (
    SELECT second_player AS other, status = 'won' AS won, status = 'lost' AS lost
    FROM kept_matches WHERE player = :player AND game = :game AND opponent = 'friend'
    UNION ALL
    SELECT player, status = 'lost', status = 'won' FROM kept_matches WHERE second_player = :player AND +game = :game
) GROUP BY other
"""
_IN_EITHER_SEAT = """
SELECT number, started_at FROM kept_matches WHERE player = :player {0}
UNION ALL SELECT number, started_at FROM kept_matches WHERE second_player = :player {0}
"""
_NEWEST = _IN_EITHER_SEAT.format("") + "ORDER BY started_at DESC, number DESC LIMIT :limit OFFSET :offset"
_FOLLOWING = (
    _IN_EITHER_SEAT.format(
        "AND (started_at, number) > (:time, coalesce((SELECT number FROM matches WHERE id = :id), 0))"
    )
    + "ORDER BY started_at, number LIMIT :limit"
)
_ALL_NUMBERS = range(2**63 - 1)
_NO_LIMIT = -1


class History:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._sql = connection
        self.players, self.memories, self.deletions = Players(connection), Memories(connection), Deletions(connection)

    def close(self) -> None:
        self._sql.close()

    def write(self, entries: Iterable[Entry]) -> None:
        with transaction(self._sql):
            for entry in entries:
                self.players.add_missing(entry.players)
                self._sql.execute(_SAVE_TAB, entry.tab)
                if entry.match is not None:
                    self._sql.execute(_SAVE_MATCH, entry.match)
                if entry.game is not None:
                    self._sql.execute(_SAVE_GAME, entry.game)
                    self._sql.executemany(_SAVE_ROUND, [(entry.game.id, *each) for each in entry.rounds])
                if entry.is_format_1:
                    assign_matches(self._sql)

    def tabs(self) -> list[TabRow]:
        return list(map(TabRow._make, self._sql.execute(f"SELECT {', '.join(TabRow._fields)} FROM tabs")))

    def unfinished_tabs(self) -> set[str]:
        rows = self._sql.execute(
            "SELECT tabs.id FROM tabs JOIN kept_matches ON kept_matches.id = current_match WHERE status = 'open'"
        )
        return {tab_id for (tab_id,) in rows}

    def saved_tab(self, tab_id: str, latest_rounds: int | None) -> SavedTab | None:
        tab = next((tab for tab in self.tabs() if tab.id == tab_id), None)
        if tab is None:
            return None
        match_id, game_id = tab.current_match or "", tab.current_game or ""
        return SavedTab(tab, self.match(match_id), self.game(game_id), self.rounds(game_id, latest_rounds))

    def number_ranges(self, length: int) -> list[range]:
        """The matches' numbers in parts, for reading a large history a little at a time."""
        first, last = self._sql.execute(
            "SELECT (SELECT min(number) FROM matches), (SELECT max(number) FROM matches)"
        ).fetchone()
        return [range(start, start + length) for start in range(first or 0, (last or 0) + 1, length)]

    def records(self, player: str, numbers: range = _ALL_NUMBERS) -> dict[tuple[str, str], Record]:
        """By game and opponent, over the matches in which they had the first seat."""
        rows = self._sql.execute(_RECORDS, (player, numbers.start, numbers.stop))
        return {
            (game, opponent): Record(won, lost, None if margin is None else Score(*best), Score(wins, losses, ties))
            for game, opponent, won, lost, wins, losses, ties, margin, *best in rows
        }

    def won_and_lost(self, player: str, game: str, opponent: str) -> Record | None:
        """Far quicker than `records`, and without the points. None if they have never played."""
        theirs = "FROM kept_matches WHERE player = :player AND game = :game AND opponent = :opponent"
        played, won, lost = self._sql.execute(
            f"SELECT EXISTS (SELECT 1 {theirs}), (SELECT count(*) {theirs} AND status = 'won'), "
            f"(SELECT count(*) {theirs} AND status = 'lost')",
            {"player": player, "game": game, "opponent": opponent},
        ).fetchone()
        return Record(won, lost) if played else None

    def head_to_head(self, player: str, game: str) -> dict[str | None, Record]:
        """Matches won and lost in either seat, by the other player. None is the guest."""
        rows = self._sql.execute(_HEAD_TO_HEAD, {"player": player, "game": game})
        return {other: Record(won, lost) for other, won, lost in rows}

    def numbered_matches(self, numbers: Iterable[int]) -> list[MatchRow]:
        return [match for number in numbers for match in self._matches("WHERE number = ?", number)]

    def matches(self, player: str, limit: int | None = None, offset: int = 0) -> list[MatchRow]:
        """Newest first, in either seat."""
        values = {"player": player, "limit": _NO_LIMIT if limit is None else limit, "offset": offset}
        return self._numbered(self._sql.execute(_NEWEST, values))

    def matches_after(self, player: str, earlier: MatchRow | None, limit: int) -> list[MatchRow]:
        """Oldest first, in either seat."""
        start = {"time": earlier.started_at, "id": earlier.id} if earlier else {"time": -inf, "id": None}
        return self._numbered(self._sql.execute(_FOLLOWING, {"player": player, "limit": limit, **start}))

    def census(self, player: str, up_to: int = _ALL_NUMBERS.stop) -> tuple[int, int]:
        """How many matches they have in either seat, up to the number `up_to`, and the last one's number."""
        theirs = _IN_EITHER_SEAT.format("AND +number <= :up_to")
        query = f"SELECT count(*), coalesce(max(number), 0) FROM ({theirs})"
        count, last = self._sql.execute(query, {"player": player, "up_to": up_to}).fetchone()
        return count, last

    def matches_in(self, player: str, game: str, limit: int) -> list[MatchRow]:
        """The latest against the computer, newest first."""
        latest = "SELECT number FROM kept_matches WHERE player = ? AND game = ? AND opponent != 'friend'"
        rows = self._sql.execute(f"{latest} ORDER BY number DESC LIMIT ?", (player, game, limit))
        return self._numbered(rows)

    def unfinished(self, player: str, game: str) -> dict[tuple[str, str | None], Score]:
        """The points of the matches that wait to be carried on, by opponent and second player."""
        rows = self._sql.execute(
            "SELECT tabs.opponent, tabs.second_player, wins, losses, ties "
            "FROM tabs JOIN kept_matches ON kept_matches.id = current_match "
            "WHERE tabs.player = ? AND tabs.game = ? AND status = 'open' ORDER BY tabs.id DESC",
            (player, game),
        )
        return {(opponent, second): Score(*points) for opponent, second, *points in rows}

    def match(self, match_id: str) -> MatchRow | None:
        return next(iter(self._matches("WHERE id = ?", match_id)), None)

    def games(self) -> list[GameRow]:
        """Newest first."""
        return self._games("WHERE match IN (SELECT id FROM kept_matches) ORDER BY number DESC")

    def games_of(self, match_id: str, limit: int | None = None, after: str | None = None) -> list[GameRow]:
        """Oldest first, from the one that follows the game with the id `after`."""
        clause = f"WHERE match = ? AND number > coalesce({_NUMBER_OF_GAME}, 0) ORDER BY number LIMIT ?"
        return self._games(clause, match_id, after, _NO_LIMIT if limit is None else limit)

    def latest_games(self, match_id: str, limit: int) -> list[GameRow]:
        """Oldest first."""
        return self._games("WHERE match = ? ORDER BY number DESC LIMIT ?", match_id, limit)[::-1]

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

    def rounds_after(self, game_id: str, number: int, limit: int) -> list[RoundRow]:
        rows = self._sql.execute(
            f"SELECT {', '.join(RoundRow._fields)} FROM rounds WHERE game = {_NUMBER_OF_GAME} AND number > ? "
            "ORDER BY number LIMIT ?",
            (game_id, number, limit),
        )
        return list(map(RoundRow._make, rows))

    def _numbered(self, rows: sqlite3.Cursor) -> list[MatchRow]:
        return self.numbered_matches([number for number, *_ in rows])

    def _matches(self, clause: str, *values: Any) -> list[MatchRow]:
        rows = self._sql.execute(f"SELECT {', '.join(MatchRow._fields)} FROM kept_matches {clause}", values)
        return [match._replace(given_up=bool(match.given_up)) for match in map(MatchRow._make, rows)]

    def _games(self, clause: str, *values: Any) -> list[GameRow]:
        rows = self._sql.execute(f"SELECT {', '.join(GameRow._fields)} FROM games {clause}", values)
        return list(map(GameRow._make, rows))
