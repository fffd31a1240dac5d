from collections import Counter

import pytest

from coin_games_gui.games.penney.position import Phase, Taken
from coin_games_gui.rules.penney.options import PenneyOptions, TooLong
from coin_games_gui.rules.randomness import Randomness
from tests.helpers import PenneyScript
from tests.models import new_model

pytestmark = pytest.mark.usefixtures("qapp")


def racing(sequence, randomness):
    model = new_model("penney", None, randomness)
    assert all(model.add(letter) for letter in sequence)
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
    assert model.skip()
    assert (model.patterns, model.tosses, model.position().winner) == ((yours, theirs), tosses, winner)
    assert model.match.points == (1 - winner, winner, 0)
    assert not model.timer.isActive()


def test_the_timer_reveals_the_tosses_one_by_one(qtbot):
    model = racing("TTH", PenneyScript("THHTHHTT"))
    assert model.timer.interval() == 1000
    seen = []
    model.played.connect(lambda step: seen.append(len(step.after.tosses)))
    model.set_options(model.options._replace(toss_interval_ms=50))
    model.run()
    qtbot.waitUntil(lambda: model.phase is Phase.OVER)
    assert seen == list(range(1, 9))


def test_the_computers_sequence_is_refused_and_the_first_letters_stay():
    model = racing("HH", PenneyScript("", "HHT"))
    assert not model.add("T")
    assert model.patterns[0] == "HH" and model.refusal == Taken("HHT")
    assert model.take_back()
    assert (model.patterns[0], model.refusal) == ("H", None)


def test_who_opens_and_the_computers_opening_are_uniform():
    model, openings = new_model("penney", None, Randomness(1)), Counter()
    for number in range(3200):
        # Before the first toss, other options deal the game again.
        model.set_options(PenneyOptions(heads_percent=(55, 50)[number % 2]))
        openings[model.patterns[1]] += 1
    assert 1500 < openings.pop("") < 1700
    assert len(openings) == 8 and all(150 < count < 250 for count in openings.values())


def test_under_a_seed_a_game_does_not_depend_on_how_long_the_last_one_ran():
    def second_game(steps):
        model = new_model("penney", None, Randomness(5))
        for finish in (False, True):
            while model.phase is Phase.CHOOSING:
                model.add("H") or model.add("T")
            if finish:
                model.skip()
                return model.patterns, model.tosses
            for _ in range(steps):
                model.step()
            assert model.give_up() and model.play_again()
        return None

    assert second_game(1) == second_game(2)


def with_options(opponent="computer", **options):
    model = new_model("penney", None, Randomness(0))
    model.set_opponent(opponent)
    model.set_options(PenneyOptions(**options))
    return model


@pytest.mark.parametrize("change", [{"length": 4}, {"heads_percent": 60}, {"opener": 1}, {"toss_interval_ms": 200}])
def test_no_option_wipes_a_score_or_a_race_and_each_applies_by_the_next_match(change):
    model = racing("THH", PenneyScript("TTHH", "HHT"))
    assert model.skip() and model.next_game() and all(map(model.add, "THH")) and model.step()
    assert model.set_options(PenneyOptions(**change)) and model.set_goal(1)
    assert (model.match, model.patterns, model.tosses) == ((5, (1, 0, 0), None), ("THH", "HHT"), "T")
    assert model.options[:2] == (3, 50)
    assert model.give_up() and model.play_again()
    assert (model.options, model.match.goal) == (PenneyOptions(**change), 1)


def test_a_started_race_cannot_be_dodged_and_giving_it_up_loses_it():
    model = racing("HHT", PenneyScript("T" * 9))
    model.step()
    assert not any((model.next_game(), model.play_again(), model.take_back()))
    assert model.set_opponent("hustler") and model.set_opponent("computer") and model.tosses == "T"
    assert model.give_up() and model.match == (5, (0, 1, 0), 0)
    assert [game.status for game in model.context.store.read(lambda history: history.games())] == ["lost"]


def test_the_hustler_always_lets_you_choose_first():
    model = with_options("hustler", opener=1)
    for _ in range(5):
        assert model.patterns == ("", "") and all(map(model.add, "HHT")) and model.patterns[1] == "THH"
        model.skip()
        model.next_game()


def test_the_computer_replies_for_the_coin_in_use():
    model = with_options(heads_percent=60, opener=0)
    for letter in "THH":
        model.add(letter)
    assert model.patterns == ("THH", "HTH")


def test_two_people_choose_one_after_the_other():
    model = with_options(opponent="friend", opener=1)
    for letter in "HHT":
        model.add(letter)
    assert model.take_back() and model.patterns == ("", "HH")
    for letter in "H" + "THH":
        model.add(letter)
    assert (model.patterns, model.phase) == (("THH", "HHH"), Phase.READY)


def test_a_game_that_would_take_too_long_is_refused_unscored():
    model = with_options(length=10, heads_percent=5, opponent="friend", opener=0)
    accepted = [model.add(letter) for letter in "H" * 19 + "T"]
    assert accepted == [True] * 19 + [False]
    assert isinstance(model.refusal, TooLong)
    assert (model.phase, model.patterns, model.match.points.played) == (Phase.CHOOSING, ("H" * 10, "H" * 9), 0)
