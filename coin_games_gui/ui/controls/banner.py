"""A line across the top of the window for news that is not part of a game."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from coin_games_gui.ui.controls.basic import Button, Text, announce
from coin_games_gui.ui.layouts import row
from coin_games_gui.ui.theme import SPACE_M, SPACE_XS
from coin_games_gui.ui.words import tr

_MOST_NEWS = 3


class Banner(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "banner")
        self._warnings: list[str] = []
        self._news: list[str] = []
        self.text = Text()
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.dismiss = Button(tr("Close"), self._dismiss, "quiet")
        layout = row(self.text, self.dismiss)
        layout.setStretch(0, 1)
        layout.setContentsMargins(SPACE_M, SPACE_XS, SPACE_M, SPACE_XS)
        self.setLayout(layout)
        self.hide()

    def say(self, message: str) -> None:
        """Add a message below those not yet dismissed. Only the latest few are kept."""
        if message not in self._news and (message not in self._warnings or self.isHidden()):
            self._news = [*self._news, message][-_MOST_NEWS:]
            self._show_lines()
            announce(self, message)

    def set_warnings(self, warnings: list[str]) -> None:
        """Replace the lasting warnings, which are shown above the messages."""
        if warnings != self._warnings:
            added = [each for each in warnings if each not in self._warnings]
            self._news = [each for each in self._news if each not in (*warnings, *self._warnings)]
            self._warnings = warnings
            self._show_lines()
            for warning in added:
                announce(self, warning)

    def repeat(self) -> None:
        """Bring back the warnings that were dismissed."""
        self._show_lines()
        announce(self, self.text.text())

    def _show_lines(self) -> None:
        self.text.setText("\n".join(dict.fromkeys([*self._warnings, *self._news])))
        self.setVisible(bool(self._warnings or self._news))

    def _dismiss(self) -> None:
        self._news = []
        self.hide()
