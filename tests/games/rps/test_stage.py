import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.helpers import double_click


@pytest.fixture
def friends(play):
    game = play("rps")
    game.face("A friend")
    return game


def test_alone_each_choice_is_a_round(play):
    game = play("rps")
    game.choose("rock")
    game.type("PS")
    assert [played.move for played in game.scene.position.rounds] == ["R", "P", "S"]


@pytest.mark.parametrize(("winner", "loser"), [("rock", "scissors"), ("scissors", "paper"), ("paper", "rock")])
def test_two_players_by_mouse_are_told_why_one_wins(friends, winner, loser):
    for first, second in ((winner, loser), (loser, winner)):
        friends.choose(first)
        assert not friends.buttons("Rock")
        friends.click("Hand over to Player 2")
        friends.choose(second)
        why = friends.scene.headline.lower()
        assert why.index(winner) < why.index(loser)
        assert friends.points == (1, first == loser, 0)


def test_two_players_throw_at_once_on_their_own_keys_and_cannot_change_their_minds(friends):
    friends.type("R" + "21" + "8" + "79" + "3")
    assert [played[:2] for played in friends.model.rounds] == [("P", "P"), ("S", "R")]


def test_a_double_click_never_chooses_for_both(friends):
    double_click(friends.buttons("Paper")[0])
    assert friends.model.position().handing_over


def test_a_resumed_game_still_says_to_hand_over(friends, play):
    friends.type("17")
    friends.window.close()
    game = play("rps")
    game.choose("rock")
    assert game.points.played == 1 and "Hand over" in game.text and game.buttons("Hand over to Player 2")


def by_space(game, place):
    button = list(game.tab.stage.buttons.values())[place]
    button.setFocus()
    QTest.keyClick(button, Qt.Key.Key_Space)


@pytest.mark.parametrize(
    "choose",
    [
        by_space,
        lambda game, place: game.choose(("rock", "paper", "scissors")[place]),
        lambda game, place: game.type("123"[place]),
        lambda game, place: game.type("789"[place]),
    ],
    ids=["space", "mouse", "first keys", "second keys"],
)
def test_neither_picture_nor_words_nor_sound_give_a_waiting_throw_away(friends, cues, choose):
    def noticed():
        return friends.text, friends.picture(), friends.window.focusWidget(), list(cues)

    seen = []
    for place in range(3):
        assert friends.model.set_opponent("random") and friends.model.set_opponent("friend")
        cues.clear()
        choose(friends, place)
        assert any(friends.model.position().chosen)
        waiting = noticed()
        friends.enter()
        seen.append((waiting, noticed()))
    assert seen[0] == seen[1] == seen[2]
