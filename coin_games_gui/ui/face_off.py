"""The stage of a duel: two choices side by side."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.play.settings import Settings
from coin_games_gui.ui.art import draw_art
from coin_games_gui.ui.canvas import Canvas
from coin_games_gui.ui.flip import Flip
from coin_games_gui.ui.painting import draw_box, draw_disc, draw_text, inset, square
from coin_games_gui.ui.theme import colors

_REVEAL_MS = 220


class Hand(NamedTuple):
    """`art` is empty while the choice is hidden or not yet made; `ready` tells those two apart."""

    caption: str
    art: str = ""
    ready: bool = False
    won: bool = False


class FaceOff(Canvas):
    def __init__(self, settings: Settings) -> None:
        super().__init__(height_ems=5.5, grows=True, opaque=True)
        self.flip = Flip(self, settings, half_turns=0.45)
        self.hands = (Hand(""), Hand(""))

    def show_hands(self, first: Hand, second: Hand) -> None:
        self.hands = (first, second)
        self.describe(f"{first.caption}. {second.caption}.")

    def reveal(self) -> None:
        self.flip.play(_REVEAL_MS)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        palette, em = colors(), self.em
        # The corners are left to the envelopes.
        reach = area.width() / 2 - em * 5.2
        side = max(em, min(area.height() - em * 2.2, reach - em * 1.8))
        center = QPointF(area.center().x(), area.center().y() - em * 0.8)
        offset = min(reach - side / 2, max(side * 0.85, em * 8))
        draw_text(painter, square(center, em * 3), "vs", max(em, side * 0.12), palette.muted)
        for seat, hand in enumerate(self.hands):
            disc = square(center + QPointF(offset if seat else -offset, 0), side)
            self._draw_hand(painter, disc, hand, seat)
            caption = QRectF(disc.center().x() - offset + 4, disc.bottom() + em * 0.3, offset * 2 - 8, em * 1.5)
            ink = palette.of_seat(seat) if hand.won else palette.text
            draw_text(painter, caption, hand.caption, em, ink, bold=hand.won)

    def _draw_hand(self, painter: QPainter, disc: QRectF, hand: Hand, seat: int) -> None:
        palette, side = colors(), disc.height()
        color = palette.of_seat(seat)
        if not hand.art:
            fill = color if hand.ready else palette.soft_of_seat(seat)
            draw_box(painter, disc, side / 2, fill, None if hand.ready else color, 2, dashed=True)
            draw_text(painter, disc, "?", side * 0.45, palette.on_accent if hand.ready else color, bold=True)
            return
        draw_disc(painter, disc, palette.soft_of_seat(seat), color if hand.won else None)
        is_coin = hand.art in ("heads", "tails")
        draw_art(painter, hand.art, self.flip.narrowed(inset(disc, side * (0.06 if is_coin else 0.15))))
        if hand.won:
            badge = square(
                disc.center() + QPointF(side * (-0.4 if seat else 0.4), -side * 0.34), max(side * 0.26, self.em * 1.8)
            )
            draw_box(painter, badge, badge.height() / 2, color, palette.surface, 2)
            draw_text(painter, badge, "+1", badge.height() * 0.45, palette.on_accent, bold=True)
