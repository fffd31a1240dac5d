"""The main window: its header, menus, theme and keys, around the tabs."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QMargins, QSize, Qt
from PySide6.QtGui import (
    QCloseEvent,
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QShortcut,
    QShowEvent,
)
from PySide6.QtWidgets import QWidget

from coin_games_gui.app.accessibility import follow_accessibility
from coin_games_gui.app.notices import class_notices_text, notice_text
from coin_games_gui.app.window.daily_mark import DailyMark
from coin_games_gui.app.window.header import IconButton, draw_menu_icon, sound_switch
from coin_games_gui.app.window.menus import Menu
from coin_games_gui.app.window.not_saved import UnsavedWarning
from coin_games_gui.app.window.player_menu import PlayerMenu
from coin_games_gui.app.window.quitting import Quitting
from coin_games_gui.app.window.tabbed_window import TabbedWindow
from coin_games_gui.classroom.classes.class_folder import ClassFolder
from coin_games_gui.play.settings import Settings
from coin_games_gui.slides.taught_game import TaughtGame
from coin_games_gui.storage.notices import Notice
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.drawing.art import icon
from coin_games_gui.ui.drawing.backdrop import draw_backdrop
from coin_games_gui.ui.keys import ESCAPE, RepeatFilter, command_digit, key_name
from coin_games_gui.ui.layouts import column, holder
from coin_games_gui.ui.style import Styler, apply_theme
from coin_games_gui.ui.theme import BASE_TEXT_PX, FIRST_WINDOW, SMALLEST_WINDOW, system_text_px
from coin_games_gui.ui.words import tr

# The window manager's frame cannot be measured until the window is up, so leave room for a generous one.
_FRAME = QMargins(8, 40, 8, 8)


def _place_window(window: QWidget, settings: Settings) -> None:
    """Put the window where it was last time, and wholly on the screen."""
    room = window.screen().availableGeometry().marginsRemoved(_FRAME)
    # A stage's text is sized by the window, so a larger system font needs a larger window.
    zoom = system_text_px() / BASE_TEXT_PX
    window.setMinimumSize((QSize(*SMALLEST_WINDOW) * zoom).boundedTo(room.size()).expandedTo(QSize(*SMALLEST_WINDOW)))
    if not window.restoreGeometry(settings.geometry):
        size, maximized = settings.size_of_first_release
        window.resize(size or QSize(*FIRST_WINDOW) * zoom)
        if maximized:
            window.setWindowState(Qt.WindowState.WindowMaximized)
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowFullScreen)
    if not window.isMaximized() and window.size().boundedTo(room.size()) != window.size():
        window.resize(window.size().boundedTo(room.size()))
        window.move(window.screen().availableGeometry().topLeft())


class MainWindow(TabbedWindow):
    def __init__(
        self, games: Sequence[TaughtGame], context: Context, first_tab: str | None, classes: ClassFolder
    ) -> None:
        # The theme is applied before any widget exists, so that none has to be styled twice.
        self._theme = context.settings.theme
        apply_theme(self._theme)
        super().__init__(games, context, classes)
        # `paintEvent` covers the whole window, so Qt need not erase it first.
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.quitting = Quitting(self)
        self._repeats = RepeatFilter(self)
        settings, store, seed = context.settings, context.store, context.randomness.seed
        self.setWindowTitle("Coin Games" if seed is None else tr("Coin Games – seed {seed}", seed=str(seed)))
        self.setWindowIcon(icon("icon"))
        follow_accessibility(settings)
        _place_window(self, settings)
        Styler(self, natural_size=(880, 540))
        settings.changed.connect(self._follow_settings)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_theme)

        self.sound_switch = sound_switch(settings)
        self.menu_button = IconButton(tr("Menu"), self._open_menu, draw_menu_icon)
        QShortcut(QKeySequence("F10"), self, self._open_menu)
        self.players = PlayerMenu(self)
        self.daily_mark = DailyMark(self)
        self.tabs.set_corner(self.players.picker, self.daily_mark, self.sound_switch, self.menu_button)
        self.menu = Menu(self)
        self.setCentralWidget(holder(column(self.banner, self.tabs, spacing=0)))
        store.notice.connect(self._show_notice)
        classes.noticed.connect(self._show_class_notices)
        store.open()
        UnsavedWarning(context, self.tabs, self.banner)
        if seed is not None:
            self.tabs.show_status(tr("Seed {seed}, not recorded", seed=str(seed)))
        self.begin(first_tab or settings.last_tab, self.players.last_player())

    def hand_over(self) -> None:
        """Delete this window but leave the store open, with its unsaved changes, for the window that replaces it."""
        self.prepare_to_close()
        self.close_personal_tabs()
        self.hide()
        self.deleteLater()

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self._repeats)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, digit = key_name(event), command_digit(event)
        if digit:
            self.tabs.setCurrentIndex(int(digit) - 1)
        elif not (key and self.tab.top.press(key)) and key == ESCAPE and self.isFullScreen():
            self.toggle_full_screen()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange:
            follow_accessibility(self.context.settings)
            if self.isActiveWindow():
                self.context.store.progress.catch_up(self.context.player)
        elif event.type() == QEvent.Type.WindowStateChange and self.isMinimized():
            self.tab.top.leave()
        super().changeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_backdrop(painter, self)

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.quitting.may_close())

    def _open_menu(self) -> None:
        self.tab.top.leave()
        self.menu.refresh()
        corner = self.menu_button.mapToGlobal(self.menu_button.rect().bottomRight())
        corner.setX(corner.x() - self.menu.sizeHint().width())
        self.menu.popup(corner)

    def _show_notice(self, notice: Notice) -> None:
        self.notify(notice_text(notice))

    def _show_class_notices(self, notices: list[Notice]) -> None:
        self.notify(class_notices_text(notices))

    def _follow_settings(self) -> None:
        if self._theme != self.context.settings.theme:
            self._apply_theme()

    def _apply_theme(self) -> None:
        self._theme = self.context.settings.theme
        apply_theme(self._theme)
