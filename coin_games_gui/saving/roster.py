"""The list of players, and the rules for their names."""

import secrets
import unicodedata
from collections.abc import Iterable
from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from coin_games_gui.saving.history_file import HistoryFile
from coin_games_gui.saving.unsaved import DataKind, Unsaved
from coin_games_gui.storage.history import History
from coin_games_gui.storage.notices import Notice, Trouble
from coin_games_gui.storage.records import FIRST_PLAYER, Player, Seats

LONGEST_NAME = 24


class NameProblem(Enum):
    EMPTY = auto()
    TOO_LONG = auto()
    TAKEN = auto()


def tidy_name(typed: str) -> str:
    """Reduce a name to one line with single spaces, without control characters or surrogates."""
    line = unicodedata.normalize("NFC", " ".join(typed.split()))
    return "".join(each for each in line if unicodedata.category(each) not in ("Cc", "Cs")).strip()


def name_problem(name: str, taken: Iterable[str]) -> NameProblem | None:
    if len(name) > LONGEST_NAME:
        return NameProblem.TOO_LONG
    if all(unicodedata.category(each) in ("Cf", "Zs", "Mn") for each in name):
        return NameProblem.EMPTY
    return NameProblem.TAKEN if name.casefold() in map(str.casefold, taken) else None


def new_player(name: str) -> Player:
    return Player(secrets.token_hex(8), name)


class Roster(QObject):
    """The players in the history.

    Signals:
        changed: a player was added, renamed or deleted.
    """

    changed = Signal()

    def __init__(self, file: HistoryFile, unsaved: Unsaved) -> None:
        super().__init__(file)
        self._file, self._unsaved = file, unsaved
        self._stored: list[Player] = []
        self._waiting: dict[str, str] = {}
        self._names: dict[str, str] = {}
        # For each player, `file.replacements` when they were last read. This tells a player who was deleted from one
        # who was lost because the file was replaced.
        self._seen_in: dict[str, int] = {}

    @property
    def ever_read(self) -> bool:
        return bool(self._stored)

    def all(self) -> list[Player]:
        """All players, including unsaved ones. If the history is unreadable, the last list read is used."""
        self._file.read(self._read)
        names = dict(self._stored or [Player(FIRST_PLAYER)]) | self._waiting
        return list(map(Player._make, names.items()))

    def player(self, player: str) -> Player:
        """Look up a player. One who has gone from the history, say deleted by another copy, keeps their name."""
        return Player(player, (self._names | dict(self.all())).get(player, ""))

    def seats(self, player: str, second_player: str | None) -> Seats:
        return Seats(self.player(player), None if second_player is None else self.player(second_player))

    def save(self, player: Player) -> None:
        """Add or rename."""
        self._waiting[player.id] = player.name
        self._unsaved.save(self, DataKind.PLAYERS, lambda: self._file.write(self._write_waiting))
        self.changed.emit()

    def make_present(self, history: History, player: str) -> bool:
        """Make sure the player is in the history before their data is stored. If deleted, notify and return False."""
        self._write_waiting(history)
        return self._still_there(history, player)

    def _read(self, history: History) -> None:
        self._stored = history.players.all()
        self._names.update(self._stored)
        self._seen_in.update({each.id: self._file.replacements for each in self._stored})

    def _still_there(self, history: History, player: str) -> bool:
        if self._seen_in.get(player, self._file.replacements) != self._file.replacements:
            # The file was replaced since this player was last seen, so add them to the new one.
            history.players.add_missing([Player(player, self._names[player])])
        self._read(history)
        if not (found := player in dict(self._stored)):
            self._file.notice.emit(Notice(Trouble.PLAYER_DELETED))
        return found

    def _write_waiting(self, history: History) -> None:
        for player, name in list(self._waiting.items()):
            if player not in self._seen_in or self._still_there(history, player):
                history.players.save(Player(player, name))
                self._read(history)
            del self._waiting[player]
