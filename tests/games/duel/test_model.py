import pytest

from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.rules.score import Outcome
from tests.models import new_model

pytestmark = pytest.mark.usefixtures("qapp")


def test_a_match_ends_at_25_and_the_next_starts_with_an_empty_memory():
    model = new_model("mind-reader", randomness=Randomness(1))
    while model.choose("H"):
        pass
    assert (model.match.result, model.match.points.losses) == (Outcome.LOSS, 25)
    assert list(model.opponent.table) == ["HHHH"]
    assert model.play_again()
    assert (model.opponent.table, len(model.rounds), model.match.points) == ({}, 0, (0, 0, 0))


def test_the_guess_does_not_depend_on_the_choice():
    for seed in range(20):
        heads, tails = (
            new_model("mind-reader", randomness=Randomness(seed)),
            new_model("mind-reader", randomness=Randomness(seed)),
        )
        heads.choose("H")
        tails.choose("T")
        assert heads.rounds[0].reply == tails.rounds[0].reply


def test_two_players_choose_in_turn_and_hand_over():
    model = new_model("rps")
    model.set_opponent("friend")
    assert model.choose("R")
    assert not model.choose("P") and not model.rounds
    assert model.hand_over() and model.choose("P")
    assert model.rounds[-1] == ("R", "P", Outcome.LOSS)
    assert model.position().chosen == (False, False) and model.match.points == (0, 1, 0)


def test_changing_the_mode_drops_a_half_made_round():
    model = new_model("rps")
    model.set_opponent("friend")
    model.choose("R")
    model.set_opponent("random")
    assert model.position().chosen == (False, False)
    assert model.choose("S") and model.rounds[-1].move == "S" and model.match.points.played == 1
