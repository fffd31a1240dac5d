"""The lesson's pictures of tosses: how often each pattern falls, one race, and a thousand."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.games.penney import cast
from coin_games_gui.games.penney.drawing import UNKNOWN, centered, draw_pattern, draw_plate
from coin_games_gui.rules.coin import HEADS
from coin_games_gui.rules.penney.race import Pair
from coin_games_gui.slides.slide import PICTURE, Picture
from coin_games_gui.ui.drawing.painting import (
    LEFT,
    RIGHT,
    draw_box,
    draw_chip,
    draw_line,
    draw_oval,
    draw_text,
    faded,
    picture_for,
    square,
    stamp,
)
from coin_games_gui.ui.motion import smooth
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import coin_letters, number, tr

_MIDDLE = PICTURE.center().x()
_STREAM_Y, _STREAM_PITCH, _MOST_SHOWN = 190, 62, 9
_DOT_ROWS, _DOT_PITCH = 20, 8.8


def _draw_counts(counts: Mapping[str, int], painter: QPainter, time: float) -> None:
    palette, pitch, floor, most = colors(), PICTURE.width() / len(counts), 226, max(1, *counts.values())
    for place, (pattern, count) in enumerate(counts.items()):
        x, height = (place + 0.5) * pitch, 180 * count / most * smooth(time)
        draw_pattern(painter, QPointF(x, floor + 26), pattern, 24.5)
        draw_box(painter, QRectF(x - 26, floor - 180, 52, 180), 8, faded(palette.muted, 0.1))
        draw_box(painter, QRectF(x - 26, floor - height, 52, height), 8, palette.you)
        words = number(round(count * smooth(time))) if count else UNKNOWN
        draw_text(painter, centered(QPointF(x, floor - height - 18), pitch, 28), words, 22, palette.text, bold=True)


def counts_picture(counts: Mapping[str, int]) -> Picture:
    spoken = (f"{coin_letters(pattern)} {number(count) if count else ''}" for pattern, count in counts.items())
    return Picture(partial(_draw_counts, counts), ", ".join(spoken))


def draw_rivals(painter: QPainter, pair: Pair) -> None:
    for seat, name in enumerate((tr("You"), cast.HUSTLER.name())):
        x = _MIDDLE + (120 if seat else -120)
        draw_text(painter, centered(QPointF(x, 16), 200, 26), name, 19, colors().of_seat(seat), bold=True)
        draw_pattern(painter, QPointF(x, 62), pair[seat], 46, seat)


def _draw_race(pair: Pair, tosses: str, too_late: bool, painter: QPainter, time: float) -> None:
    palette, shown = colors(), tosses[-_MOST_SHOWN:]
    winner = next((seat for seat in (0, 1) if tosses.endswith(pair[seat])), None)
    places = len(shown) + 1 if winner is None or too_late else len(shown)

    def center(place: float) -> QPointF:
        return QPointF(_MIDDLE + (place - (places - 1) / 2) * _STREAM_PITCH, _STREAM_Y)

    draw_rivals(painter, pair)
    draw_box(painter, centered(QPointF(_MIDDLE, _STREAM_Y), PICTURE.width(), 82), 41, faded(palette.muted, 0.1))
    draw_text(painter, QRectF(26, _STREAM_Y - 66, 130, 24), tr("The tosses"), 17, palette.muted, LEFT)
    if winner is not None:
        window = centered(center(len(shown) - 2), _STREAM_PITCH * 3 + 2, 70)
        draw_plate(painter, window, winner)
        words = tr("{pattern} came first", pattern=coin_letters(pair[winner]))
        draw_text(
            painter, QRectF(window.left(), 116, window.width(), 28), words, 20, palette.of_seat(winner), bold=True
        )
    for place, side in enumerate(shown):
        drop = 26 * (1 - smooth(time)) if place == len(shown) - 1 else 0
        draw_chip(painter, square(center(place) - QPointF(0, drop), 52), side)
    if places > len(shown):
        next_coin = square(center(len(shown)), 46)
        draw_box(painter, next_coin, 23, None, palette.you if too_late else palette.muted, 2, dashed=True)
        draw_text(painter, next_coin, coin_letters(HEADS) if too_late else UNKNOWN, 26, palette.muted, bold=True)
    if too_late:
        left, right = (center(len(shown) + offset) + QPointF(0, 48) for offset in (-2.4, 0.4))
        draw_line(painter, left, right, palette.you, 4)
        words = tr("{pattern}: one toss too late", pattern=coin_letters(pair[0]))
        draw_text(painter, centered((left + right) / 2 + QPointF(-10, 22), 240, 28), words, 20, palette.you, bold=True)


def race_picture(pair: Pair, tosses: str, too_late: bool = False) -> Picture:
    """`too_late` adds the head that the first pattern was still waiting for."""
    facts = {"yours": coin_letters(pair[0]), "his": coin_letters(pair[1])}
    spoken = tr("Your {yours} against the Hustler’s {his}.", **facts)
    if tosses:
        spoken = tr("{race} The tosses: {tosses}.", race=spoken, tosses=" ".join(coin_letters(tosses[-_MOST_SHOWN:])))
    return Picture(partial(_draw_race, pair, tosses, too_late), spoken)


def _draw_column(inks: tuple[str, ...], painter: QPainter, box: QRectF) -> None:
    for line, ink in enumerate(inks):
        draw_oval(painter, square(QPointF(box.center().x(), 5 + line * _DOT_PITCH), 8), ink)


def _draw_games(pair: Pair, games: int, wins: int | None, painter: QPainter, time: float) -> None:
    """A dot for each game: yours fill up from the left, and his from the right."""
    palette = colors()
    won, lost = (0, 0) if wins is None else (round(wins * time), round((games - wins) * time))
    draw_rivals(painter, pair)
    inks = (palette.you,) * won + (faded(palette.muted, 0.25),) * (games - won - lost) + (palette.opponent,) * lost
    for column, first in enumerate(range(0, games, _DOT_ROWS)):
        box = QRectF(3 + column * 13.3, 103, 10, _DOT_ROWS * _DOT_PITCH + 2)
        stamp(painter, box, picture_for(painter, box.size(), _draw_column, inks[first : first + _DOT_ROWS]))
    for seat, count in enumerate((won, lost)):
        box = QRectF(PICTURE.width() - 124 if seat else 4, 32, 120, 60)
        draw_text(painter, box, number(count), 50, palette.of_seat(seat), RIGHT if seat else LEFT, bold=True)


def games_picture(pair: Pair, games: int, wins: int | None) -> Picture:
    spoken = race_picture(pair, "").description
    if wins is not None:
        spoken = tr("{race} You won {wins} and lost {losses}.", race=spoken, wins=wins, losses=games - wins)
    return Picture(partial(_draw_games, pair, games, wins), spoken)
