"""A match of rounds in which both sides choose at once."""

from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import Signal

from coin_games_gui.games.duel.memory import Memory, Recall
from coin_games_gui.opponents.base import Opponent, Plan, plan_from_json, plan_to_json
from coin_games_gui.play.context import PlayContext
from coin_games_gui.play.game import GameModel, Offer, Position
from coin_games_gui.play.job import Job
from coin_games_gui.play.journal import ROUNDS_KEPT, Played, State
from coin_games_gui.rules.duel import Duel, Round
from coin_games_gui.rules.seal import Seal, seal
from coin_games_gui.storage.memories import Pairing
from coin_games_gui.storage.records import SavedTab

# Lets the window appear before the opponent starts to replay a resumed match.
_RECALL_DELAY_MS = 100
# On resuming, the opponent replays at most this many rounds, so that it is ready before the player can click.
_ROUNDS_RECALLED = 200
# In an endless match, save the opponent's memory this often, since resuming replays only the last rounds.
_ROUNDS_BETWEEN_SAVES = 100


class OpenedSeal(NamedTuple):
    """`promised` is the fingerprint that the player could see before they chose."""

    seal: Seal
    promised: str


@dataclass(frozen=True)
class DuelPosition(Position):
    """`plans` has the computer's plan for each of `rounds`. With two people, `chosen` says who has a move waiting."""

    rounds: tuple[Round, ...]
    plans: tuple[Plan | None, ...]
    chosen: tuple[bool, bool]
    handing_over: bool


