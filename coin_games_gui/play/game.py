"""The base of every game's model: it holds the opponent and the match, and saves and resumes them."""

import json
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Signal

from coin_games_gui.play.context import PlayContext
from coin_games_gui.play.journal import ROUNDS_KEPT, Journal, Played, State, match_of
from coin_games_gui.rules.match import Match
from coin_games_gui.rules.score import Outcome
from coin_games_gui.storage.records import OPEN, SavedTab, Seats

FRIEND = "friend"
_UNREADABLE = (ValueError, TypeError, LookupError, AttributeError, ZeroDivisionError)


@dataclass(frozen=True)
class Position:
    """All that a view draws of a game at one instant. `outcomes` holds the results of the latest points."""

    opponent: str
    match: Match
    outcomes: tuple[Outcome, ...]
    seats: Seats = field(default_factory=Seats, kw_only=True)

    @property
    def two_players(self) -> bool:
        return self.opponent == FRIEND


Shown = TypeVar("Shown", bound=Position)


@dataclass(frozen=True)
class Step(Generic[Shown]):
    before: Shown
    after: Shown

    @property
    def outcome(self) -> Outcome | None:
        """The point that was settled, if one was."""
        return self.after.outcomes[-1] if self.after.match.points != self.before.match.points else None


@dataclass(frozen=True)
class Offer:
    """A game's key, and the opponents and goals on offer in it. The first opponent is the default."""

    key: str
    opponents: Sequence[str]
    goals: Sequence[int | None]
    default_goal: int | None


