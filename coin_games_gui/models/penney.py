"""Penney's game: choosing the sequences, then the race between them."""

from enum import Enum, auto

from PySide6.QtCore import Qt, QTimer

from coin_games_gui.models.game import GameModel
from coin_games_gui.rules.coin import FAIR, SIDE_NAMES, toss
from coin_games_gui.rules.dice import Dice
from coin_games_gui.rules.penney import all_sequences, matched
from coin_games_gui.rules.penney_odds import best_response
from coin_games_gui.rules.score import Outcome

LENGTH = 3
TOSS_INTERVAL_MS = 1000


class Phase(Enum):
    CHOOSING = auto()
    TOSSING = auto()
    PAUSED = auto()
    OVER = auto()


class PenneyModel(GameModel):
    """Seat 0 is the person and seat 1 the computer."""

    key = "penney"

    def __init__(self, dice: Dice) -> None:
        super().__init__(dice)
        self.timer = QTimer(self, interval=TOSS_INTERVAL_MS, timerType=Qt.TimerType.PreciseTimer)
        self.timer.timeout.connect(lambda: self._toss(once=True))
        self.new_game()

    @property
    def length(self) -> int:
        return LENGTH

    @property
    def racing(self) -> bool:
        return self.phase in (Phase.TOSSING, Phase.PAUSED)

    @property
    def chooser(self) -> int:
        return 0

    @property
    def winner(self) -> int | None:
        if self.phase is not Phase.OVER:
            return None
        return 0 if self.tosses.endswith(self.sequences[0]) else 1

    def progress(self, seat: int) -> int:
        """How many letters of this player's sequence the latest tosses match."""
        return matched(self.sequences[seat], self.tosses)

    def new_game(self) -> None:
        self._coin = self._dice.fresh("penney/coin")
        self.opener = self._dice.fresh("penney/opener").randrange(2)
        self.sequences = ["", ""]
        self.tosses = self.refusal = ""
        computer = self._dice.fresh("penney/computer")
        if self.opener == 1:
            self.sequences[1] = computer.choice(all_sequences(self.length))
        self._enter(Phase.CHOOSING)

    def add_letter(self, side: str) -> bool:
        if self.phase is not Phase.CHOOSING or side not in SIDE_NAMES:
            return False
        sequence = self.sequences[0] + side
        if sequence == self.sequences[1]:
            self.refusal = f"{sequence} is taken: the same sequence would always tie. Choose a different one."
            self.changed.emit()
            return False
        self.sequences[0], self.refusal = sequence, ""
        if len(sequence) < self.length:
            return self._enter(Phase.CHOOSING)
        self.sequences[1] = self.sequences[1] or best_response(sequence)
        return self._enter(Phase.TOSSING)

    def take_back(self) -> bool:
        if self.phase is not Phase.CHOOSING or not self.sequences[self.chooser]:
            return False
        self.sequences[self.chooser] = self.sequences[self.chooser][:-1]
        self.refusal = ""
        return self._enter(Phase.CHOOSING)

    def pause(self) -> bool:
        return self.phase is Phase.TOSSING and self._enter(Phase.PAUSED)

    def resume(self) -> bool:
        return self.phase is Phase.PAUSED and self._enter(Phase.TOSSING)

    def step(self) -> bool:
        """Toss once and stay paused."""
        if not self.racing:
            return False
        self.phase = Phase.PAUSED
        return self._toss(once=True)

    def finish(self) -> bool:
        return self.racing and self._toss(once=False)

    def leave(self) -> None:
        self.pause()

    def _toss(self, once: bool) -> bool:
        goals = tuple(self.sequences)
        latest, landed = self.tosses[-self.length :], []
        while True:
            landed.append(toss(self._coin, FAIR))
            latest = (latest + landed[-1])[-self.length :]
            if once or latest in goals:
                break
        self.tosses += "".join(landed)
        if latest in goals:
            self.phase = Phase.OVER
            self.score = self.score.after(Outcome.WIN if self.winner == 0 else Outcome.LOSS)
        self.played.emit()
        return self._enter(self.phase)

    def _enter(self, phase: Phase) -> bool:
        """The one place that starts and stops the timer, so that it runs only while tossing."""
        self.phase = phase
        if phase is not Phase.TOSSING:
            self.timer.stop()
        elif not self.timer.isActive():
            self.timer.start()
        self.changed.emit()
        return True
