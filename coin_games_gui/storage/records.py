"""What the history holds. docs/stored-data.md describes each field."""

from collections.abc import Container, Iterable
from operator import add
from typing import Any, NamedTuple

from coin_games_gui.rules.score import Score

OPEN, WON, LOST, ENDED, ABANDONED = "open", "won", "lost", "ended", "abandoned"
FIRST_PLAYER = "you"


class Player(NamedTuple):
    """The first player has no name until they are given one."""

    id: str
    name: str = ""


class Seats(NamedTuple):
    """`second` is None against the computer, and for a guest."""

    first: Player = Player(FIRST_PLAYER)
    second: Player | None = None


class MatchRow(NamedTuple):
    """A `goal` of None is endless. A duel's match has one game, and a match of Penney's one for each race."""

    id: str
    game: str
    opponent: str
    player: str
    second_player: str | None
    goal: int | None
    started_at: float
    status: str
    wins: int
    losses: int
    ties: int
    given_up: bool = False

    @property
    def points(self) -> Score:
        return Score(self.wins, self.losses, self.ties)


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
    match: str = ""

    @property
    def points(self) -> Score:
        return Score(self.wins, self.losses, self.ties)


class RoundRow(NamedTuple):
    """In Penney's game, `move` holds the tosses that were revealed together and `reply` is empty."""

    number: int
    move: str
    reply: str
    played_at: float
    plan: str | None = None


class TabRow(NamedTuple):
    """What a game's tab needs to resume at the next start. `current_game` and `current_match` are row ids."""

    id: str
    game: str
    state: str
    current_game: str | None
    updated_at: float
    opponent: str = ""
    player: str = FIRST_PLAYER
    current_match: str | None = None
    second_player: str | None = None


class SavedTab(NamedTuple):
    tab: TabRow
    match: MatchRow | None
    game: GameRow | None
    rounds: list[RoundRow]


class Record(NamedTuple):
    """Matches won and lost against one opponent, the widest win, and the points of all matches together."""

    won: int = 0
    lost: int = 0
    best_win: Score | None = None
    points: Score = Score()

    def plus(self, other: "Record") -> "Record":
        best = max(filter(None, (self.best_win, other.best_win)), key=lambda win: win.wins - win.losses, default=None)
        points = Score(*map(add, self.points, other.points))
        return Record(self.won + other.won, self.lost + other.lost, best, points)


class Entry(NamedTuple):
    """One change, written whole or not at all. Writing it twice does no harm.

    `players` are added if they are missing, so that play is never left without an owner.
    """

    tab: TabRow
    game: GameRow | None = None
    rounds: tuple[RoundRow, ...] = ()
    match: MatchRow | None = None
    players: tuple[Player, ...] = ()

    @property
    def is_format_1(self) -> bool:
        return not self.tab.opponent and self.match is None

    @classmethod
    def from_lists(cls, lists: list[Any]) -> "Entry":
        """Rebuild an entry from plain lists. Those of format 1 have no match or players, and shorter rows."""
        tab, game, rounds, match, players = lists + [()] * (5 - len(lists))
        played, seated = tuple(RoundRow(*each) for each in rounds), tuple(Player(*each) for each in players)
        return cls(TabRow(*tab), game and GameRow(*game), played, MatchRow(*match) if match else None, seated)


def tabs_to_resume(
    tabs: Iterable[TabRow],
    unfinished: Container[str],
    game: str,
    player: str,
    opponent: str | None,
    second_player: str | None,
) -> list[TabRow]:
    """The player's tabs for this game and opponent. An `opponent` of None means the one played most recently.

    Unfinished matches come first, and then the oldest tabs (ids sort by age), so that each match gets its turn.
    """
    own = [tab for tab in tabs if (tab.game, tab.player) == (game, player)]
    own.sort(key=lambda tab: (tab.id not in unfinished, tab.id))
    if opponent is None and own:
        last = max(own, key=lambda tab: tab.updated_at)
        opponent, second_player = last.opponent, last.second_player
    return [tab for tab in own if (tab.opponent, tab.second_player) == (opponent, second_player)]
