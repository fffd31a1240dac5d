"""Other desktops' keys and accessibility settings, each simulated."""

import ctypes
import runpy
import subprocess
import sys
from types import SimpleNamespace
from unittest.mock import patch

import pytest
from PySide6.QtCore import QEvent, QLocale, Qt
from PySide6.QtGui import QColor, QFont, QKeyEvent, QKeySequence, QPainter, QPalette
from PySide6.QtWidgets import QApplication

from coin_games_gui.app import accessibility, log, reporting
from coin_games_gui.app.accessibility import desktop_animates
from coin_games_gui.app.language import use_language
from coin_games_gui.games.penney.position import Phase
from coin_games_gui.match.places import Place
from coin_games_gui.ui import style, theme
from coin_games_gui.ui.pages import Destination
from coin_games_gui.ui.style import wants_high_contrast
from coin_games_gui.ui.words import calendar, number, percent
from tests.helpers import ROOT, PenneyScript, press

Key, Modifier = Qt.Key, Qt.KeyboardModifier
pc_only = pytest.mark.skipif(sys.platform == "darwin", reason="uses a PC's keys")


def test_tab_reaches_buttons_where_the_desktop_would_skip_them(qapp, play):
    qapp.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    game, reached = play("rps"), set()
    for _ in range(20):
        press(game.window, Key.Key_Tab)
        reached.add(game.window.focusWidget())
    assert set(game.tab.stage.buttons.values()) <= reached


def test_on_a_mac_sound_leaves_minimise_its_key(open_window, monkeypatch):
    monkeypatch.setattr("coin_games_gui.app.window.menus.sys", SimpleNamespace(platform="darwin"))
    taken = [key for action in open_window().actions() for key in action.shortcuts()]
    assert QKeySequence("Ctrl+M") not in taken and QKeySequence("Ctrl+Shift+M") in taken


@pc_only
def test_ctrl_with_the_top_row_of_a_french_keyboard(open_window):
    window, opened = open_window("path"), []
    for sign, position in (("É", 3), ('"', 4), ("&", 2)):
        scan_code = position + (0 if sys.platform == "win32" else 8)
        event = QKeyEvent(QEvent.Type.KeyPress, ord(sign), Modifier.ControlModifier, scan_code, 0, 0, sign.lower())
        QApplication.sendEvent(window.windowHandle(), event)
        opened.append(window.tab.home.spec.key)
    assert opened == ["mind-reader", "rps", "penney"]


@pc_only
@pytest.mark.parametrize("on_a_button", [False, True])
def test_the_keypad_without_numlock(play, on_a_button):
    game = play("rps")
    game.face("A friend")
    for key in (Key.Key_End, Key.Key_PageUp, Key.Key_Down, Key.Key_Up, Key.Key_PageDown, Key.Key_Home):
        if on_a_button:
            game.buttons("Rock")[0].setFocus()
        press(game.window, key, Modifier.KeypadModifier)
    assert [each[:2] for each in game.model.rounds] == [("R", "S"), ("P", "P"), ("S", "R")]


def test_a_minimised_race_waits(play):
    game = play("penney", PenneyScript("HTHTHTHT"))
    game.type("HHH")
    game.enter()
    assert game.model.phase is Phase.TOSSING
    game.window.showMinimized()
    assert game.model.phase is Phase.PAUSED and not game.model.timer.isActive()


def test_reduced_motion_is_followed_until_the_player_chooses(open_window, monkeypatch):
    assert open_window().context.settings.animations
    monkeypatch.setattr(accessibility, "desktop_animates", lambda: False)
    settings = open_window().context.settings
    assert not settings.animations
    settings.set_animations(True)
    accessibility.follow_accessibility(settings)
    assert settings.animations


@pytest.mark.skipif(not hasattr(Qt, "MotionPreference"), reason="Qt tells of motion from 6.12 on")
@pytest.mark.parametrize("wanted", [False, True])
def test_other_desktops_are_asked_through_qt(monkeypatch, wanted):
    wish = Qt.MotionPreference.NoPreference if wanted else Qt.MotionPreference.ReducedMotion
    hints = SimpleNamespace(accessibility=lambda: SimpleNamespace(motionPreference=lambda: wish))
    monkeypatch.setattr(accessibility, "sys", SimpleNamespace(platform="linux"))
    monkeypatch.setattr(accessibility, "QGuiApplication", SimpleNamespace(styleHints=lambda: hints))
    assert desktop_animates() == wanted


