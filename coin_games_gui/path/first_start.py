"""What the Path shows until something on it has been played: one invitation, to the first lesson."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from coin_games_gui.ui.controls.basic import Button
from coin_games_gui.ui.controls.buttons import BigButton
from coin_games_gui.ui.drawing.canvas import Board
from coin_games_gui.ui.drawing.characters import Character, Mood, draw_character
from coin_games_gui.ui.drawing.painting import LEFT, draw_paragraph
from coin_games_gui.ui.keys import ENTER
from coin_games_gui.ui.layouts import STRETCH, column, row
from coin_games_gui.ui.theme import SPACE_L, colors
from coin_games_gui.ui.words import tr


class _Greeting(Board):
    def __init__(self, host: Character) -> None:
        super().__init__(900, 340)
        self._host = host
        self._headline = tr("Your gut is wrong about chance.")
        self._detail = tr("This gentleman can beat you with a perfectly fair coin. Sit down, and find out how.")
        self.describe(f"{self._headline} {self._detail}")

    def draw_board(self, painter: QPainter) -> None:
        draw_character(painter, QRectF(60, 15, 320, 320), self._host, Mood.SMUG)
        draw_paragraph(painter, QRectF(400, 60, 460, 140), self._headline, 48, colors().text, LEFT, True)
        draw_paragraph(painter, QRectF(400, 204, 440, 76), self._detail, 22, colors().muted, LEFT)


class FirstStart(QWidget):
    def __init__(self, host: Character, start: Callable[[], object], show_map: Callable[[], object]) -> None:
        super().__init__()
        self.start = BigButton(tr("Start"), start, ENTER, primary=True)
        self.to_map = Button(tr("See the whole Path"), show_map, "quiet")
        ways = (row(STRETCH, button, STRETCH) for button in (self.start, self.to_map))
        self.setLayout(column(_Greeting(host), *ways, margin=SPACE_L))
