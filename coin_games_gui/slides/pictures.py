"""Parts of pictures that any lesson may want."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.slides.slide import PICTURE, Picture
from coin_games_gui.ui.drawing.art import Art, draw_art, upright
from coin_games_gui.ui.drawing.painting import (
    draw_box,
    draw_chip,
    draw_line,
    draw_polygon,
    draw_text,
    faded,
    inset,
    square,
)
from coin_games_gui.ui.theme import colors


def draw_panel(painter: QPainter, box: QRectF, edge: str | None = None) -> None:
    draw_box(painter, box, 16, colors().surface, edge or colors().line, 3 if edge else 1)


def draw_key(painter: QPainter, center: QPointF, key: str) -> None:
    """The key that presses a clickable part of the picture."""
    draw_box(painter, square(center, 20), 5, colors().surface, colors().line, 1)
    draw_text(painter, square(center, 20), key, 14, colors().muted, bold=True)


def draw_slot(painter: QPainter, box: QRectF, next_up: bool = False) -> None:
    ink = colors().you if next_up else faded(colors().muted, 0.5)
    draw_box(painter, inset(box, 1), box.height() / 2, None, ink, 2.5 if next_up else 1.2, dashed=not next_up)


def draw_coin_row(painter: QPainter, first: QPointF, pitch: float, coins: str, places: int) -> None:
    """The coins, and an empty slot for each that may still come."""
    for place in range(places):
        box = square(first + QPointF(place * pitch, 0), pitch * 0.9)
        if place < len(coins):
            draw_chip(painter, box, coins[place])
        else:
            draw_slot(painter, box, place == len(coins))


def draw_goal_bar(painter: QPainter, bar: QRectF, share: float, goal: float | None, ink: str) -> None:
    """A bar that is filled to `share`, with a flag at `goal`."""
    draw_box(painter, bar, 5, faded(colors().muted, 0.16))
    if share:
        draw_box(painter, QRectF(bar.left(), bar.top(), bar.width() * min(1, share), bar.height()), 5, ink)
    if goal is not None:
        top = QPointF(bar.left() + bar.width() * goal, bar.top() - 13)
        draw_line(painter, top, QPointF(top.x(), bar.bottom() + 2), colors().text, 2)
        draw_polygon(painter, [top, top + QPointF(14, 5), top + QPointF(0, 10)], colors().prize)


def drawings(arts: Sequence[Art], description: str) -> Picture:
    """A few drawings, large and side by side."""

    def draw(painter: QPainter, time: float) -> None:
        pitch = min(190, PICTURE.width() / len(arts))
        for place, art in enumerate(arts):
            center = PICTURE.center() + QPointF((place - (len(arts) - 1) / 2) * pitch, 0)
            draw_art(painter, art, upright(art, square(center, pitch * 0.9)))

    return Picture(draw, description)
