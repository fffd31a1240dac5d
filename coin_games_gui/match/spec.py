"""All that the shared screens need to know of a game. `TaughtGame` adds its part in the Path."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from PySide6.QtWidgets import QWidget

from coin_games_gui.match.player_names import seat_names
from coin_games_gui.match.stage import Stage
from coin_games_gui.play.context import PlayContext
from coin_games_gui.play.game import GameModel, Offer
from coin_games_gui.rules.duel import Duel
from coin_games_gui.rules.score import Outcome
from coin_games_gui.saving.store import Store
from coin_games_gui.storage.records import GameRow, MatchRow, RoundRow
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.drawing.art import Art
from coin_games_gui.ui.drawing.characters import Cast, Character
from coin_games_gui.ui.pages import Destination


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


class OtherOpponent(NamedTuple):
    """A card among a game's opponents that leads out of the game. `status` is the line at its foot."""

    character: Character
    status: Callable[[PlayContext], str]
    destination: Destination


@dataclass(frozen=True)
class GameSpec:
    """Texts are given as functions, so that they are translated when they are used.

    `cast` has a character for each opponent on offer. `read_rounds` decodes a game's stored rounds. `build_review`
    makes the replay of a stored match, for the result screen and the list of past matches. `duel` holds the rules of
    a game in which the opponent guesses the player's moves.
    """

    offer: Offer
    title: Callable[[], str]
    cast: Cast
    rules: Callable[[], Sequence[Rule]]
    keys: Callable[[], str]
    build_model: Callable[[PlayContext], GameModel[Any]]
    build_stage: Callable[[Any, Cast, Context], Stage[Any]]
    read_rounds: Callable[[GameRow, Sequence[RoundRow]], Iterator[PastRound]]
    build_review: Callable[["GameSpec", MatchRow, Context], QWidget | None]
    duel: Duel | None = None
    other_opponent: OtherOpponent | None = None

    @property
    def key(self) -> str:
        return self.offer.key

    def lesson_title(self) -> str:
        """Empty unless the game has a lesson to offer after a lost match."""
        return ""

    def names_in(self, match: MatchRow, store: Store) -> tuple[str, str]:
        return seat_names(self.cast, match.opponent, store.roster.seats(match.player, match.second_player))
