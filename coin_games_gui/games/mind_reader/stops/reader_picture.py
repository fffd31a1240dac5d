"""Draws a built mind reader: its clues, its table, and how well it guesses."""

from collections.abc import Sequence
from functools import partial
from math import ceil, sqrt
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.games.mind_reader.stops.reader import Box, Clue, boxes_of
from coin_games_gui.rules.coin import SIDES
from coin_games_gui.slides.pictures import draw_goal_bar, draw_key, draw_panel
from coin_games_gui.slides.slide import Picture
from coin_games_gui.ui.drawing.painting import (
    LEFT,
    draw_box,
    draw_chip,
    draw_paragraph,
    draw_text,
    draw_tick,
    inset,
    square,
)
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import coin_letters, tr

_TABLE = QRectF(198, 0, 472, 200)
_MOST_LABELLED = 16


class ReaderScore(NamedTuple):
    """`share` is None until it is known. `flag` marks the goal, or what chance gives."""

    words: str
    share: float | None
    flag: float | None = None


def clue_name(clue: Clue) -> str:
    return {
        Clue.LAST: tr("The last choice"),
        Clue.TWO_BACK: tr("Two choices back"),
        Clue.THREE_BACK: tr("Three choices back"),
        Clue.LAST_FOUR: tr("The last four"),
        Clue.RUN: tr("The run so far"),
        Clue.WHO_WON: tr("Who just won"),
        Clue.ODD_OR_EVEN: tr("Odd or even round"),
    }[clue]


def clue_box(clue: Clue) -> QRectF:
    return QRectF(2, 2 + 40 * list(Clue).index(clue), 188, 36)


def _box_name(box: Box) -> str:
    named = {"won": tr("won"), "lost": tr("lost"), "odd": tr("odd"), "even": tr("even")}
    return " · ".join(named.get(value) or coin_letters(value) for value in box if value) or tr("Every choice")


def _draw_box(painter: QPainter, cell: QRectF, name: str, choices: str, fullest: int) -> None:
    draw_box(painter, cell, 8, colors().surface, colors().line, 1)
    if name:
        draw_text(
            painter, QRectF(cell.left() + 4, cell.top() + 1, cell.width() - 8, 20), name, 16, colors().text, bold=True
        )
    room, pitch = inset(cell, 3).adjusted(0, 18 if name else 0, 0, 0), 30
    while pitch > 6 and (room.width() // pitch) * (room.height() // pitch) < fullest:
        pitch -= 1
    across = max(1, int(room.width() // pitch))
    for place, side in enumerate(sorted(choices)):
        center = room.topLeft() + QPointF(place % across + 0.5, place // across + 0.5) * pitch
        draw_chip(painter, square(center, pitch - 1), side)


def _draw(
    clues: Sequence[Clue],
    rounds: Sequence[tuple[Box, str]],
    scores: Sequence[ReaderScore],
    has_keys: bool,
    fills: bool,
    painter: QPainter,
    time: float,
) -> None:
    palette, whole = colors(), boxes_of(rounds)
    for clue in Clue:
        box, is_on = clue_box(clue), clue in clues
        draw_box(
            painter,
            box,
            10,
            palette.you_soft if is_on else palette.surface,
            palette.you if is_on else palette.line,
            2 if is_on else 1,
        )
        if has_keys:
            draw_key(painter, QPointF(box.right() - 15, box.center().y()), clue)
        if is_on:
            draw_tick(painter, QPointF(box.left() + 14, box.center().y()), 14, palette.you)
        draw_paragraph(
            painter,
            box.adjusted(26, 0, -26, 0),
            clue_name(clue),
            15,
            palette.text if is_on or has_keys else palette.muted,
            LEFT,
            True,
        )
    rows = ceil(len(whole) / ceil(sqrt(2 * len(whole)))) if whole else 1
    columns, so_far = ceil(len(whole) / rows), boxes_of(rounds[: round(len(rounds) * time)] if fills else rounds)
    for place, name in enumerate(sorted(whole)):
        width, height = _TABLE.width() / columns, _TABLE.height() / rows
        cell = inset(QRectF(_TABLE.left() + place % columns * width, place // columns * height, width, height), 2)
        label = _box_name(name) if len(whole) <= _MOST_LABELLED else ""
        _draw_box(painter, cell, label, so_far.get(name, ""), max(map(len, whole.values())))
    for place, score in enumerate(scores):
        width = _TABLE.width() / len(scores)
        box, is_latest = QRectF(_TABLE.left() + 2 + place * width, 204, width - 4, 74), place == len(scores) - 1
        draw_panel(painter, box)
        words = score.words if time == 1 or not (is_latest or fills) else ""
        draw_text(
            painter, QRectF(box.left() + 12, box.top() + 6, box.width() - 24, 24), words, 17, palette.text, LEFT, True
        )
        bar = QRectF(box.left() + 12, box.top() + 48, box.width() - 24, 14)
        share = (score.share or 0) * (time if is_latest or fills else 1)
        draw_goal_bar(painter, bar, share, score.flag, palette.you if is_latest else palette.muted)


def reader_picture(
    clues: Sequence[Clue], rounds: Sequence[tuple[Box, str]], scores: Sequence[ReaderScore], has_keys: bool, fills: bool
) -> Picture:
    """If it `fills`, the rounds drop into their boxes one by one."""
    spoken = [
        tr("Clues: {clues}", clues=", ".join(map(clue_name, clues))),
        *(score.words for score in scores),
        *(
            tr(
                "After {pattern}: heads {heads}, tails {tails}",
                pattern=_box_name(box),
                heads=choices.count(SIDES[0]),
                tails=choices.count(SIDES[1]),
            )
            for box, choices in sorted(boxes_of(rounds).items())
        ),
    ]
    return Picture(partial(_draw, clues, rounds, scores, has_keys, fills), "; ".join(spoken))
