"""Puts the window where it was, and wholly on the screen."""

from PySide6.QtCore import QMargins, QSize, Qt
from PySide6.QtWidgets import QWidget

from coin_games_gui.play.settings import Settings
from coin_games_gui.ui.theme import FIRST_WINDOW, SMALLEST_WINDOW

# The window manager's frame cannot be measured until the window is up, so leave room for a generous one.
_FRAME = QMargins(8, 40, 8, 8)


def place_window(window: QWidget, settings: Settings) -> None:
    window.setMinimumSize(*SMALLEST_WINDOW)
    if not window.restoreGeometry(settings.geometry):
        size, maximized = settings.size_of_first_release
        window.resize(size or QSize(*FIRST_WINDOW))
        if maximized:
            window.setWindowState(Qt.WindowState.WindowMaximized)
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowFullScreen)
    room = window.screen().availableGeometry().marginsRemoved(_FRAME)
    if not window.isMaximized() and window.size().boundedTo(room.size()) != window.size():
        window.resize(window.size().boundedTo(room.size()))
        window.move(window.screen().availableGeometry().topLeft())
