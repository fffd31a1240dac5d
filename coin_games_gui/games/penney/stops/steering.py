"""Solves and draws the races in which the player decides the tosses."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.games.penney.drawing import centered, draw_plate
from coin_games_gui.games.penney.lesson.pictures import draw_rivals, race_picture
from coin_games_gui.rules.coin import SIDES
from coin_games_gui.rules.penney.race import Pair, state_after
from coin_games_gui.slides.slide import Picture
from coin_games_gui.ui.drawing.painting import LEFT, draw_box, draw_chip, draw_text, faded, square
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import coin_letters

MOST_TOSSES = 6
_PITCH = 54


def winning_way(pair: Pair, tosses: str) -> str | None:
    """The fewest further tosses that bring the first pattern up first, if any do."""
    ways, reached = [""], set()
    for way in ways:
        state = state_after(pair, tosses + way)
        if state == pair[0]:
            return way
        if state not in reached and state != pair[1]:
            reached.add(state)
            ways += [way + side for side in SIDES]
    return None


def straight_at_it(pair: Pair, tosses: str) -> str:
    """The tosses of somebody who just spells out the first pattern, until the race ends."""
    ways = (pair[0][:size] for size in range(1, len(pair[0]) + 1))
    return next(way for way in ways if (tosses + way).endswith(pair))


def steering_picture(pair: Pair, start: str, rows: Sequence[tuple[str, str]]) -> Picture:
    """Each row is a title and the tosses that follow `start`."""
    spoken = [f"{title}: {' '.join(coin_letters(start + way))}." for title, way in rows]
    return Picture(partial(_draw, pair, start, rows), " ".join([race_picture(pair, "").description, *spoken]))


def _draw(pair: Pair, start: str, rows: Sequence[tuple[str, str]], painter: QPainter, time: float) -> None:
    palette, places = colors(), len(start) + MOST_TOSSES
    draw_rivals(painter, pair)
    for line, (title, way) in enumerate(rows):
        y, tosses = 198 - 44 * (len(rows) - 1) + 92 * line, start + way
        centers = [QPointF(335 + (place - (places - 1) / 2) * _PITCH, y) for place in range(places)]
        track = centered(QPointF(335, y), places * _PITCH + 14, 62)
        draw_box(painter, track, 31, faded(palette.muted, 0.1))
        draw_text(painter, QRectF(track.left() + 14, y - 56, 400, 24), title, 17, palette.muted, LEFT)
        for seat, pattern in enumerate(pair):
            if tosses.endswith(pattern):
                middle = (centers[len(tosses) - len(pattern)] + centers[len(tosses) - 1]) / 2
                draw_plate(painter, centered(middle, len(pattern) * _PITCH + 4, 58), seat)
        for place, center in enumerate(centers):
            if place < len(tosses):
                draw_chip(painter, square(center, 46), tosses[place])
            else:
                ink = palette.you if place == len(tosses) and not tosses.endswith(pair) else palette.muted
                draw_box(painter, square(center, 40), 20, None, ink, 2, dashed=True)
