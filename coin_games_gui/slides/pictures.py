"""Parts of pictures that any lesson may want."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.slides.slide import PICTURE, Picture
from coin_games_gui.ui.drawing.art import Art, draw_art, upright
from coin_games_gui.ui.drawing.painting import draw_box, square
from coin_games_gui.ui.theme import colors


def draw_panel(painter: QPainter, box: QRectF, edge: str | None = None) -> None:
    draw_box(painter, box, 16, colors().surface, edge or colors().line, 3 if edge else 1)


def drawings(arts: Sequence[Art], description: str) -> Picture:
    """A few drawings, large and side by side."""

    def draw(painter: QPainter, time: float) -> None:
        pitch = min(190, PICTURE.width() / len(arts))
        for place, art in enumerate(arts):
            center = PICTURE.center() + QPointF((place - (len(arts) - 1) / 2) * pitch, 0)
            draw_art(painter, art, upright(art, square(center, pitch * 0.9)))

    return Picture(draw, description)
