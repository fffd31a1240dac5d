"""A burst of confetti over a won match."""

from collections.abc import Iterator
from itertools import cycle
from math import cos
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QRegion
from PySide6.QtWidgets import QWidget

from coin_games_gui.play.settings import Settings
from coin_games_gui.ui.drawing.canvas import Canvas
from coin_games_gui.ui.drawing.painting import moved, square
from coin_games_gui.ui.motion import Motion, between
from coin_games_gui.ui.theme import colors

_PIECES, _LENGTH_MS = 70, 1700


class Confetti(Canvas):
    def __init__(self, settings: Settings, parent: QWidget) -> None:
        super().__init__(height_ems=1, grows=True)
        self._page = parent
        self.setParent(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        rng = Random(0)
        self._pieces = [(rng.uniform(-0.55, 0.55), rng.uniform(0.6, 2.1), rng.uniform(-9, 9)) for _ in range(_PIECES)]
        self._covered = QRegion()
        self.motion = Motion(settings, self)
        self.motion.advanced.connect(self._advance)
        self.hide()

    def burst(self) -> None:
        self.motion.run(_LENGTH_MS)

    def _advance(self) -> None:
        """Repaint only where pieces were or are, since all that lies under them is painted again too."""
        self.setGeometry(self._page.rect())
        self.setVisible(self.motion.time < 1)
        before, self._covered = self._covered, QRegion()
        for center in self._centers():
            self._covered += square(center, self._side * 2 + 2).toAlignedRect()
        self.update(before + self._covered)

    @property
    def _side(self) -> float:
        return self.width() / 110

    def _centers(self) -> Iterator[QPointF]:
        time = self.motion.time
        for drift, lift, _ in self._pieces:
            across = 0.5 + drift * (1 - (1 - time) ** 3)
            down = 0.5 - lift * time * 1.1 + 2.4 * time * time
            yield QPointF(across * self.width(), down * self.height())

    def draw(self, painter: QPainter, area: QRectF) -> None:
        palette, time, side = colors(), self.motion.time, self._side
        inks = (palette.heads, palette.you, palette.tails, palette.heads, palette.opponent)
        for center, (*_, spin), ink in zip(self._centers(), self._pieces, cycle(inks)):
            with moved(painter, center, cos(spin * time * 2), 1, spin * time * 70, 1 - between(time, 0.75, 1)):
                painter.fillRect(QRectF(-side / 2, -side * 0.8, side, side * 1.6), QColor(ink))
