"""The menu behind the header's last button. Its shortcuts work everywhere in the window."""

import sys
from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from coin_games_gui.app.language import language_name, languages
from coin_games_gui.app.window.tabbed_window import CLASSROOM, TabbedWindow
from coin_games_gui.match.game_tab import GameTab
from coin_games_gui.match.places import Place
from coin_games_gui.match.track import stopping_label
from coin_games_gui.play.settings import THEMES
from coin_games_gui.ui.pages import Destination
from coin_games_gui.ui.words import tr

Standard = QKeySequence.StandardKey


class Menu(QMenu):
    def __init__(self, window: TabbedWindow) -> None:
        super().__init__(window)
        self._window = window
        settings = window.context.settings
        opponents = self._for_game(tr("Choose an opponent"), GameTab.open_opponents, "Ctrl+O")
        options = self._for_game(tr("Options"), GameTab.open_options, "Ctrl+G")
        self._stop = self._for_game(tr("Give up"), GameTab.start_another_match, Standard.New)
        self._explain = self._for_game(tr("Show the reasoning"), lambda tab: tab.stage.toggle_explanation(), "Ctrl+E")
        self._fairness = self._for_game(tr("Is it cheating?"), lambda tab: tab.stage.open_fairness())
        rules = self._for_game(tr("How to play"), GameTab.open_rules, "F1", Standard.HelpContents)
        self._for_games = opponents, options, self._stop, self._explain, self._fairness, rules
        self.addSeparator()
        self._add(tr("Sandbox"), self._open_sandbox, "Ctrl+L")
        self.addSeparator()
        themes = dict(zip(THEMES, (tr("As the system"), tr("Light"), tr("Dark")), strict=True))
        self._add_choice(tr("Theme"), themes, lambda: settings.theme, settings.set_theme)
        spoken = {"": tr("As the system")} | {code: language_name(code) for code in languages()}
        self._add_choice(tr("Language"), spoken, lambda: settings.language, window.choose_language)
        self._animations = self._add(tr("Animations"), lambda: settings.set_animations(not settings.animations))
        # On a Mac, Cmd+M minimises.
        sound_key = "Ctrl+Shift+M" if sys.platform == "darwin" else "Ctrl+M"
        self._shortcut(QAction(window), lambda: settings.set_sound(not settings.sound), sound_key)
        self._add(tr("Full screen"), window.toggle_full_screen, "F11", Standard.FullScreen)
        self.addSeparator()
        self._add(tr("About Coin Games"), self._show_about)
        self._add(tr("Quit"), window.close, "Ctrl+Q", Standard.Quit)
        for number, tab in enumerate(window.offered, 1):
            self._shortcut(QAction(window), partial(window.open_tab, tab.key), f"Ctrl+{number}")
        self._shortcut(QAction(window), partial(window.open_tab, CLASSROOM), "Ctrl+K")
        self._shortcut(QAction(window), window.open_daily, "Ctrl+D")
        # A hidden item's shortcut would not work either, and it may apply again before the menu is next opened.
        self.aboutToHide.connect(self._follow_tab)
        window.tab_entered.connect(self._follow_tab)

    def refresh(self) -> None:
        """Call it before measuring or showing the menu."""
        self._animations.setCheckable(True)
        self._animations.setChecked(self._window.context.settings.animations)
        if isinstance(tab := self._window.tab.home, GameTab):
            model, is_duel = tab.model, tab.spec.duel is not None
            self._stop.setText(stopping_label(model.match))
            self._stop.setVisible(model.under_way)
            self._explain.setVisible(model.match.result is None and not (is_duel and model.two_players))
            self._fairness.setVisible(is_duel and not model.two_players)

    def _follow_tab(self) -> None:
        for item in self._for_games:
            item.setVisible(isinstance(self._window.tab.home, GameTab))

    def _show_about(self) -> None:
        from coin_games_gui.app.window.about import AboutWindow

        self._window.tab.top.leave()
        AboutWindow(self._window).present()

    def _open_sandbox(self) -> None:
        tab, game = self._window.tab.home, next(spec for spec in self._window.games if spec.sandbox)
        if isinstance(tab, GameTab) and tab.spec is game:
            tab.stage.open_sandbox()
        else:
            self._window.go_to(Destination(Place.SANDBOX, game.key))

    def _for_game(self, text: str, action: Callable[[GameTab], object], *keys: str | Standard) -> QAction:
        def act() -> None:
            if isinstance(tab := self._window.tab.home, GameTab):
                self._window.tab.pop_all()
                action(tab)

        return self._add(text, act, *keys)

    def _add_choice(
        self, title: str, names: dict[str, str], chosen: Callable[[], str], choose: Callable[[str], object]
    ) -> None:
        menu, group = self.addMenu(title), QActionGroup(self)
        items = {value: group.addAction(menu.addAction(name, partial(choose, value))) for value, name in names.items()}

        # Set the ticks whenever the menu opens: the player may have cancelled a choice when asked to confirm it.
        def tick() -> None:
            for value, item in items.items():
                item.setCheckable(True)
                item.setChecked(value == chosen())

        menu.aboutToShow.connect(tick)

    def _add(self, text: str, action: Callable[[], object], *keys: str | Standard) -> QAction:
        return self._shortcut(self.addAction(text), action, *keys)

    def _shortcut(self, item: QAction, action: Callable[[], object], *keys: str | Standard) -> QAction:
        """A standard key adds the platform's own shortcuts. A key given as text covers platforms that have none."""
        shortcuts: list[QKeySequence] = []
        for key in keys:
            found = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
            shortcuts += [each for each in found if each not in shortcuts]
        item.setShortcuts(shortcuts)
        item.setAutoRepeat(False)
        item.triggered.connect(lambda: action())
        self._window.addAction(item)
        return item
