"""Habits that a simple count can show, such as "switched after 9 of 10 losses"."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from coin_games_gui.rules.duel import Duel, Round
from coin_games_gui.rules.score import Outcome

FALSE_ALARM_RATE = 0.05


class Occasion(StrEnum):
    ANY = auto()
    WIN = auto()
    LOSS = auto()
    TIE = auto()
    CHANGE = auto()
    RUN_OF_TWO = auto()
    RUN_OF_THREE = auto()


class Response(StrEnum):
    """TO_WINNER is picking what beats one's own last move, and TO_LOSER what loses to it.

    CYCLE is picking what one picked `Habit.period` moves before.
    """

    STAY = auto()
    SWITCH = auto()
    TO_WINNER = auto()
    TO_LOSER = auto()
    PICK = auto()
    CYCLE = auto()


AFTER = {Outcome.WIN: Occasion.WIN, Outcome.LOSS: Occasion.LOSS, Outcome.TIE: Occasion.TIE}
_PERIODS = range(2, 7)
_RUNS = {Occasion.RUN_OF_TWO: 2, Occasion.RUN_OF_THREE: 3}


class Habit(NamedTuple):
    """`move` is the favourite, for PICK."""

    occasion: Occasion
    response: Response
    move: str = ""
    period: int = 0

    @property
    def reacts(self) -> bool:
        return self.occasion in AFTER.values()


class Count(NamedTuple):
    """`places` are the indices of the rounds that followed the habit, out of `cases`. `chance` is the random rate."""

    habit: Habit
    places: tuple[int, ...]
    cases: int
    chance: float

    @property
    def times(self) -> int:
        return len(self.places)


def steps_of(duel: Duel, response: Response) -> set[int]:
    if response in (Response.STAY, Response.SWITCH):
        return {0} if response is Response.STAY else set(range(1, len(duel.moves)))
    wanted = Outcome.LOSS if response is Response.TO_WINNER else Outcome.WIN
    return {step for step, outcome in enumerate(duel.outcomes) if outcome is wanted}


def habits_of(duel: Duel) -> list[Habit]:
    either = [Response.STAY, Response.SWITCH]
    responses = either if len(duel.moves) == 2 else [*either, Response.TO_WINNER, Response.TO_LOSER]
    occasions = [Occasion.ANY, *(AFTER[outcome] for outcome in AFTER if outcome in duel.outcomes)]
    return [
        *(Habit(occasion, response) for occasion in occasions for response in responses),
        *(Habit(occasion, response) for occasion in (Occasion.CHANGE, Occasion.RUN_OF_TWO) for response in either),
        Habit(Occasion.RUN_OF_THREE, Response.SWITCH),
        *(Habit(Occasion.ANY, Response.PICK, move) for move in duel.moves),
        *(Habit(Occasion.ANY, Response.CYCLE, period=period) for period in _PERIODS),
    ]


def _comes_up(occasion: Occasion, before: Sequence[Round]) -> bool:
    if length := _RUNS.get(occasion):
        return len(before) >= length and len({each.move for each in before[-length:]}) == 1
    if occasion is Occasion.CHANGE:
        return len(before) >= 2 and before[-2].move != before[-1].move
    return occasion is Occasion.ANY or (bool(before[-1].reply) and occasion is AFTER[before[-1].outcome])


def count(duel: Duel, habit: Habit, rounds: Sequence[Round]) -> Count:
    if habit.response is Response.PICK:
        places = tuple(place for place, each in enumerate(rounds) if each.move == habit.move)
        return Count(habit, places, len(rounds), 1 / len(duel.moves))
    if habit.response is Response.CYCLE:
        later = range(habit.period, len(rounds))
        places = tuple(place for place in later if rounds[place].move == rounds[place - habit.period].move)
        return Count(habit, places, len(later), 1 / len(duel.moves))
    steps = steps_of(duel, habit.response)
    cases = [place for place in range(1, len(rounds)) if _comes_up(habit.occasion, rounds[max(0, place - 3) : place])]
    places = tuple(place for place in cases if duel.step(rounds[place - 1].move, rounds[place].move) in steps)
    return Count(habit, places, len(cases), len(steps) / len(duel.moves))
