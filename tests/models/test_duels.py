import pytest
from coin_games_gui.games.mind_reader.model import MindReaderModel
from coin_games_gui.games.rps.model import RpsModel, Turn

from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.rules.score import Outcome

pytestmark = pytest.mark.usefixtures("qapp")


def test_a_match_ends_at_25_and_the_next_starts_with_an_empty_memory():
    model = MindReaderModel(Randomness(1))
    while model.choose("H"):
        pass
    assert (model.result, model.points.losses, model.score) == (Outcome.LOSS, 25, (0, 1, 0))
    assert model.last_pattern == "HHHH"
    model.new_game()
    assert (model.table, len(model.rounds), model.score) == ({}, 0, (0, 1, 0))


def test_the_guess_does_not_depend_on_the_choice():
    for seed in range(20):
        heads, tails = MindReaderModel(Randomness(seed)), MindReaderModel(Randomness(seed))
        heads.choose("H")
        tails.choose("T")
        assert heads.rounds[0].reply == tails.rounds[0].reply


def test_two_players_choose_in_turn_and_hand_over():
    model = RpsModel(Randomness())
    model.set_rival("friend")
    assert not model.choose_for(1, "R")
    assert model.choose("R")
    assert not model.choose("P") and not model.rounds
    assert model.hand_over() and model.choose("P")
    assert model.rounds[-1] == ("R", "P", Outcome.LOSS)
    assert not model.choose("S")
    assert model.play_again() and model.turn is Turn.FIRST and model.score == (0, 1, 0)


def test_changing_the_mode_drops_a_half_made_round():
    model = RpsModel(Randomness())
    model.set_rival("friend")
    model.choose("R")
    model.set_rival("random")
    assert model.turn is Turn.FIRST
    assert model.choose("S") and model.rounds[-1].move == "S" and model.score.played == 1
