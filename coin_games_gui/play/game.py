"""What every game's model offers."""

import json
from typing import ClassVar

from PySide6.QtCore import QObject, Signal

from coin_games_gui.play.journal import Journal, Progress, State
from coin_games_gui.play.store import SavedTab, Store
from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.rules.score import Outcome, Score
from coin_games_gui.storage.records import ABANDONED, LOST, OPEN, WON

COMPUTER = "computer"
FRIEND = "friend"
STATUS_OF_RESULT = {None: OPEN, Outcome.WIN: WON, Outcome.LOSS: LOST}


class GameModel(QObject):
    """A command returns False, and changes nothing, when the state does not allow it.

    `resumed` is true from picking up an unfinished game until the next move in it.

    Signals:
        changed: anything that a view draws may differ.
        played: a coin was tossed or a round was settled; `changed` follows.
    """

    changed = Signal()
    played = Signal()

    key: ClassVar[str]
    status_when_left: ClassVar[str] = ABANDONED
    rounds_to_resume: ClassVar[int | None] = None

    def __init__(self, randomness: Randomness, store: Store | None = None) -> None:
        super().__init__()
        self.randomness = randomness
        self.score = Score()
        self.resumed = False
        self._journal = Journal(store or Store(None), self.key, self)
        self._journal.game_deleted.connect(self.new_game)
        self._journal.all_deleted.connect(self.reset_score)
        self._create_timers()
        self._set_defaults()
        self._begin()
        if saved := self._journal.resume(self.rounds_to_resume):
            self._resume(saved)

    @property
    def two_players(self) -> bool:
        return False

    def new_game(self) -> None:
        self._begin()
        self._leave_saved_game()
        self.changed.emit()

    def reset_score(self) -> None:
        self.score = Score()
        self.new_game()

    def leave(self) -> None:
        """The player has turned to something else."""

    def _resume(self, saved: SavedTab) -> None:
        try:
            state = json.loads(saved.tab.state)
            self.score = Score(*map(int, state["score"]))
            self._restore(state, saved)
            if saved.tab.current_game and saved.game is None:
                self.new_game()
        except (ValueError, TypeError, LookupError, AttributeError, ZeroDivisionError):
            # What cannot be picked up stays in the history, and play starts afresh.
            self._set_defaults()
            self.reset_score()

    def _leave_saved_game(self) -> None:
        self.resumed = False
        self._journal.leave_game(self._state(), self.status_when_left)

    def _save_round(self, progress: Progress) -> None:
        self.resumed = False
        self._journal.save_round(self._state(), progress)

    def _state(self) -> State:
        """What the next start needs besides the rounds."""
        return {"score": self.score}

    def _create_timers(self) -> None:
        raise NotImplementedError

    def _set_defaults(self) -> None:
        raise NotImplementedError

    def _begin(self) -> None:
        """Set up a new game, without saving or signalling."""
        raise NotImplementedError

    def _restore(self, state: State, saved: SavedTab) -> None:
        raise NotImplementedError
