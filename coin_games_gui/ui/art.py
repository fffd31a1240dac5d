"""Draws the vector art."""

from functools import cache, lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from coin_games_gui.resource_finder import resource_path
from coin_games_gui.ui.painting import side_in_pixels, stamp


@cache
def _drawing(name: str) -> QSvgRenderer:
    return QSvgRenderer(str(resource_path(f"art/{name}.svg")))


@lru_cache(maxsize=32)
def pixmap(name: str, side: int) -> QPixmap:
    picture = QPixmap(side, side)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        _drawing(name).render(painter)
    return picture


def draw_art(painter: QPainter, name: str, box: QRectF) -> None:
    """Rendered for the box's height alone, so a flip that narrows the box reuses one picture."""
    picture = pixmap(name, side_in_pixels(painter, box))
    if box.width() < box.height() - 1:
        painter.save()
        # The picture's border is clear, and smoothing it would only take Qt off its fast path.
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.drawPixmap(box, picture, QRectF(picture.rect()))
        painter.restore()
    else:
        stamp(painter, box, picture)


def icon(name: str) -> QIcon:
    return QIcon(pixmap(name, 128))
