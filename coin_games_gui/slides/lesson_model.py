"""One player's try at a lesson, saved with their progress after every choice."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from typing import Any, Protocol, TypeVar

from PySide6.QtCore import Signal

from coin_games_gui.play.context import PlayContext
from coin_games_gui.saving.path_records import LessonProgress, LessonRecord
from coin_games_gui.saving.record import MALFORMED
from coin_games_gui.slides.notes import Notes
from coin_games_gui.slides.runner import SlideRunner


class _SlideFacts(Protocol):
    @property
    def done(self) -> bool: ...

    @property
    def picture(self) -> Any: ...


LessonSlide = TypeVar("LessonSlide", bound=_SlideFacts)


class LessonModel(SlideRunner[Notes, LessonSlide]):
    """It carries on from what is saved under `key`.

    Signals:
        table_closing: the game on the step's table is about to be closed.
    """

    table_closing = Signal()

    def __init__(self, key: str, steps: Sequence[Callable[[Notes], LessonSlide]], context: PlayContext) -> None:
        self.key, self._context, self._record = key, context, LessonRecord(key)
        self._saved = saved = context.read_progress(self._record)
        notes = Notes(saved.seed, deepcopy(dict(saved.notes)))
        self._step = saved.step
        if not (saved.begun and saved.step < len(steps) and self._notes_fit(steps, notes)):
            self._step, notes = 0, self._fresh_notes()
        super().__init__(steps, notes)

    @property
    def step(self) -> int:
        return self._step

    @property
    def can_go_on(self) -> bool:
        return self.slide.done

    @property
    def begun(self) -> bool:
        return bool(self._step or self.notes.values)

    @property
    def ended(self) -> bool:
        return self.at_last_step and self.slide.done

    def start_again(self) -> None:
        self.close_table()
        self._step, self.notes = 0, self._fresh_notes()
        self.turn(0)

    def refresh(self, after_choice: bool = False) -> None:
        super().refresh(after_choice)
        # A game on the table can end the last step by itself, with no choice after it that would save.
        if self.ended and self._saved.step < len(self.steps):
            self.save()

    def save(self) -> None:
        # A try that has ended is saved as past its last step, so that the next visit begins a new one.
        step, finished = len(self.steps) if self.ended else self._step, self.ended or self._saved.finished
        before = self._saved
        self._saved = LessonProgress(step, self.notes.seed, deepcopy(self.notes.values), finished, before.offered)
        if self._saved != before:
            self._context.save_progress(self._record, before, self._saved)

    def close_table(self) -> None:
        """Nothing is lost: the step replays the game from its notes when it is next shown."""
        if self.notes.table:
            self.table_closing.emit()
            self.notes.close_table()

    def _move_to(self, step: int) -> None:
        self.close_table()
        self._step = step

    def _notes_fit(self, steps: Sequence[Callable[[Notes], LessonSlide]], notes: Notes) -> bool:
        """False if they are damaged, or were made by a version of the lesson with other steps."""
        try:
            steps[self._step](notes)
        except MALFORMED:
            notes.close_table()
            return False
        return True

    def _fresh_notes(self) -> Notes:
        return Notes(self._context.randomness.fresh(f"lesson/{self.key}").getrandbits(48), {})
