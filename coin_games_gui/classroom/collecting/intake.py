"""Gives arriving answers to the right pupils, once each, and asks the teacher where that is unclear."""

import hashlib
import json
import time
from collections import Counter
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from coin_games_gui.classroom.classes.entries import (
    SEQUENCES_LESSON,
    TOSSES_KEY,
    TRUTH_KEY,
    ClassEntry,
    Origin,
    Stamp,
    Work,
    by_round,
    new_entry,
)
from coin_games_gui.classroom.classes.names import PlainName, one_of_pair, plain_name
from coin_games_gui.classroom.classes.pupils import Pupil, SchoolClass, new_id
from coin_games_gui.classroom.reading.entries import MOST_PUPILS, MOST_SEQUENCES, MOST_TOSSES


class Arrival(NamedTuple):
    """`mark` is the same whenever the same thing arrives. What the teacher types has none."""

    name: str
    work: Work
    stamp: Stamp
    mark: str = ""


class Fate(Enum):
    ADDED = auto()
    REPLACES = auto()
    OUTDATED = auto()
    ALREADY_IN = auto()
    CHANGED_SINCE = auto()
    LEFT_OUT = auto()


def mark_of(*facts: object) -> str:
    return hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:16]


def stamp_now(origin: Origin) -> Stamp:
    return Stamp(int(time.time()), origin)


def arriving_now(rows: Iterable[tuple[str, Work]], origin: Origin) -> list[Arrival]:
    """Equal rows of one table are numbered, so that both count, and neither counts again."""
    stamp, times, arrivals = stamp_now(origin), Counter[str](), []
    for name, work in rows:
        times[row := mark_of(name, work)] += 1
        arrivals.append(Arrival(name, work, stamp, f"{row}-{times[row]}" if origin is Origin.TABLE else ""))
    return arrivals


