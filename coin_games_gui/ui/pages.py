"""Pages, which open inside the window, over whatever their tab was showing."""

from collections.abc import Callable
from enum import Enum
from typing import Any, NamedTuple, Protocol, cast

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QStackedWidget, QWidget

from coin_games_gui.ui.controls.basic import Button, Text, announce
from coin_games_gui.ui.controls.confirm import Confirmation
from coin_games_gui.ui.keys import ESCAPE
from coin_games_gui.ui.layouts import STRETCH, Part, column, row, scale_spacing
from coin_games_gui.ui.theme import SPACE_L, SPACE_M, SPACE_S
from coin_games_gui.ui.words import tr

# Orca says an announcement twice if it comes together with a change of focus.
_NAME_SPOKEN_MS = 250


class Destination(NamedTuple):
    """An address that the window can open. What `game` and `item` mean depends on the `place`."""

    place: Enum
    game: str = ""
    item: str = ""


# Is given the screen that a page lay over, built anew, and opens that page again.
Reopening = Callable[[Any], object]


class _Window(Protocol):
    def go_to(self, destination: Destination) -> None: ...


class Screen(QWidget):
    """Whatever fills a tab. The window hands it the keys that no control has used.

    A key presses the visible button that lists it in its `keys`. The screen's own `keys` hold other key actions.
    After the window is rebuilt for another language, a page comes back by its `reopening` or its `destination`.
    A tab's own screen may have a `reopening` too, which is given the screen that replaces it.
    While a screen that `is_projected` is open, the window hides its tabs.
    """

    is_projected = False

    def __init__(self) -> None:
        super().__init__()
        self.destination: Destination | None = None
        self.reopening: Reopening | None = None
        self.keys: dict[str, Callable[[], object]] = {}
        # After a click the screen itself holds the focus, so that a stray Space or Enter presses no focused button.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def press(self, key: str) -> bool:
        """Return whether the key, as `key_name` names it, meant anything here or to a screen within this one."""
        for screen in (*self.findChildren(Screen), self):
            if key in screen.keys and (screen is self or screen.isVisibleTo(self)):
                screen.keys[key]()
                return True
        for button in self.findChildren(Button):
            if key in button.keys and button.isVisibleTo(self):
                button.click()
                return True
        return False

    def leave(self) -> None:
        """Called when the player turns to another tab, page or menu."""

    def opening_words(self) -> str:
        """What a screen reader says after the name of a page that has just opened."""
        return ""

    def say_opening_words(self) -> None:
        if self.isVisible():
            announce(self, self.opening_words())

    def show_new_day(self) -> None:
        """Called when the date has changed, at midnight or because the clock was set."""

    def unsaved_work(self) -> str:
        """A sentence on what closing this screen would lose, or "". If there is one, the player is asked first."""
        return ""

    def discard(self) -> None:
        """Called before the screen's tab is deleted, when the player or the language changes."""

    def go_to(self, destination: Destination) -> None:
        """Ask the window to open it."""
        cast(_Window, self.window()).go_to(destination)

    def open_page(self, page: "Screen", reopening: Reopening | None = None) -> None:
        page.reopening = reopening
        self.stack.push(page)

    @property
    def stack(self) -> "PageStack":
        ancestor = self.parentWidget()
        while not isinstance(ancestor, PageStack):
            assert ancestor is not None
            ancestor = ancestor.parentWidget()
        return ancestor


class Page(Screen):
    """A screen with a title and a way back."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self.setAccessibleName(title)
        self.title = Text(title, "headline", wraps=False)
        self.back = Button(tr("‹ Back"), self.close_page, "quiet", [ESCAPE])

    def fill(self, *parts: Part, beside_title: tuple[Part, ...] = ()) -> None:
        layout = column(row(self.back, self.title, STRETCH, *beside_title, spacing=SPACE_M), *parts)
        layout.setContentsMargins(SPACE_L, SPACE_S, SPACE_L, SPACE_M)
        self.setLayout(layout)

    def close_page(self) -> None:
        ask_before_leaving(self, self.unsaved_work(), lambda: self.stack.pop(self))

    def leave_for(self, destination: Destination) -> None:
        home = self.stack.home
        self.close_page()
        home.go_to(destination)


class PageStack(QStackedWidget):
    """One tab: its own screen, and the pages that have been opened over it."""

    def __init__(self, home: Screen) -> None:
        super().__init__()
        self.home = home
        self.addWidget(home)

    @property
    def top(self) -> Screen:
        screen = self.currentWidget()
        assert isinstance(screen, Screen)
        return screen

    @property
    def pages(self) -> list[Screen]:
        return [cast(Screen, self.widget(place)) for place in range(1, self.count())]

    def unsaved_work(self) -> str:
        return next(filter(None, (page.unsaved_work() for page in self.pages)), "")

    def push(self, page: Screen) -> None:
        """A page replaces any of its own kind, so that a repeated key does not pile them up."""
        self.top.leave()
        for earlier in self.pages:
            if type(earlier) is type(page):
                self.pop(earlier)
        self.setCurrentIndex(self.addWidget(page))
        scale_spacing(page)
        page.setFocus()
        if page.opening_words():
            QTimer.singleShot(_NAME_SPOKEN_MS, page, page.say_opening_words)

    def pop_all(self) -> None:
        """Close every page without asking. The caller must check `unsaved_work` first."""
        while self.count() > 1:
            self.pop(self.top)

    def pop(self, page: Screen) -> None:
        if self.indexOf(page) > 0:
            page.leave()
            self.removeWidget(page)
            page.deleteLater()
            self.setCurrentIndex(self.count() - 1)
            self.top.setFocus()


def ask_before_leaving(parent: QWidget, unsaved_work: str, leave: Callable[[], object]) -> None:
    """Leaves at once if there is no `unsaved_work`."""
    if unsaved_work:
        Confirmation(parent, tr("Leave this page?"), unsaved_work, tr("Stay"), {tr("Leave"): leave}).open()
    else:
        leave()