class GameModel(QObject, Generic[Shown]):
    """Call `start` after building it. A command that is not allowed now returns False and changes nothing.

    `goal` is that of the next match; the one under way keeps its own. `rounds_to_resume` is how many of its
    latest rounds are loaded to resume a match, or None for all.

    Signals:
        restarted: the model now holds another match, new or resumed.
        played(Step): a coin was tossed or a round was settled.
        changed: anything that a view draws may differ. It follows the other two.
    """

    restarted = Signal()
    played = Signal(object)
    changed = Signal()

    def __init__(self, offer: Offer, context: PlayContext, rounds_to_resume: int | None) -> None:
        super().__init__()
        self.offer, self.context = offer, context
        self.opponent_key, self.goal = offer.opponents[0], offer.default_goal
        self.match = Match(self.goal)
        self.outcomes: deque[Outcome] = deque(maxlen=ROUNDS_KEPT)
        self._rounds_to_resume = rounds_to_resume
        self._journal = Journal(context.store, offer.key, context.player, self)
        self._journal.match_deleted.connect(self._new_match)
        context.store.roster.changed.connect(self._follow_names)

    @property
    def two_players(self) -> bool:
        return self.opponent_key == FRIEND

    @property
    def seats(self) -> Seats:
        return self._journal.seats

    @property
    def match_id(self) -> str | None:
        """The match's id in the history, from its first round on."""
        return self._journal.match_id

    @property
    def tab_id(self) -> str:
        return self._journal.tab_id

    @property
    def under_way(self) -> bool:
        """Whether a round of this match has been played, and it has no result yet."""
        return self.match_id is not None and self.match.result is None

    @property
    def game_at_stake(self) -> bool:
        """Whether stopping now would forfeit a point that is being played for."""
        return False

    @property
    def has_changes_waiting(self) -> bool:
        """Whether the next match will have other rules than this one."""
        return self.goal != self.match.goal

    def start(self) -> None:
        self._resume_or_start(None)

    def reopen(self, tab_id: str) -> None:
        """In place of what `start` chose, take up an earlier model's tab, even if its match has ended."""
        self._take_up(self._journal.reopen(tab_id, self._rounds_to_resume), with_preferences=True, even_ended=True)

    def close(self) -> None:
        """Stop for good, and release the match so that another model can resume it."""
        self.leave()
        self._journal.close()

    def remembered_rounds(self) -> int:
        """How many of the player's rounds the opponent has brought to this match."""
        return 0

    def set_opponent(self, key: str, second_player: str | None = None) -> bool:
        """Switch opponents. An unfinished match is kept, and resumes when its opponent is chosen again.

        With FRIEND, a `second_player` of None means the guest.
        """
        facing = self.opponent_key, self.seats.second and self.seats.second.id
        can_sit = second_player is None or (key == FRIEND and second_player != self.context.player)
        if (key, second_player) == facing or key not in self.offer.opponents or not can_sit:
            return False
        self.leave()
        self.opponent_key = key
        self._resume_or_start(key, second_player)
        self._save()
        return True

    def set_goal(self, goal: int | None) -> bool:
        if goal == self.goal or goal not in self.offer.goals:
            return False
        self.goal = goal
        if self.match_id is None:
            self._change_goal(goal)
        return self._save_and_signal()

    def give_up(self, seat: int = 0) -> bool:
        """Lose a match that has a goal, or end an endless one as it stands."""
        if not self.under_way:
            return False
        self._stop(seat)
        self.match = self.match._replace(stopped_by=seat)
        return self._save_and_signal()

    def play_again(self) -> bool:
        """After a finished match, start a new one, or resume one that another copy of the app left unfinished."""
        if self.match.result is None:
            return False
        if self._journal.announce_abandoned_match():
            self.leave()
            self._resume_or_start(self.opponent_key, self.seats.second and self.seats.second.id)
        else:
            self._new_match()
        return True

    def leave(self) -> None:
        """Called when the player turns to another tab, page or menu."""

    def position(self) -> Shown:
        raise NotImplementedError

    def _follow_names(self) -> None:
        self._journal.read_names()
        self.changed.emit()

    def _resume_or_start(self, opponent: str | None, second_player: str | None = None) -> None:
        saved = self._journal.resume(opponent, second_player, self._rounds_to_resume)
        self._take_up(saved, with_preferences=opponent is None, even_ended=False)

    def _take_up(self, saved: SavedTab | None, with_preferences: bool, even_ended: bool) -> None:
        try:
            resumed = saved is not None and self._resume(saved, with_preferences, even_ended)
        except _UNREADABLE:
            # A match that cannot be decoded stays in the history, and a new one starts.
            resumed = False
        if not resumed:
            self._reset_match()
        self.restarted.emit()
        self.changed.emit()

    def _resume(self, saved: SavedTab, with_preferences: bool, even_ended: bool) -> bool:
        state = json.loads(saved.tab.state)
        if saved.tab.opponent not in self.offer.opponents:
            self._journal.release()
            return False
        if with_preferences:
            self.opponent_key = saved.tab.opponent
            self._restore_preferences(state)
        no_round_was_played = saved.match is None and saved.tab.current_match is None
        if no_round_was_played:
            self.match = Match(self.goal)
            self.outcomes.clear()
            return self._restore_unstarted(state)
        if saved.match is None or (saved.match.status != OPEN and not even_ended):
            return False
        self.match = match_of(saved.match)
        self._restore_match(state, saved)
        return True

    def _reset_match(self) -> None:
        self._journal.next_match()
        self.match = Match(self.goal)
        self.outcomes.clear()
        self._begin_match()

    def _new_match(self) -> None:
        self._reset_match()
        self.restarted.emit()
        self._save_and_signal()

    def _score(self, outcome: Outcome) -> None:
        self.match = self.match.after(outcome)
        self.outcomes.append(outcome)

    def _save(self, played: Played | None = None) -> None:
        self._journal.save(self.opponent_key, self._state(), self.match, self._game_standing(), played)

    def _save_and_signal(self) -> bool:
        self._save()
        self.changed.emit()
        return True

    def _finish_step(self, before: Shown, played: Played) -> bool:
        """Save before signalling, so that nothing is shown that would be lost if the app were killed."""
        self._save(played)
        self.played.emit(Step(before, self.position()))
        self.changed.emit()
        return True

    def _state(self) -> State:
        """What the next start needs besides the match and its rounds."""
        return {"goal": self.goal}

    def _restore_preferences(self, state: State) -> None:
        if state.get("goal", "") in self.offer.goals:
            self.goal = state["goal"]

    def _change_goal(self, goal: int | None) -> None:
        self.match = Match(goal)

    def _game_standing(self) -> Match:
        """The score of the game in play. Only Penney's game has several games to a match."""
        return self.match

    def _restore_unstarted(self, state: State) -> bool:
        """Restore what was chosen before the first round of a match. Return whether there was anything."""
        return False

    def _stop(self, seat: int) -> None:
        """Settle whatever is in play when this seat gives up."""
        raise NotImplementedError

    def _begin_match(self) -> None:
        raise NotImplementedError

    def _restore_match(self, state: State, saved: SavedTab) -> None:
        raise NotImplementedError
