"""Creates the random number generators, seeded or not."""

from collections import Counter
from random import Random


def seeded(seed: int | None) -> Random:
    if seed is not None and not isinstance(seed, int):
        raise ValueError(f"The seed must be a whole number or None, not {seed!r}.")
    # A string seed is hashed, which keeps an opponent independent of a caller's own Random(seed).
    return Random(None if seed is None else f"coin-games/{seed}")


class Randomness:
    """Hands out a separate generator for each coin and each opponent.

    Under a seed, how long one game ran therefore changes nothing in any other.
    """

    def __init__(self, seed: int | None = None) -> None:
        self.seed = seed
        self._handed_out: Counter[str] = Counter()

    def fresh(self, purpose: str) -> Random:
        self._handed_out[purpose] += 1
        return Random(None if self.seed is None else f"{self.seed}/{purpose}/{self._handed_out[purpose]}")
