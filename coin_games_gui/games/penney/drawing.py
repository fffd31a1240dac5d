"""Drawing and number formats that the pictures of the lesson and the sandbox share."""

from collections.abc import Sequence
from fractions import Fraction

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.ui.drawing.painting import draw_box, draw_chip, draw_polygon, draw_stroke, draw_text, faded, square
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import percent, tr

UNKNOWN = "?"


def share_text(share: Fraction | float | None) -> str:
    """A share such as 12.5% keeps its decimal. Rounded, it and the other side's would add up to 101%."""
    return UNKNOWN if share is None else percent(share, decimals=1 if share * 200 % 2 == 1 else 0)


def narrow_share(share: Fraction | None) -> str:
    """Writes “<1%” and “>99%”, since “under 1%” does not fit between two long patterns."""
    if share is not None and 0 < min(share, 1 - share) < Fraction(1, 200):
        return f"<{percent(0.01)}" if share < 0.5 else f">{percent(0.99)}"
    return share_text(share)


def short_chance(chance: Fraction) -> str:
    if chance.denominator < 100:
        return tr("{part} in {whole}", part=chance.numerator, whole=chance.denominator)
    return percent(chance, 1)


def centered(center: QPointF, width: float, height: float) -> QRectF:
    return QRectF(center.x() - width / 2, center.y() - height / 2, width, height)


def pattern_box(center: QPointF, length: int, pitch: float) -> QRectF:
    return centered(center, pitch * (length + 0.24), pitch * 1.24)


def coin_box(center: QPointF, length: int, pitch: float, place: float) -> QRectF:
    return square(center + QPointF((place - (length - 1) / 2) * pitch, 0), pitch * 0.9)


def draw_plate(painter: QPainter, box: QRectF, seat: int | None) -> None:
    """The rounded background of a pattern, in its seat's colour."""
    palette = colors()
    fill, edge = (palette.raised, palette.line) if seat is None else (palette.soft_of_seat(seat), palette.of_seat(seat))
    draw_box(painter, box, box.height() / 2, fill, edge, min(2.5, box.height() / 18))


def draw_pattern(painter: QPainter, center: QPointF, pattern: str, pitch: float, seat: int | None = None) -> None:
    """An UNKNOWN letter is drawn as a dashed circle with a question mark."""
    draw_plate(painter, pattern_box(center, len(pattern), pitch), seat)
    for place, side in enumerate(pattern):
        box = coin_box(center, len(pattern), pitch, place)
        if side == UNKNOWN:
            draw_box(painter, box, pitch, None, colors().muted, 1.2, dashed=True)
            draw_text(painter, box, UNKNOWN, pitch * 0.5, colors().muted, bold=True)
        else:
            draw_chip(painter, box, side)


def draw_arrow(painter: QPainter, points: Sequence[QPointF], color: str, thickness: float) -> None:
    tip, size = points[-1], 6 + thickness * 2
    shaft = [point for point in points if QLineF(point, tip).length() > size] or [points[0]]
    heading = QLineF(shaft[-1], tip).angle()
    wings = [tip + QLineF.fromPolar(size, heading + turn).p2() for turn in (152, -152)]
    draw_stroke(painter, [*shaft, (wings[0] + wings[1]) / 2], color, thickness)
    draw_polygon(painter, [tip, *wings], color)


def draw_split_bar(painter: QPainter, box: QRectF, share: Fraction | float | None) -> None:
    """Blue for `share` and orange for the rest, or empty if it is not known."""
    radius = min(8, box.height() / 3)
    if share is None:
        draw_box(painter, box, radius, faded(colors().muted, 0.12), colors().muted, 1.2, dashed=True)
        return
    for seat, part in enumerate((share, 1 - share)):
        if part:
            width = max(3.0, box.width() * float(part) - 1.5)
            piece = QRectF(box.right() - width if seat else box.left(), box.top(), width, box.height())
            draw_box(painter, piece, radius, colors().of_seat(seat))
