"""The few strokes that every custom-drawn widget is made of."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QPixmap

from coin_games_gui.rules.coin import HEADS, TAILS
from coin_games_gui.ui.theme import colors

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


def draw_line(
    painter: QPainter, start: QPointF, end: QPointF, color: str, thickness: float = 1, dashed: bool = False
) -> None:
    painter.setPen(QPen(QColor(color), thickness, Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine))
    painter.drawLine(start, end)


def side_in_pixels(painter: QPainter, box: QRectF) -> int:
    return max(1, round(box.height() * painter.device().devicePixelRatioF()))


def stamp(painter: QPainter, box: QRectF, picture: QPixmap) -> None:
    """Copy a square picture pixel for pixel, which is sharp and far faster than scaling it."""
    ratio, pixels = painter.device().devicePixelRatioF(), picture.height()
    left, top = round(box.left() * ratio) / ratio, round(box.top() * ratio) / ratio
    painter.drawPixmap(QRectF(left, top, pixels / ratio, pixels / ratio), picture, QRectF(0, 0, pixels, pixels))


@lru_cache(maxsize=48)
def _disc(pixels: int, fill: str | None, ring: str | None, letter: str = "", ink: str = "") -> QPixmap:
    picture = QPixmap(pixels, pixels)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        box, thickness = QRectF(picture.rect()), max(2.5, pixels / 70)
        draw_box(painter, inset(box, thickness / 2) if ring else box, pixels / 2, fill, ring, thickness)
        if letter:
            draw_text(painter, box, letter, pixels * 0.6, ink, bold=fill is not None)
    return picture


def draw_disc(painter: QPainter, box: QRectF, fill: str, ring: str | None) -> None:
    stamp(painter, box, _disc(side_in_pixels(painter, box), fill, ring))


def _chip(pixels: int, letter: str, seat: int, filled: bool) -> QPixmap:
    palette = colors()
    coin = {HEADS: palette.heads, TAILS: palette.tails}.get(letter)
    fill, ink = (coin, palette.on_coin) if coin else (palette.of_seat(seat), palette.on_accent)
    return _disc(pixels, fill if filled else None, None, letter, ink if filled else palette.muted)


def draw_chip(painter: QPainter, box: QRectF, letter: str, seat: int = 0, filled: bool = True) -> None:
    """A small lettered disc: gold for heads, silver for tails, otherwise the player's colour."""
    stamp(painter, box, _chip(side_in_pixels(painter, box), letter, seat, filled))


def draw_chips(painter: QPainter, first: QRectF, pitch: float, chips: list[tuple[str, bool]], seat: int) -> None:
    """A row of chips, each a letter and whether it is filled. Far quicker than drawing them one by one."""
    ratio, pixels = painter.device().devicePixelRatioF(), side_in_pixels(painter, first)
    pictures = {chip: _chip(pixels, chip[0], seat, chip[1]) for chip in set(chips)}
    left, top = first.left(), round(first.top() * ratio)
    painter.save()
    painter.scale(1 / ratio, 1 / ratio)
    for number, chip in enumerate(chips):
        painter.drawPixmap(round((left + number * pitch) * ratio), top, pictures[chip])
    painter.restore()
