"""Gives matches to what format 1 stored without them, whether in the file or in a `.waiting` entry."""

import json
import sqlite3

from coin_games_gui.storage.records import FIRST_PLAYER, OPEN

# As they were in format 1, whatever the games offer today.
_GOAL = "CASE game WHEN 'mind-reader' THEN 25 WHEN 'penney' THEN 1 END"
_FIRST_OPPONENTS = {"penney": "computer", "mind-reader": "classic", "rps": "random"}
_COLUMNS = "id, game, opponent, player, goal, started_at, status, wins, losses, ties, given_up"
_MATCH_FOR_EACH_GAME = f"""
INSERT INTO matches ({_COLUMNS})
SELECT id, game, opponent, '{FIRST_PLAYER}', {_GOAL}, started_at, status, wins, losses, ties, 0
FROM games WHERE match = '' ORDER BY number
ON CONFLICT (id) DO UPDATE SET status = excluded.status,
    wins = excluded.wins, losses = excluded.losses, ties = excluded.ties
"""
_MOST_POINTS = 2**62


def assign_matches(sql: sqlite3.Connection) -> None:
    """Touches only tabs without an opponent and games without a match, so it can be run again."""
    tabs = sql.execute(
        "SELECT tabs.id, tabs.game, state, games.id, games.opponent, coalesce(started_at, updated_at) "
        "FROM tabs LEFT JOIN games ON games.id = current_game WHERE tabs.opponent = ''"
    )
    for tab_id, game, state, game_id, last_opponent, started_at in tabs.fetchall():
        opponent, wins, losses = _read_state(game, state) or (last_opponent or _FIRST_OPPONENTS.get(game, game), 0, 0)
        match_id = game_id
        if game == "penney":
            sql.execute("UPDATE games SET match = '' WHERE match = ?", (tab_id,))
            sql.execute("DELETE FROM matches WHERE id = ?", (tab_id,))
            match_id = tab_id if game_id or wins or losses else None
            if match_id:
                row = (match_id, game, opponent, FIRST_PLAYER, None, started_at, OPEN, wins, losses, 0, False)
                sql.execute(f"INSERT INTO matches ({_COLUMNS}) VALUES ({', '.join('?' * len(row))})", row)
                _join_running_score(sql, match_id, game_id)
        sql.execute("UPDATE tabs SET opponent = ?, current_match = ? WHERE id = ?", (opponent, match_id, tab_id))
    sql.execute(_MATCH_FOR_EACH_GAME)
    sql.execute("UPDATE games SET match = id WHERE match = ''")


def _join_running_score(sql: sqlite3.Connection, match_id: str, game_id: str | None) -> None:
    """The games before this one are matches of their own too, so their points are marked as carried over."""
    sql.execute("UPDATE games SET match = ? WHERE id = ?", (match_id, game_id))
    own = sql.execute("SELECT wins, losses FROM games WHERE id = ?", (game_id,)).fetchone() or (0, 0)
    sql.execute(
        "UPDATE matches SET carried_wins = wins - ?, carried_losses = losses - ? WHERE id = ?", (*own, match_id)
    )


def _read_state(game: str, text: str) -> tuple[str, int, int] | None:
    """The opponent, wins and losses; None for a state that cannot be picked up."""
    try:
        state = json.loads(text)
        wins, losses, _ = map(int, state["score"])
        if game == "penney":
            opponent = "friend" if state["options"]["two_players"] else "computer"
        else:
            opponent = state["opponent"]
    except (ValueError, TypeError, LookupError, OverflowError):
        return None
    sound = opponent and isinstance(opponent, str) and 0 <= wins < _MOST_POINTS and 0 <= losses < _MOST_POINTS
    return (opponent, wins, losses) if sound else None
