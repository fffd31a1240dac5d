"""One sequence of a class, and how much a class may hold."""

from typing import NamedTuple

MOST_SEQUENCES = 1000
MOST_TOSSES = 1_000_000
MOST_PUPILS = 400
LONGEST_NAME = 200


class TossSequence(NamedTuple):
    """`tosses` is H and T. `real` is the true answer: whether a coin was tossed, or None if nobody has said."""

    name: str
    tosses: str
    real: bool | None = None
