"""The lesson's pictures of the trick: building the reply, and the loop that it makes."""

from collections.abc import Collection
from functools import partial
from math import cos, pi

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.games.penney.drawing import (
    centered,
    draw_arrow,
    draw_pattern,
    draw_plate,
    pattern_box,
    short_chance,
)
from coin_games_gui.rules.penney.odds import best_response, win_probability
from coin_games_gui.slides.pictures import draw_key
from coin_games_gui.slides.slide import Picture
from coin_games_gui.ui.drawing.art import COIN_ART, draw_art
from coin_games_gui.ui.drawing.painting import (
    LEFT,
    draw_box,
    draw_chip,
    draw_paragraph,
    draw_text,
    faded,
    moved,
    square,
)
from coin_games_gui.ui.motion import hop, smooth
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import coin_letters, number, tr

_PITCH, _COIN, _UPPER_Y, _LOWER_Y = 74, 64, 62, 218
# Two rows of four. The loop's four patterns are in the middle, and each outer pattern is beside its best reply.
MAP = ("HTH", "HHT", "HTT", "TTT", "HHH", "THH", "TTH", "THT")
LOOP = frozenset(map(best_response, MAP))
_MAP_PITCH = 35


def recipe_steps() -> list[str]:
    return [tr("Take the opposite of the second"), tr("Add it in front"), tr("Drop the last")]


def _draw_recipe(pattern: str, steps_done: int, seat: int, painter: QPainter, time: float) -> None:
    palette, reply = colors(), best_response(pattern)
    # How far each step's animation has got: earlier steps are over, and later ones have not begun.
    flip, move, drop = (smooth(time) if step == steps_done else 1 if step < steps_done else 0 for step in (1, 2, 3))

    def center(place: int, y: float) -> QPointF:
        return QPointF(130 + place * _PITCH, y)

    draw_pattern(painter, center(1, _UPPER_Y), pattern, _PITCH, seat)
    if drop:
        with moved(painter, center(0, _LOWER_Y), opacity=drop):
            draw_plate(painter, pattern_box(QPointF(), 3, _PITCH), 1 - seat)
    if drop == 1:
        shared = QRectF(center(0, 10) - QPointF(_PITCH / 2, 0), center(1, 270) + QPointF(_PITCH / 2, 0))
        draw_box(painter, shared, 16, None, palette.prize, 2.5, dashed=True)
        draw_text(painter, centered(shared.center(), 140, 28), tr("the same"), 20, palette.prize, bold=True)
    for place, side in enumerate(pattern):
        fall = drop if place == 2 else 0
        with moved(painter, center(place, _LOWER_Y) + QPointF(40, 30) * fall, opacity=1 - fall):
            draw_chip(painter, square(QPointF(), _COIN), side)
    if flip:
        lifted = center(1, _LOWER_Y - 72 * flip)
        spot = lifted + (center(-1, _LOWER_Y) - lifted) * move - QPointF(0, 30 * hop(move))
        side, coin = reply[0] if flip > 0.5 else pattern[1], square(spot, _COIN)
        if flip < 1:
            draw_art(painter, COIN_ART[side], coin, down=max(0.1, abs(cos(flip * pi))))
        else:
            draw_chip(painter, coin, side)
    for step, words in enumerate(recipe_steps()):
        ink, badge = palette.text if step < steps_done else palette.muted, square(QPointF(400, 70 + step * 70), 40)
        draw_box(painter, badge, 20, palette.prize if step < steps_done else faded(palette.muted, 0.2))
        draw_text(painter, badge, number(step + 1), 22, palette.window if step < steps_done else ink, bold=True)
        draw_paragraph(painter, QRectF(434, badge.top() - 10, 230, 60), words, 25, ink, LEFT, step < steps_done)


def recipe_picture(pattern: str, steps_done: int, seat: int = 0) -> Picture:
    """`seat` holds the pattern that is being answered."""
    flipped = best_response(pattern)[0]
    so_far = (pattern, f"{pattern}, {flipped}", flipped + pattern, flipped + pattern[:2])[steps_done]
    spoken = tr("From {pattern} we now have {coins}.", pattern=coin_letters(pattern), coins=coin_letters(so_far))
    return Picture(partial(_draw_recipe, pattern, steps_done, seat), spoken)


def map_spot(pattern: str) -> QRectF:
    line, column = divmod(MAP.index(pattern), 4)
    return pattern_box(QPointF(58 + column * 184.5, 62 + line * 156), 3, _MAP_PITCH)


def _draw_map(tried: list[str], painter: QPainter, time: float) -> None:
    palette, closed = colors(), set(tried) >= LOOP
    for loser in MAP if closed else tried:
        winner, newest = best_response(loser), loser == tried[-1]
        line = QLineF(map_spot(winner).center(), map_spot(loser).center())
        covered, in_loop = (27 if line.dx() == 0 else 61) / line.length(), closed and loser in LOOP
        reach = covered + (1 - 2 * covered) * (max(0.3, smooth(time)) if newest else 1)
        ink = palette.prize if in_loop else palette.opponent if newest and not closed else palette.muted
        draw_arrow(painter, [line.pointAt(covered), line.pointAt(reach)], ink, 5 if in_loop else 3.5)
        beside = QPointF(0, -20) if line.dx() else QPointF(-42 if line.dy() < 0 else 42, 0)
        chance = short_chance(win_probability(winner, loser))
        draw_text(painter, centered(line.center() + beside, 66, 24), chance, 17, palette.text, bold=True)
    for place, pattern in enumerate(MAP):
        spot, next_up = map_spot(pattern), bool(tried) and not closed and pattern == best_response(tried[-1])
        seat = 1 if next_up else 0 if tried[-1:] == [pattern] and not closed else None
        draw_pattern(painter, spot.center(), pattern, _MAP_PITCH, seat)
        draw_key(painter, spot.center() + QPointF(0, -40 if place < 4 else 40), str(place + 1))


def map_picture(tried: Collection[str]) -> Picture:
    beaten = [
        tr("{winner} beats {loser}.", winner=coin_letters(best_response(loser)), loser=coin_letters(loser))
        for loser in tried
    ]
    listed = ", ".join(f"{place} {coin_letters(pattern)}" for place, pattern in enumerate(MAP, 1))
    return Picture(partial(_draw_map, list(tried)), " ".join([*beaten, listed]))
