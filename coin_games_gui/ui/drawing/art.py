"""Draws the vector art."""

from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from coin_games_gui.resource_finder import resource_path
from coin_games_gui.rules.coin import HEADS, TAILS
from coin_games_gui.ui.drawing.painting import moved, stamp, zoom_of

COIN_ART = {HEADS: "heads", TAILS: "tails"}
# One drawing, or several laid over each other.
Art = str | tuple[str, ...]


@cache
def _drawing(name: str) -> QSvgRenderer:
    return QSvgRenderer(str(resource_path(f"art/{name}.svg")))


def _render(art: Art, width: int, height: int) -> QPixmap:
    picture = QPixmap(width, height)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        for name in (art,) if isinstance(art, str) else art:
            _drawing(name).render(painter)
    return picture


# One screen can show a hundred small pictures. Large ones are few, and a megabyte each.
_small_pixmap, _large_pixmap = lru_cache(maxsize=160)(_render), lru_cache(maxsize=24)(_render)


def _pixmap(art: Art, width: int, height: int) -> QPixmap:
    return (_small_pixmap if width * height < 256**2 else _large_pixmap)(art, width, height)


def draw_art(
    painter: QPainter, art: Art, box: QRectF, across: float = 1, down: float = 1, degrees: float = 0, opacity: float = 1
) -> None:
    """The picture is cached for the size of `box`, so animate with `across`, `down` and `degrees`, not by resizing."""
    zoom = zoom_of(painter)
    picture = _pixmap(art, max(1, round(box.width() * zoom)), max(1, round(box.height() * zoom)))
    if (across, down, degrees, opacity) == (1, 1, 0, 1):
        stamp(painter, box, picture)
        return
    with moved(painter, box.center(), across, down, degrees, opacity):
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        # The picture's border is transparent, so antialiasing would change nothing and only be slower.
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.drawPixmap(box.translated(QPointF() - box.center()), picture, QRectF(picture.rect()))


def upright(art: Art, box: QRectF) -> QRectF:
    """The part of a square that a drawing fills without being stretched."""
    shape = _drawing(art if isinstance(art, str) else art[0]).viewBoxF()
    margin = box.width() * (1 - shape.width() / shape.height()) / 2
    return box.adjusted(margin, 0, -margin, 0)


def icon(name: str) -> QIcon:
    return QIcon(_pixmap(name, 128, 128))
