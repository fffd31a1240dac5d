"""What the history holds. docs/stored-data.md describes each field."""

from typing import Any, NamedTuple

from coin_games_gui.rules.score import Score

OPEN, WON, LOST, ENDED, ABANDONED = "open", "won", "lost", "ended", "abandoned"


class GameRow(NamedTuple):
    id: str
    game: str
    opponent: str
    started_at: float
    status: str
    wins: int
    losses: int
    ties: int
    rounds: int
    setup: str

    @property
    def points(self) -> Score:
        return Score(self.wins, self.losses, self.ties)


class RoundRow(NamedTuple):
    """In Penney's game, `move` holds the tosses that were revealed together and `reply` is empty."""

    number: int
    move: str
    reply: str
    played_at: float


class TabRow(NamedTuple):
    id: str
    game: str
    state: str
    current_game: str | None
    updated_at: float


class Entry(NamedTuple):
    """One change, written whole or not at all. Writing it twice does no harm."""

    tab: TabRow
    game: GameRow | None = None
    rounds: tuple[RoundRow, ...] = ()

    @classmethod
    def from_lists(cls, lists: list[Any]) -> "Entry":
        tab, game, rounds = lists
        return cls(TabRow(*tab), game and GameRow(*game), tuple(RoundRow(*each) for each in rounds))
