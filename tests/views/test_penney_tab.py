from PySide6.QtCore import Qt

from coin_games_gui.games.penney.model import Phase
from tests.helpers import PenneyScript, click, press, type_keys, visible_text


def test_a_game_by_clicks_when_you_open(open_window):
    tab = open_window("penney", PenneyScript("THHTHHTT")).tab
    assert "You go first." in visible_text(tab)
    for widget in (tab.buttons["H"], tab.take_back, tab.buttons["T"], tab.buttons["T"], tab.buttons["H"]):
        click(widget)
    assert "The computer answers HTT." in visible_text(tab)
    click(tab.step)
    assert "Toss 1: tails." in visible_text(tab) and "You: T T H, 1 of 3 matched" in visible_text(tab)
    click(tab.finish)
    assert "The computer wins with HTT." in visible_text(tab)
    assert (tab.strip.tosses, list(tab.strip.marked)) == ("THHTHHTT", [5, 6, 7])
    click(tab.end_panel.play_again)
    assert "You 0, Computer 1" in visible_text(tab)
    click(tab.reset)
    assert "You 0, Computer 0" in visible_text(tab)


def test_a_game_by_keys_when_the_computer_opens(open_window):
    window = open_window("penney", PenneyScript("HTHTHTTTHTTTTTTHH", "HHT"))
    assert "The computer goes first, with HHT." in visible_text(window)
    type_keys(window, "HHT")
    assert "HHT is taken" in visible_text(window)
    press(window, Qt.Key.Key_Backspace)
    press(window, Qt.Key.Key_Backspace)
    type_keys(window, "THHP")
    assert window.tab.model.phase is Phase.PAUSED
    type_keys(window, "PSF")
    assert "You win with THH." in visible_text(window) and "after 17 tosses" in visible_text(window)


def test_leaving_the_tab_pauses_and_a_new_game_stops_the_timer(open_window):
    window = open_window("penney", PenneyScript("T" * 50))
    model = window.tab.model
    type_keys(window, "HHH")
    press(window, Qt.Key.Key_2, Qt.KeyboardModifier.ControlModifier)
    assert model.phase is Phase.PAUSED and not model.timer.isActive()
    press(window, Qt.Key.Key_1, Qt.KeyboardModifier.ControlModifier)
    type_keys(window, "P")
    assert model.timer.isActive()
    press(window, Qt.Key.Key_N, Qt.KeyboardModifier.ControlModifier)
    assert model.phase is Phase.CHOOSING and not model.timer.isActive()
