"""The row of dots that marks the steps of a lesson."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from coin_games_gui.ui.drawing.canvas import Canvas
from coin_games_gui.ui.drawing.painting import draw_box, draw_oval, faded, square
from coin_games_gui.ui.theme import colors


class StepDots(Canvas):
    """Full dots for the steps that are behind, and a ring for this one."""

    def __init__(self, count: int) -> None:
        super().__init__(height_ems=1.5)
        self.count, self._step = count, 0
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def sizeHint(self) -> QSize:
        return QSize(round(self.em * 1.35 * self.count), round(self.em * 1.35))

    def show_step(self, step: int, words: str) -> None:
        self._step = step
        self.describe(words)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        palette, pitch = colors(), min(area.width() / self.count, area.height())
        for place in range(self.count):
            center = area.center() + QPointF((place - (self.count - 1) / 2) * pitch, 0)
            if place == self._step:
                draw_box(painter, square(center, pitch * 0.56), pitch, None, palette.you, pitch * 0.13)
            else:
                ink = palette.you if place < self._step else faded(palette.muted, 0.4)
                draw_oval(painter, square(center, pitch * (0.52 if place < self._step else 0.36)), ink)
