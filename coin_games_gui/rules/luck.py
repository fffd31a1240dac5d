"""What luck alone allows: exact tails and ranges of counts."""

from bisect import bisect_left
from collections.abc import Mapping
from fractions import Fraction
from itertools import accumulate
from math import ceil, floor, sqrt

Z_95 = 1.959964
_EXACT_UP_TO_GAMES = 300


def expected_wins(games_at_chance: Mapping[Fraction, int]) -> float:
    return sum(float(chance) * games for chance, games in games_at_chance.items())


def range_of_wins(games_at_chance: Mapping[Fraction, int]) -> tuple[int, int]:
    """The central range that holds the number of wins at least 95 times in 100."""
    total = sum(games_at_chance.values())
    if total > _EXACT_UP_TO_GAMES:
        mean = expected_wins(games_at_chance)
        spread = Z_95 * sqrt(sum(float(p * (1 - p)) * games for p, games in games_at_chance.items()))
        return max(0, floor(mean - spread)), min(total, ceil(mean + spread))
    shares = [1.0]
    for chance, games in games_at_chance.items():
        win = float(chance)
        for _ in range(games):
            shares = [lost * (1 - win) + won * win for lost, won in zip([*shares, 0], [0, *shares], strict=True)]
    at_most = list(accumulate(shares))
    return bisect_left(at_most, 0.025), bisect_left(at_most, 0.975)


def band_95(chance: float, trials: int) -> tuple[float, float]:
    """Where the share of successes lies 95 times in 100, by the normal approximation."""
    spread = Z_95 * sqrt(chance * (1 - chance) / trials)
    return max(0.0, chance - spread), min(1.0, chance + spread)
