"""The habits that Pip may have in "Build a mind reader", and the rounds that he plays by them."""

from collections.abc import Callable
from functools import lru_cache
from random import Random
from typing import NamedTuple

from coin_games_gui.games.mind_reader.stops.reader import WARM_UP, Choosing, Clue, clues_after, right_in_100
from coin_games_gui.rules.coin import HEADS, TAILS, other_side
from coin_games_gui.rules.runs import fair_tosses
from coin_games_gui.ui.words import tr

GOAL = 80
_FRESH_ROUNDS, _KEEPS_TO_HABIT = 400, 0.9


class PipsHabit(NamedTuple):
    """`choice` is given his earlier choices, and whether he has just won. `keys` name the clues that it needs."""

    keys: str
    choice: Callable[[str, bool], str]
    words: Callable[[], str]


def _stays(earlier: str, stays: bool) -> str:
    return earlier[-1] if stays else other_side(earlier[-1])


def _has_run(earlier: str, length: int) -> bool:
    return len(set(earlier[-length:])) == 1


# For each puzzle, those to deal from.
HABITS = (
    (
        PipsHabit(
            "2", lambda earlier, won: other_side(earlier[-2]), lambda: tr("I flip my choice of two rounds back.")
        ),
        PipsHabit(
            "3", lambda earlier, won: other_side(earlier[-3]), lambda: tr("I flip my choice of three rounds back.")
        ),
        PipsHabit(
            "6",
            lambda earlier, won: HEADS if won else TAILS,
            lambda: tr("I choose heads after a win, and tails after a loss."),
        ),
    ),
    (
        PipsHabit(
            "5",
            lambda earlier, won: _stays(earlier, not _has_run(earlier, 3)),
            lambda: tr("I switch when a run reaches three."),
        ),
    ),
    (
        PipsHabit("16", _stays, lambda: tr("I stay after a win, and switch after a loss.")),
        PipsHabit(
            "16",
            lambda earlier, won: _stays(earlier, not won),
            lambda: tr("I switch after a win, and stay after a loss."),
        ),
    ),
    (
        PipsHabit(
            "56",
            lambda earlier, won: _stays(earlier, won and not _has_run(earlier, 2)),
            lambda: tr("I stay only after a win, and never past two in a row."),
        ),
        PipsHabit(
            "56",
            lambda earlier, won: _stays(earlier, not won and not _has_run(earlier, 2)),
            lambda: tr("I stay only after a loss, and never past two in a row."),
        ),
        PipsHabit(
            "26",
            lambda earlier, won: _stays(earlier[:-1], won),
            lambda: tr("After a win I copy my choice of two rounds back, and after a loss I flip it."),
        ),
    ),
)


def _play(rng: Random, habit: PipsHabit, count: int) -> Choosing:
    choices, guesses = fair_tosses(rng, WARM_UP), fair_tosses(rng, WARM_UP + count)
    for place in range(WARM_UP, WARM_UP + count):
        usual = habit.choice(choices, choices[-1] != guesses[place - 1])
        choices += usual if rng.random() < _KEEPS_TO_HABIT else other_side(usual)
    return Choosing(choices, guesses)


@lru_cache(maxsize=2)
def deal_pip(seed: str, puzzle: int, rounds: int) -> tuple[PipsHabit, Choosing, Choosing]:
    """A habit, the rounds that are seen, and fresh ones.

    The habit's clues reach the goal. All the clues together do not, nor the last four, nor one where two are needed.
    """
    rng = Random(seed)
    habit = rng.choice(HABITS[puzzle])
    clues = clues_after(habit.keys)
    wrong = [list(Clue), *([each] for each in Clue if len(clues) > 1 or each is Clue.LAST_FOUR)]
    while True:
        seen, fresh = _play(rng, habit, rounds), _play(rng, habit, _FRESH_ROUNDS)
        works = min(right_in_100(clues, seen, seen), right_in_100(clues, seen, fresh)) >= GOAL + 3
        if works and all(right_in_100(each, seen, fresh) < GOAL for each in wrong):
            return habit, seen, fresh
