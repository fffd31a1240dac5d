"""The pictures for "The long wait". Each pattern has a lane and its own coin, tossed until the pattern appears."""

from collections.abc import Sequence
from functools import partial
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.games.penney.drawing import UNKNOWN, coin_box, draw_pattern
from coin_games_gui.rules.coin import FAIR, toss
from coin_games_gui.rules.penney.game import matched
from coin_games_gui.rules.penney.odds import expected_tosses
from coin_games_gui.slides.pictures import draw_panel
from coin_games_gui.slides.slide import PICTURE, Picture
from coin_games_gui.ui.drawing.painting import (
    LEFT,
    RIGHT,
    draw_box,
    draw_chip,
    draw_line,
    draw_text,
    faded,
    moved,
    square,
)
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import coin_letters, number, tr

_PITCH, _TRAIL = 36, 12


def overlap(pattern: str) -> int:
    """The length of the longest ending of the pattern, short of the whole, that is also its beginning."""
    return matched(pattern, pattern[1:])


def tossed_until(pattern: str, rng: Random) -> str:
    tosses = ""
    while not tosses.endswith(pattern):
        tosses += toss(rng, FAIR)
    return tosses


def lane_box(lane: int, lanes: int) -> QRectF:
    pitch = min(92, PICTURE.height() / lanes)
    return QRectF(2, (PICTURE.height() - pitch * lanes) / 2 + lane * pitch + 3, 666, pitch - 6)


def line_up(patterns: Sequence[str]) -> Picture:
    def draw(painter: QPainter, time: float) -> None:
        for lane, pattern in enumerate(patterns):
            box = lane_box(lane, len(patterns))
            key = square(QPointF(28, box.center().y()), 24)
            draw_panel(painter, box)
            draw_pattern(painter, box.center(), pattern, 46)
            draw_box(painter, key, 5, None, colors().line, 1)
            draw_text(painter, key, number(lane + 1), 15, colors().muted, bold=True)

    return Picture(draw, ", ".join(f"{lane} {coin_letters(each)}" for lane, each in enumerate(patterns, 1)))


def half_built(pattern: str, length: int) -> Picture:
    shown = pattern.ljust(length, UNKNOWN)
    spoken = " ".join(coin_letters(pattern).ljust(length, UNKNOWN))
    return Picture(lambda painter, time: draw_pattern(painter, PICTURE.center(), shown, 96, 0), spoken)


def live_lanes(runs: dict[str, str], yours: str) -> Picture:
    """`runs` has the tosses that each pattern took."""
    spoken = [f"{coin_letters(pattern)}: {news(pattern, tosses)}" for pattern, tosses in runs.items()]
    return Picture(partial(_draw_live, runs, yours), " ".join(spoken))


def news(pattern: str, tosses: str) -> str:
    now, before = matched(pattern, tosses), matched(pattern, tosses[:-1])
    if now == len(pattern):
        return tr("There after {tosses} tosses.", tosses=len(tosses))
    if now > before or not before:
        return ""
    return tr("A miss, but it keeps {coins}.", coins=coin_letters(pattern[:now])) if now else tr("Back to zero!")


def _draw_live(runs: dict[str, str], yours: str, painter: QPainter, time: float) -> None:
    palette, longest = colors(), max(map(len, runs.values()))
    # It starts gently, and a long wait then speeds up.
    early = min(longest, 10)
    count = round(early * time + (longest - early) * time**2)
    for lane, (pattern, run) in enumerate(runs.items()):
        box, tosses = lane_box(lane, len(runs)), run[:count]
        y, lit = box.center().y(), matched(pattern, tosses)
        center, there = QPointF(112, y), lit == len(pattern)
        draw_panel(painter, box, palette.you if pattern == yours else None)
        with moved(painter, QPointF(), opacity=1 if there else 0.3):
            draw_pattern(painter, center, pattern, _PITCH, 0 if pattern == yours else None)
        for place in range(lit):
            draw_chip(painter, coin_box(center, len(pattern), _PITCH, place), pattern[place])
        for ago, side in enumerate(reversed(tosses[-_TRAIL:])):
            with moved(
                painter,
                QPointF(242 + 30 * (min(len(tosses), _TRAIL) - 1 - ago), y + 12),
                opacity=1 if ago < lit else 0.4,
            ):
                draw_chip(painter, square(QPointF(), 27), side)
        ink = palette.text if there else palette.you if lit else palette.of_seat(1)
        draw_text(painter, QRectF(228, y - 28, 360, 24), news(pattern, tosses), 17, ink, LEFT, True)
        draw_text(painter, QRectF(594, y - 22, 60, 44), number(len(tosses)), 28, palette.muted, RIGHT, True)


def wait_in_words(pattern: str) -> str:
    wait = round(expected_tosses(pattern))
    return tr("{pattern} takes {wait} tosses on average.", pattern=coin_letters(pattern), wait=wait)


def _overlap_in_words(pattern: str) -> str:
    ends = coin_letters(pattern[: overlap(pattern)])
    return tr("It starts and ends with {ends}.", ends=ends) if ends else tr("No overlap.")


def average_waits(patterns: Sequence[str], yours: str, answer: str) -> Picture:
    """A bar for each pattern's average wait, quickest first."""
    ranked = sorted(patterns, key=expected_tosses)
    spoken = " ".join(f"{wait_in_words(each)} {_overlap_in_words(each)}" for each in ranked)
    return Picture(partial(_draw_averages, ranked, yours, answer), spoken)


def _draw_averages(ranked: list[str], yours: str, answer: str, painter: QPainter, time: float) -> None:
    palette, longest = colors(), expected_tosses(ranked[-1])
    for lane, pattern in enumerate(ranked):
        box, size, share = lane_box(lane, len(ranked)), len(pattern), float(expected_tosses(pattern) / longest)
        y, right = box.center().y(), share == float(expected_tosses(answer) / longest)
        center, ink = (
            QPointF(112, y),
            palette.you if right else palette.of_seat(1) if pattern == yours else palette.muted,
        )
        draw_panel(painter, box, ink if right or pattern == yours else None)
        draw_pattern(painter, center, pattern, _PITCH, 0 if pattern == yours else None)
        draw_box(painter, QRectF(228, y - 5, 330, 12), 6, faded(palette.muted, 0.12))
        draw_box(painter, QRectF(228, y - 5, 330 * min(time, share), 12), 6, ink)
        draw_text(painter, QRectF(228, y - 30, 340, 24), wait_in_words(pattern), 17, palette.text, LEFT, True)
        if right:
            title = tr("Quickest") if share < 1 else tr("Slowest")
            draw_text(painter, QRectF(564, y - 24, 98, 24), title, 17, ink, bold=True)
        if pattern == yours:
            draw_text(painter, QRectF(564, y, 98, 24), tr("You"), 17, ink, bold=True)
        shared = overlap(pattern)
        label = QRectF(254 if shared else 228, y + 8, 304, 22)
        draw_text(painter, label, _overlap_in_words(pattern), 15, palette.prize if shared else palette.muted, LEFT)
        if shared:
            draw_line(painter, QPointF(230, y + 19), QPointF(246, y + 19), palette.prize, 4)
            for first, drop in ((0, -26), (size - shared, 26)):
                start, end = (coin_box(center, size, _PITCH, place) for place in (first, first + shared - 1))
                draw_line(painter, QPointF(start.left(), y + drop), QPointF(end.right(), y + drop), palette.prize, 4)
