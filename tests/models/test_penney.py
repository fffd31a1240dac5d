from collections import Counter

import pytest

from coin_games_gui.models.penney import PenneyModel, Phase
from coin_games_gui.rules.dice import Dice
from tests.helpers import PenneyScript

pytestmark = pytest.mark.usefixtures("qapp")


def racing(sequence, dice):
    model = PenneyModel(dice)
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
    model.timer.setInterval(1)
    qtbot.waitUntil(lambda: model.phase is Phase.OVER)
    assert seen == list(range(1, 9))


def test_the_computers_sequence_is_refused_and_the_first_letters_stay():
    model = racing("HH", PenneyScript("", "HHT"))
    assert not model.add_letter("T")
    assert model.sequences[0] == "HH" and "HHT is taken" in model.refusal
    assert model.take_back()
    assert (model.sequences[0], model.refusal) == ("H", "")


def test_who_opens_and_the_computers_opening_are_uniform():
    model, openings = PenneyModel(Dice(1)), Counter()
    for _ in range(3200):
        model.new_game()
        openings[model.sequences[1]] += 1
    assert 1500 < openings.pop("") < 1700
    assert len(openings) == 8 and all(150 < count < 250 for count in openings.values())


def test_under_a_seed_a_game_does_not_depend_on_how_long_the_last_one_ran():
    def second_game(steps):
        model = PenneyModel(Dice(5))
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
