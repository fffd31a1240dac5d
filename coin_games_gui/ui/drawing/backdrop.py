"""The window's background: a gradient that is lightest in the middle."""

from functools import lru_cache

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QGradient, QPainter, QPixmap, QRadialGradient
from PySide6.QtWidgets import QWidget

from coin_games_gui.ui.theme import Colors, colors


@lru_cache(maxsize=1)
def _picture(width: int, height: int, ratio: float, palette: Colors) -> QPixmap:
    light = QRadialGradient(0.5, 0.45, 0.72)
    light.setCoordinateMode(QGradient.CoordinateMode.ObjectMode)
    light.setColorAt(0, QColor(palette.glow))
    light.setColorAt(1, QColor(palette.window))
    picture = QPixmap(QSize(width, height))
    with QPainter(picture) as painter:
        painter.fillRect(picture.rect(), light)
    # The gradient needs no more detail on a dense screen, but scale it now: doing so at every frame would be slow.
    picture = picture.scaled(picture.size() * ratio)
    picture.setDevicePixelRatio(ratio)
    return picture


def draw_backdrop(painter: QPainter, window: QWidget) -> None:
    """Draws a cached pixmap, since painting the gradient would take most of a frame."""
    painter.drawPixmap(0, 0, _picture(window.width(), window.height(), window.devicePixelRatio(), colors()))
