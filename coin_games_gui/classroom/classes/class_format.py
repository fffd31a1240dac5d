"""A class as JSON, and the upgrade of earlier formats. docs/stored-data.md describes them."""

import json
from collections import defaultdict
from typing import Any

from coin_games_gui.classroom.classes.entries import (
    SEQUENCES_LESSON,
    TOSSES_KEY,
    TRUTH_KEY,
    ClassEntry,
    Origin,
    Stamp,
    Work,
    as_truth,
    truth_of,
)
from coin_games_gui.classroom.classes.pupils import Pupil, SchoolClass
from coin_games_gui.rules.coin import SIDES
from coin_games_gui.rules.fake_or_real import figures_of

FORMAT = 3
# Whole sequences are stored under "sequences", and counts that were called out under this lesson's name.
_COUNTS_LESSON, _COUNTS = "fake-or-real-counts", ("switches", "longest_run")
_UNSEEN = {"turn": 0.0, "step": 0, "vote": None, "call": None, "truth_entered": False}
_Record = dict[str, Any]


class NewerFormatError(ValueError):
    pass


def encode(content: SchoolClass) -> bytes:
    pupils = {each.id: each for each in content.pupils} | {"": Pupil("", "")}
    # A pupil gets a further record for a second result in one lesson, and each nameless result has its own.
    records = {key: [_record_of(pupil)] if key else [] for key, pupil in pupils.items()}
    sequences = []
    for lesson, entries in content.entries.items():
        key = _COUNTS_LESSON if lesson == SEQUENCES_LESSON else lesson
        for place, entry in enumerate(entries):
            source, own = {"place": place, "stamps": dict(entry.stamps)}, records[entry.pupil]
            if lesson == SEQUENCES_LESSON and TOSSES_KEY in entry.work:
                work = {**entry.without([TRUTH_KEY]).work, "real": truth_of(entry.work)}
                whose = {"name": pupils[entry.pupil].name, "pupil": entry.pupil}
                sequences.append({**whose, **work, **_UNSEEN, **entry.progress, **source})
                continue
            if not entry.pupil or key in own[-1]["results"]:
                own.append(_record_of(pupils[entry.pupil]))
            own[-1]["results"][key], own[-1]["sources"][key] = dict(entry.work), source
    stored = {"format": FORMAT, "id": content.id, "name": content.name, "sample": content.is_sample}
    stored |= {"pupils": [each for own in records.values() for each in own], "sequences": sequences}
    stored |= {"lessons": dict(content.lessons), "taken": {key: sorted(each) for key, each in content.taken.items()}}
    return json.dumps(stored).encode()


def _record_of(pupil: Pupil) -> _Record:
    return {**pupil._asdict(), "results": {}, "sources": {}}


def decode(data: bytes, file_name: str = "") -> SchoolClass:
    """Raises ValueError unless the data is a whole class. One of an earlier format gets `file_name` as its id."""
    try:
        match stored := json.loads(data):
            case {"format": int(number)} if number > FORMAT:
                raise NewerFormatError
            case {"format": 1 | 2}:
                return _read_class(_upgraded(stored, file_name))
            case {"format": 3}:
                return _read_class(stored)
    except (RecursionError, TypeError, LookupError, AttributeError):
        pass
    raise ValueError


def _require(is_right: object) -> None:
    if not is_right:
        raise ValueError


