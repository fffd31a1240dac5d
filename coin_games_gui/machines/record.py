"""What is kept of each machine that a player has touched, under its date or code."""

import json
from collections.abc import Mapping
from datetime import date, timedelta
from typing import Any, NamedTuple

from coin_games_gui.machines.engine.attempt import Attempt
from coin_games_gui.machines.engine.dealing import Puzzle
from coin_games_gui.machines.engine.guesses import Guesses
from coin_games_gui.machines.engine.rule import PIECES, THROWS, Question, Quirk
from coin_games_gui.play.context import PlayContext
from coin_games_gui.saving.record import ProgressRecord

PREFIX, FIRST = "machine/", "first"


def pencil_marks(guesses: Guesses) -> dict[str, Any]:
    """The guesses as they are stored: one entry for each thing that can be pencilled in, so that entries can merge."""
    actions = {f"{question}/{at}": piece and PIECES.index(piece) for (question, at), piece in guesses.actions.items()}
    return {"question": guesses.question, "quirk": list(guesses.quirk), **actions}


def guesses_from(marks: Mapping[str, Any], puzzle: Puzzle) -> Guesses:
    toolbox = puzzle.machine.toolbox
    guesses = Guesses(Question(marks.get("question", toolbox.questions[0])), quirk=Quirk(*marks.get("quirk", [""] * 3)))
    for question in toolbox.questions:
        for answer in range(question.answers):
            if (place := marks.get(f"{question}/{answer}")) is not None:
                guesses = guesses.with_action(question, answer, PIECES[place])
    strange = {*guesses.actions.values()} - {*toolbox.pieces} or {*guesses.quirk} - {"", *THROWS}
    if strange or guesses.question not in toolbox.questions:
        raise ValueError("not this machine's pieces")
    return guesses


class SavedMachine(NamedTuple):
    """`begun_on` is the date on which it was first played, and empty until then."""

    attempt: Attempt
    pencil: Mapping[str, Any]
    begun_on: str

    @property
    def guesses(self) -> Guesses:
        return self.attempt.with_hints(guesses_from(self.pencil, self.attempt.puzzle))


class MachineSummary(NamedTuple):
    """All that can be told without dealing the machine. `stars` is None until it ends, and 0 if the player gave up."""

    grade: int
    begun: bool
    stars: int | None
    begun_on: str = ""


class MachineRecord(ProgressRecord[SavedMachine]):
    def __init__(self, name: str, puzzle: Puzzle) -> None:
        super().__init__(PREFIX + name)
        self._puzzle = puzzle

    def decode(self, text: str) -> SavedMachine:
        stored = json.loads(text or "{}")
        pencil = dict(stored.get("pencil", {}))
        # This raises if the pencil marks are not this machine's.
        guesses_from(pencil, self._puzzle)
        return SavedMachine(
            Attempt(self._puzzle).after_all(stored.get("deeds", ())), pencil, stored.get("begun_on", "")
        )

    @staticmethod
    def decode_summary(text: str) -> MachineSummary:
        stored = json.loads(text)
        stars = None if stored.get("stars") is None else int(stored["stars"])
        return MachineSummary(int(stored["grade"]), bool(stored["deeds"]), stars, str(stored.get("begun_on")))

    def encode(self, value: SavedMachine) -> str:
        attempt, pencil, begun_on = value
        played = {"deeds": attempt.actions, "pencil": pencil, "stars": attempt.stars if attempt.ending else None}
        return json.dumps({"grade": self._puzzle.grade, "begun_on": begun_on, **played})

    def merge(self, stored: SavedMachine, before: SavedMachine, after: SavedMachine) -> SavedMachine:
        """What is new here is added to what is stored, so two copies of the app play one game between them."""
        attempt = stored.attempt.after_all(after.attempt.actions[len(before.attempt.actions) :])
        return SavedMachine(
            attempt,
            {**stored.pencil, **changed_entries(before.pencil, after.pencil)},
            stored.begun_on or after.begun_on,
        )


def changed_entries(before: Mapping[str, Any], after: Mapping[str, Any]) -> dict[str, Any]:
    return {name: mark for name, mark in after.items() if mark != before.get(name)}


def today() -> date:
    return date.today()


def is_date(name: str) -> bool:
    return name.count("-") == 2


def standings(context: PlayContext) -> dict[str, MachineSummary]:
    """By the date or the code of each machine that was touched."""
    return context.store.progress.read_all(context.player, PREFIX, MachineRecord.decode_summary)


def is_over(known: Mapping[str, MachineSummary], name: str) -> bool:
    return name in known and known[name].stars is not None


def todays_is_waiting(context: PlayContext) -> bool:
    return not is_over(standings(context), today().isoformat())


def run_of_days(known: Mapping[str, MachineSummary], last: date) -> int:
    """Days in a row whose machines were begun on their day, and are cracked. `last` may still be open."""

    def cracked(day: date) -> bool:
        standing = known.get(day.isoformat())
        return standing is not None and bool(standing.stars) and standing.begun_on <= day.isoformat()

    days, end = 0, last if cracked(last) else last - timedelta(1)
    while cracked(end - timedelta(days)):
        days += 1
    return days
