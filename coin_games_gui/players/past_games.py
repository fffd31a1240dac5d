"""The history as tables: past games, the record against each opponent, and the rounds of one game."""

import json
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from coin_games_gui.play.game import FRIEND
from coin_games_gui.play.rows import Column, RowsModel
from coin_games_gui.play.store import Store
from coin_games_gui.rules.score import Outcome
from coin_games_gui.storage.history import History
from coin_games_gui.storage.records import ABANDONED, ENDED, LOST, OPEN, WON, GameRow
from coin_games_gui.storage.spreadsheet import Cell
from coin_games_gui.storage.trouble import HistoryError, Trouble
from coin_games_gui.ui.spec import GameSpec, PastRound

_TREND_LENGTH = 1000
_STATUS_WORDS = {OPEN: "Unfinished", WON: "Won", LOST: "Lost", ENDED: "Ended", ABANDONED: "Abandoned"}
_EXPORT_HEADER = (
    "game_number game opponent status sequence rival_sequence heads_percent round played_at move reply result"
)


class Record(NamedTuple):
    """`unit` is what was won and lost: games, or rounds where a game has no winner."""

    game: str
    opponent: str
    unit: str
    won: int
    lost: int
    abandoned: int


class Trend(NamedTuple):
    """Whether each of the latest decided `unit` was won, oldest first."""

    unit: str
    wins: list[bool]

    @property
    def window(self) -> int:
        return max(3, len(self.wins) // 5)

    def rolling_share(self) -> list[tuple[float, float]]:
        totals, window = [0, *accumulate(self.wins)], self.window
        return [(end, (totals[end] - totals[end - window]) / window) for end in range(window, len(totals))]

    def halves(self) -> tuple[list[bool], list[bool]]:
        return self.wins[: len(self.wins) // 2], self.wins[len(self.wins) // 2 :]


def moment(timestamp: float, seconds: bool = False) -> str:
    return time.strftime("%Y-%m-%d %H:%M" + ":%S" * seconds, time.localtime(timestamp))


def _pairing(game: GameRow) -> tuple[str, str, int] | None:
    """The sequences and coin of a game of Penney's; None for other games, and for a damaged cell."""
    try:
        setup = json.loads(game.setup)
        first, second = setup["sequences"]
        return first, second, setup["heads_percent"]
    except (ValueError, TypeError, KeyError):
        return None


def summary(game: GameRow) -> str:
    status = _STATUS_WORDS.get(game.status, game.status)
    if game.opponent == FRIEND and game.status in (WON, LOST):
        status = f"Player {1 + (game.status == LOST)} won"
    if pairing := _pairing(game):
        first, second, heads = pairing
        return f"{status}: {first} against {second}" + ("" if heads == 50 else f", {heads}% heads")
    return f"{status}: {game.wins:,} to {game.losses:,}" + (f", {game.ties:,} tied" if game.ties else "")


def _record(game: str, opponent: str, games: list[GameRow]) -> Record:
    if not any(each.status in (WON, LOST) for each in games):
        return Record(game, opponent, "rounds", sum(each.wins for each in games), sum(each.losses for each in games), 0)
    statuses = Counter(each.status for each in games)
    return Record(game, opponent, "games", statuses[WON], statuses[LOST], statuses[ABANDONED])


class PastGames(QObject):
    """Signals:
    changed: the tables have been read again.
    """

    changed = Signal()

    def __init__(self, store: Store, specs: dict[str, GameSpec], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.store, self.specs = store, specs
        self.titles = titles = {key: spec.title() for key, spec in specs.items()}
        self.readable = False
        self._by_opponent: dict[tuple[str, str], list[GameRow]] = {}
        self.games: RowsModel[GameRow] = RowsModel(
            [
                Column("Started", lambda game: moment(game.started_at)),
                Column("Game", lambda game: titles.get(game.game, game.game)),
                Column("Opponent", lambda game: self.opponent_title(game.game, game.opponent)),
                Column("Rounds", lambda game: f"{game.rounds:,}"),
                Column("Result", summary),
            ]
        )
        self.records: RowsModel[Record] = RowsModel(
            [
                Column("Game", lambda record: titles.get(record.game, record.game)),
                Column("Opponent", lambda record: self.opponent_title(record.game, record.opponent)),
                Column("Won–lost", lambda record: f"{record.won:,}–{record.lost:,} {record.unit}"),
                Column("Abandoned", lambda record: f"{record.abandoned:,}" if record.unit == "games" else ""),
            ]
        )

    def opponent_title(self, game: str, opponent: str) -> str:
        character = self.specs[game].cast.get(opponent) if game in self.specs else None
        return character.name() if character else opponent

    def reload(self) -> None:
        games = self.store.read(History.games)
        self.readable = games is not None
        self._by_opponent = defaultdict(list)
        for game in games or []:
            self._by_opponent[game.game, game.opponent].append(game)
        self.games.set_rows(games or [])
        self.records.set_rows([_record(*key, each) for key, each in self._by_opponent.items()])
        self.changed.emit()

    def rounds(self, game: GameRow, latest: int | None = None) -> Iterator[PastRound]:
        """Raises HistoryError, so that a game that cannot be read never passes for an empty one."""
        stored = self.store.read_or_raise(lambda history: history.rounds(game.id, latest))
        if game.game in self.specs:
            return self.specs[game.game].read_rounds(game, stored)
        return (PastRound(each.number, each.move, each.reply, None, each.played_at) for each in stored)

    def trend(self, record: Record) -> Trend:
        games = self._by_opponent[record.game, record.opponent]
        results: list[Outcome | None] = []
        for game in games:
            if len(results) < _TREND_LENGTH:
                results[:0] = [each.outcome for each in self.rounds(game, _TREND_LENGTH - len(results))]
        if any(results):
            return Trend("rounds", [each is Outcome.WIN for each in results if each in (Outcome.WIN, Outcome.LOSS)])
        return Trend(
            "games", [game.status == WON for game in games if game.status in (WON, LOST)][:_TREND_LENGTH][::-1]
        )

    def export(self) -> Iterator[list[Cell]]:
        """Every round, or a HistoryError."""
        removals = self.store.removals
        if self.store.waiting:
            raise HistoryError(Trouble.LOCKED)
        yield [*_EXPORT_HEADER.split()]
        for game_number, game in enumerate(reversed(self.store.read_or_raise(History.games)), 1):
            about: list[Cell] = [game_number, game.game, game.opponent, game.status, *(_pairing(game) or ("",) * 3)]
            for number, move, reply, result, played_at in self.rounds(game):
                yield [*about, number, moment(played_at, True), move, reply, result.name.lower() if result else ""]
        if self.store.removals != removals:
            raise HistoryError(Trouble.UNUSABLE)