def _read_class(stored: _Record) -> SchoolClass:
    pupils: dict[str, Pupil] = {}
    placed = defaultdict[str, list[tuple[int, ClassEntry]]](list)
    for record in stored["pupils"]:
        pupil = Pupil(record["id"], record["name"], record["listed"] is True, tuple(record["other_names"]))
        _require(all(isinstance(each, str) for each in (pupil.id, pupil.name, *pupil.other_names)))
        pupils.setdefault(pupil.id, pupil)
        for key, work in record["results"].items():
            lesson = SEQUENCES_LESSON if key == _COUNTS_LESSON else key
            _require(isinstance(work, dict) and TOSSES_KEY not in work)
            placed[lesson].append(_read_entry(pupil.id, work, record["sources"][key], {}))
    for sequence in stored["sequences"]:
        tosses, real, progress = sequence[TOSSES_KEY], sequence["real"], {key: sequence[key] for key in _UNSEEN}
        _require(tosses and not tosses.strip(SIDES) and sequence["pupil"] in ("", *pupils))
        _require(all(each in (True, False, None) for each in (real, progress["vote"], progress["call"])))
        _require(progress["step"] in range(4) and isinstance(progress["turn"], int | float))
        work = {key: sequence[key] for key in (TOSSES_KEY, *_COUNTS) if key in sequence} | as_truth(real)
        progress = {} if progress == _UNSEEN else progress
        placed[SEQUENCES_LESSON].append(_read_entry(sequence["pupil"], work, sequence, progress))
    entries = {key: tuple(entry for _, entry in sorted(own, key=lambda each: each[0])) for key, own in placed.items()}
    notes, taken = stored["lessons"], {key: frozenset(map(str, marks)) for key, marks in stored["taken"].items()}
    _require(all(isinstance(each, dict) for each in notes.values()))
    _require(isinstance(stored["id"], str) and isinstance(stored["name"], str))
    content = SchoolClass(stored["id"], stored["name"], stored.get("sample") is True, (), entries, notes, taken)
    return content.with_pupils(each for each in pupils.values() if each.id)


def _read_entry(pupil: str, work: Work, source: _Record, progress: Work) -> tuple[int, ClassEntry]:
    stamps = {name: Stamp(int(time), Origin(origin)) for name, (time, origin) in source["stamps"].items()}
    return int(source["place"]), ClassEntry(pupil, work, stamps, progress)


def _upgraded(stored: _Record, file_name: str) -> _Record:
    """Formats 1 and 2 knew a pupil by name alone, and format 1 had only sequences."""
    sequences = [{**each, "place": place, "stamps": {}} for place, each in enumerate(stored["sequences"])]
    records = list(stored.get("pupils", []))
    if "pupils" not in stored:
        records = [{"name": each["name"], "listed": False, "results": {}} for each in sequences]
    # The second sequence under a name was the second pupil's of that name.
    ids = defaultdict[str, list[str]](list)
    for place, record in enumerate(records, len(sequences)):
        sources = {key: {"place": place, "stamps": {}} for key in record["results"]}
        record |= {"id": str(place) if record["name"] else "", "other_names": [], "sources": sources}
        ids[record["name"]].append(record["id"])
        _join_counts(record, sequences)
    for sequence in sequences:
        own = ids[sequence["name"]]
        sequence["pupil"] = own.pop(0) if len(own) > 1 else next(iter(own), "")
    notes = _with_todays_steps(dict(stored.get("lessons", {})), any(each["step"] for each in sequences))
    return {**stored, "id": file_name, "pupils": records, "sequences": sequences, "lessons": notes, "taken": {}}


def _join_counts(record: _Record, sequences: list[_Record]) -> None:
    """Format 2 copied a sequence's counts into a second collection. Kept apart, they would be plotted twice."""
    if not (counts := record["results"].get(_COUNTS_LESSON)):
        return
    called = tuple(map(counts.get, _COUNTS))
    own = [each for each in sequences if each["name"] == record["name"] and _COUNTS[0] not in each]
    copied = [each for each in own if figures_of(each[TOSSES_KEY])[2:] == called]
    if same := copied or (record["id"] and own):
        same[0] |= record["results"].pop(_COUNTS_LESSON)


def _with_todays_steps(notes: _Record, has_voted: bool) -> _Record:
    """Fake or real? had no steps but for its counts, and Can it read minds? has gained a sixth, and more shuffles."""
    if counts_step := notes.get(_COUNTS_LESSON, {}).get("step"):
        notes[SEQUENCES_LESSON] = {**notes[_COUNTS_LESSON], "step": 4 + counts_step}
    elif has_voted:
        notes[SEQUENCES_LESSON] = {"step": 2}
    if (step := notes.get("minds", {}).get("step", 0)) >= 5:
        notes["minds"] = {**notes["minds"], "step": step + 1}
    if notes.get("minds", {}).get("many") is True:
        notes["minds"] = {**notes["minds"], "thousands": 1}
    return notes
