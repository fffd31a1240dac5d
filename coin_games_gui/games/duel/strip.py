"""The latest rounds in one row: those that the person took stand high, and those they lost hang low."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.games.duel.kit import DuelKit
from coin_games_gui.games.duel.model import DuelPosition
from coin_games_gui.rules.coin import SIDES
from coin_games_gui.rules.score import Outcome
from coin_games_gui.ui.art import draw_art
from coin_games_gui.ui.painting import LEFT, draw_box, draw_chip, draw_text, faded, square
from coin_games_gui.ui.theme import colors

_LABEL_WIDTH = 84


def draw_move(painter: QPainter, kit: DuelKit, move: str, box: QRectF) -> None:
    """A move, small. At this size a coin's letter reads better than its picture."""
    if kit.duel.moves == SIDES:
        draw_chip(painter, box, move)
    else:
        draw_art(painter, kit.art[move], box)


def draw_strip(painter: QPainter, area: QRectF, kit: DuelKit, position: DuelPosition, labels: tuple[str, str]) -> None:
    palette, lane_height = colors(), area.height() / 2
    for seat, label in enumerate(labels):
        lane = QRectF(area.left(), area.top() + seat * lane_height + 1, area.width(), lane_height - 2)
        draw_box(painter, lane, lane.height() / 2, faded(palette.of_seat(seat), 0.12))
        words = QRectF(lane.left() + 12, lane.top(), _LABEL_WIDTH - 16, lane.height())
        draw_text(painter, words, label, 14, palette.of_seat(seat), LEFT, bold=True)
    side = lane_height - 4
    pitch = side + 1.5
    for place, played in enumerate(position.rounds[-int((area.width() - _LABEL_WIDTH - 6) / pitch) :]):
        rise = {Outcome.WIN: -0.5, Outcome.TIE: 0, Outcome.LOSS: 0.5}[played.outcome] * lane_height
        center = QPointF(area.left() + _LABEL_WIDTH + (place + 0.5) * pitch, area.center().y() + rise)
        second_players = position.two_players and played.outcome is Outcome.LOSS
        draw_move(painter, kit, played.reply if second_players else played.move, square(center, side))
