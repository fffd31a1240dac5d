from collections import Counter

import pytest

from coin_games_gui.games.penney.model import PenneyModel, Phase
from coin_games_gui.rules.penney_options import PenneyOptions
from coin_games_gui.rules.randomness import Randomness
from tests.helpers import PenneyScript

pytestmark = pytest.mark.usefixtures("qapp")


def racing(sequence, randomness):
    model = PenneyModel(randomness)
    assert all(model.add_letter(letter) for letter in sequence)
    return model


@pytest.mark.parametrize(
    ("opening", "yours", "tosses", "theirs", "winner"),
    [
        ("HHT", "THT", "HTTHT", "HHT", 0),
        (None, "TTH", "THHTHHTT", "HTT", 1),
        ("HHT", "THH", "HTHTHTTTHTTTTTTHH", "HHT", 0),
    ],
)
def test_whole_games(opening, yours, tosses, theirs, winner):
    model = racing(yours, PenneyScript(tosses, opening))
    assert model.finish()
    assert (model.sequences, model.tosses, model.winner) == ([yours, theirs], tosses, winner)
    assert model.score == (1 - winner, winner, 0)
    assert not model.timer.isActive()


def test_the_timer_reveals_the_tosses_one_by_one(qtbot):
    model = racing("TTH", PenneyScript("THHTHHTT"))
    assert model.timer.interval() == 1000
    seen = []
    model.played.connect(lambda: seen.append(len(model.tosses)))
    model.set_options(model.options._replace(toss_interval_ms=50))
    qtbot.waitUntil(lambda: model.phase is Phase.OVER)
    assert seen == list(range(1, 9))


def test_the_computers_sequence_is_refused_and_the_first_letters_stay():
    model = racing("HH", PenneyScript("", "HHT"))
    assert not model.add_letter("T")
    assert model.sequences[0] == "HH" and "HHT is taken" in model.refusal
    assert model.take_back()
    assert (model.sequences[0], model.refusal) == ("H", "")


def test_who_opens_and_the_computers_opening_are_uniform():
    model, openings = PenneyModel(Randomness(1)), Counter()
    for _ in range(3200):
        model.new_game()
        openings[model.sequences[1]] += 1
    assert 1500 < openings.pop("") < 1700
    assert len(openings) == 8 and all(150 < count < 250 for count in openings.values())


def test_under_a_seed_a_game_does_not_depend_on_how_long_the_last_one_ran():
    def second_game(steps):
        model = PenneyModel(Randomness(5))
        for finish in (False, True):
            while model.phase is Phase.CHOOSING:
                model.add_letter("H") or model.add_letter("T")
            if finish:
                model.finish()
                return model.sequences, model.tosses
            for _ in range(steps):
                model.step()
            model.new_game()
        return None

    assert second_game(0) == second_game(2)


def with_options(**options):
    model = PenneyModel(Randomness(0))
    model.set_options(PenneyOptions(**options))
    return model


def test_only_the_length_the_coin_and_the_players_start_a_new_score():
    changes = {"length": 4, "heads_percent": 60, "two_players": True, "opener": 1, "toss_interval_ms": 200}
    played = []
    for field, value in changes.items():
        model = PenneyModel(Randomness(0))
        model.set_up("HHT", "THH")
        model.finish()
        model.set_options(model.options._replace(**{field: value}))
        played.append(model.score.played)
    assert played == [0, 0, 0, 1, 1]


def test_the_computer_replies_for_the_coin_in_use():
    model = with_options(heads_percent=60, opener=0)
    for letter in "THH":
        model.add_letter(letter)
    assert model.sequences == ["THH", "HTH"]


def test_two_people_choose_one_after_the_other():
    model = with_options(two_players=True, opener=1)
    for letter in "HHT":
        model.add_letter(letter)
    assert model.take_back() and model.sequences == ["", "HH"]
    for letter in "H" + "THH":
        model.add_letter(letter)
    assert (model.sequences, model.phase) == (["THH", "HHH"], Phase.TOSSING)


def test_a_game_that_would_take_too_long_is_refused_unscored():
    model = with_options(length=10, heads_percent=5, two_players=True, opener=0)
    accepted = [model.add_letter(letter) for letter in "H" * 19 + "T"]
    assert accepted == [True] * 19 + [False]
    assert "100,000" in model.refusal
    assert (model.phase, model.sequences, model.score.played) == (Phase.CHOOSING, ["H" * 10, ""], 0)
    assert not model.set_up("H" * 10, "H" * 9 + "T") and "100,000" in model.refusal
