"""What Mind Reader and rock-paper-scissors share: rounds against a chosen opponent."""

from collections import deque
from collections.abc import Iterator
from typing import ClassVar

from coin_games_gui.opponents import OPPONENTS
from coin_games_gui.opponents.base import Opponent, Plan
from coin_games_gui.play.game import STATUS_OF_RESULT, GameModel
from coin_games_gui.play.job import Job
from coin_games_gui.play.journal import Progress, State
from coin_games_gui.play.store import SavedTab
from coin_games_gui.rules.duel import Duel, Round
from coin_games_gui.rules.score import Outcome, Score
from coin_games_gui.rules.seal import Seal, seal

ROUNDS_IN_MEMORY = 1000
# Lets the window appear before the opponent starts to go through a resumed game.
_RECALL_DELAY_MS = 100
# More than any match, and few enough to be done before a person can click.
_ROUNDS_RECALLED = 200


class DuelModel(GameModel):
    """`points` counts every round of this game, and `rounds` holds the latest of them.

    While `thinking` runs, the computer is taking in rounds and has no move sealed. A choice waits for it.
    """

    duel: ClassVar[Duel]
    rival: str
    rounds_to_resume = ROUNDS_IN_MEMORY

    @property
    def rivals(self) -> dict[str, tuple[str, str]]:
        """The title and summary of everyone who can be played."""
        return {name: (name.title(), "") for name in OPPONENTS[self.key]}

    @property
    def result(self) -> Outcome | None:
        """How the match ended; a game without a target never does."""
        return self.duel.result(self.points)

    @property
    def has_next_move(self) -> bool:
        """Whether the computer is playing and has another round to play."""
        return self.opponent is not None and self.result is None

    @property
    def fingerprint(self) -> str:
        """That of the computer's coming move, or empty if none is sealed."""
        return self._sealed.fingerprint if self._sealed else ""

    def set_rival(self, rival: str) -> bool:
        if rival == self.rival or rival not in self.rivals:
            return False
        self.rival = rival
        self.reset_score()
        return True

    def _set_defaults(self) -> None:
        self.rival = next(iter(OPPONENTS[self.key]))

    def _create_timers(self) -> None:
        self.thinking = Job(self)

    def _begin(self) -> None:
        self.thinking.cancel()
        self.points = Score()
        self.rounds: deque[Round] = deque(maxlen=ROUNDS_IN_MEMORY)
        self.last_plan: Plan | None = None
        self.opened: Seal | None = None
        self._sealed: Seal | None = None
        self.opponent = self._new_opponent()
        self._commit()

    def _new_opponent(self) -> Opponent | None:
        kind = OPPONENTS[self.key].get(self.rival)
        return kind(self.duel, self.randomness.fresh(f"{self.key}/{self.rival}"), self.duel.target) if kind else None

    def _commit(self) -> None:
        """Make the computer fix its move while the person has yet to choose."""
        self._sealed = seal(self.duel.names[self.opponent.move()]) if self.opponent and self.has_next_move else None

    def _think_over(self, news: list[Round], delay_ms: int = 0) -> None:
        """Not at once, so that the window is painted first."""

        def steps(opponent: Opponent) -> Iterator[None]:
            for played in news:
                opponent.observe(played.move, played.reply)
                yield
            self._commit()
            self.changed.emit()

        if self.opponent is not None:
            self.thinking.start(steps(self.opponent), delay_ms)

    def _play_computer(self, move: str) -> None:
        self.thinking.finish()
        assert self.opponent is not None
        reply = self.opponent.move()
        self.last_plan, self.opened, self._sealed = self.opponent.plan(), self._sealed, None
        self._settle(move, reply)

    def _settle(self, move: str, reply: str) -> None:
        played = self.duel.judge(move, reply)
        self.rounds.append(played)
        self.points = self.points.after(played.outcome)
        self._think_over([played])
        self._keep_score()
        self._save_round(Progress(move, reply, self.rival, self.points, STATUS_OF_RESULT[self.result]))
        self.played.emit()
        self.changed.emit()

    def _keep_score(self) -> None:
        raise NotImplementedError

    def _state(self) -> State:
        return {**super()._state(), "opponent": self.rival}

    def _restore(self, state: State, saved: SavedTab) -> None:
        if state["opponent"] not in self.rivals:
            raise ValueError("unknown opponent")
        self.rival, self._sealed = state["opponent"], None
        self.opponent = self._new_opponent()
        self.points = saved.game.points if saved.game else Score()
        self.rounds.extend(self.duel.judge(each.move, each.reply) for each in saved.rounds)
        if self.points.played and not self.rounds:
            raise ValueError("rounds are missing")
        self.resumed = bool(self.rounds) and self.result is None
        # The opponent learns from the rounds, so nothing else of it is stored.
        self._think_over(list(self.rounds)[-_ROUNDS_RECALLED:], _RECALL_DELAY_MS)
