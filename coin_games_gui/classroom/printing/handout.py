"""A worksheet or a plan: one page of blocks, set from the top."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from coin_games_gui.classroom.printing.paper import GREY, HEIGHT, INK, RULE, WIDTH, pdf
from coin_games_gui.ui.drawing.painting import (
    LEFT,
    RIGHT,
    draw_box,
    draw_line,
    draw_paragraph,
    draw_text,
    fit_paragraph,
)
from coin_games_gui.ui.words import number, tr

_TOP_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop
_TITLE, _GAP, _TEXT, _ACROSS = 66, 8, 14, 10


class HandoutPart(NamedTuple):
    """`draw` is given the block's room on the page."""

    height: float
    draw: Callable[[QPainter, QRectF], None]


class Handout(NamedTuple):
    """A worksheet has a line for each of its `pupils` to sign, and a plan a `note` in their place."""

    title: str
    blocks: Sequence[HandoutPart]
    note: str = ""
    pupils: int = 1

    @property
    def height(self) -> float:
        return _TITLE + sum(block.height + _GAP for block in self.blocks)


def heading(text: str) -> HandoutPart:
    return HandoutPart(34, lambda painter, box: draw_text(painter, box.adjusted(0, 8, 0, 0), text, 18, INK, LEFT, True))


def _height_of(text: str, width: float) -> float:
    return fit_paragraph(text, width, HEIGHT, _TEXT)[1].height() + 1


def paragraph(text: str) -> HandoutPart:
    return HandoutPart(
        _height_of(text, WIDTH), lambda painter, box: draw_paragraph(painter, box, text, _TEXT, INK, _TOP_LEFT)
    )


def _draw_blank(painter: QPainter, left: float, top: float, width: float, label: str) -> None:
    draw_line(painter, QPointF(left, top), QPointF(left + width, top), RULE)
    draw_text(painter, QRectF(left, top + 2, width, 18), label, 12, GREY, LEFT)


def blanks(*labels: str) -> HandoutPart:
    """Lines to write on, side by side. One with no label is room for a sentence."""

    def draw(painter: QPainter, box: QRectF) -> None:
        pitch = (WIDTH + 25) / len(labels)
        for place, label in enumerate(labels):
            _draw_blank(painter, place * pitch, box.top() + 26, pitch - 25, label)

    return HandoutPart(46 if any(labels) else 28, draw)


def boxes(count: int, height: float = 39) -> HandoutPart:
    """A box for each toss or game, in lines of ten."""

    def draw(painter: QPainter, box: QRectF) -> None:
        for place in range(count):
            line, across = divmod(place, _ACROSS)
            cell = QRectF(across * 63 + 8 * (across >= 5), box.top() + line * (height + 5), 58, height)
            draw_box(painter, cell, 6, None, RULE, 1)
            if across == _ACROSS - 1:
                draw_text(painter, QRectF(640, cell.top(), 40, height), number(place + 1), 12, GREY, RIGHT)

    return HandoutPart(-(-count // _ACROSS) * (height + 5), draw)


def tick_boxes(*labels: str) -> HandoutPart:
    def draw(painter: QPainter, box: QRectF) -> None:
        pitch = WIDTH / len(labels)
        for place, label in enumerate(labels):
            draw_box(painter, QRectF(place * pitch, box.top() + 2, 24, 24), 4, None, INK, 1.2)
            draw_text(painter, QRectF(place * pitch + 34, box.top() + 2, pitch - 44, 24), label, 15, INK, LEFT)

    return HandoutPart(28, draw)


def fold() -> HandoutPart:
    def draw(painter: QPainter, box: QRectF) -> None:
        draw_line(painter, QPointF(0, box.center().y()), QPointF(WIDTH, box.center().y()), RULE, dashed=True)

    return HandoutPart(14, draw)


def timings(periods: Sequence[tuple[int, int, str]]) -> HandoutPart:
    """Each part of the lesson: its minutes, whether it takes one or two steps on the screen, and what happens."""
    parts, last = [], 0
    for minutes, steps, text in periods:
        first, last = last + 1, last + steps
        screen = (
            tr("Steps {first} and {second}.", first=first, second=last) if steps > 1 else tr("Step {step}.", step=last)
        )
        parts.append((minutes, f"{screen} {text}"))
    heights = [_height_of(text, WIDTH - 80) + 10 for _, text in parts]

    def draw(painter: QPainter, box: QRectF) -> None:
        top = box.top()
        for (minutes, text), height in zip(parts, heights, strict=True):
            draw_line(painter, QPointF(0, top), QPointF(WIDTH, top), RULE, 0.5)
            draw_text(painter, QRectF(0, top + 4, 72, 20), tr("{count} min", count=minutes), _TEXT, INK, LEFT, True)
            draw_paragraph(painter, QRectF(80, top + 5, WIDTH - 80, height - 9), text, _TEXT, INK, _TOP_LEFT)
            top += height

    return HandoutPart(sum(heights), draw)


def draw_handout(handout: Handout, painter: QPainter) -> None:
    # A longer language is set smaller, sooner than run over the page.
    zoom = min(1, HEIGHT / handout.height)
    painter.translate(WIDTH * (1 - zoom) / 2, 0)
    painter.scale(zoom, zoom)
    draw_text(painter, QRectF(0, 0, 420, 54), handout.title, 32, INK, LEFT, True)
    if handout.note:
        draw_paragraph(painter, QRectF(440, 0, 240, 54), handout.note, _TEXT, GREY, RIGHT)
    else:
        pitch = 252 / handout.pupils
        for place in range(handout.pupils):
            _draw_blank(painter, 440 + place * pitch, 40, pitch - 12, tr("Name"))
    top: float = _TITLE
    for block in handout.blocks:
        block.draw(painter, QRectF(0, top, WIDTH, block.height))
        top += block.height + _GAP


def handout_pdf(handout: Handout, paper: str) -> Iterator[bytes | None]:
    return pdf(handout.title, [lambda painter: draw_handout(handout, painter)], paper)
