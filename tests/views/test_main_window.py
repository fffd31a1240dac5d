import pytest
from coin_games_gui.ui.help_window import HelpWindow
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor

from coin_games_gui.__main__ import GAMES
from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.ui import theme
from tests.helpers import press, type_keys, visible_text


def test_theme_size_and_tab_are_remembered(open_window):
    window = open_window()
    window.settings.set_theme("dark")
    window.tabs.setCurrentIndex(2)
    window.resize(800, 610)
    window.close()
    again = open_window()
    assert (again.tab.model.key, again.height(), theme.colors()) == ("rps", 610, theme.DARK)
    again.settings.set_theme("system")
    assert theme.colors() is theme.LIGHT


@pytest.mark.parametrize("game", GAMES)
def test_f1_explains_the_open_game(open_window, game):
    window = open_window(game)
    press(window, Qt.Key.Key_F1)
    assert window.findChild(HelpWindow).browser.toPlainText().startswith(GAMES[game].title)


def test_a_seeded_run_says_so(open_window):
    assert "Seed 0" in visible_text(open_window(randomness=Randomness(0)))


def test_animation_can_be_turned_off(open_window):
    window = open_window("rps")
    type_keys(window, "R")
    assert window.tab.scene.flip.turns_left > 0
    window.settings.set_animations(False)
    type_keys(window, "R")
    assert window.tab.scene.flip.turns_left == 0 and window.tab.model.score.played == 2


def luminance(color):
    channels = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(color).getRgbF()[:3]]
    return 0.2126 * channels[0] + 0.7152 * channels[1] + 0.0722 * channels[2]


@pytest.mark.parametrize("colors", [theme.LIGHT, theme.DARK], ids=["light", "dark"])
def test_text_contrast_is_at_least_4_5(colors):
    grounds = (
        colors.window,
        colors.surface,
        colors.raised,
        colors.accent_soft,
        colors.rival_soft,
        colors.notice,
    )
    pairs = [(ink, ground) for ink in (colors.text, colors.muted, colors.accent, colors.rival) for ground in grounds]
    pairs += [(colors.on_accent, colors.accent), (colors.on_accent, colors.rival)]
    pairs += [(colors.on_coin, colors.heads), (colors.on_coin, colors.tails)]
    for pair in pairs:
        darker, lighter = sorted(map(luminance, pair))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, pair
