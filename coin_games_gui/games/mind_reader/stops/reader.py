"""A mind reader that the player builds: a table with a box for each mix of its clues, of what was chosen next."""

from collections.abc import Callable, Collection, Iterator, Sequence
from enum import StrEnum
from random import Random
from typing import NamedTuple

from coin_games_gui.rules.coin import HEADS, TAILS

# The rounds that come before the first that every clue can describe.
WARM_UP = 4
_LONGEST_RUN, _COIN_TABLES = 3, 1000


class Clue(StrEnum):
    """The value is its key."""

    LAST = "1"
    TWO_BACK = "2"
    THREE_BACK = "3"
    LAST_FOUR = "4"
    RUN = "5"
    WHO_WON = "6"
    ODD_OR_EVEN = "7"


class Choosing(NamedTuple):
    """Somebody's `choices`, and the `guesses` that were made at them. A guess is a space where none was made."""

    choices: str
    guesses: str


def _run(played: Choosing, place: int) -> str:
    latest = played.choices[place - _LONGEST_RUN : place]
    return latest[len(latest.rstrip(latest[-1])) :]


def _who_won(played: Choosing, place: int) -> str:
    return "lost" if played.guesses[place - 1] == played.choices[place - 1] else "won"


_VALUES: dict[Clue, Callable[[Choosing, int], str]] = {
    Clue.LAST: lambda played, place: played.choices[place - 1],
    Clue.TWO_BACK: lambda played, place: played.choices[place - 2],
    Clue.THREE_BACK: lambda played, place: played.choices[place - 3],
    Clue.LAST_FOUR: lambda played, place: played.choices[place - 4 : place],
    Clue.RUN: _run,
    Clue.WHO_WON: _who_won,
    Clue.ODD_OR_EVEN: lambda played, place: "even" if place % 2 else "odd",
}
# A box is named by the value of each clue.
Box = tuple[str, ...]


def clues_after(moves: str) -> list[Clue]:
    return [clue for clue in Clue if moves.count(clue) % 2]


def _box_at(clues: Sequence[Clue], played: Choosing, place: int) -> Box:
    return tuple(_VALUES[clue](played, place) for clue in clues)


def next_box(clues: Sequence[Clue], played: Choosing) -> Box:
    """A clue that looks back before the first round finds a blank, and so names a box that no table has."""
    blanks = " " * WARM_UP
    return _box_at(clues, Choosing(blanks + played.choices, blanks + played.guesses), WARM_UP + len(played.choices))


def filed(clues: Sequence[Clue], played: Choosing) -> Iterator[tuple[Box, str]]:
    """Each choice, with the box that it goes in."""
    for place in range(WARM_UP, len(played.choices)):
        yield _box_at(clues, played, place), played.choices[place]


def boxes_of(rounds: Collection[tuple[Box, str]]) -> dict[Box, str]:
    boxes: dict[Box, str] = {}
    for box, choice in rounds:
        boxes[box] = boxes.get(box, "") + choice
    return boxes


def followers_of(pattern: str, choices: str) -> str:
    """What was chosen next, each time that the pattern came up."""
    return "".join(side for place, side in enumerate(choices) if choices.endswith(pattern, 0, place))


def guess_from(choices: str) -> str:
    """The side that leads, or nothing."""
    lead = choices.count(HEADS) - choices.count(TAILS)
    return HEADS if lead > 0 else TAILS if lead else ""


def lean_of(heads: int, size: int) -> float:
    """How one-sided a box is. For a coin it averages 1, whatever the size."""
    return (2 * heads - size) ** 2 / size


def chance_of_leans(boxes: Collection[str], rng: Random) -> float:
    """How often a coin, filling boxes of these sizes, leaves them at least as one-sided in all."""
    leans = sum(lean_of(each.count(HEADS), len(each)) for each in boxes)
    tables = (
        [lean_of(rng.getrandbits(len(each)).bit_count(), len(each)) for each in boxes] for _ in range(_COIN_TABLES)
    )
    return sum(sum(table) >= leans for table in tables) / _COIN_TABLES


def right_in_100(clues: Sequence[Clue], seen: Choosing, tested: Choosing) -> int:
    """How well a table filled from `seen` guesses `tested`. Where it has to toss a coin, it gets half a point."""
    guesses = {box: guess_from(choices) for box, choices in boxes_of(list(filed(clues, seen))).items()}
    points = [guesses[box] == choice if guesses.get(box) else 0.5 for box, choice in filed(clues, tested)]
    return round(100 * sum(points) / len(points))
