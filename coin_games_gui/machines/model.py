"""A puzzle in play. The player throws, pencils in a guess at the rule, and "calls" it. Each step is saved at once."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from coin_games_gui.machines import record
from coin_games_gui.machines.engine.attempt import GIVE_UP, Attempt, PuzzleEnding
from coin_games_gui.machines.engine.dealing import Puzzle
from coin_games_gui.machines.engine.guesses import Guesses
from coin_games_gui.machines.engine.machine import case_after
from coin_games_gui.machines.engine.rule import THROWS, Case
from coin_games_gui.machines.record import MachineRecord, SavedMachine, changed_entries, pencil_marks
from coin_games_gui.play.context import PlayContext
from coin_games_gui.rules.duel import RPS, Round
from coin_games_gui.rules.score import Outcome

LAP_WINS = 3


@dataclass(frozen=True)
class PuzzlePosition:
    """`lap` is the victory lap: the rounds played after cracking it, which count for nothing and are not stored."""

    attempt: Attempt
    guesses: Guesses
    lap: tuple[Round, ...] = ()

    @property
    def rounds(self) -> tuple[Round, ...]:
        return self.attempt.rounds + self.lap

    @property
    def lap_wins(self) -> int:
        return sum(each.outcome is Outcome.WIN for each in self.lap)

    @property
    def can_throw(self) -> bool:
        return self.attempt.ending is None or (self.attempt.ending is PuzzleEnding.CRACKED and self.lap_wins < LAP_WINS)

    @property
    def coming_case(self) -> Case | None:
        """What the rule will look at in the next round. None if too few have been played, or none follows."""
        warmed_up = len(self.rounds) >= self.attempt.puzzle.machine.toolbox.warm_up
        return case_after(self.rounds, len(self.rounds)) if warmed_up and self.can_throw else None


class PuzzleModel(QObject):
    """`name` is the date of a daily machine, or the code of a shared one. A command that is not allowed returns False.

    Signals:
        moved(PuzzlePosition, PuzzlePosition): from the first position to the second.
    """

    moved = Signal(object, object)

    def __init__(self, name: str, puzzle: Puzzle, context: PlayContext) -> None:
        super().__init__()
        self.name, self.puzzle, self._context = name, puzzle, context
        self._record = MachineRecord(name, puzzle)
        self._saved = context.read_progress(self._record)
        self.position = PuzzlePosition(self._saved.attempt, self._saved.guesses)
        self._opened_on = record.today().isoformat()
        context.store.progress.outdated.connect(self._read_again)

    def throw(self, throw: str) -> bool:
        position, machine = self.position, self.puzzle.machine
        if throw not in tuple(THROWS) or not position.can_throw:
            return False
        if position.attempt.ending is None:
            return self._save([throw], {})
        # Some machines break their rule now and then. In the victory lap, none does.
        reply = machine.rule.throw(position.coming_case) if position.coming_case else machine.throw(position.rounds)
        self._move(replace(position, lap=(*position.lap, RPS.judge(throw, reply))))
        return True

    def pencil(self, guesses: Guesses) -> bool:
        marks = changed_entries(pencil_marks(self.position.guesses), pencil_marks(guesses))
        return bool(marks) and self._save([], marks)

    def call(self) -> bool:
        """Calls the pencilled rule, unless it has a gap or was called before."""
        toolbox = self.puzzle.machine.toolbox
        rule = self.position.guesses.rule(toolbox)
        if rule is None or rule in self.position.attempt.wrong_calls:
            return False
        return self._save([f"call {toolbox.number(rule)}"], {})

    def hint(self) -> bool:
        part = self.position.attempt.next_hint(self.position.guesses)
        return part is not None and self._save([f"hint {part}"], {})

    def give_up(self) -> bool:
        return self._save([GIVE_UP], {})

    def _save(self, actions: list[str], marks: Mapping[str, Any]) -> bool:
        before = self._saved
        if before.attempt.ending:
            return False
        attempt = before.attempt.after_all(actions)
        self._saved = after = SavedMachine(attempt, {**before.pencil, **marks}, before.begun_on or self._opened_on)
        self._context.save_progress(self._record, before, after)
        # If another copy of the app has played too, `_read_again` has already shown both copies' play, merged.
        if self._saved is after:
            self._move(PuzzlePosition(attempt, after.guesses))
        return True

    def _read_again(self, key: str) -> None:
        if key == self._record.key and (saved := self._context.read_progress(self._record)) != self._saved:
            self._saved = saved
            self._move(PuzzlePosition(saved.attempt, saved.guesses))

    def _move(self, position: PuzzlePosition) -> None:
        before, self.position = self.position, position
        self.moved.emit(before, position)
