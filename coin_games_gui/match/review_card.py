"""The card on which any game reviews a match: one headline, a replay to step through, and what to try."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt, QTimer
from PySide6.QtGui import QMouseEvent, QPainter, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy

from coin_games_gui.ui.buttons import Hotspot
from coin_games_gui.ui.canvas import Board
from coin_games_gui.ui.controls import announce
from coin_games_gui.ui.keys import LEFT_KEY, RIGHT_KEY
from coin_games_gui.ui.layouts import column
from coin_games_gui.ui.pages import Screen
from coin_games_gui.ui.painting import (
    LEFT,
    draw_box,
    draw_chevron,
    draw_paragraph,
    draw_text,
    faded,
    inset,
    moved,
    text_width,
)
from coin_games_gui.ui.saving import offer_picture
from coin_games_gui.ui.theme import BASE_TEXT_PX, RADIUS, colors
from coin_games_gui.ui.words import tr

_WIDTH, _HEIGHT, _TALLEST, _MARGIN = 720, 220, 340, 16
_HEAD, _CAPTION, _ONE_NOTE, _TWO_NOTES, _MAP, _ARROW = 56, 36, 37, 66, 10, 28
_NARROWEST_STEP, _WIDEST_STEP, _SCROLLING_STEP = 13, 44, 20
# Any larger, and the headline would outweigh the result above it.
_LARGEST_ZOOM = 1.25
_SPEAK_AFTER_MS = 700


class Remark(NamedTuple):
    """With a `seat`, it is good news for that side."""

    title: str
    text: str
    seat: int | None = None


class Summary(NamedTuple):
    """`seat` gives the colour of the label and of what is lit."""

    label: str
    headline: str
    seat: int
    firmness: str = ""
    notes: Sequence[Remark] = ()


class ReviewCard(Board):
    """`step` is the round or game that is being looked at, if any. A game draws the steps and words each."""

    def __init__(self, summary: Summary, steps: int, lit: Collection[int], step: int | None = None) -> None:
        super().__init__(_WIDTH, _HEIGHT)
        self.summary, self.steps, self.lit, self.step = summary, steps, frozenset(lit), step
        self._first: int | None = None
        self._arrows = {
            -1: Hotspot(tr("Step back (←)"), partial(self.move_by, -1)),
            1: Hotspot(tr("Step forward (→)"), partial(self.move_by, 1)),
        }
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.show_summary(summary)

    def caption(self) -> str:
        raise NotImplementedError

    def lane(self, area: QRectF) -> QRectF:
        """The part of the replay's area that the steps share."""
        raise NotImplementedError

    def draw_steps(self, painter: QPainter, area: QRectF, columns: dict[int, QRectF]) -> None:
        raise NotImplementedError

    def draw_caption(self, painter: QPainter, box: QRectF) -> None:
        draw_paragraph(painter, box, self.caption(), 13, colors().muted if self.step is None else colors().text, LEFT)

    def show_summary(self, summary: Summary) -> None:
        self.summary = summary
        self._place_arrows()
        notes = [f"{note.title}: {note.text}" for note in summary.notes]
        self.describe(
            "\n".join(filter(None, [summary.label, summary.headline, summary.firmness, *notes, self.caption()]))
        )

    def show_steps(self, steps: int, lit: Collection[int], step: int) -> None:
        self.steps, self.lit, self.step, self._first = steps, frozenset(lit), step, None
        self._place_arrows()

    def move_by(self, steps: int) -> None:
        if self.step is None:
            self.go_to(min(self.columns()) if steps > 0 else self.steps - 1)
        else:
            self.go_to((self.step + steps) % self.steps)

    def go_to(self, step: int) -> None:
        if step != self.step:
            shown = self.columns()
            self.step, self._first = step, max(min(min(shown), step), step - len(shown) + 1)
            self.show_summary(self.summary)
            announce(self, self.caption())

    def columns(self) -> dict[int, QRectF]:
        """The steps in view. A long match opens on the last that is lit."""
        lane = self.lane(self._replay_area())
        count = self.steps
        if lane.width() / count < _NARROWEST_STEP:
            count = int(lane.width() / _SCROLLING_STEP)
            lane.setBottom(lane.bottom() - _MAP)
        last = max(self.lit, default=self.steps) if self.step is None else self.step
        wanted = max(0, last + 3 - count) if self._first is None else self._first
        first, pitch = min(wanted, self.steps - count), min(_WIDEST_STEP, lane.width() / count)
        return {first + n: QRectF(lane.left() + n * pitch, lane.top(), pitch, lane.height()) for n in range(count)}

    def sizeHint(self) -> QSize:
        return QSize(_WIDTH, _HEIGHT)

    def minimumSizeHint(self) -> QSize:
        return QSize(_WIDTH // 2, _HEIGHT * 3 // 4)

    def resizeEvent(self, event: QResizeEvent) -> None:
        zoom = max(1e-3, min(self.width() / _WIDTH, self.height() / _HEIGHT, self.em * _LARGEST_ZOOM / BASE_TEXT_PX))
        self.units = QSizeF(max(_WIDTH, self.width() / zoom), max(_HEIGHT, min(_TALLEST, self.height() / zoom)))
        self._place_arrows()

    def _place_arrows(self) -> None:
        for direction, arrow in self._arrows.items():
            self.place(arrow, self._arrow_box(direction) if self.steps > 1 else None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point, area, shown = self.to_widget.inverted()[0].map(event.position()), self._replay_area(), self.columns()
        lane = self.lane(area)
        if (step := next((step for step, box in shown.items() if box.contains(point)), None)) is not None:
            self.go_to(step)
        elif len(shown) < self.steps and lane.adjusted(0, 0, 0, _MAP).contains(point):
            self.go_to(min(self.steps - 1, int((point.x() - lane.left()) / lane.width() * self.steps)))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def draw_board(self, painter: QPainter) -> None:
        palette, area, shown = colors(), self._replay_area(), self.columns()
        draw_box(painter, inset(QRectF(QPointF(), self.units), 0.5), RADIUS, palette.surface, palette.line, 0.6)
        self._draw_head(painter, area)
        self.draw_steps(painter, area, shown)
        if self.step in shown:
            draw_box(painter, shown[self.step].adjusted(-0.5, -1, 0.5, 1), 7, None, palette.text, 1.6)
        if len(shown) < self.steps:
            self._draw_map(painter, self.lane(area), min(shown), len(shown))
        words = QRectF(area.left(), area.bottom() + 1, area.width() - 2 * _ARROW - 12, _CAPTION)
        self.draw_caption(painter, words)
        for direction in self._arrows if self.steps > 1 else ():
            box = self._arrow_box(direction)
            draw_box(painter, inset(box, 2), 7, palette.raised, palette.line, 1)
            with moved(painter, box.center(), degrees=-90 * direction):
                draw_chevron(painter, QPointF(), 9, palette.text)
        self._draw_notes(
            painter, QRectF(area.left() - 8, words.bottom() + 3, area.width() + 16, self._notes_height() - 7)
        )

    def _replay_area(self) -> QRectF:
        return QRectF(QPointF(), self.units).adjusted(_MARGIN, _HEAD, -_MARGIN, -_CAPTION - self._notes_height() - 4)

    def _notes_height(self) -> int:
        return _TWO_NOTES if len(self.summary.notes) > 1 else _ONE_NOTE

    def _arrow_box(self, direction: int) -> QRectF:
        area = self._replay_area()
        return QRectF(area.right() - _ARROW * (2 if direction < 0 else 1), area.bottom() + 3, _ARROW, _ARROW)

    def _draw_head(self, painter: QPainter, area: QRectF) -> None:
        palette, summary = colors(), self.summary
        label = QRectF(area.left(), 8, area.width() / 2, 19)
        draw_text(painter, label, summary.label, 13, palette.of_seat(summary.seat), LEFT, bold=True)
        draw_text(painter, QRectF(area.left(), 26, area.width(), 28), summary.headline, 21, palette.text, LEFT, True)
        if summary.firmness:
            width = min(area.width() / 2, text_width(summary.firmness, 12, True) + 20)
            badge = QRectF(area.right() - width, 8, width, 19)
            draw_box(painter, badge, 9.5, palette.soft_of_seat(summary.seat))
            draw_text(painter, badge, summary.firmness, 12, palette.text, bold=True)

    def _draw_map(self, painter: QPainter, lane: QRectF, first: int, count: int) -> None:
        """The whole match in one bar, with a frame round the part in view."""
        palette, pitch, top = colors(), lane.width() / self.steps, lane.bottom() - 5
        draw_box(painter, QRectF(lane.left(), top, lane.width(), 4), 2, faded(palette.line, 0.6))
        for step in self.lit:
            draw_box(painter, QRectF(lane.left() + step * pitch, top, pitch, 4), 0, palette.of_seat(self.summary.seat))
        draw_box(painter, QRectF(lane.left() + first * pitch, top - 2, count * pitch, 8), 3, None, palette.text, 1.2)

    def _draw_notes(self, painter: QPainter, area: QRectF) -> None:
        palette, notes = colors(), self.summary.notes
        pitch = (area.width() + 6) / max(1, len(notes))
        for place, note in enumerate(notes):
            box = QRectF(area.left() + place * pitch, area.top(), pitch - 6, area.height())
            ink = palette.of_seat(note.seat) if note.seat is not None else palette.muted if place else palette.prize
            draw_box(painter, box, 9, faded(ink, 0.1))
            if len(notes) == 1:
                title = QRectF(box.left() + 8, box.top(), text_width(note.title, 12, True) + 2, box.height())
                words = box.adjusted(title.width() + 18, 0, -8, 0)
            else:
                title, words = QRectF(box.left() + 8, box.top() + 3, box.width() - 16, 16), box.adjusted(8, 18, -8, -3)
            draw_text(painter, title, note.title, 12, ink, LEFT, True)
            draw_paragraph(painter, words, note.text, 13, palette.text, LEFT)


class Review(Screen):
    """Holds a card, and hands it the arrow keys."""

    def __init__(self, card: ReviewCard) -> None:
        super().__init__()
        self.card = card
        self.setAccessibleName(card.summary.headline)
        # It waits for the result to be spoken, and for the focus to settle.
        self._speaking = QTimer(self, singleShot=True, interval=_SPEAK_AFTER_MS)
        self._speaking.timeout.connect(self._speak)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setLayout(column(card))
        offer_picture(card, "match-review", lambda: tr("A match, move by move"))

    def showEvent(self, event: QShowEvent) -> None:
        self._speaking.start()

    def _speak(self) -> None:
        summary = self.card.summary
        if self.isVisible() and self.card.isVisible():
            announce(self.card, f"{summary.label}: {summary.headline} {summary.firmness}".strip())

    def press(self, key: str) -> bool:
        if key in (LEFT_KEY, RIGHT_KEY):
            self.card.move_by(1 if key == RIGHT_KEY else -1)
        return key in (LEFT_KEY, RIGHT_KEY)
