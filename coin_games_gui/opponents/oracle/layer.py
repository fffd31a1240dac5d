"""Trained weights, which are stored as whole multiples of 1/WEIGHT_SCALE, and quick sums over them."""

from collections.abc import Sequence
from itertools import repeat
from math import dist, hypot

WEIGHT_SCALE = 500


class Layer:
    """A linear layer. Each row is a bias followed by weights, and a call returns bias + weights·inputs for each."""

    def __init__(self, stored: list[list[int]]) -> None:
        self.rows = [tuple(value / WEIGHT_SCALE for value in row) for row in stored]
        self._weights = [row[1:] for row in self.rows]
        self._offsets = [row[0] + hypot(*row[1:]) ** 2 / 2 for row in self.rows]

    def __call__(self, inputs: Sequence[float]) -> list[float]:
        # w·x = (|w|² + |x|² − |w−x|²) / 2, and `dist` runs in C: far faster than summing products.
        point = tuple(inputs)
        half = hypot(*point) ** 2 / 2
        gaps = map(dist, self._weights, repeat(point))
        return [offset + half - gap * gap * 0.5 for offset, gap in zip(self._offsets, gaps, strict=True)]
