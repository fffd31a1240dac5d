from itertools import groupby, product
from random import Random

import pytest

from coin_games_gui import human_odds
from coin_games_gui.rules.fake_or_real import Ground, figures_of, judge, simulated_coin, simulated_faker


def counted(tosses):
    runs = [len(list(run)) for _, run in groupby(tosses)]
    return len(tosses), tosses.count("H"), len(runs) - 1, max(runs)


def test_the_figures_agree_with_counting():
    short = ["".join(each) for length in range(1, 11) for each in product("HT", repeat=length)]
    long = [f"HT{'H' * run}T{'H' * (run // 2)}" for run in (*range(1, 70), 100_000)]
    assert [tosses for tosses in short + long if figures_of(tosses) != counted(tosses)] == []


@pytest.mark.parametrize(
    ("tosses", "reason"),
    [
        ("HTHTHTHTHTHTHHHHTHTHTHTHTHTHTHTTHTHTHTHTH", Ground.MANY_SWITCHES),
        ("HHTTHTTHHTHHTTHHTHTTHHTTHTHHTTHTTHHTHTTHHTTHHTHHTT", Ground.SHORT_RUNS),
        ("HHHHHHTTTTTT" * 6, Ground.FEW_SWITCHES),
        ("".join(Random(1).choices("HHHT", k=200)), Ground.LOPSIDED),
        ("HHHHHTTHTHT" * 6, Ground.REPEATS),
        ("H", Ground.TOO_SHORT),
    ],
)
def test_the_reason_is_what_stands_out(tosses, reason):
    verdict = judge(tosses)
    assert (verdict.reason, verdict.real, verdict.odds) == (reason, len(tosses) == 1, human_odds(tosses))


def test_most_simulated_fakers_and_few_coins_are_called_fake():
    rng = Random(0)
    coins, fakers = ([judge(make(rng, 100)).real for _ in range(100)] for make in (simulated_coin, simulated_faker))
    assert sum(coins) > 85 and sum(fakers) < 40
