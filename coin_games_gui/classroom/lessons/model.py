"""A lesson under way with the open class: the step reached, the pupils' answers, and what the teacher has done."""

from collections.abc import Callable, Collection, Iterable, Sequence
from random import Random
from typing import Any

from coin_games_gui.classroom.classes.edits import Edit, EditKind
from coin_games_gui.classroom.classes.model import OpenClass
from coin_games_gui.classroom.classes.pupils import Work, name_key
from coin_games_gui.classroom.reading.entries import MOST_PUPILS
from coin_games_gui.slides.asks import Ask, NumberAsk, is_answer
from coin_games_gui.slides.runner import AnySlide, SlideRunner


class LessonRun:
    """Everything is kept in the class, so a lesson that is left carries on where it was, on any day."""

    def __init__(self, lesson: str, room: OpenClass) -> None:
        self.lesson, self.room = lesson, room

    @property
    def work(self) -> list[tuple[str, Work]]:
        return self.room.content.work_in(self.lesson)

    def answers(self, ask: Ask) -> list[tuple[str, Any]]:
        """The name and the answer of each pupil who has a valid one."""
        return [(name, done[ask.key]) for name, done in self.work if is_answer(ask, done.get(ask.key))]

    def numbers(self, ask: NumberAsk) -> list[int]:
        return [value for _, value in self.answers(ask)]

    def take(self, handed_in: Iterable[tuple[str, Work]]) -> bool:
        """A named pupil's answer replaces their earlier one. False, and no change, if the class would be too large."""
        work, arrivals = self.work, list(handed_in)
        for name, done in arrivals:
            same = (at for at, (known, _) in enumerate(work) if name and name_key(known) == name_key(name))
            if (place := next(same, None)) is None:
                work.append((name, done))
            else:
                # A pupil's answers stay in the order in which they were last given.
                earlier = {key: value for key, value in work[place][1].items() if key not in done}
                work[place] = work[place][0], {**earlier, **done}
        if fits := len(work) <= MOST_PUPILS:
            self._set_work(work, EditKind.ADD_ANSWERS, len(arrivals))
        return fits

    def withdraw(self, calls: Sequence[tuple[str, Work]]) -> bool:
        """Remove the latest answer that matches each call. False, and no change, if any call matches none.

        A call with no name removes a named pupil's answer only if nobody else gave the same.
        """
        work = self.work
        for name, called in calls:
            alike = [at for at, (_, done) in enumerate(work) if called.items() <= done.items()]
            own = [at for at in alike if name_key(work[at][0]) == name_key(name)]
            if not own and (name or len(alike) != 1):
                return False
            known, done = work[place := (own or alike)[-1]]
            work[place] = known, {key: value for key, value in done.items() if key not in called}
        self._set_work(work, EditKind.REMOVE_ANSWERS, len(calls))
        return True

    def remove(self, places: Collection[int]) -> None:
        kept = [each for place, each in enumerate(self.work) if place not in places]
        self._set_work(kept, EditKind.REMOVE_ANSWERS, len(places))

    def clear(self) -> None:
        cleared = self.room.content.with_work(self.lesson, ()).with_notes(self.lesson, {})
        self.room.change(cleared, Edit(self.lesson, EditKind.RESTART))

    def kept(self, name: str, otherwise: Any) -> Any:
        """A value saved by `keep`, or `otherwise` if it is missing or of a different type."""
        kept = self.room.content.lessons.get(self.lesson, {}).get(name)
        return kept if type(kept) is type(otherwise) else otherwise

    def keep(self, **notes: Any) -> None:
        """Save notes. Each change of `step` is one undo step; other changes in a row merge into one."""
        content, turns = self.room.content, "step" in notes
        kept = content.with_notes(self.lesson, {**content.lessons.get(self.lesson, {}), **notes})
        step = notes.get("step", self.kept("step", 0)) + 1
        edit = Edit(self.lesson, EditKind.TURN if turns else EditKind.ACT_ON_STEP, step)
        self.room.change(kept, edit, continued=not turns)

    def keeper(self, **notes: Any) -> Callable[[], None]:
        return lambda: self.keep(**notes)

    def chance(self, purpose: str) -> Random:
        """A generator with a fixed seed for each class, lesson and purpose, so a redrawn step shows the same data."""
        return Random(f"{self.room.stored.path.stem}/{self.lesson}/{purpose}")

    def _set_work(self, work: list[tuple[str, Work]], kind: EditKind, count: int) -> None:
        self.room.change(self.room.content.with_work(self.lesson, work), Edit(self.lesson, kind, count))


class ClassRunner(SlideRunner[LessonRun, AnySlide]):
    """The step is one of the class's notes, so Undo and another copy of the app can change it too."""

    def __init__(self, steps: Sequence[Callable[[LessonRun], AnySlide]], run: LessonRun) -> None:
        super().__init__(steps, run)
        run.room.changed.connect(self.refresh)

    @property
    def step(self) -> int:
        return max(0, min(int(self.notes.kept("step", 0)), len(self.steps) - 1))

    def _move_to(self, step: int) -> None:
        self.notes.keep(step=step)
