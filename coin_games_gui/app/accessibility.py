"""Follows the desktop's accessibility preferences that Qt does not apply by itself."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from coin_games_gui.play.settings import Settings

if sys.platform == "win32":
    import ctypes

_SPI_GETCLIENTAREAANIMATION = 0x1042


def desktop_animates() -> bool:
    if sys.platform == "win32":
        wanted = ctypes.c_int(1)
        ctypes.windll.user32.SystemParametersInfoW(_SPI_GETCLIENTAREAANIMATION, 0, ctypes.byref(wanted), 0)
        return bool(wanted.value)
    # Keep `hints` in a variable, or PySide6 deletes its child too early. Qt has MotionPreference from 6.12 on.
    hints = QGuiApplication.styleHints()
    accessibility = hints.accessibility() if hasattr(Qt, "MotionPreference") else None
    return accessibility is None or accessibility.motionPreference() != Qt.MotionPreference.ReducedMotion


def follow_accessibility(settings: Settings) -> None:
    """Call this at the start and whenever the window is activated, since the preferences may have changed."""
    # On macOS, Tab would skip every button.
    QGuiApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    settings.desktop_animates = desktop_animates()
