"""One go through a lesson: the step reached, the player's actions, and saving after each."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Generic, Protocol, TypeVar

from PySide6.QtCore import QObject, Signal

from coin_games_gui.play.context import PlayContext
from coin_games_gui.play.lesson_progress import load_progress, save_progress
from coin_games_gui.saving.progress import MALFORMED
from coin_games_gui.slides.notes import Action, Notes


class _StepState(Protocol):
    @property
    def done(self) -> bool: ...


State = TypeVar("State", bound=_StepState)


class LessonModel(QObject, Generic[State]):
    """`slide` is what the present step makes of the notes.

    Signals:
        changed(bool): `slide` is new; True if an action of the player's led to it.
        clearing: the step's table is about to be closed.
    """

    changed = Signal(bool)
    clearing = Signal()

    def __init__(self, key: str, steps: Sequence[Callable[[Notes], State]], context: PlayContext) -> None:
        super().__init__()
        self.key, self.steps, self._context = key, steps, context
        self.progress = load_progress(context, key)
        self.notes = Notes(self.progress.seed, self.progress.notes)
        if not self.progress.begun or self.progress.step >= len(steps):
            self._forget()
        try:
            self.slide = steps[self.progress.step](self.notes)
        except MALFORMED:
            # The notes were made for other steps than these.
            self._forget()
            self.slide = steps[0](self.notes)

    @property
    def at_last_step(self) -> bool:
        return self.progress.step == len(self.steps) - 1

    def act(self, action: Action) -> None:
        action()
        self.refresh(after_action=True)
        self.save()

    def turn(self, steps: int) -> bool:
        """On from a step that is done, or back."""
        if not 0 <= self.progress.step + steps < len(self.steps) or (steps > 0 and not self.slide.done):
            return False
        self.clear_table()
        self.progress.step += steps
        self.refresh()
        self.save()
        return True

    def start_again(self) -> None:
        self._forget()
        self.turn(0)

    def refresh(self, after_action: bool = False) -> None:
        """Ask the step again, as when its table has moved on."""
        self.slide = self.steps[self.progress.step](self.notes)
        if self.at_last_step and self.slide.done and not self.progress.finished:
            self.progress.finished = True
            self.save()
        self.changed.emit(after_action)

    def save(self) -> None:
        # The last answer ends this go, however the page is then left.
        ended = self.at_last_step and self.slide.done
        save_progress(self._context, self.key, replace(self.progress, step=len(self.steps)) if ended else self.progress)

    def clear_table(self) -> None:
        """The notes are enough to lay it again."""
        if self.notes.table:
            self.clearing.emit()
            self.notes.table.close()
            self.notes.table = None

    def _forget(self) -> None:
        self.clear_table()
        seed = self._context.randomness.fresh(f"lesson/{self.key}").getrandbits(48)
        self.progress = replace(self.progress, step=0, seed=seed, notes={})
        self.notes = Notes(seed, self.progress.notes)
