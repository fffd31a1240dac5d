"""Learns how one person departs from a model's forecast for people in general.

A trait is one trained way in which people differ. Its effects are what one unit of it adds to each step's score.
A person's amount of each trait is estimated by one Newton step from a standard normal prior, as if traits were
independent: `surprise` is the gradient of the log likelihood, and `information` its curvature.
"""

from collections.abc import Sequence
from math import exp
from operator import mul


def chances_of(scores: Sequence[float]) -> list[float]:
    """Softmax: the chance of staying, whose score is fixed at 0, and then of each other step."""
    highest = max(0.0, *scores)
    odds = [exp(score - highest) for score in (0.0, *scores)]
    total = sum(odds)
    return [each / total for each in odds]


class Traits:
    def __init__(self, retentions: Sequence[float]) -> None:
        """People change, so each round multiplies the evidence for each trait by its retention."""
        self._retentions = retentions
        self.surprise = [0.0] * len(retentions)
        self.information = [0.0] * len(retentions)
        self._usual: Sequence[float] = ()
        self._effects: Sequence[Sequence[float]] = ()

    def adjusted(self, usual: Sequence[float], effects: Sequence[Sequence[float]]) -> list[float]:
        """Both arguments, and the scores returned, have an entry for each step but staying."""
        self._usual, self._effects = usual, effects
        amounts = [surprise / (1 + known) for surprise, known in zip(self.surprise, self.information, strict=True)]
        return [score + sum(map(mul, amounts, effect)) for score, effect in zip(usual, effects, strict=True)]

    def observe(self, step: int | None) -> None:
        """None is a match's first move, which says nothing of habits."""
        chances = chances_of(self._usual)[1:]
        for trait, (kept, *effects) in enumerate(zip(self._retentions, *self._effects, strict=True)):
            if step is not None:
                weighted = list(map(mul, chances, effects))
                mean = sum(weighted)
                self.surprise[trait] += (effects[step - 1] if step else 0.0) - mean
                self.information[trait] += sum(map(mul, weighted, effects)) - mean * mean
            self.surprise[trait] *= kept
            self.information[trait] *= kept
