from itertools import pairwise, product
from math import exp, isfinite, log, prod
from random import Random
from statistics import mean

import pytest

from coin_games_gui import human_odds
from coin_games_gui.rules.duel import MIND_READER, RPS, Duel
from coin_games_gui.rules.evidence import PersonFollower, log_odds
from coin_games_gui.rules.people import trained_people
from coin_games_gui.rules.score import Outcome
from tests.rules.fakers import FAKERS, alarm_level, share_caught

FIVE = Duel("five", "ABCDE", (Outcome.TIE, Outcome.LOSS, Outcome.WIN, Outcome.LOSS, Outcome.WIN))


def forecasts(duel, moves, replies=""):
    """For each move but the first: the chances given beforehand, and the place of the move made among them."""
    follower = PersonFollower(duel, trained_people(duel), [bool(replies)])
    for place, (last, move) in enumerate(pairwise(moves)):
        follower.observe(last, replies[place : place + 1])
        yield follower.forecast(), duel.moves.index(move)


def readability(duel, moves):
    guessed = [chances.index(max(chances)) == made for chances, made in forecasts(duel, moves)]
    return sum(guessed), len(guessed)


@pytest.mark.parametrize("length", [1, 2, 9])
def test_the_odds_of_a_fair_coin_average_one(length):
    assert mean(human_odds("".join(each)) for each in product("HT", repeat=length)) == pytest.approx(1)


@pytest.mark.parametrize(("duel", "length"), [(MIND_READER, 8), (RPS, 5), (FIVE, 4)])
def test_they_average_one_against_an_opponent_that_reacts(duel, length):
    games = ["".join(each) for each in product(duel.moves, repeat=length)]
    odds = [exp(log_odds(duel, moves, duel.moves[0] + "".join(map(duel.counter, moves[:-1])))) for moves in games]
    assert mean(odds) == pytest.approx(1)


@pytest.mark.parametrize("duel", [MIND_READER, RPS, FIVE])
def test_the_odds_are_the_product_of_forecasts_made_before_each_move(duel):
    moves, replies = ("".join(Random(seed).choices(duel.moves, k=80)) for seed in (1, 2))
    one_by_one = sum(log(chances[made] * len(chances)) for chances, made in forecasts(duel, moves, replies))
    assert log_odds(duel, moves, replies) == pytest.approx(one_by_one)


def follow(follower, moves, replies):
    """The chance that it gave to each move."""
    chances = []
    for move, reply in zip(moves, replies, strict=True):
        chances.append(follower.forecast()["HT".index(move)])
        follower.observe(move, reply)
    return chances


def test_following_both_views_of_a_person_is_bayes_rule_over_the_two():
    moves, replies = ("".join(Random(seed).choices("HT", k=40)) for seed in (1, 2))
    heedless, heedful, both = (
        prod(follow(PersonFollower(MIND_READER, trained_people(MIND_READER), opposed), moves, replies)) * 2**40
        for opposed in ([False], [True], [False, True])
    )
    assert heedless != pytest.approx(heedful) and both == pytest.approx((heedless + heedful) / 2)


def test_a_follower_carries_a_habit_into_the_next_match_and_lets_it_fade():
    follower = PersonFollower(MIND_READER, trained_people(MIND_READER), [False], retention=0.98)
    as_a_stranger = follow(PersonFollower(MIND_READER, trained_people(MIND_READER), [False]), "HH", "TT")[1]
    follow(follower, "HT" * 1000, "T" * 2000)
    follow(follower, "H" * 150, "T" * 150)
    follower.start_match()
    assert mean(follow(follower, "H" * 5, "T" * 5)[2:]) > max(0.6, as_a_stranger)


def test_tosses_without_runs_look_human_and_a_coin_does_not():
    made_up = "HTHHTHTTHTHHTTHTHTHHTHTTHHTHTHTTHTHHTHTHTTHHTHTHHT"
    assert human_odds(made_up) == human_odds(made_up.lower()) > 20
    assert human_odds("".join(Random(1).choices("HT", k=500))) < 1


def test_it_catches_fakers_who_follow_a_rule_of_thumb():
    rng = Random(0)
    level = alarm_level(human_odds, 100, 4000, rng)
    for name, chances in FAKERS.items():
        assert share_caught(human_odds, level, chances, 100, 600, rng) >= 0.45, name


@pytest.mark.parametrize("unit", ["H", "HT", "HHTHTTT"])
def test_long_and_constant_tosses_give_a_finite_number(unit):
    odds = human_odds(unit * 5000)
    assert isfinite(odds) and odds > 1e100


@pytest.mark.parametrize(("tosses", "cause"), [("", "empty"), ("HTX", "number 3 is 'X'"), (None, "not NoneType")])
def test_bad_tosses_are_refused_with_the_cause(tosses, cause):
    with pytest.raises(ValueError, match=cause):
        human_odds(tosses)


@pytest.mark.parametrize("duel", [MIND_READER, RPS, FIVE])
def test_a_cycle_is_readable_and_chance_is_not(duel):
    guessed, counted = readability(duel, duel.moves * 30)
    assert counted == len(duel.moves) * 30 - 1 and guessed > 0.9 * counted
    guessed, counted = readability(duel, "".join(Random(1).choices(duel.moves, k=1000)))
    assert guessed / counted == pytest.approx(1 / len(duel.moves), abs=0.05)
