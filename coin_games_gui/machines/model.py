"""A puzzle in play. The player throws, marks the notebook, and calls the rule. Each step is saved at once."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from coin_games_gui.machines import diary
from coin_games_gui.machines.diary import DiaryEntry
from coin_games_gui.machines.engine.attempt import GIVE_UP, Attempt
from coin_games_gui.machines.engine.guesses import Guesses
from coin_games_gui.machines.engine.hints import Hint, HintKind, next_step
from coin_games_gui.machines.engine.rule import THROWS
from coin_games_gui.machines.engine.standing import FailedCall, called_rule, objection_to
from coin_games_gui.machines.record import MachineRecord
from coin_games_gui.play.context import PlayContext


class PuzzlePosition(NamedTuple):
    """`answer` is the machine's answer to the call or the request for a hint that has just been made."""

    attempt: Attempt
    guesses: Guesses
    answer: FailedCall | Hint | None = None

    @property
    def expected(self) -> str:
        """The throws that the player's marks allow for the machine's next. Empty if they say nothing of it."""
        if (case := self.attempt.coming_case) is None:
            return ""
        # Until the player suspects an exception, it may hide behind any pair of throws that is new.
        is_new = all(each[:2] != case[:2] for each in self.attempt.rounds[self.guesses.toolbox.warm_up - 1 : -1])
        may_be_exception = self.guesses.toolbox.has_quirk and not self.guesses.quirks and is_new
        allowed = self.guesses.expects(case)
        return THROWS if allowed and may_be_exception else allowed


class PuzzleModel(QObject):
    """A command that is not allowed returns False.

    Signals:
        moved(PuzzlePosition, PuzzlePosition): from the first position to the second.
    """

    moved = Signal(object, object)

    def __init__(self, entry: DiaryEntry, context: PlayContext) -> None:
        super().__init__()
        self.entry, self.puzzle, self._context = entry, entry.puzzle, context
        self._record = MachineRecord(entry.name, entry.puzzle)
        diary.link_to_day(entry, context)
        self._saved = context.read_progress(self._record)
        self.position = PuzzlePosition(self._saved.attempt, self._saved.guesses)
        self._earlier_marks: list[Guesses] = []
        self._opened_on = str(diary.today())
        context.store.progress.outdated.connect(self._read_again)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier_marks)

    def throw(self, throw: str) -> bool:
        return throw in tuple(THROWS) and self._save(self.position.guesses, throw)

    def pencil(self, guesses: Guesses) -> bool:
        self._keep_for_undo(guesses)
        return guesses != self.position.guesses and self._save(guesses)

    def undo(self) -> bool:
        """Takes back the last mark. Throws, calls and hints stand."""
        return self.can_undo and self._save(self._earlier_marks.pop())

    def call(self) -> bool:
        """Calls the pencilled rule, if there is just one. An answer that was given before is repeated for free."""
        attempt, guesses, _ = self.position
        if attempt.ending or (rule := called_rule(guesses, attempt.rounds)) is None:
            return False
        action = f"prove {guesses.toolbox.number(rule)}"
        failure = objection_to(rule, guesses.toolbox, attempt.rounds)
        was_refuted = any(each.rule == rule and each.misfits for each in attempt.failed_calls)
        return self._save(guesses, "" if was_refuted or action in attempt.since_last_throw else action, failure)

    def hint(self) -> bool:
        """A hint that the player has had since their last throw is repeated for free."""
        attempt, guesses, _ = self.position
        if attempt.ending:
            return False
        hint = next_step(attempt, guesses)
        self._keep_for_undo(hint.guesses)
        return self._save(hint.guesses, "" if hint.action in attempt.since_last_throw else hint.action, hint)

    def give_up(self) -> bool:
        return self._save(self.position.guesses, GIVE_UP)

    def _keep_for_undo(self, guesses: Guesses) -> None:
        now = self.position.guesses
        if guesses._replace(question=now.question) != now:
            self._earlier_marks.append(now)

    def _save(self, guesses: Guesses, action: str = "", answer: FailedCall | Hint | None = None) -> bool:
        before = self._saved
        if before.attempt.ending:
            return False
        attempt = before.attempt.after(action) if action else before.attempt
        self._saved = after = before._replace(
            attempt=attempt, guesses=guesses, begun_on=before.begun_on or self._opened_on
        )
        self._context.save_progress(self._record, before, after)
        # If another copy of the app has played too, `_read_again` has already shown both copies' play, merged.
        # The answer that was paid for must then be true of the merged rounds.
        if self._saved is after:
            self._move(PuzzlePosition(attempt, guesses, answer))
        elif answer and not self.position.attempt.ending:
            attempt, guesses, _ = self.position
            if isinstance(answer, FailedCall):
                answer = objection_to(answer.rule, guesses.toolbox, attempt.rounds)
            elif answer.kind in (HintKind.STEER, HintKind.TEST):
                answer = next_step(attempt, guesses)._replace(guesses=guesses)
            self._move(PuzzlePosition(attempt, guesses, answer))
        return True

    def _read_again(self, key: str) -> None:
        if key == self._record.key and (saved := self._context.read_progress(self._record)) != self._saved:
            self._saved, self._earlier_marks = saved, []
            self._move(PuzzlePosition(saved.attempt, saved.guesses))

    def _move(self, position: PuzzlePosition) -> None:
        before, self.position = self.position, position
        self.moved.emit(before, position)
