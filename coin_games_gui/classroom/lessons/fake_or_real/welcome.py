"""What an empty class shows: the puzzle itself."""

from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.classroom.lessons.fake_or_real.sequence_picture import draw_sequence
from coin_games_gui.rules.fake_or_real import simulated_coin, simulated_faker
from coin_games_gui.ui.drawing.canvas import Board
from coin_games_gui.ui.drawing.painting import LEFT, draw_box, draw_paragraph, inset
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import tr

_TOSSES = 40


class Welcome(Board):
    def __init__(self) -> None:
        super().__init__(620, 350)
        # A seed that gives a typical pair.
        rng = Random(3)
        self._examples = simulated_faker(rng, _TOSSES), simulated_coin(rng, _TOSSES)
        self._pitch = tr(
            "Half the class tosses a coin. The rest make it up. Can you tell them apart better than the Oracle?"
        )
        self._hint = tr(
            "With one computer: print the worksheets, type about four of them, and vote. Then "
            "everybody calls out their counts."
        )
        self.describe("\n".join((self._pitch, self._hint)))

    def draw_board(self, painter: QPainter) -> None:
        palette = colors()
        draw_paragraph(painter, QRectF(0, 0, 620, 112), self._pitch, 28, palette.text, LEFT, True)
        for place, tosses in enumerate(self._examples):
            card = QRectF(place * 316, 120, 304, 156)
            draw_box(painter, card, 16, palette.surface, palette.line, 1)
            draw_sequence(painter, inset(card, 12), tosses, palette)
        draw_paragraph(painter, QRectF(0, 284, 620, 66), self._hint, 20, palette.text, LEFT)
