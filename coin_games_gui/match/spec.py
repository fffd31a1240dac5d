"""All that the rest of the app needs to know of a game."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from coin_games_gui.match.player_names import names_at_the_table
from coin_games_gui.play.context import PlayContext
from coin_games_gui.play.game import FRIEND, GameModel, Offer
from coin_games_gui.rules.people import Readability
from coin_games_gui.rules.score import Outcome
from coin_games_gui.saving.store import Store
from coin_games_gui.storage.records import GameRow, MatchRow, RoundRow, Seats
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.drawing.art import Art
from coin_games_gui.ui.drawing.characters import Character
from coin_games_gui.ui.pages import Destination, PageStack, Screen
from coin_games_gui.ui.words import tr

if TYPE_CHECKING:
    from coin_games_gui.match.stage import Stage


class Rule(NamedTuple):
    """One illustrated line of a game's help."""

    pictures: Sequence[Art]
    text: str


class PastRound(NamedTuple):
    """A stored round or toss. `outcome` is None where it settled nothing."""

    number: int
    move: str
    reply: str
    outcome: Outcome | None
    played_at: float


class ReadabilityMeasure(NamedTuple):
    """`measure(moves, replies)` gives the moves guessed and counted; `of_people` how recorded people did."""

    moves: str
    measure: Callable[[str, str], tuple[int, int]]
    of_people: Callable[[], Readability | None]


class Lesson(NamedTuple):
    """slides/slide.py shows how the steps are written. `opponent` is the one to try it on."""

    title: Callable[[], str]
    host: Character
    steps: Sequence[Callable[[Any], Any]]
    opponent: str


class Stop(NamedTuple):
    """slides/stops.py shows how one is written.

    The host opens with `idea`, and `moral` is what it taught. `goal` words the points `needed` for each star.
    """

    key: str
    title: Callable[[], str]
    idea: Callable[[], str]
    moral: Callable[[], str]
    host: Character
    problems: Sequence[Callable[[Any], Any]]
    needed: tuple[int, int, int]
    goal: Callable[[int], str]


class Invitation(NamedTuple):
    """A card at the head of the Path. `draw_detail` takes the place of `detail`, which is then only spoken."""

    face: Art
    kicker: str
    title: str
    detail: str
    action: str
    destination: Destination
    primary: bool = False
    draw_detail: Callable[[QPainter, QRectF], None] | None = None


class Sandbox(NamedTuple):
    """A page beside the game's chapter, on which to try things freely."""

    title: Callable[[], str]
    summary: Callable[[], str]
    build: Callable[[Context], Screen]


class MachineTally(NamedTuple):
    """What a player has cracked, with a picture to go with it."""

    face: Art
    cracked: int
    with_three_stars: int
    run_of_days: int


class Daily(NamedTuple):
    """A game's puzzle of the day. `open` puts one of them, or the page of all of them, on a tab."""

    host: Character
    is_waiting: Callable[[PlayContext], bool]
    invitation: Callable[[PlayContext], Invitation]
    tally: Callable[[PlayContext], MachineTally]
    open: Callable[[Destination, PageStack, Context], None]


class TellNews(Enum):
    WATCHING = auto()
    FOUND = auto()
    STANDING = auto()
    FADING = auto()
    RETIRED = auto()


class StandingTell(NamedTuple):
    since: float
    card: Invitation


class Watcher(NamedTuple):
    """Looks for a player's tell. `after_match` takes in the matches that have ended, and `page` shows what it knows."""

    host: Character
    standing: Callable[[PlayContext], StandingTell | None]
    after_match: Callable[[PlayContext], TellNews]
    page: Callable[["GameSpec", Context], Screen | None]
    broken: Callable[[PlayContext], int]


@dataclass(frozen=True)
class GameSpec:
    """The words are functions, so that they are translated when they are used.

    `cast` has a character for each opponent on offer. `read_rounds` makes sense of a game's stored rounds, and
    `build_review` shows a stored match, after its result and among the past matches. The lesson, the
    sandbox and the review are imported by the functions that give them, which keeps them out of the start.
    """

    offer: Offer
    title: Callable[[], str]
    cast: Mapping[str, Character]
    rules: Callable[[], Sequence[Rule]]
    keys: Callable[[], str]
    build_model: Callable[[PlayContext], GameModel[Any]]
    build_stage: Callable[["GameSpec", Any, Context], "Stage[Any]"]
    read_rounds: Callable[[GameRow, Sequence[RoundRow]], Iterator[PastRound]]
    build_review: Callable[["GameSpec", MatchRow, Context], QWidget | None]
    readability: ReadabilityMeasure | None = None
    lesson: Callable[[], Lesson] | None = None
    stops: Callable[[], Sequence[Stop]] = tuple
    watcher: Watcher | None = None
    challenge: Callable[[PlayContext], Invitation] | None = None
    sandbox: Sandbox | None = None
    daily: Daily | None = None

    @property
    def key(self) -> str:
        return self.offer.key

    def seat_names(self, opponent: str, seats: Seats) -> tuple[str, str]:
        return names_at_the_table(seats) if opponent == FRIEND else (tr("You"), self.cast[opponent].name())

    def names_in(self, match: MatchRow, store: Store) -> tuple[str, str]:
        return self.seat_names(match.opponent, store.roster.seats(match.player, match.second_player))
