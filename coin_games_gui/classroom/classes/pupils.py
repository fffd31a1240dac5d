"""A class: one list of pupils, with their results in each lesson."""

import unicodedata
from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

# Anything that JSON can hold, by name. Each lesson gives it its meaning.
Work = Mapping[str, Any]
_NONE: Mapping[str, Work] = MappingProxyType({})


def name_key(name: str) -> str:
    """A key for comparing names, which ignores case and spacing."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


class Pupil(NamedTuple):
    """`results` are by lesson. An answer given without a name is stored as a pupil whose name is empty.

    A `listed` pupil is on the teacher's class list, and is kept even with no results.
    """

    name: str
    results: Mapping[str, Work] = _NONE
    listed: bool = False

    def with_work(self, lesson: str, work: Work) -> "Pupil":
        results = {**self.results, lesson: work}
        return self._replace(results={key: each for key, each in results.items() if each})


class SchoolClass(NamedTuple):
    """All that is stored of a class. `lessons` holds each lesson's notes, such as the step reached."""

    name: str
    pupils: tuple[Pupil, ...] = ()
    is_sample: bool = False
    lessons: Mapping[str, Work] = _NONE

    @property
    def class_list(self) -> list[str]:
        return [each.name for each in self.pupils if each.listed]

    def missing_from(self, lesson: str) -> list[str]:
        return [each.name for each in self.pupils if each.listed and lesson not in each.results]

    def with_list(self, names: Iterable[str]) -> "SchoolClass":
        """Whoever is no longer listed keeps their results."""
        others, listed = [each._replace(listed=False) for each in self.pupils], []
        for name in names:
            place = next((at for at, each in enumerate(others) if name_key(each.name) == name_key(name)), None)
            listed.append(Pupil(name, _NONE if place is None else others.pop(place).results, listed=True))
        return self._replace(pupils=(*listed, *(each for each in others if each.results)))

    def with_notes(self, lesson: str, notes: Work) -> "SchoolClass":
        return self._replace(lessons={**self.lessons, lesson: notes})

    def work_in(self, lesson: str) -> list[tuple[str, Work]]:
        """The name and the work of each pupil who has any in this lesson."""
        return [(each.name, each.results[lesson]) for each in self.pupils if lesson in each.results]

    def with_work(self, lesson: str, work: Iterable[tuple[str, Work]]) -> "SchoolClass":
        """Replace all of the lesson's work. A name that comes twice is two pupils."""
        pupils = [each.with_work(lesson, {}) for each in self.pupils]
        free: dict[str, list[int]] = {}
        for place, pupil in enumerate(pupils):
            # A nameless pupil with results in another lesson may be somebody else, so is never matched.
            if pupil.name.strip() or not pupil.results:
                free.setdefault(name_key(pupil.name), []).append(place)
        for name, done in work:
            if places := free.get(name_key(name)):
                known = pupils[places[0]]
                # Keep the earlier spelling if the class list or another lesson uses it.
                spelt = known.name if known.results or known.listed else name
                pupils[places.pop(0)] = known._replace(name=spelt).with_work(lesson, done)
            else:
                pupils.append(Pupil(name).with_work(lesson, done))
        return self._replace(pupils=tuple(each for each in pupils if each.results or each.listed))
