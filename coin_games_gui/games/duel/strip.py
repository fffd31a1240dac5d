"""The latest rounds in one row, each with a mark for who took it."""

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from coin_games_gui.games.duel.kit import DuelKit
from coin_games_gui.games.duel.model import DuelPosition
from coin_games_gui.rules.coin import SIDES
from coin_games_gui.rules.duel import Round
from coin_games_gui.rules.score import Outcome
from coin_games_gui.ui.drawing.art import draw_art
from coin_games_gui.ui.drawing.marks import draw_mark, round_tint
from coin_games_gui.ui.drawing.painting import (
    LEFT,
    draw_box,
    draw_chip,
    draw_text,
    picture_for,
    square,
    stamp,
)
from coin_games_gui.ui.theme import colors

_LEGEND_WIDTH, _PITCH, _MOVE_SIDE = 108, 33, 26
_TILE = QSizeF(_PITCH - 3, 47)
_PAIR_PITCH = 52
_PAIR = QSizeF(_PAIR_PITCH - 4, 56)


def draw_move(painter: QPainter, kit: DuelKit, move: str, box: QRectF) -> None:
    """A move, small. At this size a coin's letter reads better than its picture."""
    if kit.duel.moves == SIDES:
        draw_chip(painter, box, move)
    else:
        draw_art(painter, kit.art[move], square(box.center(), box.height() * 1.12))


def _draw_tile(kit: DuelKit, played: Round, two_players: bool, painter: QPainter, tile: QRectF) -> None:
    draw_box(painter, tile, 9, round_tint(played.outcome, 0.16))
    move = played.reply if two_players and played.outcome is Outcome.LOSS else played.move
    draw_move(painter, kit, move, square(QPointF(tile.center().x(), 16), _MOVE_SIDE))
    draw_mark(painter, QPointF(tile.center().x(), tile.bottom() - 9), played.outcome, two_players)


def draw_strip(painter: QPainter, area: QRectF, kit: DuelKit, position: DuelPosition, labels: tuple[str, str]) -> None:
    """It shows the person's moves or, between two people, the winning ones."""
    palette, two_players = colors(), position.two_players
    for seat, (label, outcome) in enumerate(zip(labels, (Outcome.WIN, Outcome.LOSS), strict=True)):
        line = QRectF(area.left() + 20, area.top() + 3 + seat * 21, _LEGEND_WIDTH - 28, 21)
        draw_mark(painter, QPointF(area.left() + 7, line.center().y()), outcome, two_players)
        draw_text(painter, line, label, 14, palette.of_seat(seat), LEFT, bold=True)
    latest = position.rounds[-int((area.width() - _LEGEND_WIDTH) / _PITCH) :]
    tiles = {each: picture_for(painter, _TILE, _draw_tile, kit, each, two_players) for each in set(latest)}
    for place, played in enumerate(latest):
        stamp(painter, area.translated(_LEGEND_WIDTH + place * _PITCH, 0), tiles[played])


def _draw_pair(kit: DuelKit, played: Round, two_players: bool, painter: QPainter, tile: QRectF) -> None:
    draw_box(painter, tile, 9, round_tint(played.outcome, 0.16))
    for seat, move in enumerate((played.move, played.reply)):
        draw_move(painter, kit, move, square(QPointF(17, tile.height() * (seat + 0.5) / 2), _MOVE_SIDE))
    draw_mark(painter, QPointF(tile.right() - 9, tile.center().y()), played.outcome, two_players)


def draw_both_sides(
    painter: QPainter, area: QRectF, kit: DuelKit, position: DuelPosition, names: tuple[str, str]
) -> None:
    """Like `draw_strip`, but shows both sides' moves, for games in which the reply is not obvious from the result."""
    lane = _PAIR.height() / 2
    for seat, name in enumerate(names):
        line = QRectF(area.left(), area.top() + seat * lane, _LEGEND_WIDTH - 8, lane)
        draw_text(painter, line, name, 16, colors().of_seat(seat), LEFT, bold=True)
    for place, played in enumerate(position.rounds[-int((area.width() - _LEGEND_WIDTH) / _PAIR_PITCH) :]):
        tile = picture_for(painter, _PAIR, _draw_pair, kit, played, position.two_players)
        stamp(painter, area.translated(_LEGEND_WIDTH + place * _PAIR_PITCH, 0), tile)
