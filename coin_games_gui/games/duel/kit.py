"""All that the shared duel code needs to know about one game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.games.duel.model import DuelModel, DuelPosition
from coin_games_gui.opponents.base import Opponent
from coin_games_gui.rules.duel import Duel

_DIGITS = "1234567890"


@dataclass(frozen=True)
class Insight:
    """A picture of what an opponent knows. It shows only finished rounds, so it cannot hint at the sealed move."""

    caption: str
    draw: Callable[[QPainter, QRectF], None]


@dataclass(frozen=True, eq=False)
class DuelKit:
    """`names` and `keys` give each move's name and letter in the player's language."""

    duel: Duel
    computers: Mapping[str, type[Opponent]]
    names: Callable[[], Mapping[str, str]]
    keys: Callable[[], Mapping[str, str]]
    art: Mapping[str, str]
    insights: Mapping[str, Callable[["DuelKit", DuelModel, DuelPosition], Insight]] = field(default_factory=dict)

    @property
    def seat_keys(self) -> tuple[str, str]:
        """Two players' keys, such as 123 and 789. Letters could clash with a move's key in some language."""
        moves = len(self.duel.moves)
        end = max(9, 2 * moves)
        return _DIGITS[:moves], _DIGITS[end - moves : end]
