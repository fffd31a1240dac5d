"""The base of every game's replay: a match's steps side by side, under a caption for the selected one."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QResizeEvent

from coin_games_gui.ui.controls.basic import announce
from coin_games_gui.ui.controls.buttons import Hotspot
from coin_games_gui.ui.controls.saving_files import offer_picture
from coin_games_gui.ui.drawing.canvas import Board
from coin_games_gui.ui.drawing.painting import LEFT, draw_box, draw_chevron, draw_paragraph, faded, inset, moved
from coin_games_gui.ui.keys import arrow_keys
from coin_games_gui.ui.layouts import column
from coin_games_gui.ui.pages import Screen
from coin_games_gui.ui.theme import BASE_TEXT_PX, RADIUS, colors
from coin_games_gui.ui.words import tr

_WIDTH, _HEIGHT, _TALLEST, _MARGIN = 720, 220, 380, 16
_HEAD, _LEGEND, _SCROLL_BAR, _ARROW = 68, 40, 10, 28
_NARROWEST_STEP, _WIDEST_STEP, _SCROLLING_STEP = 13, 44, 20
# Any larger, and the caption would outweigh the page's title.
_LARGEST_ZOOM = 1.2


class ReviewCard(Board):
    """A step is a round or a game, and `step` is the selected one. A subclass draws the steps and their captions."""

    def __init__(self, steps: int, step: int) -> None:
        super().__init__(_WIDTH, _HEIGHT)
        self.steps, self.step = steps, step
        self._first: int | None = None
        self._arrows = {
            -1: Hotspot(tr("Step back (←)"), partial(self.move_by, -1)),
            1: Hotspot(tr("Step forward (→)"), partial(self.move_by, 1)),
        }
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.show_steps(steps, step)

    def caption(self) -> str:
        raise NotImplementedError

    def legend(self) -> str:
        """A sentence that explains how to read the picture."""
        raise NotImplementedError

    def lane(self, area: QRectF) -> QRectF:
        """The part of the replay's area that the steps share."""
        raise NotImplementedError

    def draw_steps(self, painter: QPainter, area: QRectF, columns: dict[int, QRectF]) -> None:
        raise NotImplementedError

    def draw_legend(self, painter: QPainter, box: QRectF) -> None:
        draw_paragraph(painter, box, self.legend(), 13, colors().muted, LEFT)

    def show_steps(self, steps: int, step: int, first: int | None = None) -> None:
        self.steps, self.step, self._first = steps, step, first
        self._place_arrows()
        self.describe(f"{self.caption()}\n{self.legend()}")

    def move_by(self, steps: int) -> None:
        self.go_to((self.step + steps) % self.steps)

    def go_to(self, step: int) -> None:
        if step != self.step:
            shown = self.columns()
            self.show_steps(self.steps, step, max(min(min(shown), step), step - len(shown) + 1))
            announce(self, self.caption())

    def columns(self) -> dict[int, QRectF]:
        """The box of each visible step, by its index. A long match scrolls."""
        lane = self.lane(self._replay_area())
        count = self.steps
        if lane.width() / count < _NARROWEST_STEP:
            count = int(lane.width() / _SCROLLING_STEP)
            lane.setBottom(lane.bottom() - _SCROLL_BAR)
        wanted = max(0, self.step + 3 - count) if self._first is None else self._first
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
        point, area, shown = self.point_of(event), self._replay_area(), self.columns()
        lane = self.lane(area)
        if (step := next((step for step, box in shown.items() if box.contains(point)), None)) is not None:
            self.go_to(step)
        elif len(shown) < self.steps and lane.adjusted(0, 0, 0, _SCROLL_BAR).contains(point):
            self.go_to(min(self.steps - 1, int((point.x() - lane.left()) / lane.width() * self.steps)))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def draw_board(self, painter: QPainter) -> None:
        palette, area, shown = colors(), self._replay_area(), self.columns()
        draw_box(painter, inset(QRectF(QPointF(), self.units), 0.5), RADIUS, palette.surface, palette.line, 0.6)
        head = QRectF(area.left(), 8, area.width(), _HEAD - 14)
        draw_paragraph(painter, head, self.caption(), 16, palette.text, LEFT, True)
        self.draw_steps(painter, area, shown)
        if self.step in shown:
            draw_box(painter, shown[self.step].adjusted(-0.5, -1, 0.5, 1), 7, None, palette.text, 1.6)
        if len(shown) < self.steps:
            self._draw_scroll_bar(painter, self.lane(area), min(shown), len(shown))
        self.draw_legend(painter, QRectF(area.left(), area.bottom() + 3, area.width() - 2 * _ARROW - 12, _LEGEND - 6))
        for direction in self._arrows if self.steps > 1 else ():
            box = self._arrow_box(direction)
            draw_box(painter, inset(box, 2), 7, palette.raised, palette.line, 1)
            with moved(painter, box.center(), degrees=-90 * direction):
                draw_chevron(painter, QPointF(), 9, palette.text)

    def _replay_area(self) -> QRectF:
        return QRectF(QPointF(), self.units).adjusted(_MARGIN, _HEAD, -_MARGIN, -_LEGEND)

    def _arrow_box(self, direction: int) -> QRectF:
        area = self._replay_area()
        return QRectF(area.right() - _ARROW * (2 if direction < 0 else 1), area.bottom() + 6, _ARROW, _ARROW)

    def _draw_scroll_bar(self, painter: QPainter, lane: QRectF, first: int, count: int) -> None:
        """Draw a scroll bar: the whole match, with a frame round the part in view."""
        palette, pitch, top = colors(), lane.width() / self.steps, lane.bottom() - 5
        draw_box(painter, QRectF(lane.left(), top, lane.width(), 4), 2, faded(palette.line, 0.6))
        draw_box(painter, QRectF(lane.left() + first * pitch, top - 2, count * pitch, 8), 3, None, palette.text, 1.2)


class Review(Screen):
    """Holds a card, and hands it the arrow keys."""

    def __init__(self, card: ReviewCard) -> None:
        super().__init__()
        self.card, self.keys = card, arrow_keys(card.move_by)
        self.setAccessibleName(card.accessibleName())
        self.setLayout(column(card))
        offer_picture(card, lambda: tr("A match, move by move"))
