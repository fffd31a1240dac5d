"""Reads the numbers that pupils call out, as a teacher types them."""

import re
import unicodedata
from collections.abc import Sequence
from enum import Enum, auto
from itertools import cycle, groupby

from coin_games_gui.classroom.classes.entries import NOTHING, ClassEntry, Origin, Work
from coin_games_gui.classroom.reading.entries import LONGEST_NAME
from coin_games_gui.slides.asks import NumberAsk

# Matches a label with its colon, a number or a word. A lone dash, as in "Ana - 7", is skipped.
# The bounds keep a long paste quick to read, and a number within what `int` accepts.
_PART = re.compile(
    r"(?P<label>(?:[^\W\d][^\d,;:=\n]{0,200}(?:\d\w*\s*)?|\d\w*\s*))[:=]"
    r"|(?P<number>\d{1,1000})(?: ?%|\.)?(?![^\s,;])"
    r"|(?![-–—](?:\s|$))(?P<word>[^\s,;:=]+)"
)
# Except the "(2)" that tells a second Tom from the first.
_STARTS_AS_NUMBER = re.compile(r"(?!\(\d+\)$)\W*\d")


class CallProblem(Enum):
    NOT_WHOLE = auto()
    NO_NUMBER = auto()
    HOW_MANY = auto()
    OUT_OF_RANGE = auto()
    NAME_TOO_LONG = auto()
    IMPOSSIBLE = auto()


class CallError(ValueError):
    def __init__(self, problem: CallProblem, ask: NumberAsk, typed: str = "", work: Work = NOTHING) -> None:
        super().__init__(problem.name)
        self.problem, self.ask, self.typed, self.work = problem, ask, typed, work


def _calls_in(text: str) -> list[tuple[str, list[int]]]:
    """Each name, with the numbers after it. Numbers that come before any name are given the name ""."""
    calls: list[tuple[str, list[int]]] = [("", [])]
    read_to = 0
    for part in _PART.finditer(text):
        name, values = calls[-1]
        # A new line starts a new name. So a heading or an absent pupil in pasted rows is refused, not joined to it.
        on_new_line, read_to = "\n" in text[read_to : part.start()], part.end()
        if part["number"]:
            values.append(int(part["number"]))
        elif values or (name and on_new_line):
            calls.append((part["label"] or part["word"], []))
        else:
            calls[-1] = f"{name} {part['label'] or part['word']}", values
    return [(" ".join(name.split()), values) for name, values in calls]


def read_calls(typed: str, asks: Sequence[NumberAsk]) -> list[tuple[str, Work]]:
    """Each pupil's name, or "", with their number for each question in `asks`.

    "Ana 7, Ben 5" is two pupils. "4 6 5" is three without names, unless three numbers are asked for.
    A name with a number in it needs a colon, as in "Desk 3: 7".
    """
    text = unicodedata.normalize("NFKC", "\n".join(typed.splitlines()))
    for part in _PART.finditer(text):
        if part["word"] and _STARTS_AS_NUMBER.match(part["word"]):
            raise CallError(CallProblem.NOT_WHOLE, asks[0], part["word"])
    calls = _calls_in(text)
    read: list[tuple[str, Work]] = []
    for name, values in calls:
        if len(name) > LONGEST_NAME:
            raise CallError(CallProblem.NAME_TOO_LONG, asks[0])
        if name and not values and len(calls) > 1:
            raise CallError(CallProblem.NO_NUMBER, asks[0], name)
        too_many_for_one_pupil = bool(name) and len(values) > len(asks)
        nameless_among_named = not name and len(calls) > 1
        if not values or len(values) % len(asks) or too_many_for_one_pupil or nameless_among_named:
            raise CallError(CallProblem.HOW_MANY, asks[0])
        for value, ask in zip(values, cycle(asks)):
            if value not in ask.allowed:
                raise CallError(CallProblem.OUT_OF_RANGE, ask, str(value))
        for start in range(0, len(values), len(asks)):
            read.append((name, work := {ask.key: values[start + place] for place, ask in enumerate(asks)}))
            if any(ask.objection(work) for ask in asks):
                raise CallError(CallProblem.IMPOSSIBLE, asks[-1], " ".join(map(str, work.values())), work)
    return read


def new_in_column(column: Sequence[Work], entries: Sequence[ClassEntry]) -> Sequence[Work]:
    """If a pasted column of nameless numbers is an earlier one with a few latecomers, only those. Else all of it."""
    pasted = [each for each in entries if not each.pupil and each.latest.origin is Origin.TABLE]
    pasted = [each for each in pasted if each.work.keys() == column[0].keys()]
    for earlier in (pasted, *(list(own) for _, own in groupby(pasted, lambda each: each.latest))):
        waiting, new = [each.work for each in earlier], []
        for work in column:
            if waiting and waiting[0] == work:
                del waiting[0]
            else:
                new.append(work)
        if not waiting and len(new) * 3 <= len(earlier):
            return new
    return column
