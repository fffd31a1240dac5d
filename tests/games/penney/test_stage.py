from PySide6.QtCore import Qt

from coin_games_gui.games.penney.position import Phase
from coin_games_gui.rules.randomness import Randomness
from tests.helpers import PenneyScript, click, press

CONTROL = Qt.KeyboardModifier.ControlModifier


def test_a_game_by_clicks_when_you_open(play):
    game = play("penney", PenneyScript("THHTHHTT"))
    game.pick("H")
    game.click("Take back")
    game.pick("TTH")
    assert game.model.patterns == ("TTH", "HTT") and "Penny: Heads, Tails, Tails" in game.text
    for label in ("Toss", "Pause"):
        game.click(label)
    tossed = len(game.model.tosses)
    game.click("One toss")
    assert len(game.model.tosses) == tossed + 1
    game.click("Skip")
    assert game.scene.position.tosses == "THHTHHTT" and "HTT" in game.scene.headline
    game.click("Next game")
    assert "You: 0, Penny: 1" in game.text and game.model.phase is Phase.CHOOSING


def test_a_game_by_keys_when_the_computer_opens(play):
    game = play("penney", PenneyScript("HTHTHTTTHTTTTTTHH", "HHT"))
    assert "Penny: Heads, Heads, Tails" in game.text
    game.type("HHT")
    assert "HHT is taken" in game.text
    press(game.window, Qt.Key.Key_Backspace)
    press(game.window, Qt.Key.Key_Backspace)
    game.type("THH")
    game.enter()
    game.type("P")
    assert game.model.phase is Phase.PAUSED
    game.type("PSF")
    assert all(words in game.text for words in ("THH", "17 tosses", "You: 1, Penny: 0"))


def test_slots_can_be_changed_until_toss_is_pressed(play):
    game = play("penney", PenneyScript("T" * 50))
    game.pick("HHH")
    click(game.tab.stage.slots[1])
    assert (game.model.patterns, game.model.tosses) == (("HTH", "HHT"), "") and not game.model.timer.isActive()
    game.click("Toss")
    press(game.window, Qt.Key.Key_Backspace)
    assert game.model.patterns[0] == "HTH" and not any(slot.isVisible() for slot in game.tab.stage.slots)


def test_leaving_the_tab_pauses_and_giving_up_stops_the_timer(play):
    game = play("penney", PenneyScript("T" * 50))
    model = game.model
    game.type("HHHP")
    press(game.window, Qt.Key.Key_2, CONTROL)
    assert model.phase is Phase.PAUSED and not model.timer.isActive()
    press(game.window, Qt.Key.Key_1, CONTROL)
    game.type("P")
    assert model.timer.isActive()
    press(game.window, Qt.Key.Key_N, CONTROL)
    game.click("Give up")
    assert model.phase is Phase.OVER and not model.timer.isActive()


def test_it_says_when_there_is_no_edge_and_when_a_game_is_long(play):
    game = play("penney", Randomness(0))
    game.model.set_options(game.model.options._replace(opener=0, heads_percent=80))
    game.pick("HHH")
    game.enter()
    assert "edge" in game.text
    assert game.model.give_up() and game.model.play_again()
    game.model.set_options(game.model.options._replace(length=10, heads_percent=50))
    game.type("HTTTTTTHHH")
    game.enter()
    assert "minutes" in game.text
    game.type("F")
    assert game.scene.position.tosses == game.model.tosses and game.points.played == 1
