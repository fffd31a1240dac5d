"""The pairing that the Explore window is looking at."""

from PySide6.QtCore import QObject, Signal

from coin_games_gui.games.penney.model import PenneyModel, Phase
from coin_games_gui.rules.coin import HEADS, TAILS


class Explorer(QObject):
    """Follows the length and the coin of the game.

    Signals:
        changed: the pairing, the length or the coin differs.
    """

    changed = Signal()

    def __init__(self, game: PenneyModel, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.game, self.odds = game, game.odds
        self.pair = self._natural_pair()
        game.changed.connect(self._follow_game)

    def select(self, sequence: str, rival: str) -> bool:
        """Picking the other side's sequence swaps the two."""
        if sequence == rival:
            sequence, rival = reversed(self.pair)
        if (sequence, rival) == self.pair:
            return False
        self.pair = (sequence, rival)
        self.changed.emit()
        return True

    def set_up_game(self) -> bool:
        return self.game.set_up(*self.pair)

    def _natural_pair(self) -> tuple[str, str]:
        if self.game.phase is not Phase.CHOOSING:
            return self.game.sequences[0], self.game.sequences[1]
        opening = HEADS * (self.odds.length - 1) + TAILS
        return self.odds.best_reply(opening), opening

    def _follow_game(self) -> None:
        if self.game.odds is not self.odds:
            self.odds = self.game.odds
            if len(self.pair[0]) != self.odds.length:
                self.pair = self._natural_pair()
            self.changed.emit()