class Intake:
    """Works on a copy of the class, which `result` gives. While any arrivals are `unclear`, the first is the question.

    With `again`, it also takes what was taken before and has since been removed.
    """

    def __init__(self, content: SchoolClass, lesson: str, arrivals: Sequence[Arrival], again: bool = False) -> None:
        self._content, self._lesson, self._shown_as = content, lesson, content.names
        self._entries = list(content.entries_in(lesson))
        self._marks = set(() if again else content.taken.get(lesson, ()))
        self._pupils: dict[str, Pupil] = {}
        self._spellings: dict[str, list[PlainName]] = {}
        self._places: dict[str, list[int]] = {}
        # The entries that a row of this table or line has gone to. Another row of it is another sheet.
        self._claimed: set[int] = set()
        self.fates: list[tuple[Arrival, str, Fate]] = []
        for pupil in content.pupils:
            self._note(pupil)
        for place, entry in enumerate(self._entries):
            self._places.setdefault(entry.pupil, []).append(place)
        self.unclear = sorted(arrivals, key=lambda each: each.stamp.time)
        # Twice, since a later arrival can show whose an earlier one is.
        for _ in range(2):
            self.unclear = [each for each in self.unclear if not self._settle(each)]

    @property
    def result(self) -> SchoolClass:
        content = self._content.with_entries(self._lesson, self._entries).with_pupils(self._pupils.values())
        return content.with_taken(self._lesson, self._marks.union(content.taken.get(self._lesson, ())))

    @property
    def is_too_much(self) -> bool:
        work = [each.work for each in self._entries] + [each.work for each in self.unclear]
        sequences = [len(each[TOSSES_KEY]) for each in work if TOSSES_KEY in each]
        rounds = Counter(name for each in work if TOSSES_KEY not in each for name in by_round(each))
        too_many_pupils = max(rounds.values(), default=0) > MOST_PUPILS
        return too_many_pupils or len(sequences) > MOST_SEQUENCES or sum(sequences) > MOST_TOSSES

    def count(self, *fates: Fate) -> int:
        return sum(fate in fates for _, _, fate in self.fates)

    def offered(self, arrival: Arrival) -> list[Pupil]:
        """The likeliest first. Namesakes keep their order, so that a key means the same pupil each time."""
        fitting = self._fitting(arrival.name)
        if self._is_resent(arrival, fitting):
            fitting.sort(key=lambda each: self.fate_with(each.id, arrival) is not Fate.ALREADY_IN)
        if likely := list(dict.fromkeys([*fitting, *self._alike(arrival)])):
            return likely
        # Short forms such as Tom and Mo share little but the first letter.
        initial, missing = plain_name(arrival.name).words[0][:1], self.result.missing_from(self._lesson)
        return [each for each in missing if plain_name(each.name).words[0][:1] == initial]

    def has_entry(self, pupil: str) -> bool:
        return pupil in self._places

    def fate_with(self, pupil: str, arrival: Arrival) -> Fate:
        """What would become of the arrival if it were this pupil's."""
        if (place := self._place_of(pupil, arrival)) is None:
            return Fate.ADDED
        before, after = self._entries[place], self._updated(place, arrival)
        if after.work == before.work:
            return Fate.ALREADY_IN if before.holds(arrival.work) else Fate.OUTDATED
        return Fate.ADDED if after.holds(before.work) else Fate.REPLACES

    def give_to(self, pupil: str, as_another_sheet: bool = False) -> None:
        """Answer the question. A name that fits nobody is remembered as this pupil's."""
        arrival, known = self.unclear.pop(0), self._pupils[pupil]
        if as_another_sheet:
            self._claimed.update(self._places.get(pupil, ()))
        if not self._fitting(arrival.name):
            self._note(known.also_called(arrival.name))
        elif not known.listed and _says_more(arrival, known):
            self._note(known._replace(name=arrival.name))
        self._take(arrival, pupil)
        self._settle_next()

    def give_to_newcomer(self) -> None:
        self._take_as_new(self.unclear.pop(0))
        self._settle_next()

    def give_rest_to_newcomers(self) -> None:
        while self.unclear:
            self.give_to_newcomer()

    def leave_out(self) -> None:
        self._record(self.unclear.pop(0), "", Fate.LEFT_OUT)
        self._settle_next()

    def _settle_next(self) -> None:
        while self.unclear and self._settle(self.unclear[0]):
            del self.unclear[0]

    def _settle(self, arrival: Arrival) -> bool:
        """False if the teacher has to be asked."""
        if arrival.mark in self._marks:
            senders = {each.id for each in self._fitting(arrival.name)} if arrival.name else self._places.keys()
            own = (self._entries[place] for sender in senders for place in self._places.get(sender, ()))
            is_in = any(each.holds(arrival.work) for each in own)
            self._record(arrival, "", Fate.ALREADY_IN if is_in else Fate.CHANGED_SINCE)
        elif not arrival.name:
            self._take(arrival, "")
        elif not (fitting := self._fitting(arrival.name)):
            if any(each.listed for each in self._pupils.values()) or self._alike(arrival):
                return False
            self._take_as_new(arrival)
        elif pupil := self._holder_of(arrival, fitting) or self._surely_from(arrival, fitting):
            self._take(arrival, pupil.id)
        else:
            return False
        return True

    def _holder_of(self, arrival: Arrival, fitting: list[Pupil]) -> Pupil | None:
        """The pupil who has these very answers already, unless a namesake may just have the same."""
        fates = [self.fate_with(each.id, arrival) for each in fitting]
        if Fate.ALREADY_IN not in fates:
            return None
        holder = fitting[fates.index(Fate.ALREADY_IN)]
        if TOSSES_KEY in arrival.work:
            return None if _says_more(arrival, holder) and not holder.listed else holder
        may_be_new = not holder.listed and (not arrival.mark or _says_more(arrival, holder))
        return None if may_be_new or Fate.ADDED in fates or self._is_claimed(holder) else holder

    def _is_resent(self, arrival: Arrival, fitting: list[Pupil]) -> bool:
        """As when "Ana" sends the same answers again as "Ana B"."""
        vaguer = (each for each in fitting if not each.listed and _says_more(arrival, each))
        return any(self.fate_with(each.id, arrival) is Fate.ALREADY_IN for each in vaguer)

    def _surely_from(self, arrival: Arrival, fitting: list[Pupil]) -> Pupil | None:
        pupil = self._only_one_meant(arrival, fitting)
        if pupil is None or self._is_resent(arrival, fitting):
            return None
        if self._repeats_a_round(pupil, arrival):
            return pupil if len(fitting) == 1 and self._is_surely_a_correction(arrival, pupil) else None
        is_bare = not pupil.listed and len(plain_name(arrival.name).words) == 1
        return None if is_bare and self._may_be_a_namesakes_sheet(arrival, pupil) else pupil

    def _may_be_a_namesakes_sheet(self, arrival: Arrival, pupil: Pupil) -> bool:
        """A table often gives one pupil several sheets, but seldom a second of the same kind."""
        own = [self._entries[place].work.get(TRUTH_KEY) for place in self._places.get(pupil.id, ())]
        if arrival.stamp.origin is Origin.TABLE:
            return TRUTH_KEY in arrival.work and own == [arrival.work[TRUTH_KEY]]
        return self._lesson == SEQUENCES_LESSON and bool(own)

    def _only_one_meant(self, arrival: Arrival, fitting: list[Pupil]) -> Pupil | None:
        name = plain_name(one_of_pair(arrival.name))
        exact = [each for each in fitting if any(map(name.is_same_as, self._spellings[each.id]))]
        if len(exact) == 1 and (exact[0].listed or len(name.words) > 1):
            return exact[0]
        # Without a class list, "Ana B" may be the known "Ana" or another.
        return fitting[0] if len(fitting) == 1 and (fitting[0].listed or not _says_more(arrival, fitting[0])) else None

    def _repeats_a_round(self, pupil: Pupil, arrival: Arrival) -> bool:
        if (place := self._place_of(pupil.id, arrival)) is None:
            return False
        return self._entries[place].holds(arrival.work) or bool(self._entries[place].differing_rounds(arrival.work))

    def _is_surely_a_correction(self, arrival: Arrival, pupil: Pupil) -> bool:
        """Only a class list can show that there is no namesake, and only a time which hand-in is the later."""
        if not pupil.listed or _says_more(arrival, pupil) or self._is_claimed(pupil):
            return False
        if any(each != pupil and self.fate_with(each.id, arrival) is Fate.ADDED for each in self._alike(arrival)):
            return False
        if arrival.stamp.origin is not Origin.HAND_IN:
            # The teacher's second sheet for a pupil may be a further one.
            return TOSSES_KEY not in arrival.work and not arrival.mark
        own = (self._entries[place] for place in self._places[pupil.id])
        return all(name in each.stamps for each in own for name in each.differing_rounds(arrival.work))

    def _is_claimed(self, pupil: Pupil) -> bool:
        return not self._claimed.isdisjoint(self._places.get(pupil.id, ()))

    def _fitting(self, name: str) -> list[Pupil]:
        given = plain_name(one_of_pair(name))
        return [self._pupils[key] for key, names in self._spellings.items() if any(map(given.fits, names))]

    def _alike(self, arrival: Arrival) -> list[Pupil]:
        name, pupils = plain_name(arrival.name), map(self._pupils.__getitem__, self._spellings)
        # Without a class list, a name that is like that of somebody who has answered is just another name.
        known = (each for each in pupils if each.listed or not self.has_entry(each.id))
        likeness = {each: name.likeness_to(plain_name(each.name)) for each in known}
        return sorted(filter(likeness.get, likeness), key=likeness.__getitem__, reverse=True)

    def _place_of(self, pupil: str, arrival: Arrival) -> int | None:
        """The entry that the arrival would update if it were this pupil's."""
        places, tosses = self._places.get(pupil, []), arrival.work.get(TOSSES_KEY)
        if self._lesson == SEQUENCES_LESSON:
            places = [at for at in places if at not in self._claimed]
            same = [at for at in places if tosses and self._entries[at].work.get(TOSSES_KEY) == tosses]
            if same or not pupil:
                return next(iter(same), None)
            places = [at for at in places if self._entries[at].could_be(arrival.work)]
        return places[0] if pupil and places else None

    def _take_as_new(self, arrival: Arrival) -> None:
        self._note(pupil := Pupil(new_id(), arrival.name))
        self._take(arrival, pupil.id)

    def _updated(self, place: int, arrival: Arrival) -> ClassEntry:
        overrules = arrival.stamp.origin is not Origin.HAND_IN
        return self._entries[place].updated_by(new_entry("", arrival.work, arrival.stamp), overrules)

    def _take(self, arrival: Arrival, pupil: str) -> None:
        self._record(arrival, pupil, self.fate_with(pupil, arrival))
        if (place := self._place_of(pupil, arrival)) is None:
            self._places.setdefault(pupil, []).append(place := len(self._entries))
            self._entries.append(new_entry(pupil, arrival.work, arrival.stamp))
        else:
            self._entries[place] = self._updated(place, arrival)
        if arrival.stamp.origin is not Origin.HAND_IN:
            self._claimed.add(place)

    def _record(self, arrival: Arrival, pupil: str, fate: Fate) -> None:
        self._marks |= {arrival.mark} - {""}
        self.fates.append((arrival, pupil, fate))

    def _note(self, pupil: Pupil) -> None:
        self._pupils[pupil.id] = pupil
        names = {pupil.name, self._shown_as.get(pupil.id, pupil.name), *pupil.other_names}
        self._spellings[pupil.id] = [plain_name(one_of_pair(each)) for each in names]


def _says_more(arrival: Arrival, pupil: Pupil) -> bool:
    return plain_name(one_of_pair(arrival.name)).says_more_than(plain_name(one_of_pair(pupil.name)))
