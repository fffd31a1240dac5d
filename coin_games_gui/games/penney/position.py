"""A snapshot of Penney's game, which the views draw."""

from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from coin_games_gui.play.game import Position
from coin_games_gui.rules.penney.game import matched
from coin_games_gui.rules.penney.odds import Odds, odds_for
from coin_games_gui.rules.penney.options import PenneyOptions, TooLong


class Phase(Enum):
    CHOOSING = auto()
    READY = auto()
    TOSSING = auto()
    PAUSED = auto()
    OVER = auto()


class Taken(NamedTuple):
    """The pattern was refused because the other side already has it."""

    pattern: str


Refusal = Taken | TooLong


@dataclass(frozen=True)
class PenneyPosition(Position):
    """Seat 0 is the person, and seat 1 the computer or a second person. `opener` is the seat that chooses first."""

    options: PenneyOptions
    phase: Phase
    opener: int
    patterns: tuple[str, str]
    tosses: str
    refusal: Refusal | None

    @property
    def length(self) -> int:
        return self.options.length

    @property
    def odds(self) -> Odds:
        return odds_for(self.length, self.options.p_heads)

    @property
    def racing(self) -> bool:
        return self.phase in (Phase.TOSSING, Phase.PAUSED)

    @property
    def chooser(self) -> int | None:
        """The seat whose pattern can still be changed."""
        if self.phase not in (Phase.CHOOSING, Phase.READY):
            return None
        if not self.two_players:
            return 0
        return self.opener if len(self.patterns[self.opener]) < self.length else 1 - self.opener

    @property
    def last_to_choose(self) -> int | None:
        """The seat that a coin would be taken back from."""
        if self.chooser is None:
            return None
        seat = self.opener if self.two_players and not self.patterns[self.chooser] else self.chooser
        return seat if self.patterns[seat] else None

    @property
    def winner(self) -> int | None:
        if self.phase is not Phase.OVER:
            return None
        return next((seat for seat in (0, 1) if self.tosses.endswith(self.patterns[seat])), None)

    def progress(self, seat: int) -> int:
        """How many coins of this side's pattern the latest tosses match."""
        return matched(self.patterns[seat], self.tosses)

    def chance_after(self, tosses: int) -> Fraction:
        """The chance that seat 0 had after this many tosses."""
        return self.odds.chance(*self.patterns, self.tosses[max(0, tosses - self.length) : tosses])
