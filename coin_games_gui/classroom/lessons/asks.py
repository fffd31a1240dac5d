"""What a lesson asks of each pupil, and reading it as a teacher types it."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from coin_games_gui.classroom.classes.pupils import Work
from coin_games_gui.classroom.sheets.entries import LONGEST_NAME


class NumberAsk(NamedTuple):
    """`label` names it in a word or two, and `prompt` puts the question to a pupil."""

    key: str
    label: Callable[[], str]
    prompt: Callable[[], str]
    allowed: range


class OptionAsk(NamedTuple):
    """`options` gives the words for each value that is stored."""

    key: str
    label: Callable[[], str]
    prompt: Callable[[], str]
    options: Callable[[], Mapping[str, str]]


class TossesAsk(NamedTuple):
    key: str
    label: Callable[[], str]
    prompt: Callable[[], str]
    length: int


Ask = NumberAsk | OptionAsk | TossesAsk


def is_answer(ask: Ask, value: object) -> bool:
    if isinstance(ask, NumberAsk):
        return type(value) is int and value in ask.allowed
    if isinstance(ask, OptionAsk):
        return isinstance(value, str) and value in ask.options()
    return isinstance(value, str) and len(value) == ask.length and not value.strip("HT")


class CallProblem(Enum):
    NOT_WHOLE = auto()
    HOW_MANY = auto()
    OUT_OF_RANGE = auto()
    NAME_TOO_LONG = auto()


class CallError(ValueError):
    def __init__(self, problem: CallProblem, ask: NumberAsk, typed: str = "") -> None:
        super().__init__(problem.name)
        self.problem, self.ask, self.typed = problem, ask, typed


def read_calls(typed: str, asks: Sequence[NumberAsk]) -> list[tuple[str, Work]]:
    """ "7" is one pupil's call, "Ana 7" is Ana's, and "4 6 5" three pupils' unless three numbers are asked for."""
    text = unicodedata.normalize("NFKC", typed)
    if part := re.search(r"\d\.\d+|(?<![\w])[-−]\d+|\d+/\d+", text):
        raise CallError(CallProblem.NOT_WHOLE, asks[0], part[0])
    name, numbers = re.fullmatch(r"(.*?)((?:(?<![^\s,;:=])\d{1,6}\s*%?[\s,;]*)*)", text.strip(), re.DOTALL).groups()  # type: ignore[union-attr]
    name, values = " ".join(name.strip(" ,;:=\t").split()), [int(each) for each in re.findall(r"\d+", numbers)]
    if len(name) > LONGEST_NAME:
        raise CallError(CallProblem.NAME_TOO_LONG, asks[0])
    if not values or len(values) % len(asks) or (name and len(values) > len(asks)):
        raise CallError(CallProblem.HOW_MANY, asks[0])
    for place, value in enumerate(values):
        if value not in (ask := asks[place % len(asks)]).allowed:
            raise CallError(CallProblem.OUT_OF_RANGE, ask, str(value))
    starts = range(0, len(values), len(asks))
    return [(name, {ask.key: values[start + place] for place, ask in enumerate(asks)}) for start in starts]
