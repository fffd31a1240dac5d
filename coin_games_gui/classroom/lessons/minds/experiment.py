"""The two ways of scoring a pupil's choices, and the shuffle test."""

from functools import lru_cache
from random import Random
from statistics import fmean
from typing import NamedTuple

from coin_games_gui.rules.duel import MIND_READER
from coin_games_gui.rules.evidence import readability
from coin_games_gui.rules.runs import run_lengths

CHOICES, GUESSES, SHUFFLES, UNUSUAL = 50, 49, 1000, 0.05
# How often a simulated class of 15 + 15 gets a p-value under 5%, as measured by tests/benchmarks/minds.py.
FOUND_BY_POCKET_RULE, FOUND_BY_APP = 0.73, 0.95


def pocket_score(choices: str) -> int:
    """The score of the "pocket rule", which pupils apply on paper: always guess the opposite of the last choice."""
    return len(run_lengths(choices)) - 1


@lru_cache(maxsize=1024)
def app_score(choices: str) -> int:
    return readability(MIND_READER, choices)[0]


class Groups(NamedTuple):
    """The scores of those who chose freely, and of those who followed a coin."""

    free: tuple[int, ...]
    coin: tuple[int, ...]

    @property
    def gap(self) -> float:
        return fmean(self.free) - fmean(self.coin)

    def dealt(self, order: list[int]) -> "Groups":
        scores = self.free + self.coin
        shuffled = tuple(scores[place] for place in order)
        return Groups(shuffled[: len(self.free)], shuffled[len(self.free) :])


class Shuffles(NamedTuple):
    """Each of `orders` reassigns the scores to the groups. `leads` has its free group's total minus the real one.

    The gap grows with that total, so whole numbers decide exactly whether a shuffle reaches the real gap.
    """

    orders: list[list[int]]
    leads: list[int]

    @property
    def reaching(self) -> int:
        return sum(lead >= 0 for lead in self.leads)

    @property
    def is_unusual(self) -> bool:
        return self.reaching / SHUFFLES < UNUSUAL


@lru_cache(maxsize=2)
def shuffle_labels(groups: Groups, seed: int) -> Shuffles:
    rng, count = Random(seed), len(groups.free + groups.coin)
    orders = [rng.sample(range(count), count) for _ in range(SHUFFLES)]
    return Shuffles(orders, [sum(groups.dealt(order).free) - sum(groups.free) for order in orders])
