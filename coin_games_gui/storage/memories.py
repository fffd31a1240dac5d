"""What an opponent knows of a player. A saved state is only a cache: it can be rebuilt by replaying the rounds."""

import json
import sqlite3
from collections.abc import Mapping
from typing import NamedTuple

from coin_games_gui.storage.transaction import transaction

Moves = list[tuple[str, str]]
NEW_EDITION = "edition = hex(randomblob(8))"
# A player's tell is stored as progress under this prefix plus the game's key. It is derived from their rounds.
TELL_KEY = "tell/"
_PAIRING = "player = ? AND game = ? AND opponent = ?"


class Pairing(NamedTuple):
    player: str
    game: str
    opponent: str


class Bookmark(NamedTuple):
    """Covers the matches numbered up to `up_to`. Of those whose ids are in `partly`, it covers only so many rounds."""

    up_to: int
    partly: Mapping[str, int]

    @classmethod
    def from_json(cls, text: str) -> "Bookmark | None":
        try:
            up_to, partly = json.loads(text)
            return cls(int(up_to), {match_id: int(rounds) for match_id, rounds in partly.items()})
        except (ValueError, TypeError, AttributeError, OverflowError):
            return None


START = Bookmark(0, {})


class StoredMemory(NamedTuple):
    """`state` was learned from the rounds that `learned` covers. `edition` changes on each deletion or forgetting."""

    edition: str | None = None
    forgotten: Bookmark = START
    state: bytes | None = None
    learned: Bookmark = START


class Memories:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._sql = connection

    def stored(self, pairing: Pairing) -> StoredMemory:
        row = self._sql.execute(
            "SELECT edition, forgotten, CAST(state AS BLOB), learned FROM players "
            "LEFT JOIN memories ON player = id AND game = :game AND opponent = :opponent WHERE id = :player",
            pairing._asdict(),
        ).fetchone()
        if row is None:
            return StoredMemory()
        forgotten, learned = Bookmark.from_json(row[1]) or START, Bookmark.from_json(row[3])
        return StoredMemory(row[0], forgotten, row[2] if learned else None, learned or forgotten)

    def replace(self, pairing: Pairing, before: StoredMemory, after: StoredMemory) -> bool:
        """False if another instance of the app has saved, deleted or forgotten anything since `before` was read."""
        with transaction(self._sql):
            if before.edition is None or self.stored(pairing) != before:
                return False
            self._sql.execute(
                "INSERT OR REPLACE INTO memories (player, game, opponent, state, learned) VALUES (?, ?, ?, ?, ?)",
                (*pairing, after.state, json.dumps(after.learned)),
            )
        return True

    def unlearned(self, pairing: Pairing, learned: Bookmark, most_rounds: int) -> tuple[list[Moves], Bookmark]:
        """The latest rounds of finished matches beyond the bookmark, match by match, and the bookmark after them."""
        with transaction(self._sql, writes=False):
            finished = f"SELECT number FROM kept_matches WHERE {_PAIRING} AND status != 'open'"
            newer = self._sql.execute(
                f"{finished} AND number > ? ORDER BY number DESC LIMIT ?", (*pairing, learned.up_to, most_rounds)
            )
            numbers, partly = {number for (number,) in newer}, dict(learned.partly)
            for match_id in learned.partly:
                for (number,) in self._sql.execute(f"{finished} AND id = ?", (*pairing, match_id)):
                    numbers.add(number)
                    del partly[match_id]
            matches: list[Moves] = []
            for number in sorted(numbers, reverse=True):
                (match_id,) = self._sql.execute("SELECT id FROM matches WHERE number = ?", (number,)).fetchone()
                if moves := self.latest_moves(match_id, most_rounds, learned.partly.get(match_id, 0)):
                    matches.insert(0, moves)
                    most_rounds -= len(moves)
            still_open = self._sql.execute(f"SELECT id FROM matches WHERE {_PAIRING} AND status = 'open'", pairing)
            return matches, Bookmark(self._last_number(), {match_id: 0 for (match_id,) in still_open} | partly)

    def finished(self, player: str, game: str, latest: int = -1) -> list[str]:
        """The ids of all, or the `latest`, matches against the computer that are not forgotten. Oldest first."""
        rows = self._sql.execute(
            "SELECT id FROM kept_matches WHERE +player = ? AND +game = ? AND opponent != 'friend' "
            "AND status != 'open' AND number > ? ORDER BY number DESC LIMIT ?",
            (player, game, self.stored(Pairing(player, game, "")).forgotten.up_to, latest),
        )
        return [match_id for (match_id,) in rows][::-1]

    def latest_moves(self, match_id: str, most: int, after: int = 0) -> Moves:
        rows = self._sql.execute(
            "SELECT move, reply FROM rounds WHERE game = (SELECT number FROM games WHERE match = ?) AND number > ? "
            "ORDER BY number DESC LIMIT ?",
            (match_id, after, most),
        )
        return rows.fetchall()[::-1]

    def forget(self, player: str) -> None:
        """The rounds stay in the history, but are never learned again."""
        with transaction(self._sql):
            still_open = self._sql.execute(
                "SELECT id, wins + losses + ties FROM matches WHERE player = ? AND status = 'open'", (player,)
            )
            forgotten = json.dumps(Bookmark(self._last_number(), dict(still_open)))
            self._sql.execute(f"UPDATE players SET forgotten = ?, {NEW_EDITION} WHERE id = ?", (forgotten, player))
            self.erase(player)

    def erase(self, player: str) -> None:
        """Delete all that was derived from the player's rounds. Call it inside a transaction."""
        self._sql.execute("DELETE FROM memories WHERE player = ?", (player,))
        # The pattern also matches the backup copies of a damaged tell.
        self._sql.execute("DELETE FROM progress WHERE player = ? AND '/' || key LIKE ?", (player, f"%/{TELL_KEY}%"))

    def _last_number(self) -> int:
        return int(self._sql.execute("SELECT coalesce(max(number), 0) FROM matches").fetchone()[0])
