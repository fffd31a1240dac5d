"""A burst of confetti over a won match."""

from math import cos
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from coin_games_gui.play.settings import Settings
from coin_games_gui.ui.canvas import Canvas
from coin_games_gui.ui.motion import Motion, between
from coin_games_gui.ui.painting import moved
from coin_games_gui.ui.theme import colors

_PIECES, _LENGTH_MS = 70, 1700


class Confetti(Canvas):
    def __init__(self, settings: Settings, parent: QWidget) -> None:
        super().__init__(height_ems=1, grows=True)
        self.setParent(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        rng = Random(0)
        self._pieces = [(rng.uniform(-0.55, 0.55), rng.uniform(0.6, 2.1), rng.uniform(-9, 9)) for _ in range(_PIECES)]
        self.motion = Motion(settings, self)
        self.motion.advanced.connect(self._advance)
        self.hide()

    def burst(self) -> None:
        self.motion.run(_LENGTH_MS)

    def _advance(self) -> None:
        self.setVisible(self.motion.time < 1)
        self.update()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        palette, time, side = colors(), self.motion.time, area.width() / 110
        inks = (palette.heads, palette.you, palette.tails, palette.heads, palette.opponent)
        for number, (drift, lift, spin) in enumerate(self._pieces):
            across = 0.5 + drift * (1 - (1 - time) ** 3)
            down = 0.5 - lift * time * 1.1 + 2.4 * time * time
            center = QPointF(across * area.width(), down * area.height())
            with moved(painter, center, cos(spin * time * 2), 1, spin * time * 70, 1 - between(time, 0.75, 1)):
                painter.fillRect(QRectF(-side / 2, -side * 0.8, side, side * 1.6), QColor(inks[number % len(inks)]))
