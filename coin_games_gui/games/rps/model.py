"""Rock-paper-scissors, against the computer or a friend."""

from enum import Enum, auto

from coin_games_gui.games.duel.model import DuelModel
from coin_games_gui.play.game import FRIEND
from coin_games_gui.play.journal import State
from coin_games_gui.play.store import SavedTab
from coin_games_gui.rules.duel import RPS
from coin_games_gui.rules.score import Score
from coin_games_gui.storage.records import ENDED


class Turn(Enum):
    FIRST = auto()
    HAND_OVER = auto()
    SECOND = auto()
    RESULT = auto()


class RpsModel(DuelModel):
    """A game is a run of rounds that lasts until it is reset or its mode changes."""

    key = RPS.key
    duel = RPS
    turn: Turn
    status_when_left = ENDED

    @property
    def two_players(self) -> bool:
        return self.rival == FRIEND

    @property
    def rivals(self) -> dict[str, tuple[str, str]]:
        return {**super().rivals, FRIEND: ("A friend", "Two players take turns at this computer.")}

    def choose(self, move: str) -> bool:
        """Choose for whoever's turn it is. Two players must hand over in between."""
        return self.choose_for(1 if self.turn is Turn.SECOND else 0, move)

    def choose_for(self, seat: int, move: str) -> bool:
        """Choose for Player 1 (seat 0) or Player 2 (seat 1), which needs no hand-over."""
        if move not in self.duel.names:
            return False
        if seat == 0 and not self.two_players:
            self._play_computer(move)
        elif seat == 0 and self.turn is Turn.FIRST:
            self._hidden_move = move
            self._go_to(Turn.HAND_OVER)
        elif seat == 1 and self.turn in (Turn.HAND_OVER, Turn.SECOND):
            self._settle(self._hidden_move, move)
        else:
            return False
        return True

    def hand_over(self) -> bool:
        return self.turn is Turn.HAND_OVER and self._go_to(Turn.SECOND)

    def play_again(self) -> bool:
        return self.turn is Turn.RESULT and self._go_to(Turn.FIRST)

    def _settle(self, move: str, reply: str) -> None:
        self.turn = Turn.RESULT
        super()._settle(move, reply)

    def _go_to(self, turn: Turn) -> bool:
        self.turn = turn
        self.changed.emit()
        return True

    def _begin(self) -> None:
        self.turn = Turn.FIRST
        self._hidden_move = ""
        self.score = Score()
        super()._begin()

    def _restore(self, state: State, saved: SavedTab) -> None:
        super()._restore(state, saved)
        self._keep_score()

    def _keep_score(self) -> None:
        self.score = self.points
