"""The pocket rule, and the shuffle test."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from statistics import fmean
from typing import NamedTuple

from coin_games_gui.rules.runs import run_lengths

CHOICES, GUESSES, SHUFFLES, MOST_SHUFFLES = 50, 49, 1000, 10_000
# How often a simulated class of 15 + 15 gets a p-value under 5%, as measured by tests/benchmarks/minds.py.
FOUND_BY_POCKET_RULE = 0.74


def pocket_score(choices: str) -> int:
    """The score of the "pocket rule", which pupils apply on paper: always guess the opposite of the last choice."""
    return len(run_lengths(choices)) - 1


class Groups(NamedTuple):
    """The scores of those who chose freely, and of those who followed a coin."""

    free: tuple[int, ...]
    coin: tuple[int, ...]

    @property
    def gap(self) -> float:
        return fmean(self.free) - fmean(self.coin)

    def dealt(self, order: Sequence[int]) -> "Groups":
        scores = self.free + self.coin
        shuffled = tuple(scores[place] for place in order)
        return Groups(shuffled[: len(self.free)], shuffled[len(self.free) :])


@lru_cache(maxsize=2 * MOST_SHUFFLES // SHUFFLES)
def shuffled_leads(groups: Groups, seed: int) -> list[int]:
    """For each of 1,000 shuffles, its free group's total minus the real one.

    The gap grows with that total, so whole numbers decide exactly whether a shuffle reaches the real gap.
    """
    rng, scores, total = Random(seed), groups.free + groups.coin, sum(groups.free)
    return [sum(rng.sample(scores, len(groups.free))) - total for _ in range(SHUFFLES)]
