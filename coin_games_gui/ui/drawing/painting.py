"""The drawing functions that every custom-drawn widget uses."""

import os
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from math import ceil, hypot, sqrt

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QPixmap, QPolygonF

from coin_games_gui.rules.coin import HEADS, SIDES
from coin_games_gui.ui.theme import colors, typeface
from coin_games_gui.ui.words import coin_letters

CENTER = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
# Text is enlarged to _LEAST_PX on screen, except below _LEAST_ZOOM, where it is a thumbnail or being animated.
_LEAST_PX, _LEAST_ZOOM = 12, 0.62
_WRAPPED = int(Qt.TextFlag.TextWordWrap)
_UNCLIPPED = int(Qt.TextFlag.TextDontClip)
# Qt caches glyphs only up to 64 pixels, and draws larger ones, such as headlines on a dense screen, 40 times slower.
os.environ.setdefault("QT_MAX_CACHED_GLYPH_SIZE", "200")


def square(center: QPointF, side: float) -> QRectF:
    return QRectF(center.x() - side / 2, center.y() - side / 2, side, side)


def inset(box: QRectF, margin: float) -> QRectF:
    return box.adjusted(margin, margin, -margin, -margin)


def faded(color: str, opacity: float) -> str:
    return f"#{round(255 * min(1, max(0, opacity))):02x}{color[-6:]}"


@contextmanager
def moved(
    painter: QPainter, center: QPointF, across: float = 1, down: float = 1, degrees: float = 0, opacity: float = 1
) -> Iterator[None]:
    """Within this, the origin is at `center`, and what is drawn is stretched, turned and faded."""
    painter.save()
    painter.translate(center)
    painter.rotate(degrees)
    painter.scale(across or 1e-3, down or 1e-3)
    painter.setOpacity(painter.opacity() * opacity)
    try:
        yield
    finally:
        painter.restore()


@lru_cache(maxsize=128)
def _font(pixels: int, bold: bool) -> QFont:
    font = QFont(typeface())
    font.setPixelSize(max(1, pixels))
    if bold:
        font.setBold(True)
    return font


@lru_cache(maxsize=512)
def text_width(text: str, size: float, bold: bool = False) -> float:
    return QFontMetricsF(_font(round(size), bold)).horizontalAdvance(text)


def _legible(painter: QPainter, size: float) -> float:
    """Enlarge `size` if the painter's scale would make the text too small to read."""
    zoom = painter.worldTransform().m22()
    return max(size, _LEAST_PX / zoom) if _LEAST_ZOOM < zoom < 1 else size


def draw_text(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: float,
    color: str,
    align: Qt.AlignmentFlag = CENTER,
    bold: bool = False,
) -> None:
    """One line, made smaller rather than clipped if the box is too narrow."""
    size = _legible(painter, size) if len(text) > 1 else size
    if len(text) > 1 and (width := text_width(text, size, bold)) > box.width() > 0:
        size = int(size * box.width() / width)
    painter.setFont(_font(round(size), bold))
    painter.setPen(QColor(color))
    painter.drawText(box, int(align) | _UNCLIPPED, text)


@lru_cache(maxsize=512)
def fit_paragraph(text: str, width: float, height: float, size: float, bold: bool = False) -> tuple[int, QRectF]:
    """The largest size, up to `size`, at which the wrapped text fits, and the room that it then takes."""
    for pixels in range(max(1, round(size)), 0, -1):
        taken = QFontMetricsF(_font(pixels, bold)).boundingRect(QRectF(0, 0, width, 0), _WRAPPED, text)
        if taken.height() <= height and taken.width() <= width:
            break
    return pixels, taken


def draw_paragraph(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: float,
    color: str,
    align: Qt.AlignmentFlag = CENTER,
    bold: bool = False,
) -> None:
    painter.setFont(_font(fit_paragraph(text, box.width(), box.height(), _legible(painter, size), bold)[0], bold))
    painter.setPen(QColor(color))
    painter.drawText(box, int(align) | _WRAPPED | _UNCLIPPED, text)


def balanced_width(text: str, widest: float, size: float, slack: float) -> float:
    """The width at which bold text wraps into two lines of like length, rather than a full one and a stray word.

    The first line may pass the middle of the text by `slack`, so that it can end with a whole word.
    """
    length = text_width(text, size, True)
    return widest if length <= widest else min(widest, length / 2 + slack)


def draw_balanced(painter: QPainter, box: QRectF, text: str, size: float, color: str, slack: float) -> None:
    spare = (box.width() - balanced_width(text, box.width(), size, slack)) / 2
    draw_paragraph(painter, box.adjusted(spare, 0, -spare, 0), text, size, color, bold=True)


