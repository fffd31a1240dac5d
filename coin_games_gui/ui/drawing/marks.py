"""The mark and the tint that show who took a round."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from coin_games_gui.rules.score import Outcome
from coin_games_gui.ui.drawing.painting import draw_cross, draw_line, draw_text, draw_tick, faded, square
from coin_games_gui.ui.theme import colors


def draw_mark(painter: QPainter, center: QPointF, outcome: Outcome, two_players: bool = False) -> None:
    palette, reach = colors(), 4
    if outcome is Outcome.TIE:
        for y in (-2, 2):
            draw_line(painter, center + QPointF(-reach, y), center + QPointF(reach, y), palette.muted, 1.8)
    elif two_players:
        seat = outcome.winning_seat
        draw_text(painter, square(center, 14), str(seat + 1), 14, palette.of_seat(seat), bold=True)
    elif outcome is Outcome.WIN:
        draw_tick(painter, center, 12, palette.you)
    else:
        draw_cross(painter, center, reach, palette.opponent, 2.4)


def round_tint(outcome: Outcome, opacity: float = 0.2) -> str:
    palette = colors()
    return faded(palette.muted if outcome is Outcome.TIE else palette.of_seat(outcome.winning_seat), opacity)
