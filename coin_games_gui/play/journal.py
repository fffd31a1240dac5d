"""One tab's line to the history."""

import json
import os
import time
from collections import deque
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from coin_games_gui.play.store import SavedTab, Store
from coin_games_gui.rules.score import Score
from coin_games_gui.storage.records import FIRST_PLAYER, OPEN, Entry, GameRow, RoundRow, TabRow

State = dict[str, Any]
_ROUNDS_KEPT = 1000


class Progress(NamedTuple):
    """A round, and where the game stands after it."""

    move: str
    reply: str
    opponent: str
    points: Score
    status: str
    setup: State | None = None


def _new_id() -> str:
    """Ids sort by age."""
    return f"{time.time_ns():016x}{os.urandom(8).hex()}"


class Journal(QObject):
    """A game enters the history with its first round, so merely looking at a tab leaves no trace.

    Signals:
        game_deleted: the game in this tab was deleted from the history.
        all_deleted: the whole history was.
    """

    game_deleted = Signal()
    all_deleted = Signal()

    def __init__(self, store: Store, key: str, parent: QObject) -> None:
        super().__init__(parent)
        self._store = store
        self._tab = TabRow(_new_id(), key, "", None, 0)
        self._game: GameRow | None = None
        self._rounds: deque[RoundRow] = deque(maxlen=_ROUNDS_KEPT)
        store.emptied.connect(self._write_again)
        store.deleted.connect(self._notice_deletion)

    def resume(self, latest_rounds: int | None) -> SavedTab | None:
        saved = self._store.resume(self._tab.game, FIRST_PLAYER, None, latest_rounds)
        if saved:
            self._tab, self._game = saved.tab._replace(opponent=""), saved.game and saved.game._replace(match="")
            self._rounds.extend(saved.rounds)
        return saved

    def save_state(self, state: State) -> None:
        if (text := json.dumps(state)) != self._tab.state:
            self._write(text, None)

    def save_round(self, state: State, progress: Progress) -> None:
        now, setup = time.time(), json.dumps(progress.setup or {})
        before = self._game or GameRow(_new_id(), self._tab.game, progress.opponent, now, OPEN, 0, 0, 0, 0, setup)
        wins, losses, ties = progress.points
        rounds = before.rounds + len(progress.move)
        self._game = before._replace(status=progress.status, wins=wins, losses=losses, ties=ties, rounds=rounds)
        self._rounds.append(RoundRow(before.rounds + 1, progress.move, progress.reply, now))
        self._write(json.dumps(state), self._game, self._rounds[-1])

    def leave_game(self, state: State, status_if_open: str) -> None:
        """Save the state of a tab that has moved on from its game."""
        game, self._game = self._game, None
        self._rounds.clear()
        self._write(json.dumps(state), game._replace(status=status_if_open) if game and game.status == OPEN else None)

    def _write(self, state: str, game: GameRow | None, *rounds: RoundRow) -> None:
        current = self._game.id if self._game else None
        self._tab = self._tab._replace(state=state, current_game=current, updated_at=time.time())
        self._store.write(Entry(self._tab, game, rounds))

    def _write_again(self) -> None:
        if self._tab.state:
            self._write(self._tab.state, self._game, *self._rounds)

    def _notice_deletion(self, game_ids: set[str] | None) -> None:
        if game_ids is None or (self._game and {self._game.id, self._tab.id} & game_ids):
            self._game = None
            (self.all_deleted if game_ids is None else self.game_deleted).emit()
