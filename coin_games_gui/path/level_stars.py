"""Beside a stop's title: the level that is being played, and the stars that this try has earned."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from coin_games_gui.play.settings import Settings
from coin_games_gui.ui.drawing.canvas import Canvas
from coin_games_gui.ui.drawing.painting import RIGHT, draw_text
from coin_games_gui.ui.drawing.stars import MOST_STARS, draw_stars, stars_in_words
from coin_games_gui.ui.motion import Motion
from coin_games_gui.ui.theme import colors

_POP_MS = 600


class LevelStars(Canvas):
    def __init__(self, settings: Settings) -> None:
        super().__init__(height_ems=2)
        self.words, self.stars = "", 0
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._pop = Motion(settings, self)
        self._pop.advanced.connect(self.update)

    def sizeHint(self) -> QSize:
        return QSize(self.em * 13, self.em * 2)

    def show_level(self, words: str, stars: int) -> None:
        if (words, stars) == (self.words, self.stars):
            return
        if stars > self.stars and self.isVisible():
            self._pop.run(_POP_MS)
        self.words, self.stars = words, stars
        self.describe(f"{words} {stars_in_words(stars)}")

    def draw(self, painter: QPainter, area: QRectF) -> None:
        side = self.em * 1.5
        draw_text(painter, area.adjusted(0, 0, -side * 3.5, 0), self.words, self.em, colors().muted, RIGHT, True)
        time = (self.stars - 1 + self._pop.time) / MOST_STARS if self._pop.time < 1 else 1
        draw_stars(painter, QPointF(area.right() - side * 1.7, area.center().y()), side, self.stars, time)
