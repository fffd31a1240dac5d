"""Builds, opens and closes the window's tabs and their pages, and switches the player."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, cast

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QMainWindow

from coin_games_gui.app.window.tabs import Tabs
from coin_games_gui.classroom.classes.class_folder import ClassFolder
from coin_games_gui.machines.screens.invitation import machine_tally, todays_invitation
from coin_games_gui.match.game_tab import GameTab
from coin_games_gui.match.name_page import NamePage
from coin_games_gui.match.places import Place
from coin_games_gui.path.tab import PathTab
from coin_games_gui.slides.taught_game import TaughtGame
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.controls.banner import Banner
from coin_games_gui.ui.layouts import column, holder, scale_spacing
from coin_games_gui.ui.pages import Destination, PageStack, Reopening, Screen, ask_before_leaving
from coin_games_gui.ui.words import tr

if TYPE_CHECKING:
    from coin_games_gui.classroom.tab import ClassroomTab
    from coin_games_gui.players.your_page import Section

PATH, CLASSROOM = "path", "classroom"
# For each tab by its key, what reopens its screens, from the lowest up.
WaysBack = dict[str, list[Destination | Reopening]]


class Tab(NamedTuple):
    """A `personal` tab is built anew for each player."""

    key: str
    title: str
    build: Callable[[Context], Screen]
    personal: bool = True


class TabbedWindow(QMainWindow):
    """The part of the main window that the menus act on. `MainWindow` adds the menus and the header.

    A tab is built when it is first opened.

    Signals:
        tab_entered: another tab is open, or the open one was built again.
        player_changed: `context` has another player.
        language_chosen: the window has to be built again, in the language that the settings now name.
    """

    tab_entered = Signal()
    player_changed = Signal()
    language_chosen = Signal()

    def __init__(self, games: Sequence[TaughtGame], context: Context, classes: ClassFolder) -> None:
        super().__init__()
        self.games, self.context, self.classes = games, context, classes
        self.offered = [Tab(spec.key, spec.title(), partial(GameTab, spec)) for spec in games]
        self.offered.append(Tab(PATH, tr("Path"), partial(PathTab, games, todays_invitation)))
        self.offered.append(Tab(CLASSROOM, tr("Classroom"), self._build_classroom, personal=False))
        self._built: dict[int, PageStack] = {}
        self._your_page: Screen | None = None
        self.banner, self.tabs = Banner(), Tabs()
        for tab in self.offered:
            self.tabs.addTab(holder(column()), tab.title)

    def begin(self, tab: str, player: str) -> None:
        self.open_tab(tab)
        self.tabs.currentChanged.connect(self._enter_tab)
        self.tabs.tabBarClicked.connect(self._close_pages_on_click)
        self.set_player(player)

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
        self.tab.pop_all()
        if destination.place is Place.MACHINES:
            from coin_games_gui.machines.screens.machines_page import open_machines

            open_machines(destination, self.tab, self.context)
        elif isinstance(home := self.tab.home, PathTab):
            home.open(destination)
        elif isinstance(home, GameTab):
            home.model.set_opponent(destination.item)
            # This starts a new match only if the current one is over.
            home.model.play_again()

    def open_daily(self) -> None:
        self.go_to(todays_invitation(self.context).destination)

    def open_class(self, path: Path) -> None:
        def open_there() -> None:
            self.tab.pop_all()
            cast("ClassroomTab", self.tab.home).open_file(path)

        self.open_tab(CLASSROOM)
        self._ask_before_closing([self.tabs.currentIndex()], open_there)

    def ways_back(self) -> WaysBack:
        """The open tab comes last. A page that cannot be reopened is left out, with those above it."""
        ways: WaysBack = {}
        for index in sorted(self._built, key=lambda each: each == self.tabs.currentIndex()):
            tab = self._built[index]
            pages = list(takewhile(lambda page: page.reopening or page.destination, tab.pages))
            # Your page can open over any other.
            pages += [page for page in tab.pages[len(pages) :] if page is self._your_page]
            of_pages = (page.reopening or page.destination for page in pages)
            ways[self.offered[index].key] = list(filter(None, (tab.home.reopening, *of_pages)))
        return ways

    def retrace(self, ways: WaysBack) -> None:
        """Open the screens that were open in the window that this one replaces."""
        for key, steps in ways.items():
            self.open_tab(key)
            for step in steps:
                if isinstance(step, Destination):
                    self._open_destination(step)
                else:
                    step(self.tab.top)

    def show_new_day(self) -> None:
        for tab in self._built.values():
            for screen in (tab.home, *tab.pages):
                screen.show_new_day()

    def notify(self, message: str) -> None:
        self.banner.say(message)

    def switch_player(self, player: str, then: Callable[[], object] = lambda: None) -> None:
        def switch() -> None:
            self.close_personal_tabs()
            self.set_player(player)
            then()

        if player != self.context.player:
            self._ask_before_closing((index for index in self._built if self.offered[index].personal), switch)

    def close_personal_tabs(self) -> None:
        """Delete the current player's tabs and close their pages. Call `set_player` next, to rebuild one."""
        for index, tab in list(self._built.items()):
            if self.offered[index].personal:
                tab.pop_all()
                del self._built[index]
                tab.home.discard()
                tab.hide()
                tab.deleteLater()
            else:
                for page in (each for each in tab.pages if isinstance(each, NamePage)):
                    tab.pop(page)
        self._close_your_page()

    def set_player(self, player: str) -> None:
        self.context = replace(self.context, player=player)
        if self.context.randomness.seed is None:
            self.context.settings.note("player", player)
        self.player_changed.emit()
        self._enter_tab()

    def show_your_page(self, section: "Section | None" = None) -> None:
        from coin_games_gui.players.your_page import YourPage

        # It opens on top of the other pages, so that whatever was typed in them is still there afterwards.
        self._close_your_page()
        self._your_page = page = YourPage(self.games, machine_tally, self.context)
        page.show_section(section or page.section)
        page.reopening = lambda beneath: beneath.window().show_your_page(page.section)
        self.tab.push(page)

    def choose_language(self, code: str) -> None:
        """An empty code follows the system."""

        def change() -> None:
            self.context.settings.set_text("language", code)
            self.language_chosen.emit()

        if code != self.context.settings.language:
            self._ask_before_closing(self._built, change)

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def prepare_to_close(self) -> None:
        self.tab.top.leave()
        for dialog in self.findChildren(QDialog):
            dialog.close()
        self.context.settings.set_geometry(self.saveGeometry())

    def show_unsaved_work(self, tabs: Iterable[int] | None = None) -> str:
        """Switch to the first of `tabs` (default: all) with unsaved work, and return its description, or ""."""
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

    def _build_classroom(self, context: Context) -> Screen:
        from coin_games_gui.classroom.tab import ClassroomTab

        return ClassroomTab(context, self.classes, self.notify)

    def _close_pages_on_click(self, clicked: int) -> None:
        """A click on the open tab closes its pages. If Your page is open, a click on any tab closes only that."""
        if clicked == self.tabs.currentIndex() and self._your_page not in self.tab.pages:
            self._ask_before_closing([clicked], self.tab.pop_all)
        self._close_your_page()

    def _follow_pages(self) -> None:
        pages = tab.pages if (tab := self._built.get(self.tabs.currentIndex())) else []
        self.tabs.show_header(self._your_page in pages or not any(page.is_projected for page in pages))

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
            self.tab.currentChanged.connect(self._follow_pages)
            self.tab.show()
        self.context.settings.set_last_tab(self.offered[index].key)
        self._follow_pages()
        self.tab_entered.emit()
        # Someone moving along the tab bar with the arrow keys keeps their place.
        if not self.tabs.tabBar().hasFocus():
            self.tab.top.setFocus()
