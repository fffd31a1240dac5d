"""How much likelier some moves are from a person than from chance. docs/habits.md gives the method."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from math import exp, lgamma, log
from operator import add, mul

from coin_games_gui.rules.duel import MIND_READER, Duel
from coin_games_gui.rules.people import People, Situation, recorded_readability, situation_before, trained_people

__all__ = ["PeopleForecaster", "human_odds", "log_odds", "readability", "recorded_readability"]

# Tables learn each person from nothing, and so catch what no recorded person did.
_SHARE_OF_TABLES = 0.1
_TABLES = 8
_LARGEST_LOG = log(1e300)

Table = defaultdict[object, list[int]]


class PeopleForecaster:
    """A Bayesian mixture of the kinds of people and of small Markov tables. It leaves the first move to chance."""

    def __init__(self, duel: Duel, people: People | None) -> None:
        self._duel, self._people, self._size = duel, people, len(duel.moves)

    def log_odds(self, moves: str, replies: str = "") -> float:
        """The product of all its forecasts, which depends only on counts, so long input is quick."""
        size, tables, weights = self._size, self._new_tables(), self._log_shares(bool(replies))
        kinds = weights[_TABLES:]
        for (situation, step), times in Counter(self._steps(moves, replies)).items():
            for row in self._rows(tables, situation):
                row[step] += times
            if self._people:
                chances = self._people.log_chances(situation)[step]
                kinds = [weight + times * chance for weight, chance in zip(kinds, chances, strict=True)]
        learnt = [
            sum(lgamma(size) - lgamma(size + sum(row)) + sum(lgamma(1 + n) for n in row) for row in table.values())
            for table in tables
        ]
        weights = [*map(add, weights, learnt), *kinds]
        top = max(weights)
        return top + log(sum(exp(weight - top) for weight in weights)) + max(0, len(moves) - 1) * log(size)

    def forecasts(self, moves: str, replies: str = "") -> Iterator[tuple[list[float], int]]:
        """For each move but the first: the chance that it gave to each step beforehand, and the step taken."""
        tables, weights = self._new_tables(), self._log_shares(bool(replies))
        for situation, step in self._steps(moves, replies):
            rows = self._rows(tables, situation)
            kinds = self._people.log_chances(situation) if self._people else [[]] * self._size
            logs = [
                [log((row[each] + 1) / (sum(row) + self._size)) for row in rows] + of_kinds
                for each, of_kinds in enumerate(kinds)
            ]
            top = max(weights)
            trust = [exp(weight - top) for weight in weights]
            yield [sum(map(mul, trust, map(exp, of_step))) / sum(trust) for of_step in logs], step
            weights = list(map(add, weights, logs[step]))
            for row in rows:
                row[step] += 1

    def readability(self, moves: str, replies: str = "") -> tuple[int, int]:
        guessed = [chances.index(max(chances)) == step for chances, step in self.forecasts(moves, replies)]
        return sum(guessed), len(guessed)

    def _steps(self, moves: str, replies: str) -> Iterator[tuple[Situation, int]]:
        if replies and len(replies) != len(moves):
            raise ValueError(f"There are {len(moves)} moves but {len(replies)} replies.")
        for place in range(1, len(moves)):
            yield situation_before(place, self._duel, moves, replies), self._duel.step(moves[place - 1], moves[place])

    def _log_shares(self, opposed: bool) -> list[float]:
        kinds = self._people.shares(opposed) if self._people else []
        tables = _SHARE_OF_TABLES if kinds else 1
        return [log(tables / _TABLES)] * _TABLES + [log((1 - tables) * share) for share in kinds]

    def _new_tables(self) -> list[Table]:
        return [defaultdict(lambda: [0] * self._size) for _ in range(_TABLES)]

    def _rows(self, tables: list[Table], situation: Situation) -> list[list[int]]:
        moves, replies = situation
        result = replies and self._duel.step(moves[-1], replies[-1])
        last_step = moves[:-1] and self._duel.step(moves[-2], moves[-1])
        keys = ("", moves[-1:], moves[-2:], moves[-3:], moves[-6:], last_step, result, (result, last_step))
        return [table[key] for table, key in zip(tables, keys, strict=True)]


def log_odds(duel: Duel, moves: str, replies: str = "") -> float:
    """The natural logarithm of how many times likelier the moves are from a person than from chance."""
    return PeopleForecaster(duel, trained_people(duel)).log_odds(moves, replies)


def readability(duel: Duel, moves: str, replies: str = "") -> tuple[int, int]:
    """The moves that the forecaster would have guessed, and the moves counted, which are all but the first."""
    return PeopleForecaster(duel, trained_people(duel)).readability(moves, replies)


def human_odds(tosses: str) -> float:
    """How many times likelier tosses such as "HTTH" are from a person than from a fair coin, up to 1e300."""
    if not isinstance(tosses, str):
        raise ValueError(f"The tosses must be a string of H and T, not {type(tosses).__name__}.")
    if rest := tosses.lstrip("HTht"):
        raise ValueError(f"The tosses must all be H or T, but number {len(tosses) - len(rest) + 1} is {rest[0]!r}.")
    if not tosses:
        raise ValueError("The tosses are empty: give at least one H or T.")
    return exp(max(-_LARGEST_LOG, min(_LARGEST_LOG, log_odds(MIND_READER, tosses.upper()))))
