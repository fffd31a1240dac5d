"""Three stars, of which some are earned."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from coin_games_gui.ui.drawing.art import draw_art
from coin_games_gui.ui.drawing.painting import square
from coin_games_gui.ui.motion import between, hop
from coin_games_gui.ui.words import tr

MOST_STARS = 3


def draw_stars(painter: QPainter, center: QPointF, side: float, earned: int, time: float = 1) -> None:
    """As `time` runs from 0 to 1, those that are earned pop up one after another."""
    for place in range(MOST_STARS):
        box = square(center + QPointF((place - 1) * side * 1.04, 0), side)
        grown = between(time, place / MOST_STARS, (place + 1) / MOST_STARS) if place < earned else 0
        if grown < 1:
            draw_art(painter, "star-empty", box)
        if grown:
            size = grown + 0.7 * hop(grown)
            draw_art(painter, "star", box, size, size, 40 * (grown - 1))


def stars_in_words(earned: int) -> str:
    return tr("{n} stars", "", earned)
