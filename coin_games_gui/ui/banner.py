"""A line across the top of the window for news that is not part of a game."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from coin_games_gui.ui.controls import Button, Text, announce
from coin_games_gui.ui.layouts import row
from coin_games_gui.ui.theme import SPACE_M, SPACE_XS
from coin_games_gui.ui.words import tr


class Banner(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "banner")
        self.text = Text()
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.dismiss = Button(tr("Close"), self.hide, "quiet")
        layout = row(self.text, self.dismiss)
        layout.setStretch(0, 1)
        layout.setContentsMargins(SPACE_M, SPACE_XS, SPACE_M, SPACE_XS)
        self.setLayout(layout)
        self.hide()

    def say(self, message: str) -> None:
        """Add to whatever has not been dismissed, so that no notice hides another."""
        unread = [] if self.isHidden() else self.text.text().split("\n")
        if message not in unread:
            self.text.setText("\n".join([*unread[-2:], message]))
            self.show()
            announce(self, message)
