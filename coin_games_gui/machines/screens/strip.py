"""Both sides' throws, a column for each round."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.machines.model import PuzzlePosition
from coin_games_gui.match.throws import THROW_ART
from coin_games_gui.ui.drawing.art import draw_art
from coin_games_gui.ui.drawing.marks import draw_mark, round_tint
from coin_games_gui.ui.drawing.painting import LEFT, draw_box, draw_text, faded, square
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import number, tr

_LABELS, _WIDEST, _MOST_COLUMNS = 40, 44, 40


def draw_rounds(
    painter: QPainter, area: QRectF, position: PuzzlePosition, needs_drawing: Callable[[QRectF], bool]
) -> list[QPointF]:
    """Returns the centres of the next round's two throws, or nothing if there is no next round."""
    palette, rounds, attempt = colors(), position.rounds, position.attempt
    lies = [place for place in range(len(attempt.rounds)) if attempt.ending and attempt.puzzle.machine.lies_at(place)]
    ringed = [attempt.refutation.shown.place] if attempt.refutation and attempt.refutation.shown else lies
    end = len(rounds) + 1 if position.can_throw else len(rounds)
    first = max(0, end - _MOST_COLUMNS)
    pitch = min(_WIDEST, (area.width() - _LABELS) / max(1, end - first))
    lane = (area.height() - 32) / 2
    lanes = [area.top() + 17 + lane * (seat + 0.5) for seat in (0, 1)]
    for seat, name in enumerate((tr("You"), tr("It", "the machine"))):
        label = QRectF(area.left(), lanes[seat] - 12, _LABELS - 4, 24)
        draw_text(painter, label, name, 16, palette.of_seat(seat), LEFT, True)
    for place in range(first, end):
        box = QRectF(area.left() + _LABELS + (place - first) * pitch, area.top() + 15, pitch - 3, area.height() - 15)
        x = box.center().x()
        heading = QRectF(x - pitch, area.top(), pitch * 2, 13)
        if place < len(rounds) and not needs_drawing(box.united(heading)):
            continue
        if place in lies:
            draw_text(painter, heading, tr("lie"), 13, palette.prize, bold=True)
        else:
            draw_text(painter, heading, number(place + 1), 13, palette.muted)
        if place == len(rounds):
            draw_box(painter, box, 9, None, faded(palette.muted, 0.7), 1.2, dashed=True)
            return [QPointF(x, y) for y in lanes]
        played = rounds[place]
        draw_box(painter, box, 9, round_tint(played.outcome), palette.prize if place in ringed else None, 2.5)
        for throw, y in zip(played[:2], lanes, strict=True):
            draw_art(painter, THROW_ART[throw], square(QPointF(x, y), min(lane + 2, pitch)))
        draw_mark(painter, QPointF(x, box.bottom() - 8), played.outcome)
    return []