def draw_box(
    painter: QPainter,
    box: QRectF,
    radius: float,
    fill: str | None,
    outline: str | None = None,
    thickness: float = 1.5,
    dashed: bool = False,
) -> None:
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    painter.setPen(QPen(QColor(outline), thickness, style) if outline else QPen(Qt.PenStyle.NoPen))
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(box, radius, radius)


def draw_oval(painter: QPainter, box: QRectF, fill: str) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill))
    painter.drawEllipse(box)


def draw_polygon(painter: QPainter, points: list[QPointF], fill: str) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill))
    painter.drawPolygon(QPolygonF(points))


def draw_line(
    painter: QPainter, start: QPointF, end: QPointF, color: str, thickness: float = 1, dashed: bool = False
) -> None:
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    painter.setPen(QPen(QColor(color), thickness, style, Qt.PenCapStyle.RoundCap))
    painter.drawLine(start, end)


def draw_stroke(painter: QPainter, points: list[QPointF], color: str, thickness: float) -> None:
    painter.setPen(QPen(QColor(color), thickness, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
    painter.drawPolyline(QPolygonF(points))


def draw_tick(painter: QPainter, center: QPointF, side: float, color: str) -> None:
    points = [center + QPointF(x, y) * side for x, y in ((-0.45, 0.02), (-0.12, 0.35), (0.45, -0.35))]
    draw_stroke(painter, points, color, side / 5)


def draw_cross(painter: QPainter, center: QPointF, reach: float, color: str, thickness: float) -> None:
    for arm in (QPointF(reach, reach), QPointF(reach, -reach)):
        draw_line(painter, center - arm, center + arm, color, thickness)


def draw_chevron(painter: QPainter, center: QPointF, side: float, color: str) -> None:
    points = [center + QPointF(x, y) * side for x, y in ((-0.5, -0.25), (0, 0.25), (0.5, -0.25))]
    draw_stroke(painter, points, color, side / 4.5)


def zoom_of(painter: QPainter) -> float:
    """How many of the screen's pixels one unit of height covers."""
    transform = painter.deviceTransform()
    return hypot(transform.m21(), transform.m22())


def stamp(painter: QPainter, box: QRectF, picture: QPixmap) -> None:
    """Copy a picture pixel for pixel, which is sharp and far faster than scaling it."""
    world = painter.worldTransform()
    # While a widget is drawn into a saved picture, `painter.device()` still gives the screen's ratio.
    corner, ratio = world.map(box.topLeft()), sqrt(painter.deviceTransform().determinant() / world.determinant())
    origin = QPointF((corner * ratio).toPoint()) / ratio
    painter.setWorldMatrixEnabled(False)
    painter.drawPixmap(QRectF(origin, picture.size().toSizeF() / ratio), picture, QRectF(picture.rect()))
    painter.setWorldMatrixEnabled(True)


def picture_for(painter: QPainter, size: QSizeF, draw: Callable[..., None], *subject: Hashable) -> QPixmap:
    """A cached pixmap for `stamp`. `draw(*subject, painter, box)` is called once per scale, theme and language."""
    return _picture(size.width(), size.height(), zoom_of(painter), draw, subject, (colors(), coin_letters(SIDES)))


@lru_cache(maxsize=64)
def _picture(
    width: float, height: float, zoom: float, draw: Callable[..., None], subject: tuple[Hashable, ...], _look: Hashable
) -> QPixmap:
    picture = QPixmap(ceil(width * zoom), ceil(height * zoom))
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as inner:
        inner.setRenderHint(QPainter.RenderHint.Antialiasing)
        inner.scale(zoom, zoom)
        draw(*subject, inner, QRectF(0, 0, width, height))
    return picture


@lru_cache(maxsize=64)
def _chip(pixels: int, fill: str, letter: str, ink: str) -> QPixmap:
    picture = QPixmap(pixels, pixels)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        box, rim = QRectF(picture.rect()), max(1.0, pixels / 22)
        draw_box(painter, inset(box, rim / 2), pixels / 2, fill, QColor(fill).darker(135).name(), rim)
        draw_text(painter, box, letter, pixels * 0.56, ink, bold=True)
    return picture


def draw_chip(painter: QPainter, box: QRectF, side: str) -> None:
    """A small lettered coin: gold for heads and silver for tails."""
    palette, pixels = colors(), max(1, round(box.height() * zoom_of(painter)))
    fill = palette.heads if side == HEADS else palette.tails
    stamp(painter, box, _chip(pixels, fill, coin_letters(side), palette.on_coin))
