"""The few strokes that every custom-drawn widget is made of."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QPixmap

from coin_games_gui.rules.coin import HEADS, TAILS
from coin_games_gui.views.theme import colors

CENTER = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


def square(center: QPointF, side: float) -> QRectF:
    return QRectF(center.x() - side / 2, center.y() - side / 2, side, side)


def inset(box: QRectF, margin: float) -> QRectF:
    return box.adjusted(margin, margin, -margin, -margin)


@lru_cache(maxsize=128)
def _font(pixels: int, bold: bool) -> QFont:
    font = QFont()
    font.setPixelSize(max(1, pixels))
    font.setBold(bold)
    return font


@lru_cache(maxsize=512)
def text_width(text: str, size: float, bold: bool = False) -> float:
    return QFontMetricsF(_font(round(size), bold)).horizontalAdvance(text)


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
    if len(text) > 1 and (width := text_width(text, size, bold)) > box.width() > 0:
        size = int(size * box.width() / width)
    painter.setFont(_font(round(size), bold))
    painter.setPen(QColor(color))
    painter.drawText(box, int(align) | int(Qt.TextFlag.TextDontClip), text)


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


def draw_disc(painter: QPainter, box: QRectF, fill: str, ring: str | None) -> None:
    """The ring is a larger disc beneath, since Qt fills far faster than it strokes."""
    if ring:
        draw_box(painter, inset(box, -1), box.height(), ring)
    draw_box(painter, inset(box, 2) if ring else box, box.height(), fill)


def draw_line(
    painter: QPainter, start: QPointF, end: QPointF, color: str, thickness: float = 1, dashed: bool = False
) -> None:
    painter.setPen(QPen(QColor(color), thickness, Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine))
    painter.drawLine(start, end)


@lru_cache(maxsize=64)
def _chip(letter: str, pixels: int, fill: str | None, ink: str) -> QPixmap:
    picture = QPixmap(pixels, pixels)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        box = QRectF(picture.rect())
        draw_box(painter, box, pixels / 2, fill)
        draw_text(painter, box, letter, pixels * 0.6, ink, bold=fill is not None)
    return picture


def draw_chip(painter: QPainter, box: QRectF, letter: str, seat: int = 0, filled: bool = True) -> None:
    """A small lettered disc: gold for heads, silver for tails, otherwise the player's colour.

    A strip holds a hundred of these, so each kind is drawn once and then copied, pixel for pixel.
    """
    palette, ratio = colors(), painter.device().devicePixelRatioF()
    coin = {HEADS: palette.heads, TAILS: palette.tails}.get(letter)
    fill, ink = (coin, palette.on_coin) if coin else (palette.of_seat(seat), palette.on_accent)
    pixels = max(1, round(box.height() * ratio))
    picture = _chip(letter, pixels, *((fill, ink) if filled else (None, palette.muted)))
    left, top = round(box.left() * ratio) / ratio, round(box.top() * ratio) / ratio
    painter.drawPixmap(QRectF(left, top, pixels / ratio, pixels / ratio), picture, QRectF(0, 0, pixels, pixels))
