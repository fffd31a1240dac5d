"""The mixture's shortcuts, against Bayes' rule worked out in full."""

from math import exp, prod
from random import Random
from types import SimpleNamespace

import pytest

from coin_games_gui.opponents.oracle.layer import WEIGHT_SCALE, Layer
from coin_games_gui.opponents.oracle.mixture import Mixture


def layer(rows):
    return Layer([[value * WEIGHT_SCALE for value in row] for row in rows])


def mixture(usual, traits, priors, retention=1):
    each = len(traits) // len(usual)
    layers = {
        "usual": usual,
        "traits": traits,
        "priors": [priors],
        "retentions": [[retention] * (1 + each)] * len(usual),
    }
    return Mixture({name: layer(rows) for name, rows in layers.items()})


def forecasts(model, rounds):
    for sign, switched in rounds:
        (score,) = model.scores(SimpleNamespace(evidence=[[sign]], last_round=[]))
        yield 1 / (1 + exp(-score))
        model.observe(switched)


def exact_forecasts(players, rounds):
    """Each player is a prior weight, a bias, and a weight on the sign."""

    def chance(bias, weight, sign, switched=1):
        return 1 / (1 + exp((bias + weight * sign) * (1 - 2 * switched)))

    for number, (sign, _) in enumerate(rounds):
        beliefs = [prior * prod(chance(*player, *past) for past in rounds[:number]) for prior, *player in players]
        yield sum(belief * chance(*player[1:], sign) for belief, player in zip(beliefs, players, strict=True)) / sum(
            beliefs
        )


def played(seed):
    rng = Random(seed)
    return [(sign, int(rng.random() < 0.6 + 0.25 * sign)) for sign in rng.choices([-1, 1], k=25)]


@pytest.mark.parametrize("seed", range(3))
def test_types_are_weighed_by_bayes_rule(seed):
    model = mixture(usual=[[0.4, 1], [-0.2, -1]], traits=[], priors=[0, 1])
    expected = exact_forecasts([(1, 0.4, 1), (exp(1), -0.2, -1)], played(seed))
    assert list(forecasts(model, played(seed))) == pytest.approx(list(expected))


@pytest.mark.parametrize("seed", range(3))
def test_traits_are_followed_nearly_as_bayes_rule_would(seed):
    model = mixture(usual=[[0.2, 0]], traits=[[0.6, 0], [0, 0.6]], priors=[0])
    grid = [step / 2 for step in range(-7, 8)]
    players = [(exp(-(a * a + b * b) / 2), 0.2 + 0.6 * a, 0.6 * b) for a in grid for b in grid]
    expected = exact_forecasts(players, played(seed))
    assert list(forecasts(model, played(seed))) == pytest.approx(list(expected), abs=0.04)


def test_a_change_of_habit_is_noticed_however_long_the_old_one_lasted():
    model = mixture(usual=[[1, 0], [-1, 0]], traits=[[1, 0], [1, 0]], priors=[0, 0], retention=0.98)
    chances = list(forecasts(model, [(0, 1)] * 3000 + [(0, 0)] * 50))
    assert chances[2999] > 0.9 and chances[-1] < 0.4
