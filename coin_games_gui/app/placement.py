"""Puts the window where it was, and wholly on the screen."""

from PySide6.QtCore import QMargins, QSize, Qt
from PySide6.QtWidgets import QWidget

from coin_games_gui.play.settings import Settings
from coin_games_gui.ui.theme import BASE_TEXT_PX, FIRST_WINDOW, SMALLEST_WINDOW, system_text_px

# The window manager's frame cannot be measured until the window is up, so leave room for a generous one.
_FRAME = QMargins(8, 40, 8, 8)


def place_window(window: QWidget, settings: Settings) -> None:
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
