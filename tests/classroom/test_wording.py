"""Each of the classroom's sentences, against a recount of what it speaks of."""

from itertools import product
from random import Random
from statistics import median_low

import pytest

from coin_games_gui.classroom.lessons.fake_or_real import wording
from coin_games_gui.classroom.lessons.fake_or_real.analysis import Luck
from coin_games_gui.classroom.lessons.fake_or_real.voting import VoteScore
from coin_games_gui.rules.fake_or_real import Ground, judge
from tests.classroom.recounting import longest_run_in, switches_in

pytestmark = pytest.mark.usefixtures("qapp")
SHORT_COINS = ["".join(each) for each in product("HT", repeat=12)]


@pytest.mark.parametrize(
    ("ground", "sentence"),
    [
        (Ground.MANY_SWITCHES, "Too many switches: {switches}. A coin makes about 6."),
        (Ground.FEW_SWITCHES, "Too few switches: {switches}. A coin makes about 6."),
        (Ground.SHORT_RUNS, "No run is longer than {run}. A coin usually reaches {usual}."),
        (Ground.OVERLONG_RUN, "A run of {run}! A coin’s longest is about {usual}."),
        (Ground.LOPSIDED, "Heads {heads}, tails {tails}. A coin is more even."),
        (Ground.LONG_RUN, "A run of {run}. Few people dare write that."),
        (Ground.USUAL_SWITCHES, "It switches {switches} times, much as a coin would."),
    ],
)
def test_a_reason_gives_the_counts_of_its_sequence(ground, sentence):
    usual = median_low(map(longest_run_in, SHORT_COINS))
    for tosses in SHORT_COINS[::97]:
        counts = {"heads": tosses.count("H"), "tails": tosses.count("T"), "switches": switches_in(tosses)}
        said = wording.reason_text(judge(tosses)._replace(reason=ground, odds=9))
        assert said == sentence.format(run=longest_run_in(tosses), usual=usual, **counts)


def test_the_reason_that_is_chosen_is_true_of_the_sequence():
    rng, given = Random(0), set()
    for stays in product((0.05, 0.3, 0.5, 0.7, 0.9), repeat=2):
        for _ in range(4):
            tosses = "H"
            while len(tosses) < 60:
                heads = tosses[-1] == "H"
                tosses += "TH"[heads == (rng.random() < stays[heads])]
            switches, run, said = switches_in(tosses), longest_run_in(tosses), wording.reason_text(judge(tosses))
            claims = {
                "Too many": switches > 34,
                "Too few": switches < 25,
                "No run": run < 5,
                "A run": run > 6,
                "more even": abs(tosses.count("H") - 30) > 6,
                "much as a coin": 24 < switches < 35,
            }
            given |= {words for words in claims if words in said}
            assert all(true for words, true in claims.items() if words in said), (tosses, said)
    assert given >= {"Too many", "Too few", "A run", "more even"}


@pytest.mark.parametrize(
    ("odds", "sentence", "short"),
    [
        (1.01, "About as likely either way", "Neither"),
        (4, "4.0 times likelier from a person than a coin", "A person, 4.0 times"),
        (1 / 234, "230 times likelier from a coin than a person", "A coin, 230 times"),
        (1e7, "Over a million times likelier from a person than a coin", "A person, over a million times"),
        (1e-7, "Over a million times likelier from a coin than a person", "A coin, over a million times"),
    ],
)
def test_the_odds_name_the_likelier_side(odds, sentence, short):
    assert (wording.odds_text(odds), wording.likelier_source(odds)) == (sentence, short)


@pytest.mark.parametrize(
    ("ours", "its", "result"), [(4, 2, "The class wins, 4–2"), (1, 3, "The Oracle wins, 3–1"), (2, 2, "Level at 2–2")]
)
def test_the_score_gives_each_side_its_own_points(ours, its, result):
    score = VoteScore(ours, its, 5)
    assert wording.result_text(score) == result
    assert wording.score_text(score) == f"Right answers out of 5: the class {ours}, the Oracle {its}."


@pytest.mark.parametrize(("shortened", "coins"), [(False, "of the same lengths"), (True, "cut to 1")])
def test_the_luck_is_scaled_to_the_class(shortened, coins):
    said = wording.luck_text(Luck(36, 300, shortened), 20)
    assert "about 2.4 of 20 would" in said and f"36 of 300 simulated coins {coins}" in said and "(12%)" in said
    assert "rare at this length" in wording.luck_text(Luck(0, 300, shortened), 20)
