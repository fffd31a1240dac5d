from fractions import Fraction
from math import sqrt
from statistics import pvariance

import pytest

from coin_games_gui import simulate, win_probability
from coin_games_gui.rules.luck import range_of_wins


@pytest.mark.parametrize(
    ("sequence", "rival", "p_heads"),
    [("THH", "HHT", 0.5), ("HTH", "THH", 0.6), ("HT", "TT", Fraction(1, 3)), ("HHTHTHTTHT", "HTHTHTTHTT", 0.45)],
)
def test_it_closes_in_on_the_exact_chance(sequence, rival, p_heads):
    exact, games = win_probability(sequence, rival, p_heads), 100_000
    assert abs(simulate(sequence, rival, games, p_heads, seed=1) / games - exact) < 4 * sqrt(0.25 / games)


def test_the_games_vary_as_independent_games_do():
    wins = [simulate("THH", "HHT", 160, seed=seed) for seed in range(600)]
    assert pvariance(wins) == pytest.approx(160 * 3 / 16, rel=0.2)
    assert wins[7] == simulate("THH", "HHT", 160, seed=7)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("HH", "TT", 0), "number of games"),
        (("HH", "TT", 2.5), "number of games"),
        (("HH", "TT", 10**7 + 1), "10,000,000"),
        (("H" * 10, "H" * 9 + "T", 10**7), "10,000,000,000"),
        (("H" * 10, "H" * 9 + "T", 1, 0.2), "100,000"),
    ],
)
def test_limits_are_named(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        simulate(*arguments)


def test_the_range_of_wins():
    assert range_of_wins({Fraction(1, 2): 100}) == (40, 60)
    assert range_of_wins({Fraction(1, 8): 1}) == (0, 1)
    assert range_of_wins({Fraction(1, 2): 10_000}) == (4902, 5098)
