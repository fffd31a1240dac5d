"""Works out by Bayes' rule which type of coin player this is, and how they differ from others of the type.

A type gives the odds of a switch as a weighted sum of signs. A trait is a way in which people of the type
depart from those weights; a Kalman filter follows how much of each trait this person has.
"""

from collections.abc import Sequence
from itertools import product
from math import exp, log, pi, sqrt, tanh
from operator import mul

from coin_games_gui.opponents.oracle.layer import Layer
from coin_games_gui.opponents.oracle.senses import Senses

# How far doubt about a score draws its chance towards a half, taking the logistic curve for a normal one.
SOFTENING = pi / 8
LEAST_CHANCE = 0.001


class _Type:
    """`support` is the logarithm of how much better than a coin it has foretold the person, lately."""

    def __init__(self, retentions: Sequence[float]) -> None:
        self._support_retention, *self._retentions = retentions
        self.support = 0.0
        self._guess = [0.0 for _ in self._retentions]
        # The doubt is a square table, kept flat because one long loop is much quicker than a loop for each row.
        pairs = list(product(enumerate(self._retentions), repeat=2))
        self._doubt = [float(row == column) for (row, _), (column, _) in pairs]
        self._doubt_kept = [kept * other for (_, kept), (_, other) in pairs]
        # People drift, so what is forgotten of a trait returns as doubt.
        self._new_doubt = [doubt * (1 - kept) for doubt, kept in zip(self._doubt, self._doubt_kept, strict=True)]
        self._pull: list[float] = []
        self._softness, self._chance = 1.0, 0.5

    def chance_of_switch(self, usual: float, effects: list[float]) -> float:
        """`usual` is the type's score for this round, and `effects` what a unit of each trait adds to it."""
        cells = iter(self._doubt)
        # Each sum uses up one row, as `map` stops when `effects` runs out.
        self._pull = [sum(map(mul, effects, cells)) for _ in effects]
        self._softness = 1 / sqrt(1 + SOFTENING * sum(map(mul, self._pull, effects)))
        score = self._softness * (usual + sum(map(mul, self._guess, effects)))
        self._chance = min(1 - LEAST_CHANCE, max(LEAST_CHANCE, 0.5 + tanh(score / 2) / 2))
        return self._chance

    def observe(self, switched: int) -> None:
        surprise = switched - self._chance
        self.support = self._support_retention * (self.support + log(2 - 2 * abs(surprise)))
        step, learned = self._softness * surprise, self._softness**2 * self._chance * (1 - self._chance)
        traits = zip(self._retentions, self._guess, self._pull, strict=True)
        self._guess = [kept * (guess + pull * step) for kept, guess, pull in traits]
        cells = zip(self._doubt_kept, self._doubt, product(self._pull, repeat=2), self._new_doubt, strict=True)
        self._doubt = [kept * (doubt - learned * pull * other) + new for kept, doubt, (pull, other), new in cells]


class Mixture:
    def __init__(self, layers: dict[str, Layer]) -> None:
        self._usual, self._effects = layers["usual"], layers["traits"]
        (self._priors,) = layers["priors"].rows
        self._types = [_Type(retentions) for retentions in layers["retentions"].rows]

    def next_round(self, senses: Senses) -> list[float]:
        """A score for staying and one for switching."""
        if senses.last_step is not None:
            for kind in self._types:
                kind.observe(senses.last_step)
        signs = [switch - stay for stay, switch in senses.evidence] + senses.news[len(senses.evidence) :]
        effects = self._effects(signs)
        each = len(effects) // len(self._types)
        chances = [
            kind.chance_of_switch(usual, effects[number * each : (number + 1) * each])
            for number, (kind, usual) in enumerate(zip(self._types, self._usual(signs), strict=True))
        ]
        standings = [prior + kind.support for prior, kind in zip(self._priors, self._types, strict=True)]
        best = max(standings)
        shares = [exp(standing - best) for standing in standings]
        chance = sum(map(mul, shares, chances)) / sum(shares)
        return [log(1 - chance), log(chance)]
