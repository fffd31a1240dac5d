"""Two patterns, and a bar divided by their chances."""

from fractions import Fraction

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.games.penney.drawing import share_text
from coin_games_gui.ui.drawing.canvas import Board
from coin_games_gui.ui.drawing.painting import LEFT, RIGHT, draw_box, draw_chip, draw_text, square
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import coin_letters

_WIDTH = 640
_BAR = QRectF(0, 88, _WIDTH, 34)


class OddsBar(Board):
    def __init__(self) -> None:
        super().__init__(_WIDTH, 180)
        self._names, self._patterns, self._chance = ("", ""), ("", ""), Fraction(1, 2)

    def show_odds(self, names: tuple[str, str], patterns: tuple[str, str], chance: Fraction) -> None:
        """`chance` is that of the first pattern."""
        self._names, self._patterns, self._chance = names, patterns, chance
        sides = zip(names, patterns, (chance, 1 - chance), strict=True)
        self.describe(
            " ".join(f"{name}, {coin_letters(pattern)}: {share_text(share)}." for name, pattern, share in sides)
        )

    def draw_board(self, painter: QPainter) -> None:
        for seat, (pattern, share) in enumerate(zip(self._patterns, (self._chance, 1 - self._chance), strict=True)):
            ink, align, left = colors().of_seat(seat), RIGHT if seat else LEFT, _WIDTH / 2 if seat else 0
            draw_text(painter, QRectF(left, 0, _WIDTH / 2, 26), self._names[seat], 18, ink, align, bold=True)
            pitch = min(50, 300 / max(1, len(pattern)))
            for place, side in enumerate(pattern):
                x = seat * (_WIDTH - pitch * len(pattern)) + (place + 0.5) * pitch
                draw_chip(painter, square(QPointF(x, 55), pitch - 4), side)
            if share:
                width = max(4.0, _WIDTH * float(share) - 2)
                draw_box(painter, QRectF(seat * (_WIDTH - width), _BAR.top(), width, _BAR.height()), 8, ink)
            draw_text(painter, QRectF(left, 126, _WIDTH / 2, 50), share_text(share), 38, ink, align, bold=True)
