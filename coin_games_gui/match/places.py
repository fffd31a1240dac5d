"""The places to which one screen can send the player, as the `place` of a `Destination`."""

from enum import Enum, auto


class Place(Enum):
    GAME = auto()  # a game's tab; `item` is the opponent
    LESSON = auto()
    STOP = auto()  # `item` is the stop's key
    ONWARD = auto()  # whatever follows the stop `item` on the Path, or follows the lesson
    FINALE = auto()
    SANDBOX = auto()
    MACHINES = auto()  # `item` is a machine's date, its code or "today"; without one, the page of all machines
    TELL = auto()
