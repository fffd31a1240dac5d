from itertools import groupby, product
from math import comb
from random import Random

import pytest

from coin_games_gui.rules import binomial
from coin_games_gui.rules.duel import MIND_READER, RPS
from coin_games_gui.rules.habits import analyse
from coin_games_gui.rules.score import Outcome


def analysis_of(duel, player, rounds, rng):
    played = []
    for _ in range(rounds):
        played.append(duel.judge(player(played), rng.choice(duel.moves)))
    return analyse(duel, "".join(each.move for each in played), [each.outcome for each in played])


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


@pytest.mark.parametrize(("duel", "rounds"), [(MIND_READER, 25), (MIND_READER, 49), (RPS, 100)])
def test_random_play_is_accused_in_at_most_one_match_in_twenty(duel, rounds):
    rng = Random(rounds)
    accused = sum(bool(analysis_of(duel, lambda _: rng.choice(duel.moves), rounds, rng).habits) for _ in range(1000))
    assert 0 < accused <= 50


def test_the_range_shown_and_the_verdict_always_agree():
    rng, habits = Random(0), 0
    for duel in (MIND_READER, RPS) * 60:
        urge = rng.random()

        def player(past, duel=duel, urge=urge):
            return duel.shifted(past[-1].move, rng.random() < urge) if past else duel.moves[0]

        analysis = analysis_of(duel, player, rng.randrange(20, 80), rng)
        habits += len(analysis.habits)
        for finding in analysis.findings:
            low, high = analysis.allowed(finding)
            assert (low <= finding.measure.value <= high) == (finding not in analysis.habits)
    assert habits > 100


def test_win_stay_lose_shift_is_found_with_a_tip_each_way():
    def player(past):
        return MIND_READER.shifted(past[-1].move, past[-1].outcome is Outcome.LOSS) if past else "H"

    analysis = analysis_of(MIND_READER, player, 45, Random(1))
    tips = {habit.title: analysis.tip(habit) for habit in analysis.habits}
    assert tips["After a win"].startswith("Switch more") and tips["After a loss"].startswith("Repeat")


def test_too_few_moves_claim_nothing():
    analysis = analyse(MIND_READER, "H" * 19)
    assert (analysis.habits, analysis.p_value) == ([], None)
    assert analyse(MIND_READER, "H" * 20).p_value < 0.001
