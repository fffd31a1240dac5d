"""Exact tails of the counts that true chance produces."""

from functools import lru_cache
from math import exp, lgamma, log

# Beyond this many moves, the chance of no long run is extrapolated: by then it falls by a constant factor a move.
_RUNS_COUNTED_UP_TO = 2000


def exactly(count: int, trials: int, chance: float) -> float:
    ways = lgamma(trials + 1) - lgamma(count + 1) - lgamma(trials - count + 1)
    return exp(ways + count * log(chance) + (trials - count) * log(1 - chance))


def at_least(count: int, trials: int, chance: float) -> float:
    if count <= 0 or count > trials:
        return float(count <= 0)
    if count < trials * chance:
        return 1 - at_most(count - 1, trials, chance)
    total = term = exactly(count, trials, chance)
    for reached in range(count, trials):
        term *= (trials - reached) / (reached + 1) * chance / (1 - chance)
        total += term
        if term <= total * 1e-16:
            break
    return min(1.0, total)


def at_most(count: int, trials: int, chance: float) -> float:
    return at_least(trials - count, trials, 1 - chance)


@lru_cache(maxsize=4096)
def longest_run_at_most(length: int, moves: int, choices: int) -> float:
    """The chance that no choice is made more than `length` times running."""
    if length < 1 or length >= moves:
        return float(length >= moves)
    repeats = (1 / choices) ** length
    if repeats * moves < 1e-17:
        return 1.0
    # safe[n] is the chance for n moves. The first long run to end at n began with a switch.
    safe = [1.0] * (length + 1) + [1 - repeats]
    for count in range(length + 2, min(moves, _RUNS_COUNTED_UP_TO) + 1):
        safe.append(max(0.0, safe[-1] - (1 - 1 / choices) * repeats * safe[count - length - 1]))
    beyond = moves - (len(safe) - 1)
    return safe[-1] * (safe[-1] / safe[-2]) ** beyond if safe[-1] else 0.0
