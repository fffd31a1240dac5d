"""The window fits small screens, and keeps its settings."""

import json

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QAbstractButton, QAbstractScrollArea

from coin_games_gui.ui import theme
from tests.helpers import run_python
from tests.models import SPECS

START = """
import os, sys
from pathlib import Path
from coin_games_gui.app import desktop, folders
os.chdir(sys.argv[1])
application, running = desktop.start(folders.locate_files(Path(sys.argv[1])), None, None)
window = running.window
application.processEvents()
"""
FITS = "print(window.screen().availableGeometry().contains(window.frameGeometry()), window.screen().size().height())"
TITLE_BAR = "; print(window.height() + 30 <= window.screen().size().height())"
MUTE = "print(window.context.settings.sound); window.sound_switch.click()"


@pytest.mark.parametrize(("width", "height", "scale"), [(1024, 600, 1), (1366, 768, 1.5)])
def test_the_window_does_not_overhang_a_small_screen(tmp_path, width, height, scale):
    screen = {"name": "small", "x": 0, "y": 0, "width": width, "height": height, "logicalDpi": 96, "dpr": 1}
    (tmp_path / "screen.json").write_text(json.dumps({"screens": [screen]}))
    platform = {"QT_QPA_PLATFORM": "offscreen:configfile=screen.json", "QT_SCALE_FACTOR": str(scale)}
    result = run_python("-c", START + FITS + TITLE_BAR, tmp_path, **platform)
    assert result.stdout.split() == ["True", str(round(height / scale)), "True"], result.stderr


def test_mute_is_one_click_and_is_remembered_by_the_next_process(tmp_path):
    runs = [run_python("-c", START + MUTE, tmp_path, QT_QPA_PLATFORM="offscreen") for _ in range(2)]
    assert [each.stdout.strip() for each in runs] == ["True", "False"]


def test_the_settings_of_the_first_release_are_kept(open_window, files):
    files.settings.parent.mkdir()
    files.settings.write_text("[General]\nanimations=off\ngame=rps\nmaximized=no\ntheme=dark\nwindow=770x500\n")
    window = open_window()
    settings = window.context.settings
    assert (window.tab.home.spec.key, window.size().toTuple(), theme.colors()) == ("rps", (770, 500), theme.DARK)
    assert (settings.animations, settings.sound) == (False, True)


def assert_buttons_fit(game):
    window = game.window
    assert game.text and window.size().toTuple() == theme.SMALLEST_WINDOW
    scrolling = window.findChildren(QAbstractScrollArea)
    for button in window.findChildren(QAbstractButton):
        if button.isVisible() and not any(area.isAncestorOf(button) for area in scrolling):
            name = button.text() or button.accessibleName()
            assert name and window.rect().contains(QRect(button.mapTo(window, QPoint()), button.size())), name
            assert button.visibleRegion().boundingRect() == button.rect(), name


@pytest.mark.parametrize("key", SPECS)
def test_every_button_is_named_and_whole_in_the_smallest_window(play, key):
    game = play(key)
    game.window.resize(*theme.SMALLEST_WINDOW)
    tab = game.tab
    game.type("HHHTS")
    own_page = tab.stage.open_fairness if tab.spec.duel else tab.stage.toggle_explanation
    for open_page in (tab.open_opponents, tab.open_options, tab.open_rules, own_page):
        assert_buttons_fit(game)
        open_page()
        assert_buttons_fit(game)
        game.page.close_page()
    game.model.give_up()
    game.see_result()
    assert_buttons_fit(game)
