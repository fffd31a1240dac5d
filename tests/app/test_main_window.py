import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QKeySequence

from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.ui import theme
from tests.helpers import press, press_shortcut, visible_text
from tests.models import SPECS


def test_theme_size_and_tab_are_remembered(open_window):
    window = open_window()
    window.context.settings.set_theme("dark")
    window.tabs.setCurrentIndex(2)
    window.resize(780, 610)
    window.close()
    again = open_window()
    assert (again.tab.home.spec.key, again.height(), theme.colors()) == ("rps", 610, theme.DARK)
    again.context.settings.set_theme("system")
    assert theme.colors() is theme.LIGHT


@pytest.mark.parametrize("game", SPECS)
def test_f1_explains_the_open_game(open_window, game):
    window = open_window(game)
    press(window, Qt.Key.Key_F1)
    assert all(words in visible_text(window) for words in (SPECS[game].title(), SPECS[game].rules()[0].text))


def test_a_seeded_run_says_so(open_window):
    assert "Seed 0" in visible_text(open_window(randomness=Randomness(0)))


def test_animation_can_be_turned_off(play):
    game = play("rps")
    game.tab.press("R")
    assert game.scene.beat.time < 1
    game.window.context.settings.set_animations(False)
    game.tab.press("R")
    assert game.scene.beat.time == 1 and game.scene.position.match.points.played == 2


def luminance(color):
    channels = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(color).getRgbF()[:3]]
    return 0.2126 * channels[0] + 0.7152 * channels[1] + 0.0722 * channels[2]


@pytest.mark.parametrize("colors", [theme.LIGHT, theme.DARK], ids=["light", "dark"])
def test_text_contrast_is_at_least_4_5(colors):
    grounds = (
        colors.window,
        colors.surface,
        colors.raised,
        colors.you_soft,
        colors.opponent_soft,
        colors.notice,
        colors.glow,
    )
    pairs = [
        (ink, ground)
        for ink in (colors.text, colors.muted, colors.you, colors.opponent, colors.prize)
        for ground in grounds
    ]
    pairs += [(colors.on_seat, colors.you), (colors.on_seat, colors.opponent)]
    pairs += [(colors.on_coin, colors.heads), (colors.on_coin, colors.tails)]
    pairs += [(colors.ink, colors.paper), (colors.window, colors.text)]
    for pair in pairs:
        darker, lighter = sorted(map(luminance, pair))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, pair


def test_a_seeded_run_starts_fresh_and_stays_out_of_the_records(play, files):
    game = play("rps")
    game.type("R")
    game.window.close()
    before = files.history.read_bytes()
    game = play("rps", Randomness(1))
    game.type("PP")
    assert game.points.played == 2
    game.window.close()
    assert files.history.read_bytes() == before


def test_the_menu_offers_only_what_applies_and_its_keys_still_work_afterwards(play):
    game = play("rps")

    def offered():
        game.window.menu.refresh()
        names = {each.text() for each in game.window.menu.actions() if each.isVisible()}
        game.window.menu.aboutToHide.emit()
        return names & {"Give up", "End match", "Show the reasoning", "Is it cheating?"}

    assert offered() == {"Show the reasoning", "Is it cheating?"}
    game.type("R")
    press_shortcut(game.window, QKeySequence(QKeySequence.StandardKey.New))
    game.click("Keep playing")
    assert offered() == {"Give up", "Show the reasoning", "Is it cheating?"}
    game.model.set_opponent("friend")
    game.set_goal("Endless")
    game.type("17")
    assert offered() == {"End match"}


def test_f10_opens_the_menu_even_while_a_lesson_hides_its_button(play, monkeypatch):
    game, opened = play("classroom"), []
    monkeypatch.setattr(game.window.menu, "popup", opened.append)
    game.click("Fake or real?")
    game.click("Start the lesson")
    press_shortcut(game.window, QKeySequence("F10"))
    assert opened and not game.window.menu_button.isVisible()
