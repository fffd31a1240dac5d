"""Saves a game model's play to the history, and loads it again."""

import json
import secrets
import time
from collections import deque
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from coin_games_gui.rules.match import Match
from coin_games_gui.rules.score import Outcome, Score
from coin_games_gui.saving.store import Store
from coin_games_gui.storage.notices import Notice, Trouble
from coin_games_gui.storage.records import ENDED, LOST, OPEN, WON, Entry, GameRow, MatchRow, RoundRow, SavedTab, TabRow

State = dict[str, Any]
ROUNDS_KEPT = 1000


class Played(NamedTuple):
    """A round as it is stored. `setup` describes the game that it belongs to."""

    move: str
    reply: str = ""
    plan: str | None = None
    setup: State | None = None


def _new_id() -> str:
    """Ids sort by age."""
    return f"{time.time_ns():016x}{secrets.token_hex(8)}"


def _standing(match: Match) -> dict[str, Any]:
    won_or_lost = WON if match.result is Outcome.WIN else LOST
    status = OPEN if match.result is None else ENDED if match.goal is None else won_or_lost
    return {"status": status, **match.points._asdict()}


def match_of(row: MatchRow) -> Match:
    match = Match(row.goal, Score(row.wins, row.losses, row.ties))
    stopped = row.status != OPEN and match.result is None
    return match._replace(stopped_by=int(row.status == WON)) if stopped else match


class Journal(QObject):
    """Holds one saved tab (see `saving.saved_tabs`): one player's state in one game against one opponent.

    A match enters the history with its first round, so merely looking at a tab leaves no trace.

    Signals:
        match_deleted: the match in this tab was deleted from the history.
    """

    match_deleted = Signal()

    def __init__(self, store: Store, key: str, player: str, parent: QObject) -> None:
        super().__init__(parent)
        self._store = store
        self._tab = TabRow(_new_id(), key, "", None, 0, player=player)
        self._match: MatchRow | None = None
        self._game: GameRow | None = None
        self._rounds: deque[RoundRow] = deque(maxlen=ROUNDS_KEPT)
        self.seats = store.roster.seats(player, None)
        store.file.replaced.connect(self._write_again)
        store.remover.deleted.connect(self._notice_deletion)

    @property
    def match_id(self) -> str | None:
        return self._match.id if self._match else None

    @property
    def tab_id(self) -> str:
        return self._tab.id

    def resume(self, opponent: str | None, second_player: str | None, latest_rounds: int | None) -> SavedTab | None:
        """Release the current tab, and claim and load the one against `opponent`. None means the last one played."""
        self.release()
        saved = self._store.tabs.resume(self._tab.game, self._tab.player, opponent, latest_rounds, second_player)
        self._tab = self._tab._replace(second_player=second_player)
        return self._hold(saved)

    def reopen(self, tab_id: str, latest_rounds: int | None) -> SavedTab | None:
        """Release the current tab, and claim and load this one."""
        self.release()
        return self._hold(self._store.tabs.claim(tab_id, latest_rounds))

    def _hold(self, saved: SavedTab | None) -> SavedTab | None:
        if saved:
            self._tab, self._match, self._game = saved.tab, saved.match, saved.game
            self._rounds.extend(saved.rounds)
        self.read_names()
        return saved

    def announce_abandoned_match(self) -> bool:
        """Whether another copy of the app left a match unfinished that `resume` would find. If so, tell the player."""
        if found := self._store.tabs.has_abandoned_match(self._tab):
            self._store.notice.emit(Notice(Trouble.MATCH_TAKEN_UP))
        return found

    def read_names(self) -> None:
        self.seats = self._store.roster.seats(self._tab.player, self._tab.second_player)

    def close(self) -> None:
        self._store.remover.deleted.disconnect(self._notice_deletion)
        self.release()

    def release(self) -> None:
        if self._tab.state:
            self._store.tabs.release(self._tab.id)
        self._tab = self._tab._replace(id=_new_id(), state="", second_player=None)
        self.seats = self.seats._replace(second=None)
        self.next_match()

    def next_match(self) -> None:
        self._match = None
        self.next_game()

    def next_game(self) -> None:
        self._game = None
        self._rounds.clear()

    def save(self, opponent: str, state: State, match: Match, game: Match, played: Played | None = None) -> None:
        """`game` is the standing of the current game, which in a duel is the match itself."""
        now, tab = time.time(), self._tab._replace(opponent=opponent, state=json.dumps(state))
        if played:
            self._match = self._match or MatchRow(
                _new_id(), tab.game, opponent, tab.player, tab.second_player, match.goal, now, OPEN, 0, 0, 0, False
            )
            before = self._game or GameRow(
                _new_id(), tab.game, opponent, now, OPEN, 0, 0, 0, 0, json.dumps(played.setup or {}), self._match.id
            )
            self._game = before._replace(rounds=before.rounds + len(played.move))
            self._rounds.append(RoundRow(before.rounds + 1, played.move, played.reply, now, played.plan))
        self._match = self._match and self._match._replace(given_up=match.given_up, **_standing(match))
        self._game = self._game and self._game._replace(**_standing(game))
        self._tab = tab._replace(current_game=self._game and self._game.id, current_match=self.match_id, updated_at=now)
        self._write((self._rounds[-1],) if played else ())

    def _write(self, rounds: tuple[RoundRow, ...]) -> None:
        self._store.tabs.write(Entry(self._tab, self._game, rounds, self._match, tuple(filter(None, self.seats))))

    def _write_again(self) -> None:
        if self._tab.state:
            self._write(tuple(self._rounds))

    def _notice_deletion(self, match_ids: set[str] | None) -> None:
        own = self.match_id or ""
        if own in match_ids if match_ids is not None else not self._store.read(lambda history: history.match(own)):
            self.match_deleted.emit()
