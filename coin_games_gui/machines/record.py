"""What is kept of each machine that a player has touched, under its date or code."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from coin_games_gui.machines.engine.attempt import Attempt
from coin_games_gui.machines.engine.dealing import Puzzle
from coin_games_gui.machines.engine.guesses import Guesses, Mark
from coin_games_gui.machines.engine.openings import Opening, opening_of
from coin_games_gui.machines.engine.rule import PIECES, QUIRKS, THROWS, Question, Quirk
from coin_games_gui.machines.migration import migrated
from coin_games_gui.saving.record import ProgressRecord

PREFIX, FIRST = "machine/", "first"


def _entries(guesses: Guesses) -> dict[str, Any]:
    """The marks as they are stored: an entry for each, so that the marks of two copies of the app can merge."""
    marks = {
        f"{question}/{line}/{PIECES.index(piece)}": mark for (question, line, piece), mark in guesses.marks.items()
    }
    suspicions = {
        "quirk": list(guesses.quirk),
        "other_quirks": sorted(guesses.other_quirks),
        "lies": sorted(guesses.lies),
        "crossed_questions": sorted(guesses.crossed_questions),
    }
    return {"question": guesses.question, **suspicions, **marks}


def _guesses(entries: Mapping[str, Any], puzzle: Puzzle) -> Guesses:
    toolbox, marks = puzzle.machine.toolbox, dict(entries)
    question, quirk = Question(marks.pop("question", toolbox.questions[0])), Quirk(*marks.pop("quirk", [""] * 3))
    others = frozenset(Quirk(*each) for each in marks.pop("other_quirks", ()))
    crossed = frozenset(map(Question, marks.pop("crossed_questions", ())))
    guesses = Guesses(
        toolbox, question, quirk=quirk, other_quirks=others, lies=frozenset(map(int, marks.pop("lies", ())))
    )
    for key, mark in marks.items():
        under, line, place = key.split("/")
        if PIECES[int(place)] not in toolbox.pieces or int(line) not in range(Question(under).answers):
            raise ValueError("not this machine's pieces")
        guesses = guesses._replace(question=Question(under)).with_mark(int(line), PIECES[int(place)], Mark(mark))
    if question not in toolbox.questions or {*quirk} - {"", *THROWS} or others - {*QUIRKS}:
        raise ValueError("not this machine's question or exception")
    return guesses._replace(question=question, crossed_questions=crossed)


class SavedMachine(NamedTuple):
    """`begun_on` is the date on which it was first played, and empty until then.

    `day` is set on a record that is kept under a code, once that code turns out to be a day's.
    """

    attempt: Attempt
    guesses: Guesses
    begun_on: str = ""
    day: str = ""


class MachineSummary(NamedTuple):
    """All that can be told without dealing the machine. `stars` is None until it ends.

    `over_par` is in throws, and only for an attempt that began with an opening and earned a star.
    """

    grade: int
    begun: bool
    stars: int | None
    begun_on: str
    day: str
    over_par: int | None


class MachineRecord(ProgressRecord[SavedMachine]):
    def __init__(self, name: str, puzzle: Puzzle) -> None:
        super().__init__(PREFIX + name)
        self._puzzle = puzzle

    def decode(self, text: str) -> SavedMachine:
        stored = migrated(json.loads(text or "{}"), self._puzzle)
        if "opening" in stored:
            opening = Opening(stored["opening"], int(stored["par"]))
        else:
            opening = opening_of(self._puzzle.machine)
        attempt = Attempt.begun(self._puzzle, opening).after_all(stored.get("deeds", ()))
        guesses = _guesses(stored.get("marks", {}), self._puzzle)
        return SavedMachine(attempt, guesses, stored.get("begun_on", ""), stored.get("day", ""))

    @staticmethod
    def decode_summary(text: str) -> MachineSummary:
        stored = json.loads(text)
        stars, deeds = None if stored.get("stars") is None else int(stored["stars"]), stored["deeds"]
        over_par = sum(map(deeds.count, THROWS)) - int(stored["par"]) if stars and stored.get("opening") else None
        begun_on, day = str(stored.get("begun_on")), str(stored.get("day", ""))
        return MachineSummary(int(stored["grade"]), bool(deeds), stars, begun_on, day, over_par)

    def encode(self, value: SavedMachine) -> str:
        attempt = value.attempt
        return json.dumps(
            {
                "grade": self._puzzle.grade,
                "opening": attempt.opening.throws,
                "par": attempt.opening.par,
                "begun_on": value.begun_on,
                "day": value.day,
                "deeds": attempt.actions,
                "marks": _entries(value.guesses),
                "stars": attempt.stars if attempt.ending else None,
            }
        )

    def merge(self, stored: SavedMachine, before: SavedMachine, after: SavedMachine) -> SavedMachine:
        """What is new here is added to what is stored, so two copies of the app play one game between them."""
        attempt = stored.attempt.after_all(after.attempt.actions[len(before.attempt.actions) :])
        theirs, old, new = (_entries(each.guesses) for each in (stored, before, after))
        entries = theirs | {key: new.get(key) for key in old | new if old.get(key) != new.get(key)}
        guesses = _guesses({key: entry for key, entry in entries.items() if entry is not None}, self._puzzle)
        return SavedMachine(attempt, guesses, stored.begun_on or after.begun_on, stored.day or after.day)
