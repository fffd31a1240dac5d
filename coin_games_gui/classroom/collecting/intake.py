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
    Entry,
    Origin,
    Stamp,
    Work,
    by_round,
    new_entry,
)
from coin_games_gui.classroom.classes.names import PlainName, first_of_pair, plain_name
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
        self._content, self._lesson = content, lesson
        self._entries = list(content.entries_in(lesson))
        self._marks = set(() if again else content.taken.get(lesson, ()))
        self._pupils: dict[str, Pupil] = {}
        self._spellings: dict[str, list[PlainName]] = {}
        self._places: dict[str, list[int]] = {}
        self._merges: list[tuple[str, str]] = []
        # The entries that a row of this table or line has gone to. Another row of it is another sheet.
        self._claimed: set[int] = set()
        self.fates: list[tuple[Arrival, str, Fate]] = []
        for pupil in content.pupils:
            self._note(pupil)
        for place, entry in enumerate(self._entries):
            self._places.setdefault(entry.pupil, []).append(place)
        self.unclear = [each for each in sorted(arrivals, key=lambda each: each.stamp.time) if not self._settle(each)]

    @property
    def result(self) -> SchoolClass:
        content = self._content.with_entries(self._lesson, self._entries).with_pupils(self._pupils.values())
        for kept, gone in self._merges:
            content = content.merged(kept, gone)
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
        """The likely pupils, first those who have yet to answer."""
        fitting = self._fitting(arrival.name) or self._alike(arrival)
        return sorted(fitting, key=lambda pupil: self.has_answered(pupil, arrival))

    def has_answered(self, pupil: Pupil, arrival: Arrival) -> bool:
        place = self._place_of(pupil.id, arrival)
        return place is not None and not by_round(self._entries[place].work).keys().isdisjoint(by_round(arrival.work))

    def give_to(self, pupil: str) -> None:
        """Answer the question. A name that fits nobody is remembered as this pupil's."""
        arrival, known = self.unclear.pop(0), self._pupils[pupil]
        if not self._fitting(arrival.name):
            self._note(known.also_called(arrival.name))
        elif not known.listed and plain_name(arrival.name).says_more_than(plain_name(known.name)):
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
            is_in = any(each.holds(arrival.work) for each in self._entries)
            self._record(arrival, "", Fate.ALREADY_IN if is_in else Fate.CHANGED_SINCE)
        elif not arrival.name:
            self._take(arrival, "")
        elif not (fitting := self._fitting(arrival.name)):
            if any(each.listed for each in self._pupils.values()) or self._alike(arrival):
                return False
            self._take_as_new(arrival)
        elif pupil := self._resent_by(arrival, fitting) or self._surely_from(arrival, fitting):
            self._take(arrival, pupil.id)
        else:
            return False
        return True

    def _resent_by(self, arrival: Arrival, fitting: list[Pupil]) -> Pupil | None:
        """The pupil whose answers these already are, as when "Ana" sends them again as "Ana B"."""
        name = plain_name(arrival.name)
        holders = [each for each in fitting if self._holds(each, arrival)]
        vaguer = [each for each in fitting if not each.listed and name.says_more_than(plain_name(each.name))]
        others = [each for each in fitting if each not in vaguer]
        if sender := next((each for each in holders if each in vaguer), None):
            if len(others) > 1 or (others and others[0] not in holders and self.has_answered(others[0], arrival)):
                return None
            self._note(sender._replace(name=arrival.name))
            if others:
                self._merges.append((others[0].id, sender.id))
                del self._spellings[sender.id]
            return sender
        # A namesake who has yet to answer may just have the same answer.
        return holders[0] if holders and all(self.has_answered(each, arrival) for each in fitting) else None

    def _surely_from(self, arrival: Arrival, fitting: list[Pupil]) -> Pupil | None:
        name = plain_name(arrival.name)
        exact = [each for each in fitting if any(map(name.is_same_as, self._spellings[each.id]))]
        is_exact = len(exact) == 1 and (exact[0].listed or len(name.words) > 1)
        if len(fitting) > 1 and not is_exact:
            return None
        pupil = (exact or fitting)[0]
        says_more, place = name.says_more_than(plain_name(pupil.name)), self._place_of(pupil.id, arrival)
        if place is None or not _clash(self._entries[place], arrival.work):
            is_second_row = place in self._claimed and self.has_answered(pupil, arrival)
            return None if is_second_row or (says_more and not pupil.listed) else pupil
        # Only a class list can show that there is no namesake, and only a time can show which answer is the later.
        is_alone = pupil.listed and len(fitting) == 1 and not says_more and place not in self._claimed
        entry = self._entries[place]
        is_dated = all(each in entry.stamps for each in entry.differing_rounds(arrival.work))
        is_new_table = arrival.stamp.origin is Origin.TABLE and TOSSES_KEY in arrival.work
        return pupil if is_alone and not is_new_table and (is_dated or not arrival.mark) else None

    def _fitting(self, name: str) -> list[Pupil]:
        given = plain_name(first_of_pair(name))
        return [self._pupils[key] for key, names in self._spellings.items() if any(map(given.fits, names))]

    def _alike(self, arrival: Arrival) -> list[Pupil]:
        name, pupils = plain_name(arrival.name), map(self._pupils.__getitem__, self._spellings)
        # Without a class list, a name that is like that of somebody who has answered is just another name.
        known = (each for each in pupils if each.listed or each.id not in self._places)
        likeness = {each: name.likeness_to(plain_name(each.name)) for each in known}
        return sorted(filter(likeness.get, likeness), key=likeness.__getitem__, reverse=True)

    def _holds(self, pupil: Pupil, arrival: Arrival) -> bool:
        place = self._place_of(pupil.id, arrival)
        return place is not None and place not in self._claimed and self._entries[place].holds(arrival.work)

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

    def _take(self, arrival: Arrival, pupil: str) -> None:
        entry, is_hand_in = new_entry(pupil, arrival.work, arrival.stamp), arrival.stamp.origin is Origin.HAND_IN
        if (place := self._place_of(pupil, arrival)) is None:
            place, fate = len(self._entries), Fate.ADDED
            self._entries.append(entry)
            self._places.setdefault(pupil, []).append(place)
        else:
            before = self._entries[place]
            self._entries[place] = after = before.updated_by(entry, overrules=not is_hand_in)
            if after.work == before.work:
                fate = Fate.ALREADY_IN if before.holds(arrival.work) else Fate.OUTDATED
            else:
                fate = Fate.ADDED if after.holds(before.work) else Fate.REPLACES
        if not is_hand_in:
            self._claimed.add(place)
        self._record(arrival, pupil, fate)

    def _record(self, arrival: Arrival, pupil: str, fate: Fate) -> None:
        self._marks |= {arrival.mark} - {""}
        self.fates.append((arrival, pupil, fate))

    def _note(self, pupil: Pupil) -> None:
        self._pupils[pupil.id] = pupil
        self._spellings[pupil.id] = [plain_name(first_of_pair(each)) for each in (pupil.name, *pupil.other_names)]


def _clash(entry: Entry, work: Work) -> bool:
    """Counts that are called out for a whole sequence, or the reverse, may well be a namesake's."""
    return bool(entry.differing_rounds(work)) or (TOSSES_KEY in entry.work) != (TOSSES_KEY in work)
