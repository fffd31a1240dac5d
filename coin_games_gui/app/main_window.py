"""The main window: a tab per game."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent, QGuiApplication
from PySide6.QtWidgets import QDialog, QMainWindow, QTabWidget

from coin_games_gui.app.menus import build_menus
from coin_games_gui.app.notices import notice_text
from coin_games_gui.play.settings import Settings
from coin_games_gui.play.store import Store
from coin_games_gui.ui.art import icon
from coin_games_gui.ui.banner import Banner
from coin_games_gui.ui.controls import Button, Text, announce
from coin_games_gui.ui.game_tab import GameTab
from coin_games_gui.ui.layouts import column, holder, row, scale_spacing
from coin_games_gui.ui.saving import finish_saving
from coin_games_gui.ui.style import Styler, apply_theme
from coin_games_gui.ui.theme import BASE_TEXT_PX, FIRST_WINDOW, SMALLEST_WINDOW, SPACE_M, text_px

_LAYOUT_PASSES = 8


class Page(NamedTuple):
    key: str
    title: str
    build: Callable[[], GameTab]


class MainWindow(QMainWindow):
    def __init__(
        self, pages: list[Page], settings: Settings, store: Store, first_game: str | None, seed: int | None
    ) -> None:
        super().__init__()
        self.pages, self.settings, self.store = pages, settings, store
        self._built: dict[int, GameTab] = {}
        self.setWindowTitle("Coin Games" if seed is None else f"Coin Games – seed {seed}")
        self.setWindowIcon(icon("icon"))
        self._restore_size()
        self._apply_theme()
        Styler(self, natural_size=(860, 620))
        settings.changed.connect(self._apply_theme)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_theme)

        self.banner = Banner()
        self.status = Text("" if seed is None else f"Seed {seed}, not recorded", "note", wraps=False)
        self.waiting = Text("Not saved yet", "problem", wraps=False)
        self.waiting.setToolTip("Another program has the history locked. Your rounds are written when it lets go.")
        self.panel_button = Button("", self._toggle_panel, "quiet")
        self.panel_button.setCheckable(True)
        self.tabs = QTabWidget()
        self.tabs.tabBar().setAccessibleName("Games")
        corner = row(self.status, self.waiting, self.panel_button)
        corner.setContentsMargins(0, 0, SPACE_M, 0)
        self.tabs.setCornerWidget(holder(corner))
        self.waiting.hide()
        for page in pages:
            self.tabs.addTab(holder(column()), page.title)
        self.setCentralWidget(holder(column(self.banner, self.tabs, spacing=0)))
        build_menus(self)
        store.notice.connect(lambda notice: self.notify(notice_text(notice)))
        store.changed.connect(self._show_waiting)
        store.open()

        keys, wanted = [page.key for page in pages], first_game or settings.last_game
        self.tabs.setCurrentIndex(keys.index(wanted) if wanted in keys else 0)
        self.tabs.currentChanged.connect(self._enter_tab)
        self._enter_tab()

    @property
    def tab(self) -> GameTab:
        return self._built[self.tabs.currentIndex()]

    def present(self) -> None:
        self.show()
        # A new size climbs a level or two at each pass. Left to the event loop, each would be painted too.
        for _ in range(_LAYOUT_PASSES):
            QGuiApplication.sendPostedEvents()

    def notify(self, message: str) -> None:
        self.banner.say(message)

    def explore(self) -> None:
        from coin_games_gui.games.penney.tab import PenneyTab

        self.tabs.setCurrentIndex([page.key for page in self.pages].index("penney"))
        assert isinstance(self.tab, PenneyTab)
        self.tab.explore()

    def show_history(self) -> None:
        from coin_games_gui.players.history_window import HistoryWindow

        self.tab.model.leave()
        HistoryWindow(self, self.store, {page.key: page.title for page in self.pages}).present()

    def show_classroom(self) -> None:
        from coin_games_gui.classroom.window import ClassroomWindow

        self.tab.model.leave()
        (self.findChild(ClassroomWindow) or ClassroomWindow(self)).present()

    def show_help(self) -> None:
        self._open_help("How to play", self.tab.model.key)

    def show_about(self) -> None:
        self._open_help("About", "about")

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.tab.model.leave()
        finish_saving()
        for dialog in self.findChildren(QDialog):
            dialog.close()
        size = self.normalGeometry().size() if self.isMaximized() or self.isFullScreen() else self.size()
        self.settings.set_window(size.width(), size.height(), self.isMaximized())
        self.store.close()

    def _show_waiting(self) -> None:
        if self.store.waiting and self.waiting.isHidden():
            announce(self, self.waiting.text())
        self.waiting.setVisible(self.store.waiting)

    def _open_help(self, title: str, page: str) -> None:
        from coin_games_gui.ui.help_window import HelpWindow

        self.tab.model.leave()
        HelpWindow(self, title, page).present()

    def _restore_size(self) -> None:
        self.setMinimumSize(*SMALLEST_WINDOW)
        # A large system font gets a first window to match.
        zoom = max(1.0, text_px(self) / BASE_TEXT_PX)
        width, height = self.settings.window_size or (round(side * zoom) for side in FIRST_WINDOW)
        screen = self.screen().availableSize()
        self.resize(min(width, screen.width()), min(height, screen.height()))
        if self.settings.maximized:
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def _apply_theme(self) -> None:
        apply_theme(self.settings.theme)

    def _enter_tab(self) -> None:
        index = self.tabs.currentIndex()
        for tab in self._built.values():
            tab.model.leave()
        if index not in self._built:
            self._built[index] = self.pages[index].build()
            layout = self.tabs.currentWidget().layout()
            assert layout is not None
            layout.addWidget(self.tab)
            scale_spacing(self.tab)
            self.tab.show()
        self.settings.set_last_game(self.pages[index].key)
        self.panel_button.setText(self.tab.panel_title)
        self.panel_button.setChecked(self.tab.panel_open)
        # Someone moving along the tab bar with the arrow keys keeps their place.
        if not self.tabs.tabBar().hasFocus():
            self.tab.setFocus()

    def _toggle_panel(self) -> None:
        self.tab.set_panel_open(self.panel_button.isChecked())
