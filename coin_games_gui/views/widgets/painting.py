"""The few strokes that every custom-drawn widget is made of."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from coin_games_gui.rules.coin import HEADS, TAILS
from coin_games_gui.views.theme import colors

CENTER = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


def square(center: QPointF, side: float) -> QRectF:
    return QRectF(center.x() - side / 2, center.y() - side / 2, side, side)


def inset(box: QRectF, margin: float) -> QRectF:
    return box.adjusted(margin, margin, -margin, -margin)


def _font(painter: QPainter, size: float, bold: bool) -> QFont:
    font = QFont(painter.font())
    font.setPixelSize(max(1, round(size)))
    font.setBold(bold)
    return font


def text_width(painter: QPainter, text: str, size: float, bold: bool = False) -> float:
    return QFontMetricsF(_font(painter, size, bold)).horizontalAdvance(text)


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
    if len(text) > 1 and (width := text_width(painter, text, size, bold)) > box.width() > 0:
        size = int(size * box.width() / width)
    painter.setFont(_font(painter, size, bold))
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


def draw_chip(painter: QPainter, box: QRectF, letter: str, seat: int = 0) -> None:
    """A small lettered disc: gold for heads, silver for tails, otherwise the player's colour."""
    palette = colors()
    coin = {HEADS: palette.heads, TAILS: palette.tails}.get(letter)
    draw_box(painter, box, box.height() / 2, coin or palette.of_seat(seat))
    ink = palette.on_coin if coin else palette.on_accent
    draw_text(painter, box, letter, box.height() * 0.6, ink, bold=True)
