"""Keys and clicks as real keyboards and mice send them."""

import sys
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from coin_games_gui.games.penney.position import Phase
from tests.helpers import PenneyScript, double_click, press

Key = Qt.Key
DOWN, UP = QEvent.Type.KeyPress, QEvent.Type.KeyRelease
pc_only = pytest.mark.skipif(sys.platform == "darwin", reason="uses a PC's scan codes")


def send(window, kind, key, position, time_ms, text="", marked=False):
    scan_code = position + (0 if sys.platform == "win32" else 8)
    event = QKeyEvent(kind, int(key), Qt.KeyboardModifier.NoModifier, scan_code, 0, 0, text, marked)
    event.setTimestamp(time_ms)
    QApplication.sendEvent(window.windowHandle(), event)


@pytest.mark.parametrize("marked", [True, False])
@pytest.mark.parametrize(("key", "position"), [(Key.Key_H, 35), (Key.Key_Return, 28), (Key.Key_Space, 57)])
def test_a_held_key_plays_once_and_a_second_press_plays_again(play, key, position, marked):
    game = play("mind-reader")
    game.buttons("Heads")[0].setFocus()
    send(game.window, DOWN, key, position, 1000)
    for time_ms in range(1500, 2000, 40):
        for kind in (UP, DOWN):
            send(game.window, kind, key, position, time_ms, marked=marked)
    send(game.window, UP, key, position, 2010)
    assert game.points.played == 1
    send(game.window, DOWN, key, position, 2030)
    send(game.window, UP, key, position, 2050)
    assert game.points.played == 2


def type_on_layout(window, text, positions):
    for number, (letter, position) in enumerate(zip(text, positions, strict=True)):
        for offset, kind in enumerate((DOWN, UP)):
            send(window, kind, ord(letter.upper()), position, 1000 + 100 * number + 50 * offset, letter)


@pc_only
@pytest.mark.parametrize(("key", "positions", "moves"), [("mind-reader", (35, 20), "HT"), ("rps", (19, 25, 31), "RPS")])
def test_a_russian_layout(play, key, positions, moves):
    game = play(key)
    russian = dict(zip("HTRPS", "\u0440\u0435\u043a\u0437\u044b", strict=True))
    type_on_layout(game.window, [russian[move] for move in moves], positions)
    assert "".join(each.move for each in game.model.rounds) == moves


@pc_only
def test_the_digits_need_no_shift_on_azerty(play):
    game = play("rps")
    game.face("A friend")
    type_on_layout(game.window, "&ç" + "é_" + '"è', (2, 10, 3, 9, 4, 8))
    assert [each[:2] for each in game.model.rounds] == [("R", "S"), ("P", "P"), ("S", "R")]


def test_a_latin_letter_counts_wherever_its_key_is(play):
    game = play("rps")
    type_on_layout(game.window, "p", [19])
    assert game.model.rounds[0].move == "P"


@pytest.mark.parametrize("side", ["Heads", "Tails"])
def test_a_double_click_on_the_last_letter_does_not_toss(play, side):
    game = play("penney", PenneyScript("T" * 50))
    game.pick("HH")
    button = game.buttons(side)[0]
    # Toss is wider than the gap between the two buttons, so it comes to lie under their inner ends.
    inner_end = button.rect().center()
    inner_end.setX(button.width() - 10 if side == "Heads" else 10)
    place = button.mapTo(game.window, inner_end)
    double_click(button, inner_end)
    assert game.model.phase is Phase.READY and game.window.childAt(place) is game.buttons("Toss")[0]


def test_a_double_click_on_a_move_plays_it_twice(play):
    game = play("rps")
    double_click(game.buttons("Rock")[0])
    assert game.points.played == 2


def test_escape_closes_a_page_first_and_then_leaves_full_screen(play):
    game = play("rps")
    press(game.window, Key.Key_F11)
    game.tab.open_rules()
    press(game.window, Key.Key_Escape)
    assert game.page is game.tab and game.window.isFullScreen()
    press(game.window, Key.Key_Escape)
    assert game.window.isVisible() and not game.window.isFullScreen()


def test_keys_that_a_screen_reader_has_passed_on_without_their_times_all_count(play):
    game = play("mind-reader")
    for kind in (DOWN, UP) * 3:
        send(game.window, kind, Key.Key_H, 35, 0)
    assert game.points.played == 3


@pytest.mark.skipif(sys.platform != "linux", reason="only Orca needs this")
def test_a_round_is_spoken_through_whatever_has_the_focus(play, monkeypatch):
    monkeypatch.setattr("coin_games_gui.ui.controls.basic.QAccessible", SimpleNamespace(isActive=lambda: True))
    game = play("mind-reader")
    (heads,), (tails,) = game.buttons("Heads"), game.buttons("Tails")
    heads.setFocus()
    game.type("T")
    assert "Tails against" in heads.accessibleDescription()
    tails.setFocus()
    heads.setFocus()
    assert heads.accessibleDescription() == "H"
