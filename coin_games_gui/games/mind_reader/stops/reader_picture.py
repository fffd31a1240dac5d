"""Draws a built mind reader: the choices that it saw, its clues, its table, and how well it guesses."""

from collections.abc import Sequence
from math import ceil, sqrt
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.games.mind_reader.lesson.pictures import spelled
from coin_games_gui.games.mind_reader.stops.reader import WARM_UP, Box, Choosing, Clue, boxes_of
from coin_games_gui.rules.coin import SIDES
from coin_games_gui.slides.pictures import draw_goal_bar, draw_key, draw_panel
from coin_games_gui.slides.slide import Picture
from coin_games_gui.ui.drawing.painting import (
    LEFT,
    draw_box,
    draw_chip,
    draw_cross,
    draw_text,
    draw_tick,
    inset,
    moved,
    square,
)
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import coin_letters, tr

_TABLE = QRectF(198, 42, 472, 174)
_ROW, _MOST_LABELLED, _LONGEST_LABEL = 28, 16, 3


class ReaderScore(NamedTuple):
    """Words over a bar that is filled to `share`, if there is one. `flag` marks the goal."""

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
        Clue.WHO_WON: tr("Just won or lost"),
        Clue.ODD_OR_EVEN: tr("Odd or even round"),
    }[clue]


def clue_box(clue: Clue) -> QRectF:
    return QRectF(2, 44 + 34 * list(Clue).index(clue), 188, 31)


def box_name(box: Box) -> str:
    named = {"won": tr("won"), "lost": tr("lost"), "odd": tr("odd"), "even": tr("even")}
    return " · ".join(named.get(value) or coin_letters(value) for value in reversed(box)) or tr("Every choice")


def _draw_box(painter: QPainter, cell: QRectF, name: str, choices: str, fullest: int) -> None:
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


def _draw_row(painter: QPainter, played: Choosing) -> None:
    """The latest choices, each over a mark of whether it won. The first few are in no box, and are faint."""
    rounds = list(enumerate(zip(*played, strict=True)))[-_ROW:]
    for place, (number, (choice, guess)) in enumerate(rounds):
        center = QPointF(335 + (place - (len(rounds) - 1) / 2) * 670 / _ROW, 12)
        with moved(painter, center, opacity=0.5 if number < WARM_UP else 1):
            draw_chip(painter, square(QPointF(), 23), choice)
        if guess == choice:
            draw_cross(painter, center + QPointF(0, 20), 4, colors().opponent, 2.2)
        else:
            draw_tick(painter, center + QPointF(0, 20), 11, colors().you)


def _draw_clue(painter: QPainter, clue: Clue, is_on: bool) -> None:
    palette, box = colors(), clue_box(clue)
    draw_box(painter, box, 10, palette.you_soft if is_on else palette.surface, palette.you if is_on else palette.line)
    draw_key(painter, QPointF(box.right() - 15, box.center().y()), clue)
    if is_on:
        draw_tick(painter, QPointF(box.left() + 14, box.center().y()), 14, palette.you)
    draw_text(painter, box.adjusted(26, 0, -26, 0), clue_name(clue), 15, palette.text, LEFT, True)


def _draw_score(painter: QPainter, box: QRectF, score: ReaderScore, time: float) -> None:
    draw_panel(painter, box)
    words = QRectF(box.left() + 12, box.top() + (18 if score.share is None else 4), box.width() - 24, 24)
    draw_text(painter, words, score.words if time == 1 else "", 17, colors().text, LEFT, True)
    bar = QRectF(words.left(), box.top() + 43, words.width(), 12)
    if score.share is not None:
        draw_goal_bar(painter, bar, score.share * time, score.flag, colors().you if score.flag else colors().muted)


class ReaderView(NamedTuple):
    """If it `fills`, the `rounds` drop into their boxes one by one. The box `lit` is framed once they have."""

    played: Choosing
    clues: Sequence[Clue]
    rounds: Sequence[tuple[Box, str]]
    scores: Sequence[ReaderScore]
    fills: bool
    lit: Box | None = None

    def picture(self) -> Picture:
        spoken = [
            tr("Clues: {clues}", clues=", ".join(map(clue_name, self.clues))),
            *(score.words for score in self.scores),
        ]
        for box, choices in sorted(boxes_of(self.rounds).items()):
            heads, tails = map(choices.count, SIDES)
            spoken.append(
                tr("After {pattern}: heads {heads}, tails {tails}", pattern=box_name(box), heads=heads, tails=tails)
            )
        return Picture(self._draw, "; ".join([*spoken, spelled(self.played.choices[-_ROW:])]))

    def _draw(self, painter: QPainter, time: float) -> None:
        _draw_row(painter, self.played)
        for clue in Clue:
            _draw_clue(painter, clue, clue in self.clues)
        whole, so_far = (
            boxes_of(self.rounds),
            boxes_of(self.rounds[: round(len(self.rounds) * (time if self.fills else 1))]),
        )
        rows = ceil(len(whole) / ceil(sqrt(2 * len(whole))))
        columns = ceil(len(whole) / rows)
        width, height = _TABLE.width() / columns, _TABLE.height() / rows
        for place, box in enumerate(sorted(whole)):
            cell = inset(QRectF(place % columns * width, place // columns * height, width, height), 2).translated(
                _TABLE.topLeft()
            )
            is_lit = box == self.lit and time == 1
            draw_box(
                painter, cell, 8, colors().surface, colors().prize if is_lit else colors().line, 3 if is_lit else 1
            )
            name = (
                box_name(box) + " →" * bool(box) if len(whole) <= _MOST_LABELLED and len(box) <= _LONGEST_LABEL else ""
            )
            _draw_box(painter, cell, name, so_far.get(box, ""), max(map(len, whole.values())))
        for place, score in enumerate(self.scores):
            width = _TABLE.width() / len(self.scores)
            _draw_score(
                painter,
                QRectF(_TABLE.left() + 2 + place * width, 218, width - 4, 61),
                score,
                time if score.share else 1,
            )
