import re

import pytest

from coin_games_gui.games.penney.lesson import steps as lesson
from coin_games_gui.rules.penney.game import all_sequences
from coin_games_gui.rules.penney.odds import best_response
from tests.path.learner import Learner


@pytest.fixture
def learner(qapp):
    return Learner("penney", 1)


def by_the_recipe(pattern):
    return {"H": "T", "T": "H"}[pattern[1]] + pattern[:2]


def position(learner):
    return learner.slide.table.position


def play_three(learner, choose):
    for game in range(3):
        if game:
            learner.key("Enter")
        learner.type(choose(position(learner).patterns[1]))
        learner.type(["Enter", "F"])
    return position(learner).match.points.wins


def with_each_luck(learner, step, choose):
    """Takes the lesson again until the player has both won and lost this step's games."""
    said = {}
    for _ in range(40):
        learner.reach(step)
        wins = play_three(learner, choose)
        said[wins >= 2] = learner.says
        if len(said) == 2:
            break
        learner.model.start_again()
    return said[True], said[False]


def test_the_recipe_is_the_best_reply_to_every_pattern():
    assert all(by_the_recipe(pattern) == best_response(pattern) for pattern in all_sequences(3))


def test_playing_him_makes_sense_whoever_is_lucky(learner):
    lucky, unlucky = with_each_luck(learner, lesson.play_him, lambda _: "HTH")
    assert "You beat me" in lucky and "to me" in unlucky


def test_hustling_him_back_makes_sense_whoever_is_lucky(learner):
    lucky, unlucky = with_each_luck(learner, lesson.hustle_him_back, by_the_recipe)
    assert "Hustled" in lucky and "you had the edge" in unlucky


def test_a_thousand_games_and_the_recipe_use_your_own_pattern(learner):
    learner.type(["Enter", "Enter", "1", "Enter"])
    play_three(learner, lambda _: "TTH")
    learner.key("Enter")
    assert "your TTH against my HTT" in learner.says
    learner.key("Enter")
    assert abs(int(re.search(r"called it fair, and I won (\d+)", learner.says)[1]) - 750) < 55
    learner.reach(lesson.the_recipe)
    learner.type(["Enter"] * 3)
    assert "my HTT, which ends the way your TTH begins. It wins 3 games in 4" in learner.says


def test_after_a_tail_three_heads_come_too_late(learner):
    learner.reach(lesson.be_the_coin)
    learner.type("HHTHH")
    assert "got there first" in learner.says
    learner.type(["H", "H", "H", "Enter", "H", "H"])
    assert "can’t be done" in learner.says and "7 games in 8" in learner.says


@pytest.mark.parametrize("mistake", [lambda his: his, lambda his: his[1] + his[0] + by_the_recipe(his)[0]])
def test_a_wrong_reply_is_explained_and_can_be_mended(learner, mistake):
    learner.reach(lesson.hustle_him_back)
    his = position(learner).patterns[1]
    learner.type(mistake(his))
    assert f"My second coin is {his[1]}" in learner.says and "Enter" not in learner.keys
    learner.key("S")
    assert position(learner).patterns == (by_the_recipe(his), his) and "you’ve got it" in learner.says


def test_games_stay_as_they_fell_after_stepping_back(learner):
    learner.reach(lesson.play_him)
    learner.type(["T", "H", "T", "Enter", "F", "Enter", "H"])
    before = position(learner)
    learner.type(["Left", "Enter"])
    assert position(learner) == before and before.match.points.played == 1


def test_following_the_champions_finds_the_loop(learner):
    learner.reach(lesson.the_best_pattern)
    champion, tried = "HHH", []
    while not learner.slide.done:
        tried.append(champion)
        learner.key(next(choice.key for choice in learner.slide.choices if choice.label == champion))
        champion = learner.says[4:7]
    assert tried == ["HHH", "THH", "TTH", "HTT", "HHT"] and "loop" in learner.says
