"""What one pupil has answered in one lesson, with when and how each answer came."""

from collections.abc import Collection, Iterable, Mapping
from enum import StrEnum
from types import MappingProxyType
from typing import Any, NamedTuple

# Anything that JSON can hold, by name. Each lesson gives it its meaning.
Work = Mapping[str, Any]
NOTHING: Work = MappingProxyType({})
# The one lesson in which a pupil can have several entries, such as a real sequence and a fake one.
SEQUENCES_LESSON = "fake-or-real"
TOSSES_KEY, TRUTH_KEY = "tosses", "truth"
REAL, FAKE = "real", "fake"
# Keys that are parts or forms of one answer, so that a new answer replaces them together.
_ROUNDS = {"longest_run": "switches", **dict.fromkeys(("group", "choices", "free_score", "coin_score"), "score")}


class Origin(StrEnum):
    TYPED = "typed"
    HAND_IN = "hand-in"
    TABLE = "table"
    SIMULATED = "simulated"
    UNKNOWN = "unknown"


class Stamp(NamedTuple):
    """`time` is in seconds since 1970. Answers from class files of formats 1 and 2 have the defaults."""

    time: int = 0
    origin: Origin = Origin.UNKNOWN


def truth_of(work: Work) -> bool | None:
    return {REAL: True, FAKE: False}.get(work.get(TRUTH_KEY, ""))


def as_truth(real: bool | None) -> dict[str, str]:
    """The part of a sheet's work that says whether it is real. Empty if nobody has said."""
    return {} if real is None else {TRUTH_KEY: REAL if real else FAKE}


def by_round(work: Work) -> dict[str, dict[str, Any]]:
    """The work, split into the answers that a class gives in one round of call-outs."""
    rounds: dict[str, dict[str, Any]] = {}
    for key, value in work.items():
        rounds.setdefault(_ROUNDS.get(key, key), {})[key] = value
    return rounds


class ClassEntry(NamedTuple):
    """`pupil` is an id, or empty if no name was given. `stamps` are by round. `progress` is that of the vote on it."""

    pupil: str
    work: Work
    stamps: Mapping[str, Stamp] = NOTHING
    progress: Work = NOTHING

    @property
    def latest(self) -> Stamp:
        return max(self.stamps.values(), default=Stamp())

    def holds(self, work: Work) -> bool:
        return work.items() <= self.work.items()

    def differing_rounds(self, work: Work) -> list[str]:
        own = by_round(self.work)
        return [name for name, answer in by_round(work).items() if own.get(name, answer) != answer]

    def updated_by(self, other: "ClassEntry", overrules: bool = False) -> "ClassEntry":
        """In each round the later answer counts, unless `other` `overrules` this one whatever the clocks say."""
        rounds, stamps = by_round(self.work), dict(self.stamps)
        for name, answer in by_round(other.work).items():
            stamp = other.stamps.get(name, Stamp())
            is_later = stamp.time >= stamps.get(name, Stamp()).time
            if name not in rounds or (answer != rounds[name] if overrules else is_later):
                rounds[name], stamps[name] = answer, stamp
        work = {key: value for answer in rounds.values() for key, value in answer.items()}
        voted_on = (each for each in (self, other) if each.progress and each.work[TOSSES_KEY] == work[TOSSES_KEY])
        return ClassEntry(self.pupil, work, stamps, next((each.progress for each in voted_on), NOTHING))

    def without(self, keys: Collection[str]) -> "ClassEntry":
        work = {key: value for key, value in self.work.items() if key not in keys}
        return self._replace(
            work=work, stamps={name: each for name, each in self.stamps.items() if name in by_round(work)}
        )

    def could_be(self, work: Work) -> bool:
        """Whether this work could be about the same sheet. A pupil's real and fake tosses are two sheets."""
        differing = self.differing_rounds(work)
        repeats_an_answer = any(key != TRUTH_KEY and key in self.work for key in work)
        return TRUTH_KEY not in differing or (differing == [TRUTH_KEY] and repeats_an_answer)


def new_entry(pupil: str, work: Work, stamp: Stamp) -> ClassEntry:
    return ClassEntry(pupil, work, dict.fromkeys(by_round(work), stamp))


def folded(entries: Iterable[ClassEntry], pupil: str) -> tuple[ClassEntry, ...]:
    """With this pupil's entries joined where they are about the same sheet. Different tosses are never joined."""
    kept: list[ClassEntry] = []
    for entry in entries:
        own = (at for at, each in enumerate(kept) if each.pupil == pupil and each.could_be(entry.work))
        same = (at for at in own if TOSSES_KEY not in kept[at].differing_rounds(entry.work))
        if entry.pupil == pupil and (place := next(same, None)) is not None:
            kept[place] = kept[place].updated_by(entry)
        else:
            kept.append(entry)
    return tuple(kept)
