"""Habits that can be told as a plain count, and how firm one is over several matches."""

from collections.abc import Sequence
from enum import StrEnum, auto
from math import comb, log
from typing import NamedTuple

from coin_games_gui.rules import binomial
from coin_games_gui.rules.duel import Duel, Round
from coin_games_gui.rules.evidence import log_odds
from coin_games_gui.rules.score import Outcome

FALSE_ALARM_RATE = 0.05
FEWEST_CASES = 4
MATCHES_WEIGHED = 20
_MATCHES_BETWEEN_STARTS = 10
_RAREST_BY_LUCK = 0.01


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


class Count(NamedTuple):
    """The places of the rounds that kept to a habit, out of `cases`, and the share that chance would give."""

    habit: Habit
    places: tuple[int, ...]
    cases: int
    chance: float

    @property
    def times(self) -> int:
        return len(self.places)

    @property
    def excess(self) -> float:
        """How far its share lies above that of chance."""
        return self.times / self.cases - self.chance if self.cases else 0

    @property
    def by_luck(self) -> float:
        return binomial.at_least(self.times, self.cases, self.chance)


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


def stands_out(duel: Duel, found: Count) -> bool:
    """Whether luck rarely gives such a count in one match, allowing for all the habits that were looked at."""
    return found.by_luck * len(habits_of(duel)) <= FALSE_ALARM_RATE


def fall_by_luck(then: Count, now: Count) -> float:
    """The chance of so large a fall if nothing had changed (Fisher's exact test)."""
    times = then.times + now.times
    ways = sum(comb(now.cases, few) * comb(then.cases, times - few) for few in range(now.times + 1))
    return ways / comb(then.cases + now.cases, times)


def first_weighed(place: int) -> int:
    """Where in a player's series of matches the evidence for the match at this place starts. Both count from 0."""
    return max(0, place // _MATCHES_BETWEEN_STARTS - 1) * _MATCHES_BETWEEN_STARTS


class Evidence:
    """The evidence for a habit in the MATCHES_WEIGHED matches from `start`, which `first_weighed` gave.

    Under chance the product of the matches' odds ever reaches 1/p with a chance of at most p. Each start is allowed
    its own share of the false alarms, and the shares 1/2, 1/6, 1/12, … add up to 1, however long the series.
    """

    def __init__(self, duel: Duel, habit: Habit, start: int) -> None:
        self._duel, self._habit = duel, habit
        number = start // _MATCHES_BETWEEN_STARTS + 1
        self._needed = log(number * (number + 1) / FALSE_ALARM_RATE)
        self._log_odds = 0.0
        self._pooled = count(duel, habit, ())
        self.matches_showing_it = 0

    def add(self, rounds: Sequence[Round]) -> None:
        """A match from its first round on."""
        moves, replies = "".join(each.move for each in rounds), "".join(each.reply for each in rounds)
        self._log_odds += log_odds(self._duel, moves, replies)
        found, pooled = count(self._duel, self._habit, rounds), self._pooled
        self._pooled = pooled._replace(places=pooled.places + found.places, cases=pooled.cases + found.cases)
        self.matches_showing_it += found.excess > 0

    @property
    def beyond_chance(self) -> bool:
        return self._log_odds >= self._needed

    @property
    def established(self) -> bool:
        """The play is not chance, and this habit is plainly a part of it."""
        return self.beyond_chance and self._pooled.by_luck <= _RAREST_BY_LUCK
