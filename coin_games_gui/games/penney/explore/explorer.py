"""The pairing that Explore is looking at."""

from PySide6.QtCore import QObject, Signal

from coin_games_gui.games.penney.position import PenneyPosition
from coin_games_gui.rules.coin import HEADS, TAILS
from coin_games_gui.rules.penney_odds import Odds, odds_for
from coin_games_gui.rules.penney_options import PenneyOptions


class Explorer(QObject):
    """Starts from a game's position, and then has a length and a coin of its own.

    Signals:
        changed: the pairing, the length or the coin differs.
    """

    changed = Signal()

    def __init__(self, position: PenneyPosition, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.options = position.options
        chosen = min(map(len, position.patterns)) == position.length
        self.pair = position.patterns if chosen else self._natural_pair()

    @property
    def odds(self) -> Odds:
        return odds_for(self.options.length, self.options.p_heads)

    def select(self, sequence: str, rival: str) -> bool:
        """Picking the other side's sequence swaps the two."""
        if sequence == rival:
            sequence, rival = reversed(self.pair)
        if (sequence, rival) == self.pair:
            return False
        self.pair = (sequence, rival)
        self.changed.emit()
        return True

    def set_options(self, options: PenneyOptions) -> None:
        self.options = options
        if len(self.pair[0]) != options.length:
            self.pair = self._natural_pair()
        self.changed.emit()

    def _natural_pair(self) -> tuple[str, str]:
        opening = HEADS * (self.odds.length - 1) + TAILS
        return self.odds.best_reply(opening), opening
