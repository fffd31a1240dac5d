from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.ui import game_tab
from tests.helpers import click, press, type_keys, visible_text


def test_a_whole_match_by_clicks(open_window):
    tab = open_window("mind-reader", Randomness(1)).tab
    while tab.model.result is None:
        click(tab.buttons["H"])
    assert "The computer wins the match, 25 to" in visible_text(tab)
    assert tab.strip.rounds == list(tab.model.rounds)
    for offer in (tab.end_panel.play_again, tab.end_panel.quit):
        assert (
            offer.mapToGlobal(offer.rect().bottomLeft()).y() < tab.buttons["H"].mapToGlobal(offer.rect().topLeft()).y()
        )
    click(tab.end_panel.play_again)
    assert "You 0, Computer 0" in visible_text(tab)


def test_hurried_keys_after_the_last_round_change_nothing(open_window):
    window = open_window("mind-reader", Randomness(1))
    press(window, Qt.Key.Key_Tab)
    assert window.tab.buttons["H"].hasFocus()
    for _ in range(40):
        press(window, Qt.Key.Key_Space)
        press(window, Qt.Key.Key_Return)
    assert window.isVisible() and window.tab.model.points.losses == 25
    press(window, Qt.Key.Key_Tab)
    assert window.tab.end_panel.play_again.hasFocus()


def test_a_held_key_plays_once(open_window):
    window = open_window("mind-reader")
    button = window.tab.buttons["H"]
    button.setFocus()
    type_keys(window, "H")
    for key in (Qt.Key.Key_H, Qt.Key.Key_Return, Qt.Key.Key_Space):
        for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
            QApplication.sendEvent(button, QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier, "", True))
    assert len(window.tab.model.rounds) == 1


def test_the_panel_starts_closed_then_shows_the_live_table(open_window):
    window = open_window("mind-reader")
    assert not window.tab.panel_open
    click(window.panel_button)
    type_keys(window, "HHTHTTTHTH" + "HHTHT")
    table = window.tab.panel.table
    assert [index.data() for index in table.selectedIndexes()] == ["HHTH •", "0", "2"]
    assert "After HHTH you had picked tails 1 time out of 1." in visible_text(window)


def test_every_round_is_announced(open_window, monkeypatch):
    window, spoken = open_window("mind-reader"), []
    monkeypatch.setattr(game_tab, "announce", lambda _, text: spoken.append(text))
    type_keys(window, "HHT")
    assert len(spoken) == 3 and all(text.startswith("The computer guessed") for text in spoken)
