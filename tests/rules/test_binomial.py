from itertools import groupby, product
from math import comb

import pytest

from coin_games_gui.rules import binomial


def test_binomial_tails_agree_with_counting():
    for count in range(-1, 33):
        ways = sum(comb(30, hits) * 2 ** (30 - hits) for hits in range(max(count, 0), 31))
        assert binomial.at_least(count, 30, 1 / 3) == pytest.approx(ways / 3**30)


@pytest.mark.parametrize(("choices", "moves"), [(2, 11), (3, 7)])
def test_the_longest_run_agrees_with_brute_force(choices, moves):
    longest = [max(len(list(run)) for _, run in groupby(each)) for each in product(range(choices), repeat=moves)]
    for length in range(moves + 1):
        share = sum(run <= length for run in longest) / len(longest)
        assert binomial.longest_run_at_most(length, moves, choices) == pytest.approx(share)


def test_the_longest_run_of_a_million_tosses_is_about_twenty():
    assert binomial.longest_run_at_most(19, 10**6, 2) == pytest.approx(0.385, abs=0.002)
