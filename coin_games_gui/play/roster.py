"""Who there is to play as, and the rules for their names."""

import secrets
import unicodedata
from collections.abc import Iterable
from enum import Enum, auto

from coin_games_gui.play.store import Store
from coin_games_gui.storage.records import Player, Seats

LONGEST_NAME = 24


class NameProblem(Enum):
    EMPTY = auto()
    TOO_LONG = auto()
    TAKEN = auto()


def tidy_name(typed: str) -> str:
    """One line with single spaces, and without what cannot be shown or stored."""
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


def seats_of(store: Store, player: str, second_player: str | None) -> Seats:
    return Seats(store.player(player), None if second_player is None else store.player(second_player))
