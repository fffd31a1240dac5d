"""How much likelier some moves are from a person than from chance. docs/methods.md gives the method."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from math import exp, lgamma, log
from operator import add, mul

from coin_games_gui.rules.duel import MIND_READER, Duel
from coin_games_gui.rules.people import REPLIES_SEEN, People, Situation, moves_seen, situation_before, trained_people

# The prior weight of the Markov tables. They start empty for each person, so they catch habits that nobody recorded.
_SHARE_OF_TABLES = 0.1
_TABLES = 8
_LARGEST_LOG = log(1e300)

Table = defaultdict[object, list[int]]


def _log_shares(people: People | None, opposed: Sequence[bool]) -> list[float]:
    """The log prior weight of each table, then of each kind of player."""
    kinds = [share / len(opposed) for each in opposed for share in people.shares(each)] if people else []
    tables = _SHARE_OF_TABLES if kinds else 1
    return [log(tables / _TABLES)] * _TABLES + [log((1 - tables) * share) for share in kinds]


def _new_tables(duel: Duel) -> list[Table]:
    return [defaultdict(lambda: [0] * len(duel.moves)) for _ in range(_TABLES)]


def _rows(duel: Duel, tables: list[Table], situation: Situation) -> list[list[int]]:
    moves, replies = situation
    result = replies and duel.step(moves[-1], replies[-1])
    last_step = moves[:-1] and duel.step(moves[-2], moves[-1])
    keys = ("", moves[-1:], moves[-2:], moves[-3:], moves[-6:], last_step, result, (result, last_step))
    return [table[key] for table, key in zip(tables, keys, strict=True)]


class PersonFollower:
    """The mixture of `PeopleForecaster`, updated one move at a time and carried from match to match.

    `opposed` lists the variants to mix: True reacts to the opponent's replies, and False ignores them. The support
    of a kind or table is its log likelihood so far, multiplied by `retention` after each move so that old moves fade.
    """

    def __init__(self, duel: Duel, people: People | None, opposed: Sequence[bool], retention: float = 1) -> None:
        self._duel, self._people, self._opposed, self._retention = duel, people, opposed, retention
        self._priors = _log_shares(people, opposed)
        self._supports = [0.0] * len(self._priors)
        self._tables = _new_tables(duel)
        self._situation: Situation = ("", "")

    def start_match(self) -> None:
        self._tables, self._situation = _new_tables(self._duel), ("", "")

    def forecast(self) -> list[float]:
        """The chance of each move."""
        moves = self._duel.moves
        if not self._situation[0]:
            return [1 / len(moves)] * len(moves)
        weights = list(map(add, self._priors, self._supports))
        top = max(weights)
        trust = [exp(weight - top) for weight in weights]
        return [sum(map(mul, trust, map(exp, self._log_chances(move)))) / sum(trust) for move in moves]

    def observe(self, move: str, reply: str) -> None:
        moves, replies = self._situation
        if moves:
            fits = map(add, self._supports, self._log_chances(move))
            self._supports = [self._retention * fit for fit in fits]
            for row in _rows(self._duel, self._tables, self._situation):
                row[self._duel.step(moves[-1], move)] += 1
        self._situation = (moves + move)[-moves_seen(self._duel) :], (replies + reply)[-REPLIES_SEEN:]

    def saved(self) -> list[float]:
        return self._supports

    def load(self, saved: list[float]) -> None:
        self._supports = saved

    def _log_chances(self, move: str) -> list[float]:
        """The log chance of this move according to each table, then to each kind of player."""
        moves, replies = self._situation
        step, rows = self._duel.step(moves[-1], move), _rows(self._duel, self._tables, self._situation)
        chances = [log((row[step] + 1) / (sum(row) + len(row))) for row in rows]
        if self._people:
            for opposed in self._opposed:
                chances += self._people.log_chances((moves, replies if opposed else ""))[step]
        return chances


class PeopleForecaster:
    """A Bayesian mixture of the kinds of people and of small Markov tables. It leaves the first move to chance."""

    def __init__(self, duel: Duel, people: People | None) -> None:
        self._duel, self._people = duel, people

    def log_odds(self, moves: str, replies: str = "") -> float:
        """The log likelihood ratio of person against chance. It is computed from counts, so long input is quick."""
        size, tables = len(self._duel.moves), _new_tables(self._duel)
        weights = _log_shares(self._people, [_opposed(moves, replies)])
        kinds = weights[_TABLES:]
        for (situation, step), times in Counter(self._steps(moves, replies)).items():
            for row in _rows(self._duel, tables, situation):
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

    def _steps(self, moves: str, replies: str) -> Iterator[tuple[Situation, int]]:
        for place in range(1, len(moves)):
            yield situation_before(place, self._duel, moves, replies), self._duel.step(moves[place - 1], moves[place])


def _opposed(moves: str, replies: str) -> bool:
    if replies and len(replies) != len(moves):
        raise ValueError(f"There are {len(moves)} moves but {len(replies)} replies.")
    return bool(replies)


def log_odds(duel: Duel, moves: str, replies: str = "") -> float:
    """The natural logarithm of how many times likelier the moves are from a person than from chance."""
    return PeopleForecaster(duel, trained_people(duel)).log_odds(moves, replies)


def human_odds(tosses: str) -> float:
    """How many times likelier tosses such as "HTTH" are from a person than from a fair coin, up to 1e300."""
    if not isinstance(tosses, str):
        raise ValueError(f"The tosses must be a string of H and T, not {type(tosses).__name__}.")
    if rest := tosses.lstrip("HTht"):
        raise ValueError(f"The tosses must all be H or T, but number {len(tosses) - len(rest) + 1} is {rest[0]!r}.")
    if not tosses:
        raise ValueError("The tosses are empty: give at least one H or T.")
    return exp(max(-_LARGEST_LOG, min(_LARGEST_LOG, log_odds(MIND_READER, tosses.upper()))))
