"""Goes through a list of steps. Every lesson, stop and class lesson is run by it."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Signal

Kept = TypeVar("Kept")
# This is always `Slide`, which a model cannot import because it needs QtGui.
AnySlide = TypeVar("AnySlide")


class SlideRunner(QObject, Generic[Kept, AnySlide]):
    """`slide` is what the present step makes of the `notes`. A subclass says where those and the step are saved.

    Signals:
        changed(bool): `slide` is new; True if a choice led to it.
    """

    changed = Signal(bool)

    def __init__(self, steps: Sequence[Callable[[Kept], AnySlide]], notes: Kept) -> None:
        super().__init__()
        self.steps, self.notes, self._acting = steps, notes, False
        self.slide = self._build_slide()

    @property
    def step(self) -> int:
        raise NotImplementedError

    @property
    def at_last_step(self) -> bool:
        return self.step == len(self.steps) - 1

    @property
    def can_go_on(self) -> bool:
        return True

    def choose(self, action: Callable[[], object]) -> None:
        self._act(action, is_choice=True)
        self.save()

    def drag(self, action: Callable[[], object]) -> None:
        """Call `save` once the mouse is let go."""
        self._act(action, is_choice=False)

    def turn(self, steps: int) -> bool:
        """Go this many steps on, or back."""
        if not 0 <= self.step + steps < len(self.steps) or (steps > 0 and not self.can_go_on):
            return False
        self._act(lambda: self._move_to(self.step + steps), is_choice=False)
        self.save()
        return True

    def refresh(self, after_choice: bool = False) -> None:
        """Ask the step again, since something that it reads has changed."""
        if not self._acting:
            self.slide = self._build_slide()
            self.changed.emit(after_choice)

    def save(self) -> None:
        """For notes that do not save themselves."""

    def _act(self, action: Callable[[], object], is_choice: bool) -> None:
        # An action can set off refreshes of its own, which would show its result without the suspense.
        self._acting = True
        try:
            action()
        finally:
            self._acting = False
        self.refresh(is_choice)

    def _build_slide(self) -> AnySlide:
        return self.steps[self.step](self.notes)

    def _move_to(self, step: int) -> None:
        raise NotImplementedError
