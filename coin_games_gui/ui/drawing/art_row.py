"""A widget that shows a few drawings side by side."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.ui.drawing.art import Art, draw_art, upright
from coin_games_gui.ui.drawing.canvas import Canvas
from coin_games_gui.ui.drawing.painting import square


class ArtRow(Canvas):
    def __init__(self, pictures: Sequence[Art]) -> None:
        super().__init__(height_ems=4.5, grows=True)
        self._pictures = pictures

    def draw(self, painter: QPainter, area: QRectF) -> None:
        count = len(self._pictures)
        pitch = min(area.width() / count, area.height(), self.em * 9)
        for place, picture in enumerate(self._pictures):
            center = area.center() + QPointF((place - (count - 1) / 2) * pitch, 0)
            draw_art(painter, picture, upright(picture, square(center, pitch * 0.92)))