class DuelModel(GameModel[DuelPosition]):
    """While the job `thinking` runs, the computer is learning from past rounds and has no move sealed.

    `fingerprint` is the hash of its sealed move, or empty. Seals are not stored, so a resumed match gets a new one,
    and `seal_is_new` is true until its next round.

    Signals:
        sealed: the computer has fixed its next move.
        unsealing: a choice is about to be settled, so the seal must be on screen before this returns.
    """

    sealed = Signal()
    unsealing = Signal()

    def __init__(self, duel: Duel, computers: Mapping[str, type[Opponent]], offer: Offer, context: PlayContext) -> None:
        super().__init__(offer, context, ROUNDS_KEPT)
        self.duel, self._computers = duel, computers
        self.opponent: Opponent | None = None
        self.rounds: deque[Round] = deque(maxlen=ROUNDS_KEPT)
        self.plans: deque[Plan | None] = deque(maxlen=ROUNDS_KEPT)
        self.thinking = Job(self)
        self.fingerprint = ""
        self.opened: OpenedSeal | None = None
        self.seal_is_new = False
        self._seal: Seal | None = None
        self._hidden = ["", ""]
        self._handing_over = False
        self._memories = {key: Memory(context.store, Pairing(context.player, offer.key, key)) for key in computers}
        self._recall: Recall | None = None
        context.store.remover.deleted.connect(self._replace_remembering_opponent)
        context.store.remover.forgot.connect(self._replace_remembering_opponent)

    def close(self) -> None:
        self.thinking.cancel()
        self._recall = None
        super().close()

    def remembered_rounds(self) -> int:
        return self._recall.rounds if self._recall else 0

    def position(self) -> DuelPosition:
        chosen = bool(self._hidden[0]), bool(self._hidden[1])
        played = tuple(self.outcomes), tuple(self.rounds), tuple(self.plans)
        return DuelPosition(self.opponent_key, self.match, *played, chosen, self._handing_over, seats=self.seats)

    def choose(self, move: str) -> bool:
        """Choose for whoever's turn it is. Two people at one mouse must hand over in between."""
        if self._handing_over:
            return False
        return self._choose(int(bool(self._hidden[0])), move, hand_over=True)

    def choose_for(self, seat: int, move: str) -> bool:
        """Choose for one of two people, who may go in either order."""
        return self.two_players and self._choose(seat, move, hand_over=False)

    def hand_over(self) -> bool:
        if not self._handing_over:
            return False
        self._handing_over = False
        self.changed.emit()
        return True

    def _choose(self, seat: int, move: str, hand_over: bool) -> bool:
        if self.match.result is not None or move not in tuple(self.duel.moves) or self._hidden[seat]:
            return False
        if self.opponent is not None:
            return self._play_computer(self.opponent, move)
        self._hidden[seat] = move
        if all(self._hidden):
            return self._settle(self._hidden[0], self._hidden[1], None)
        self._handing_over = hand_over
        self.changed.emit()
        return True

    def _play_computer(self, opponent: Opponent, move: str) -> bool:
        self.thinking.finish()
        self.unsealing.emit()
        assert self._seal is not None
        self.opened, self.seal_is_new = OpenedSeal(self._seal, self.fingerprint), False
        return self._settle(move, self._seal.move, opponent.plan())

    def _settle(self, move: str, reply: str, plan: Plan | None) -> bool:
        before, played = self.position(), self.duel.judge(move, reply)
        self._hidden, self._handing_over = ["", ""], False
        self.rounds.append(played)
        self.plans.append(plan)
        self._score(played.outcome)
        self._prepare_move([played])
        self._finish_step(before, Played(move, reply, plan and plan_to_json(plan)))
        if self.match.result is not None or (
            self.match.goal is None and self.match.points.played % _ROUNDS_BETWEEN_SAVES == 0
        ):
            self._save_memory()
        return True

    def _save_memory(self) -> None:
        if self.opponent and self._recall and self.match_id:
            self.thinking.finish()
            self._memories[self.opponent_key].keep(self.opponent, self._recall, self.match_id, self.match.points.played)

    def _prepare_move(self, unseen: list[Round], delay_ms: int = 0, recall: Recall | None = None) -> None:
        """The opponent learns `recall` and `unseen`, then seals a move. It is a job, so the window is painted first."""

        def steps(opponent: Opponent) -> Iterator[None]:
            if recall:
                yield from self._memories[self.opponent_key].catch_up(opponent, recall)
            for played in unseen:
                opponent.observe(played.move, played.reply)
                yield
            if self.match.result is None:
                self._seal = seal(opponent.move())
                self.fingerprint = self._seal.fingerprint
                self.sealed.emit()

        self._seal, self.fingerprint = None, ""
        if self.opponent is not None:
            self.thinking.start(steps(self.opponent), delay_ms)

    def _stop(self, seat: int) -> None:
        self.thinking.finish()
        self._save_memory()
        self._seal, self.fingerprint = None, ""
        self._hidden, self._handing_over = ["", ""], False

    def _change_goal(self, goal: int | None) -> None:
        super()._change_goal(goal)
        self._begin_match()

    def _begin_match(self) -> None:
        self._set_up_match([], [])

    def _restore_match(self, state: State, saved: SavedTab) -> None:
        rounds = [self.duel.judge(each.move, each.reply) for each in saved.rounds]
        if not rounds:
            raise ValueError("rounds are missing")
        self.outcomes.clear()
        self.outcomes.extend(each.outcome for each in rounds)
        self._set_up_match(rounds, [plan_from_json(each.plan) for each in saved.rounds])

    def _set_up_match(self, rounds: list[Round], plans: list[Plan | None]) -> None:
        """Create a new opponent, which learns from earlier matches and then from these rounds."""
        self.thinking.cancel()
        self.rounds, self.plans = deque(rounds, ROUNDS_KEPT), deque(plans, ROUNDS_KEPT)
        self.opened, self.seal_is_new = None, bool(rounds)
        self._hidden, self._handing_over = ["", ""], False
        computer, purpose = self._computers.get(self.opponent_key), f"{self.offer.key}/{self.opponent_key}"
        self.opponent = (
            computer(self.duel, self.context.randomness.fresh(purpose), self.match.goal) if computer else None
        )
        self._recall, to_replay = None, _ROUNDS_RECALLED
        if self.opponent and self.opponent.memory_state() is not None:
            self._recall = self._memories[self.opponent_key].recall(self.opponent)
            already_learned = self._recall.bookmark.partly.get(self.match_id or "", 0)
            to_replay = min(to_replay, self.match.points.played - already_learned)
        unseen = rounds[-to_replay:] if to_replay > 0 else []
        self._prepare_move(unseen, _RECALL_DELAY_MS if rounds else 0, self._recall)

    def _replace_remembering_opponent(self) -> None:
        """The current opponent may have learned from rounds that have now been deleted or forgotten."""
        if self._recall and self.match.result is None:
            self._set_up_match(list(self.rounds), list(self.plans))
            self.restarted.emit()
            self.changed.emit()
