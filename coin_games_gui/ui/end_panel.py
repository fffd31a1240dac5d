"""What is offered once a game or round is over."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from coin_games_gui.ui.controls import Button
from coin_games_gui.ui.layouts import Flow

PLAY_AGAIN_KEY = "N"


class EndPanel(QWidget):
    """Has a row of its own, above the choice buttons, so that no hurried click lands on it."""

    def __init__(self, play_again: Callable[[], object]) -> None:
        super().__init__()
        self.play_again = Button(f"Play again ({PLAY_AGAIN_KEY})", play_again, "primary")
        self.quit = Button("Quit", lambda: self.window().close())
        self._flow = Flow(self.play_again, self.quit, centered=True)
        self.setLayout(self._flow)

    def add(self, button: Button) -> Button:
        """Put a game's own offer before Quit."""
        self._flow.removeWidget(self.quit)
        self._flow.addWidget(button)
        self._flow.addWidget(self.quit)
        return button

    def offer(self, over: bool) -> None:
        self.play_again.setVisible(over)
        self.quit.setVisible(over)
