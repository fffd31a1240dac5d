"""Works out by Bayes' rule which type of coin player this is, and how they differ from others of the type.

A type gives the odds of a switch as a weighted sum of the inputs, and has traits of its own.
"""

from math import exp, log, tanh
from operator import mul
from typing import Any

from coin_games_gui.opponents.oracle.inputs import Inputs
from coin_games_gui.opponents.oracle.layer import Layer
from coin_games_gui.opponents.oracle.traits import Traits

LEAST_CHANCE = 0.001


def _within_limits(chance: float) -> float:
    return min(1 - LEAST_CHANCE, max(LEAST_CHANCE, chance))


class Mixture:
    def __init__(self, layers: dict[str, Layer]) -> None:
        self._usual, self._effects = layers["usual"], layers["traits"]
        (self._priors,) = layers["priors"].rows
        self._retentions = [row[0] for row in layers["retentions"].rows]
        self._traits = [Traits(row[1:]) for row in layers["retentions"].rows]
        # For each type, its log likelihood ratio against a fair coin, with older rounds fading.
        self._supports = [0.0] * len(self._priors)
        self._chances: list[float] = []

    def scores(self, inputs: Inputs) -> list[float]:
        """A list of one score: the log odds of a switch."""
        signs = inputs.evidence[0] + inputs.last_round
        effects = self._effects(signs)
        each = len(effects) // len(self._traits)
        self._chances = [
            0.5 + tanh(traits.adjusted([usual], [effects[number * each : (number + 1) * each]])[0] / 2) / 2
            for number, (traits, usual) in enumerate(zip(self._traits, self._usual(signs), strict=True))
        ]
        standings = [prior + support for prior, support in zip(self._priors, self._supports, strict=True)]
        shares = [exp(standing - max(standings)) for standing in standings]
        chance = _within_limits(sum(map(mul, shares, self._chances)) / sum(shares))
        return [log(chance / (1 - chance))]

    def observe(self, step: int | None) -> None:
        for number, (traits, chance) in enumerate(zip(self._traits, self._chances, strict=True)):
            traits.observe(step)
            fit = 0.0 if step is None else log(2 * _within_limits(chance if step else 1 - chance))
            self._supports[number] = self._retentions[number] * (self._supports[number] + fit)

    def saved(self) -> list[Any]:
        return [self._supports, [[each.surprise, each.information] for each in self._traits]]

    def load(self, saved: list[Any]) -> None:
        self._supports, traits = saved
        for each, known in zip(self._traits, traits, strict=True):
            each.surprise, each.information = known
