"""What Mind Reader and rock-paper-scissors share: rounds against a chosen opponent."""

from collections import deque
from typing import ClassVar

from coin_games_gui.models.game import GameModel
from coin_games_gui.opponents import OPPONENTS
from coin_games_gui.opponents.base import Opponent, Plan
from coin_games_gui.rules.dice import Dice
from coin_games_gui.rules.duel import Duel, Round
from coin_games_gui.rules.score import Outcome, Score
from coin_games_gui.rules.seal import Seal, seal

ROUNDS_IN_MEMORY = 1000


class DuelModel(GameModel):
    duel: ClassVar[Duel]

    def __init__(self, dice: Dice) -> None:
        super().__init__(dice)
        self.rival = next(iter(OPPONENTS[self.key]))
        self._clear()

    @property
    def rivals(self) -> dict[str, tuple[str, str]]:
        """The title and summary of everyone who can be played."""
        return {name: (kind.title, kind.summary) for name, kind in OPPONENTS[self.key].items()}

    @property
    def result(self) -> Outcome | None:
        """How the match ended; a game without a target never does."""
        return self.duel.result(self.points)

    @property
    def fingerprint(self) -> str:
        """That of the computer's coming move, or empty if it has none to make."""
        return self._sealed.fingerprint if self._sealed and self.result is None else ""

    def set_rival(self, rival: str) -> bool:
        if rival == self.rival or rival not in self.rivals:
            return False
        self.rival = rival
        self.reset_score()
        return True

    def new_game(self) -> None:
        self._clear()
        self.changed.emit()

    def _clear(self) -> None:
        self.points = Score()
        self.rounds: deque[Round] = deque(maxlen=ROUNDS_IN_MEMORY)
        self.last_plan: Plan | None = None
        self.opponent: Opponent | None = None
        self.opened: Seal | None = None
        self._sealed: Seal | None = None
        if kind := OPPONENTS[self.key].get(self.rival):
            self.opponent = kind(self.duel, self.dice.fresh(f"{self.key}/{self.rival}"))
            self._commit()

    def _commit(self) -> None:
        """Make the computer fix its move while the person has yet to choose."""
        assert self.opponent is not None
        self._sealed = seal(self.duel.names[self.opponent.move()])

    def _play_computer(self, move: str) -> None:
        assert self.opponent is not None
        reply = self.opponent.move()
        self.last_plan, self.opened = self.opponent.plan(), self._sealed
        self.opponent.observe(move, reply)
        self._commit()
        self._settle(move, reply)

    def _settle(self, move: str, reply: str) -> None:
        played = self.duel.judge(move, reply)
        self.rounds.append(played)
        self.points = self.points.after(played.outcome)
        self._keep_score()
        self.played.emit()
        self.changed.emit()

    def _keep_score(self) -> None:
        raise NotImplementedError
