"""The base of the Explore window's pages."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from coin_games_gui.games.penney.explore.explorer import Explorer
from coin_games_gui.ui.layouts import Part, card, column, scrolling


class ExplorePage(QWidget):
    """Works out its figures only while it is in view."""

    def __init__(self, explorer: Explorer) -> None:
        super().__init__()
        self.explorer = explorer
        explorer.changed.connect(self._refresh_if_shown)

    def fill(self, *parts: Part) -> None:
        self.setLayout(column(scrolling(card(*parts))))

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        raise NotImplementedError

    def _refresh_if_shown(self) -> None:
        if self.isVisible():
            self.refresh()
