"""A lesson under way with the open class: the step reached, the pupils' answers, and what the teacher has done."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from random import Random
from typing import Any

from coin_games_gui.classroom.classes.edits import Edit, EditKind
from coin_games_gui.classroom.classes.entries import (
    NOTHING,
    SEQUENCES_LESSON,
    TOSSES_KEY,
    TRUTH_KEY,
    ClassEntry,
    Origin,
    Work,
    by_round,
    folded,
)
from coin_games_gui.classroom.classes.model import OpenClass
from coin_games_gui.classroom.classes.names import plain_name
from coin_games_gui.classroom.collecting.intake import Fate, Intake, arriving_now
from coin_games_gui.slides.asks import NumberAsk, is_answer
from coin_games_gui.slides.runner import AnySlide, SlideRunner


def numbers_in(entries: Iterable[ClassEntry], ask: NumberAsk) -> list[int]:
    return [each.work[ask.key] for each in entries if is_answer(ask, each.work.get(ask.key))]


class LessonRun:
    """Everything is kept in the class, so a lesson that is left carries on where it was, on any day."""

    def __init__(self, lesson: str, room: OpenClass) -> None:
        self.lesson, self.room = lesson, room

    @property
    def entries(self) -> tuple[ClassEntry, ...]:
        return self.room.content.entries_in(self.lesson)

    @property
    def work(self) -> list[tuple[str, Work]]:
        return self.room.content.work_in(self.lesson)

    @property
    def head_count(self) -> int:
        """How many have answered. Without names, each round of call-outs adds an entry for the same pupils."""
        if self.lesson == SEQUENCES_LESSON:
            return len({each.pupil or place for place, each in enumerate(self.entries)})
        rounds = Counter(name for each in self.entries for name in by_round(each.work))
        return max([len({each.pupil for each in self.entries} - {""}), *rounds.values()])

    def numbers(self, ask: NumberAsk) -> list[int]:
        return numbers_in(self.entries, ask)

    def intake(self, rows: Iterable[tuple[str, Work]], origin: Origin = Origin.TYPED) -> Intake:
        return Intake(self.room.content, self.lesson, arriving_now(rows, origin))

    def accept(self, intake: Intake) -> None:
        """Its questions must have been answered."""
        if (result := intake.result) != self.room.content:
            count = intake.count(Fate.ADDED, Fate.REPLACES)
            self.room.change(result, Edit(self.lesson, EditKind.ADD_ANSWERS, count))

    def withdraw(self, calls: Sequence[tuple[str, Work]]) -> bool:
        """Remove the latest answer that matches each call. False, and no change, if any call matches none.

        A call with no name removes a named pupil's answer only if nobody else gave the same.
        """
        entries, names = list(self.entries), self.room.content.names
        for name, called in calls:
            alike = [at for at, each in enumerate(entries) if each.holds(called)]
            own = [at for at in alike if plain_name(names[entries[at].pupil]).fits(plain_name(name))]
            if not own and (name or len(alike) != 1):
                return False
            place = (own or alike)[-1]
            # The truth that came with the counts belongs to a whole sequence too.
            is_shared = TOSSES_KEY in entries[place].work
            entries[place] = entries[place].without(called.keys() - {TRUTH_KEY} if is_shared else called)
        self.set_entries((each for each in entries if each.work), EditKind.REMOVE_ANSWERS, len(calls))
        return True

    def remove(self, places: Collection[int]) -> None:
        kept = (each for place, each in enumerate(self.entries) if place not in places)
        self.set_entries(kept, EditKind.REMOVE_ANSWERS, len(places))

    def give(self, place: int, pupil: str) -> None:
        """Move an entry to this pupil. If they have a different answer, the two are swapped, so that none is lost.

        The last owner loses their other names, since one of them may have misled.
        """
        content, entries = self.room.content, list(self.entries)
        owner, work = entries[place].pupil, entries[place].work
        for at, each in enumerate(entries):
            if each.pupil == pupil and each.could_be(work) and each.differing_rounds(work):
                entries[at] = each._replace(pupil=owner)
                break
        entries[place] = entries[place]._replace(pupil=pupil)
        pupils = (each._replace(other_names=()) if each.id == owner else each for each in content.pupils)
        moved = content.with_pupils(pupils).with_entries(self.lesson, folded(entries, pupil))
        self.room.change(moved, Edit(self.lesson, EditKind.MOVE_ANSWERS))

    def replace(self, place: int, entry: ClassEntry, kind: EditKind) -> None:
        self.set_entries((*self.entries[:place], entry, *self.entries[place + 1 :]), kind)

    def set_entries(self, entries: Iterable[ClassEntry], kind: EditKind, count: int = 0) -> None:
        self.room.change(self.room.content.with_entries(self.lesson, entries), Edit(self.lesson, kind, count))

    def restart(self, keeping_answers: bool) -> None:
        content = self.room.content.with_notes(self.lesson, {})
        if keeping_answers:
            content = content.with_entries(self.lesson, (each._replace(progress=NOTHING) for each in self.entries))
        else:
            content = content.with_entries(self.lesson, ()).with_taken(self.lesson, ())
        self.room.change(content, Edit(self.lesson, EditKind.RESTART))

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
        return Random(f"{self.room.content.id}/{self.lesson}/{purpose}")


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
