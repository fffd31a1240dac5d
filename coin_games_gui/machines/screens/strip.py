"""Both sides' throws, a column for each round."""

from collections.abc import Callable, Collection, Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.match.throws import THROW_ART
from coin_games_gui.rules.duel import Round
from coin_games_gui.ui.drawing.art import draw_art
from coin_games_gui.ui.drawing.marks import draw_mark, round_tint
from coin_games_gui.ui.drawing.painting import LEFT, draw_box, draw_text, faded, square
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import number, tr

_LABELS, _WIDEST, _MOST_COLUMNS = 40, 44, 40


def draw_rounds(
    painter: QPainter,
    area: QRectF,
    rounds: Sequence[Round],
    ringed: Collection[int] = (),
    tags: Mapping[int, str] | None = None,
    room_for_next: bool = True,
    needs_drawing: Callable[[QRectF], bool] = lambda box: True,
) -> list[QPointF]:
    """Returns the places of the next round's two throws. A tag stands in for the number of the round at its place."""
    palette, columns = colors(), min(len(rounds) + room_for_next, _MOST_COLUMNS)
    pitch, first = min(_WIDEST, (area.width() - _LABELS) / max(1, columns)), len(rounds) + room_for_next - columns
    lane = (area.height() - 32) / 2
    lanes = [area.top() + 17 + lane * (seat + 0.5) for seat in (0, 1)]
    for seat, name in enumerate((tr("You"), tr("It", "the machine"))):
        label = QRectF(area.left(), lanes[seat] - 12, _LABELS - 4, 24)
        draw_text(painter, label, name, 16, palette.of_seat(seat), LEFT, True)
    for place in range(first, first + columns):
        box = QRectF(area.left() + _LABELS + (place - first) * pitch, area.top() + 15, pitch - 3, area.height() - 15)
        tag, x = (tags or {}).get(place), box.center().x()
        heading = QRectF(x - pitch, area.top(), pitch * 2, 13)
        if place < len(rounds) and not needs_drawing(box.united(heading)):
            continue
        draw_text(
            painter, heading, tag or number(place + 1), 13, palette.prize if tag else palette.muted, bold=bool(tag)
        )
        if place == len(rounds):
            draw_box(painter, box, 9, None, faded(palette.muted, 0.7), 1.2, dashed=True)
            return [QPointF(x, y) for y in lanes]
        played = rounds[place]
        draw_box(painter, box, 9, round_tint(played.outcome), palette.prize if place in ringed else None, 2.5)
        for throw, y in zip(played[:2], lanes, strict=True):
            draw_art(painter, THROW_ART[throw], square(QPointF(x, y), min(lane + 2, pitch)))
        draw_mark(painter, QPointF(x, box.bottom() - 8), played.outcome)
    return []
