"""The type of everything that is kept for a player beside their matches: lessons, stars, machines and the like."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

Value = TypeVar("Value")
# What reading stored text can raise when the text is damaged.
MALFORMED = (ValueError, TypeError, LookupError, AttributeError, OverflowError)


class ProgressRecord(ABC, Generic[Value]):
    """One value, stored as text under `key`. docs/stored-data.md gives the keys and their formats."""

    def __init__(self, key: str) -> None:
        self.key = key

    @abstractmethod
    def decode(self, text: str) -> Value:
        """An empty text gives a new player's value. A damaged one raises one of MALFORMED."""

    @abstractmethod
    def encode(self, value: Value) -> str:
        """An empty text removes the record."""

    @abstractmethod
    def merge(self, stored: Value, before: Value, after: Value) -> Value:
        """The value to keep when this copy of the app went from `before` to `after`, but finds `stored` in the file.

        That happens when another copy has saved meanwhile, or when the file could not be read at first.
        """
