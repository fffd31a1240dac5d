"""The main window's menus."""

import sys
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from coin_games_gui.play.settings import THEMES

if TYPE_CHECKING:
    from coin_games_gui.app.main_window import MainWindow

Standard = QKeySequence.StandardKey


def _add(menu: QMenu, text: str, action: Callable[[], object], *keys: str | Standard) -> QAction:
    """A standard key brings the platform's own shortcuts; a named one covers platforms that have none."""
    item = menu.addAction(text)
    shortcuts: list[QKeySequence] = []
    for key in keys:
        found = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
        shortcuts += [each for each in found if each not in shortcuts]
    item.setShortcuts(shortcuts)
    item.setAutoRepeat(False)
    item.triggered.connect(lambda: action())
    return item


def build_menus(window: "MainWindow") -> None:
    bar, settings = window.menuBar(), window.settings

    game = bar.addMenu("&Game")
    _add(game, "&New game", lambda: window.tab.model.new_game(), Standard.New)
    _add(game, "&Reset score", lambda: window.tab.model.reset_score())
    game.addSeparator()
    _add(game, "&Quit", window.close, "Ctrl+Q", Standard.Quit).setMenuRole(QAction.MenuRole.QuitRole)

    view = bar.addMenu("&View")
    for index, page in enumerate(window.pages):
        _add(view, page.title, partial(window.tabs.setCurrentIndex, index), f"Ctrl+{index + 1}")
    view.addSeparator()
    _add(view, "Side &panel", window.panel_button.click, "Ctrl+E")
    _add(view, "&Full screen", window.toggle_full_screen, Standard.FullScreen, "F11")
    view.addSeparator()
    themes = view.addMenu("&Theme")
    group = QActionGroup(themes)
    for theme in THEMES:
        item = group.addAction(_add(themes, f"&{theme.title()}", partial(settings.set_theme, theme)))
        item.setCheckable(True)
        item.setChecked(theme == settings.theme)
    animations = _add(view, "&Animations", lambda: settings.set_animations(not settings.animations))
    animations.setCheckable(True)
    animations.setChecked(settings.animations)

    tools = bar.addMenu("T&ools")
    # Ctrl+H hides the app on macOS, where browsers use Ctrl+Y for their history.
    _add(tools, "&History…", window.show_history, "Ctrl+Y" if sys.platform == "darwin" else "Ctrl+H")
    _add(tools, "&Fake or real?…", window.show_classroom, "Ctrl+K")
    _add(tools, "&Explore Penney’s odds…", window.explore, "Ctrl+L")

    help_menu = bar.addMenu("&Help")
    _add(help_menu, "&How to play", window.show_help, "F1", Standard.HelpContents)
    _add(help_menu, "Is it &cheating?", lambda: window.tab.show_fairness())
    _add(help_menu, "&About Coin Games", window.show_about).setMenuRole(QAction.MenuRole.AboutRole)
