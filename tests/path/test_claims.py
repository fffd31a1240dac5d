"""The figures that the lessons state, and their words for the players who are not like most."""

from fractions import Fraction
from random import Random

import pytest

from coin_games_gui.games.mind_reader.lesson import steps as lesson
from coin_games_gui.games.mind_reader.lesson.pictures import table_of
from coin_games_gui.games.rps.lesson.pictures import mix_at, place_of
from coin_games_gui.opponents.habitual import made_up_tosses
from coin_games_gui.rules import binomial, mixes
from coin_games_gui.rules.runs import after_run, longest_run, run_lengths
from tests.path.learner import Learner, sentences


def test_runs_are_counted():
    assert (run_lengths("HHTHHH"), longest_run("HHTHHH"), longest_run("")) == ([2, 1, 3], 3, 0)


def test_the_usual_runs_of_fifty_tosses():
    mean_longest = sum(1 - binomial.longest_run_at_most(length, 50, 2) for length in range(50))
    assert round(mean_longest) == lesson.USUAL_LONGEST
    assert sum(binomial.exactly(runs - 1, 49, 0.5) for runs in lesson.USUAL_RUNS) == pytest.approx(5 / 6, abs=0.02)


def test_a_coin_has_no_memory():
    assert after_run(Random(0), "HHHH", 2000).count("H") == pytest.approx(1000, abs=70)


def test_the_bigger_number_catches_pip_seven_times_in_ten():
    table = table_of(made_up_tosses(Random(0), 5000))
    assert sum(map(max, table.values())) / sum(map(sum, table.values())) == pytest.approx(0.7, abs=0.025)


def test_only_the_even_mix_is_safe_and_it_gains_nothing():
    assert [mix for mix in mixes.ALL_MIXES if mixes.best_earnings(mix) <= 0] == [mixes.EVEN]
    assert [mixes.earnings(reply, mixes.EVEN) for reply in "RPS"] == [0, 0, 0]
    assert (mixes.best_reply((8, 2, 2)), mixes.best_earnings((8, 2, 2))) == ("P", Fraction(1, 2))


def test_every_mix_has_its_own_place_and_leads_to_the_centre_by_key():
    for mix in mixes.ALL_MIXES:
        assert mix_at(place_of(mix)) == mix
        for _ in range(8):
            mix = mix if mix == mixes.EVEN else mixes.with_more(mix, "RPS"[mix.index(min(mix))])
        assert mix == mixes.EVEN


@pytest.mark.parametrize(
    ("tosses", "verdict"),
    [
        ("HT" * 25, "You made 50 runs"),
        ("H" * 50, "you made far fewer"),
        ("HHTT" * 12 + "HH", "never went past 2"),
        ("H" * 6 + "TTHH" * 11, "let a run reach 6"),
    ],
)
def test_what_is_said_of_your_runs_is_true_of_them(qapp, tosses, verdict):
    learner = Learner("mind-reader")
    learner.type("1" + tosses)
    learner.reach(lesson.your_runs)
    learner.key("Enter")
    assert verdict in learner.says and sentences(learner.says) == 2
