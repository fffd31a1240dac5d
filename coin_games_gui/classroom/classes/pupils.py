"""A class: its pupils, and their entries in each lesson."""

import secrets
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from coin_games_gui.classroom.classes.entries import NOTHING, ClassEntry, Work, folded
from coin_games_gui.classroom.classes.names import plain_name


def new_id() -> str:
    return secrets.token_hex(8)


class Pupil(NamedTuple):
    """One who is not `listed` on the class list is kept only while they have answers.

    `other_names` are those that the teacher has said are theirs, such as a chat's nickname.
    """

    id: str
    name: str
    listed: bool = False
    other_names: tuple[str, ...] = ()

    def also_called(self, *names: str) -> "Pupil":
        unlike = (name for name in names if not plain_name(name).fits(plain_name(self.name)))
        return self._replace(other_names=tuple(dict.fromkeys((*self.other_names, *unlike))))


class SchoolClass(NamedTuple):
    """All that is stored of a class. Its `id` stays the same on another computer.

    By lesson, `lessons` holds notes such as the step reached, and `taken` a mark for all that was ever taken in.
    """

    id: str
    name: str
    is_sample: bool = False
    pupils: tuple[Pupil, ...] = ()
    entries: Mapping[str, tuple[ClassEntry, ...]] = NOTHING
    lessons: Mapping[str, Work] = NOTHING
    taken: Mapping[str, frozenset[str]] = NOTHING

    @property
    def class_list(self) -> list[str]:
        return [each.name for each in self.pupils if each.listed]

    @property
    def names(self) -> dict[str, str]:
        """By id. A second Jack is "Jack (2)", and the pupil of a nameless entry is ""."""
        times, names = Counter[str](), {"": ""}
        for pupil in self.pupils:
            times[pupil.name] += 1
            names[pupil.id] = pupil.name if times[pupil.name] == 1 else f"{pupil.name} ({times[pupil.name]})"
        return names

    def entries_in(self, lesson: str) -> tuple[ClassEntry, ...]:
        return self.entries.get(lesson, ())

    def work_in(self, lesson: str) -> list[tuple[str, Work]]:
        """Each entry's name and work."""
        names = self.names
        return [(names[each.pupil], each.work) for each in self.entries_in(lesson)]

    def missing_from(self, lesson: str) -> list[Pupil]:
        answered = {each.pupil for each in self.entries_in(lesson)}
        return [each for each in self.pupils if each.listed and each.id not in answered]

    def with_notes(self, lesson: str, notes: Work) -> "SchoolClass":
        return self._replace(lessons={**self.lessons, lesson: notes})

    def with_taken(self, lesson: str, marks: Iterable[str]) -> "SchoolClass":
        return self._replace(taken={**self.taken, lesson: frozenset(marks)})

    def with_entries(self, lesson: str, entries: Iterable[ClassEntry], pupils: Iterable[Pupil] = ()) -> "SchoolClass":
        """Replace all of the lesson's entries. `pupils` must hold any of their pupils whom the class lacks."""
        changed = self._replace(entries={**self.entries, lesson: tuple(entries)})
        return changed.with_pupils(self.pupils, pupils)

    def with_pupils(self, pupils: Iterable[Pupil], spare: Iterable[Pupil] = ()) -> "SchoolClass":
        """Of the `spare` pupils, only those who have answers and are not among `pupils` are added, unlisted."""
        answered = {each.pupil for entries in self.entries.values() for each in entries}
        by_id = {each.id: each for each in pupils}
        by_id |= {each.id: each._replace(listed=False) for each in spare if each.id not in by_id}
        return self._replace(pupils=tuple(each for each in by_id.values() if each.listed or each.id in answered))

    def merged(self, kept: str, gone: str) -> "SchoolClass":
        """Make two pupils one, given their ids. Where both have answered, the later answer counts."""

        def moved(entries: tuple[ClassEntry, ...]) -> tuple[ClassEntry, ...]:
            if all(each.pupil != gone for each in entries):
                return entries
            return folded((each._replace(pupil=kept) if each.pupil == gone else each for each in entries), kept)

        names = [name for each in self.pupils if each.id == gone for name in (each.name, *each.other_names)]
        pupils = (each.also_called(*names) if each.id == kept else each for each in self.pupils if each.id != gone)
        return self._replace(pupils=tuple(pupils), entries={key: moved(each) for key, each in self.entries.items()})
