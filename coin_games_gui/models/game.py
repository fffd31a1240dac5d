"""What every game's model offers."""

from typing import ClassVar

from PySide6.QtCore import QObject, Signal

from coin_games_gui.rules.dice import Dice
from coin_games_gui.rules.score import Score

COMPUTER = "computer"
FRIEND = "friend"


class GameModel(QObject):
    """A command returns False, and changes nothing, when the state does not allow it.

    Signals:
        changed: anything that a view draws may differ.
        played: a coin was tossed or a round was settled; `changed` follows.
    """

    changed = Signal()
    played = Signal()

    key: ClassVar[str]

    def __init__(self, dice: Dice) -> None:
        super().__init__()
        self.dice = dice
        self.score = Score()

    @property
    def two_players(self) -> bool:
        return False

    def new_game(self) -> None:
        raise NotImplementedError

    def reset_score(self) -> None:
        self.score = Score()
        self.new_game()

    def leave(self) -> None:
        """The player has turned to something else."""
