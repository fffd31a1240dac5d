"""The main window: a header with a tab for each game, and the tab that is open."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QCloseEvent, QGuiApplication, QKeyEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QDialog, QMainWindow

from coin_games_gui.app.accessibility import follow_accessibility
from coin_games_gui.app.daily_mark import DailyMark
from coin_games_gui.app.header import IconButton, draw_menu_icon, sound_switch
from coin_games_gui.app.menus import Menu
from coin_games_gui.app.not_saved import UnsavedWarning
from coin_games_gui.app.notices import class_notices_text, notice_text
from coin_games_gui.app.placement import place_window
from coin_games_gui.app.player_menu import PlayerMenu
from coin_games_gui.app.quitting import Quitting
from coin_games_gui.app.tabs import Tabs
from coin_games_gui.classroom.classes.class_folder import ClassFolder
from coin_games_gui.match.game_tab import GameTab
from coin_games_gui.match.spec import GameSpec
from coin_games_gui.storage.notices import Notice
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.controls.banner import Banner
from coin_games_gui.ui.controls.basic import announce
from coin_games_gui.ui.drawing.art import icon
from coin_games_gui.ui.drawing.backdrop import draw_backdrop
from coin_games_gui.ui.keys import ESCAPE, RepeatFilter, command_digit, key_name
from coin_games_gui.ui.layouts import column, holder, scale_spacing
from coin_games_gui.ui.pages import Destination, PageStack, Place, Screen, ask_before_leaving
from coin_games_gui.ui.style import Styler, apply_theme
from coin_games_gui.ui.words import tr

PATH = "path"


class Tab(NamedTuple):
    """A `personal` tab is built anew for each player."""

    key: str
    title: str
    build: Callable[[Context], Screen]
    personal: bool = True


class MainWindow(QMainWindow):
    """A tab is built when it is first opened. What the first screen does not need is imported when it is used.

    Signals:
        language_chosen: the window has to be built again, in the language that the settings now name.
    """

    language_chosen = Signal()

    def __init__(
        self, games: Sequence[GameSpec], context: Context, first_tab: str | None, classes: ClassFolder
    ) -> None:
        super().__init__()
        # The backdrop covers it all.
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.games, self.context, self.classes = games, context, classes
        self.offered = [Tab(spec.key, spec.title(), partial(GameTab, spec)) for spec in games]
        self.offered.append(Tab(PATH, tr("Path"), self._build_path))
        self.offered.append(Tab("classroom", tr("Classroom"), self._build_classroom, personal=False))
        self._built: dict[int, PageStack] = {}
        self._your_page: Screen | None = None
        self.quitting = Quitting(self)
        self._repeats = RepeatFilter(self)
        settings, store, seed = context.settings, context.store, context.randomness.seed
        self.setWindowTitle("Coin Games" if seed is None else tr("Coin Games – seed {seed}", seed=str(seed)))
        self.setWindowIcon(icon("icon"))
        follow_accessibility(settings)
        place_window(self, settings)
        self._theme = settings.theme
        apply_theme(self._theme)
        Styler(self, natural_size=(880, 540))
        settings.changed.connect(self._follow_settings)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_theme)

        self.banner = Banner()
        self.sound_switch = sound_switch(settings)
        self.menu_button = IconButton(tr("Menu"), self._open_menu, draw_menu_icon)
        self.players = PlayerMenu(self)
        self._daily = daily = next(spec.daily for spec in games if spec.daily)
        self.daily_mark = DailyMark(daily.host, lambda: daily.is_waiting(self.context), self.open_daily)
        self.tabs = Tabs(self.players.picker, self.daily_mark, self.sound_switch, self.menu_button)
        for tab in self.offered:
            self.tabs.addTab(holder(column()), tab.title)
        self.menu = Menu(self)
        self.setCentralWidget(holder(column(self.banner, self.tabs, spacing=0)))
        store.notice.connect(self._tell)
        classes.noticed.connect(self._tell_of_classes)
        store.progress.changed.connect(self.daily_mark.refresh)
        store.open()
        UnsavedWarning(context, self.tabs, self.banner)
        if seed is not None:
            self.tabs.show_status(tr("Seed {seed}, not recorded", seed=str(seed)))
        self.open_tab(first_tab or settings.last_tab)
        self.tabs.currentChanged.connect(self._enter_tab)
        self.tabs.tabBarClicked.connect(self._uncover_tab)
        self.seat(self.players.last_player())

    @property
    def tab(self) -> PageStack:
        return self._built[self.tabs.currentIndex()]

    def open_tab(self, key: str) -> None:
        keys = [tab.key for tab in self.offered]
        index = keys.index(key if key in keys else PATH)
        if index == self.tabs.currentIndex():
            self._close_your_page()
        self.tabs.setCurrentIndex(index)

    def go_to(self, destination: Destination) -> None:
        self.open_tab(destination.game if destination.place is Place.GAME else PATH)
        self._ask_before_closing([self.tabs.currentIndex()], partial(self._open_destination, destination))

    def _open_destination(self, destination: Destination) -> None:
        from coin_games_gui.path.tab import PathTab

        self.tab.pop_all()
        if isinstance(home := self.tab.home, PathTab):
            home.open(destination)
        elif isinstance(home, GameTab):
            home.model.set_opponent(destination.item)
            # A match that is over gives way to a new one; one that is under way stays.
            home.model.play_again()

    def open_daily(self) -> None:
        self.go_to(self._daily.invitation(self.context).destination)

    def notify(self, message: str) -> None:
        self.banner.say(message)

    def switch_player(self, player: str, then: Callable[[], object] = lambda: None) -> None:
        def switch() -> None:
            self.close_personal_tabs()
            self.seat(player)
            announce(self, self.players.picker.accessibleName())
            then()

        if player != self.context.player:
            self._ask_before_closing((index for index in self._built if self.offered[index].personal), switch)

    def close_personal_tabs(self) -> None:
        """The other tabs keep their pages, all but Your page. Follow it with `seat`, which opens the current tab."""
        for index, tab in list(self._built.items()):
            if self.offered[index].personal:
                tab.pop_all()
                del self._built[index]
                tab.home.discard()
                tab.hide()
                tab.deleteLater()
        self._close_your_page()

    def seat(self, player: str) -> None:
        self.context = replace(self.context, player=player)
        if self.context.randomness.seed is None:
            self.context.settings.note("player", player)
        self.players.picker.show_player(player)
        self.daily_mark.refresh()
        self._enter_tab()

    def show_your_page(self) -> None:
        from coin_games_gui.players.your_page import YourPage

        # Over the open pages, so that whatever was typed in them is still there afterwards.
        self._close_your_page()
        self._your_page = YourPage(self.games, self.context)
        self.tab.push(self._your_page)

    def show_about(self) -> None:
        from coin_games_gui.app.about import AboutWindow

        self.tab.top.leave()
        AboutWindow(self).present()

    def choose_language(self, code: str) -> None:
        """An empty code follows the system."""

        def change() -> None:
            self.context.settings.set_text("language", code)
            self.language_chosen.emit()

        if code != self.context.settings.language:
            self._ask_before_closing(self._built, change)

    def hand_over(self) -> None:
        """Make way for another window, which takes over the store and whatever waits in it."""
        self.pack_up()
        self.close_personal_tabs()
        self.hide()
        self.deleteLater()

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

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
        elif event.type() == QEvent.Type.WindowStateChange and self.isMinimized():
            self.tab.top.leave()
        super().changeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_backdrop(painter, self)

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.quitting.may_close())

    def pack_up(self) -> None:
        self.tab.top.leave()
        for dialog in self.findChildren(QDialog):
            dialog.close()
        self.context.settings.set_geometry(self.saveGeometry())

    def show_unsaved_work(self, tabs: Iterable[int] | None = None) -> str:
        """Turns to the first of these tabs, or of all, that has any, so that the player sees what is at stake."""
        for index in list(self._built if tabs is None else tabs):
            if work := self._built[index].unsaved_work():
                self._close_your_page()
                self.tabs.setCurrentIndex(index)
                return work
        return ""

    def _ask_before_closing(self, tabs: Iterable[int], close: Callable[[], object]) -> None:
        ask_before_leaving(self, self.show_unsaved_work(tabs), close)

    def _close_your_page(self) -> None:
        for tab in self._built.values():
            while self._your_page in tab.pages:
                tab.pop(tab.top)

    def _build_path(self, context: Context) -> Screen:
        from coin_games_gui.path.tab import PathTab

        return PathTab(self.games, context)

    def _build_classroom(self, context: Context) -> Screen:
        from coin_games_gui.classroom.tab import ClassroomTab

        return ClassroomTab(context, self.classes, self.notify)

    def _open_menu(self) -> None:
        self.tab.top.leave()
        corner = self.menu_button.mapToGlobal(self.menu_button.rect().bottomRight())
        corner.setX(corner.x() - self.menu.sizeHint().width())
        self.menu.popup(corner)

    def _tell(self, notice: Notice) -> None:
        self.notify(notice_text(notice))

    def _tell_of_classes(self, notices: list[Notice]) -> None:
        self.notify(class_notices_text(notices))

    def _follow_settings(self) -> None:
        if self._theme != self.context.settings.theme:
            self._apply_theme()

    def _apply_theme(self) -> None:
        self._theme = self.context.settings.theme
        apply_theme(self._theme)

    def _uncover_tab(self, clicked: int) -> None:
        """A click on the open tab leads back to its own screen. Your page belongs to no tab, so any click leaves it."""
        if clicked == self.tabs.currentIndex() and self._your_page not in self.tab.pages:
            self._ask_before_closing([clicked], self.tab.pop_all)
        self._close_your_page()

    def _enter_tab(self) -> None:
        index = self.tabs.currentIndex()
        for tab in self._built.values():
            tab.top.leave()
        if index not in self._built:
            self._built[index] = PageStack(self.offered[index].build(self.context))
            layout = self.tabs.currentWidget().layout()
            assert layout is not None
            layout.addWidget(self.tab)
            scale_spacing(self.tab)
            self.tab.show()
        self.context.settings.set_last_tab(self.offered[index].key)
        self.menu.follow_tab()
        # Someone moving along the tab bar with the arrow keys keeps their place.
        if not self.tabs.tabBar().hasFocus():
            self.tab.top.setFocus()
