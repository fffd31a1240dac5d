from coin_games_gui.games.rps.model import Turn
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.helpers import click, pick, type_keys, visible_text


def with_a_friend(open_window):
    window = open_window("rps")
    pick(window.tab.rival, "A friend")
    return window


def test_alone_each_choice_is_a_round(open_window):
    window = open_window("rps")
    click(window.tab.buttons["R"])
    type_keys(window, "PS")
    assert [played.move for played in window.tab.model.rounds] == ["R", "P", "S"]
    assert "You chose scissors" in visible_text(window)
    click(window.tab.end_panel.quit)
    assert not window.isVisible()


def test_two_players_by_mouse(open_window):
    tab = with_a_friend(open_window).tab
    for widget in (tab.buttons["R"], tab.hand_over, tab.buttons["S"]):
        click(widget)
    for words in ("Player 1 chose rock", "Player 2 chose scissors", "Rock beats scissors.", "Player 1 wins."):
        assert words in visible_text(tab)


def test_two_players_by_their_own_keys(open_window):
    window = with_a_friend(open_window)
    type_keys(window, "R7" + "22" + "8")
    assert window.tab.model.rounds[0][:2] == ("P", "P")
    assert "It’s a tie." in visible_text(window)


def test_a_double_click_never_chooses_for_both(open_window):
    window = with_a_friend(open_window)
    button = window.tab.buttons["P"]
    QTest.mouseDClick(
        window.windowHandle(), Qt.MouseButton.LeftButton, pos=button.mapTo(window, button.rect().center())
    )
    assert window.tab.model.turn is Turn.HAND_OVER


def test_the_window_is_the_same_whatever_player_1_chose(open_window):
    window = with_a_friend(open_window)
    tab, seen = window.tab, []
    click(window.panel_button)
    for button in tab.buttons.values():
        tab.model.new_game()
        button.setFocus()
        QTest.keyClick(button, Qt.Key.Key_Space)
        waiting = (visible_text(window), window.grab().toImage(), window.focusWidget())
        click(tab.hand_over)
        seen.append((waiting, visible_text(window), window.grab().toImage(), window.focusWidget()))
    assert seen[0] == seen[1] == seen[2]


def test_a_click_before_a_resumed_opponent_is_ready_still_counts(open_window, monkeypatch):
    monkeypatch.setattr("coin_games_gui.games.duel.model._RECALL_DELAY_MS", 60_000)
    window = open_window("rps")
    pick(window.tab.rival, "Oracle")
    window.close()
    tab = open_window("rps").tab
    assert tab.model.thinking.running
    click(tab.buttons["P"])
    assert "You chose paper" in visible_text(tab)
