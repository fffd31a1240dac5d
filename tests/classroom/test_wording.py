"""Each of the classroom's sentences, against a recount of what it speaks of."""

import re
from itertools import product
from random import Random

import pytest

from coin_games_gui.classroom.lessons.fake_or_real import wording
from coin_games_gui.classroom.lessons.fake_or_real.voting import VoteScore
from coin_games_gui.rules.fake_or_real import Ground, judge
from tests.classroom.recounting import longest_run_in, switches_in

pytestmark = pytest.mark.usefixtures("qapp")
SHORT_COINS = ["".join(each) for each in product("HT", repeat=12)]


def heads_in(tosses):
    return tosses.count("H")


@pytest.mark.parametrize(
    ("ground", "label", "count", "as_far"),
    [
        (Ground.MANY_SWITCHES, "Switches", switches_in, lambda coin, seen: coin >= seen),
        (Ground.FEW_SWITCHES, "Switches", switches_in, lambda coin, seen: coin <= seen),
        (Ground.SHORT_RUNS, "Longest run", longest_run_in, lambda coin, seen: coin <= seen),
        (Ground.OVERLONG_RUN, "Longest run", longest_run_in, lambda coin, seen: coin >= seen),
        (Ground.LOPSIDED, "Heads", heads_in, lambda coin, seen: abs(coin - 6) >= abs(seen - 6)),
        (Ground.LONG_RUN, "Longest run", longest_run_in, None),
        (Ground.USUAL_SWITCHES, "Switches", switches_in, None),
    ],
)
def test_a_reason_gives_the_count_the_usual_range_and_how_many_coins_go_that_far(ground, label, count, as_far):
    coins = sorted(map(count, SHORT_COINS))
    low, high = coins[len(coins) // 20], coins[-1 - len(coins) // 20]
    for seen, tosses in {count(each): each for each in SHORT_COINS}.items():
        said = wording.reason_text(judge(tosses)._replace(reason=ground, odds=9))
        assert said.startswith(f"{label}: {seen}. Coins usually ") and f" {low} to {high}." in said
        if as_far:
            share = 100 * sum(as_far(coin, seen) for coin in coins) / len(coins)
            assert ("Fewer than 1 in 100" if share < 1 else f"About {round(share)} in 100") in said


def test_the_reason_that_is_chosen_is_true_of_the_sequence():
    rng, given = Random(0), set()
    for stays in product((0.05, 0.3, 0.5, 0.7, 0.9), repeat=2):
        for _ in range(4):
            tosses = "H"
            while len(tosses) < 60:
                heads = tosses[-1] == "H"
                tosses += "TH"[heads == (rng.random() < stays[heads])]
            verdict, switches, run = judge(tosses), switches_in(tosses), longest_run_in(tosses)
            claims = {
                Ground.MANY_SWITCHES: switches > 34,
                Ground.FEW_SWITCHES: switches < 25,
                Ground.SHORT_RUNS: run < 5,
                Ground.OVERLONG_RUN: run > 8,
                Ground.LOPSIDED: abs(tosses.count("H") - 30) > 6,
                Ground.USUAL_SWITCHES: 23 <= switches <= 36,
            }
            given.add(verdict.reason)
            assert claims.get(verdict.reason, True), tosses
    assert given >= {Ground.MANY_SWITCHES, Ground.FEW_SWITCHES, Ground.LOPSIDED}


def test_an_unusual_count_is_owned_up_to_when_the_call_is_real():
    rng = Random(1)
    coins = ["".join(rng.choices("HT", k=100)) for _ in range(2000)]
    odd = [each for each in coins if not (41 <= switches_in(each) <= 58 and 5 <= longest_run_in(each) <= 10)]
    said = [wording.reason_text(verdict) for verdict in map(judge, odd[:30]) if verdict.odds < 0.5]
    assert said and all(each.endswith("that far. Still, as a whole it looks real.") for each in said)


def test_repeating_is_told_as_a_count_of_matches():
    tosses = "HHHHHTTHTHT" * 6
    lag, times, cases = map(int, re.findall(r"\d+", wording.reason_text(judge(tosses))))
    matches = [early == late for early, late in zip(tosses, tosses[lag:], strict=False)]
    assert (lag, times, cases) == (11, sum(matches), len(matches))


@pytest.mark.parametrize(
    ("odds", "said"), [(1, "50% sure"), (2, "Not sure"), (4, "80% sure"), (1 / 9, "90% sure"), (1e99, "over 99% sure")]
)
def test_the_oracle_says_how_sure_it_is_only_of_an_answer(odds, said):
    assert wording.sure_text(judge("HT" * 5)._replace(odds=odds)) == said
    assert wording.sure_text(judge("HT" * 4)._replace(odds=odds)) == ""


@pytest.mark.parametrize("odds", [0.7, 1.2, 2, 2.1])
def test_a_close_call_goes_to_the_pupil(odds):
    verdict = judge("HT" * 5)._replace(odds=odds)
    assert verdict.real == ("When in doubt, I say real" in wording.reason_text(verdict)) == (odds <= 2)


@pytest.mark.parametrize(
    ("ours", "its", "result"), [(4, 2, "The class wins, 4–2"), (1, 3, "The Oracle wins, 3–1"), (2, 2, "Level at 2–2")]
)
def test_the_score_gives_each_side_its_own_points(ours, its, result):
    score = VoteScore(ours, its, 5)
    assert wording.result_text(score) == result
    assert wording.score_text(score) == f"Right answers out of 5: the class {ours}, the Oracle {its}."
