"""What a class lesson can ask of each pupil."""

from collections.abc import Callable, Mapping
from typing import NamedTuple


class NumberAsk(NamedTuple):
    """`label` names it in a word or two, and `prompt` puts the question to a pupil.

    `objection` says why the number cannot go with the others of one call, or is empty if it can.
    A number that is not `likely` is probably a slip in typing, so the teacher is asked to confirm it.
    """

    key: str
    label: Callable[[], str]
    prompt: Callable[[], str]
    allowed: range
    objection: Callable[[Mapping[str, int]], str] = lambda call: ""
    likely: range | None = None


class OptionAsk(NamedTuple):
    """`options` gives the words for each value that is stored. A `secret` answer is never shown again."""

    key: str
    label: Callable[[], str]
    prompt: Callable[[], str]
    options: Callable[[], Mapping[str, str]]
    secret: bool = False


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