@pytest.mark.parametrize("wanted", [0, 1])
def test_windows_is_asked_whether_to_animate(monkeypatch, wanted):
    def answer(question, _, place, __):
        place._obj.value = wanted if question == 0x1042 else 1 - wanted

    monkeypatch.setattr(accessibility, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(accessibility, "ctypes", ctypes, raising=False)
    monkeypatch.setattr(
        "ctypes.windll", SimpleNamespace(user32=SimpleNamespace(SystemParametersInfoW=answer)), raising=False
    )
    assert desktop_animates() == wanted


def simulate_windows(monkeypatch, contrast_flags):
    def answer(question, size, asked, _):
        assert (question, size) == (0x42, asked._obj.size)
        asked._obj.flags = contrast_flags

    monkeypatch.setattr(style, "wants_high_contrast", wants_high_contrast)
    monkeypatch.setattr(style, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(style, "ctypes", ctypes, raising=False)
    monkeypatch.setattr(
        "ctypes.windll", SimpleNamespace(user32=SimpleNamespace(SystemParametersInfoW=answer)), raising=False
    )


def test_on_windows_an_unknown_scheme_alone_is_no_contrast_theme(qapp, monkeypatch):
    simulate_windows(monkeypatch, 0x7E)
    assert not style.wants_high_contrast()


def test_a_contrast_theme_gives_its_own_ground_and_ink(qapp, open_window, monkeypatch):
    window, yellow_on_black = open_window("rps"), QPalette(QColor("black"), QColor("black"))
    yellow_on_black.setColor(QPalette.ColorRole.WindowText, QColor("yellow"))
    with monkeypatch.context() as windows:
        simulate_windows(windows, 0x7F)
        windows.setattr(style, "QPalette", lambda: yellow_on_black)
        style.apply_theme("system")
        assert {theme.colors().text, theme.colors().muted} == {"#ffff00"}
        picture = window.grab().toImage()
        assert picture.pixelColor(2, picture.height() // 2) == QColor("black")
    style.apply_theme("light")
    assert theme.colors() is theme.LIGHT


def test_the_header_grows_with_the_window(open_window):
    window, sizes = open_window("rps"), []
    for size in (theme.SMALLEST_WINDOW, (1920, 1080)):
        window.resize(*size)
        QApplication.processEvents()
        sizes.append(theme.text_px(window.tabs.tabBar()))
    assert sizes[1] >= 1.5 * sizes[0]


def test_a_large_system_font_makes_the_stage_and_the_titles_larger(qapp, open_window):
    ordinary = open_window("rps")
    ordinary.resize(*theme.SMALLEST_WINDOW)
    before, large, screen = qapp.font(), QFont(qapp.font()), ordinary.screen().availableGeometry()
    large.setPixelSize(24)
    qapp.setFont(large)
    try:
        with patch.object(type(ordinary.screen()), "availableGeometry", lambda _: screen.adjusted(0, 0, 1200, 400)):
            window = open_window("rps")
        window.resize(*theme.SMALLEST_WINDOW)
        QApplication.processEvents()
        assert window.tab.home.stage.scene.to_widget.m22() > 1.6 * ordinary.tab.home.stage.scene.to_widget.m22()
        assert theme.text_px(window.tabs.tabBar()) >= 22
    finally:
        qapp.setFont(before)


def test_small_labels_are_set_larger_in_the_smallest_window(open_window):
    window, sizes, real = open_window(), [], QPainter.drawText
    window.resize(*theme.SMALLEST_WINDOW)
    window.go_to(Destination(Place.LESSON, "rps"))
    for key in "1RPS":
        window.tab.top.press(key)

    def measured(painter, *arguments):
        sizes.append(painter.font().pixelSize() * painter.worldTransform().m22() if len(arguments[-1]) > 1 else 99)
        real(painter, *arguments)

    QApplication.processEvents()
    with patch.object(QPainter, "drawText", measured):
        window.grab()
    assert min(sizes) >= 11


@pytest.mark.parametrize("system", ["ar_EG", "fa_IR", "mr_IN", "fi_FI"])
def test_digits_and_the_names_of_days_are_those_of_the_apps_language(qapp, system):
    use_language("", QLocale(system))
    assert (number(50), percent(0.05), calendar().dayName(1)) == ("50", "5%", "Monday")


def test_a_failed_start_on_a_mac_shows_an_alert(monkeypatch):
    started = []
    monkeypatch.setattr(reporting, "sys", SimpleNamespace(platform="darwin", stderr=None))
    monkeypatch.setattr("shutil.which", lambda program: program == "osascript")
    monkeypatch.setattr(subprocess, "Popen", lambda command, **_: started.append(command))
    reporting.report_failed_start('A "quoted" cause.')
    assert [(each[0], each[-1]) for each in started] == [("osascript", 'Coin Games could not start. A "quoted" cause.')]


def test_on_windows_harmless_errors_are_not_logged_as_crashes(monkeypatch, tmp_path):
    enabled = []
    monkeypatch.setattr(log, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(log.faulthandler, "enable", enabled.append)
    log.LogFile(tmp_path / "log").record_crashes()
    assert not enabled


def test_the_mac_bundle_declares_its_languages_and_the_system_that_qt_needs(monkeypatch):
    wheel = SimpleNamespace(read_text=lambda _: "Tag: cp310-abi3-macosx_15_0_universal2")
    details = runpy.run_path(str(ROOT / "packaging/contents.py"))["bundle_details"]
    monkeypatch.setattr("importlib.metadata.distribution", lambda _: wheel)
    assert (details()["CFBundleLocalizations"], details()["LSMinimumSystemVersion"]) == (["de", "en", "es"], "15.0")


def test_a_page_that_opens_says_what_it_asks(play, monkeypatch, qtbot):
    game, spoken = play("classroom"), []
    monkeypatch.setattr("coin_games_gui.ui.pages.announce", lambda _, text: spoken.append(text))
    assert game.page.accessibleName() == "Classroom"
    game.click("How unusual is unusual?")
    game.click("Start the lesson")
    qtbot.waitUntil(lambda: any(text.startswith(game.page.slide.says) for text in spoken))
    game.window.open_daily()
    qtbot.waitUntil(lambda: "I’m Tock" in spoken[-1])
