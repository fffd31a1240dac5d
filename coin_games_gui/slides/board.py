"""What a lesson shows: the host's words above a picture, and the dots that mark the steps."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QSizePolicy

from coin_games_gui.play.settings import Settings
from coin_games_gui.slides.slide import PICTURE, Slide
from coin_games_gui.ui.drawing.canvas import Board, Canvas
from coin_games_gui.ui.drawing.characters import Character, Mood, draw_character
from coin_games_gui.ui.drawing.painting import (
    draw_box,
    draw_line,
    draw_oval,
    draw_paragraph,
    draw_polygon,
    draw_tick,
    faded,
    moved,
    square,
    text_width,
)
from coin_games_gui.ui.motion import Motion
from coin_games_gui.ui.theme import colors

PICTURE_CORNER = QPointF(24, 86)
TABLE = QRectF(0, 76, 900, 296)
_SPEECH, _SPEECH_SIZE = QRectF(24, 3, 852, 68), 21
_HOST = QRectF(700, 112, 190, 190)
_LONE_HOST = QRectF(315, 92, 270, 270)
_HOP = 14


class LessonBoard(Board):
    """`says` and `mood` are behind the slide's own until its suspense is over.

    Signals:
        dragged(QPointF): the mouse was pressed or dragged at this place of the picture.
        dropped: it was let go.
    """

    dragged = Signal(QPointF)
    dropped = Signal()

    def __init__(self, host: Character, settings: Settings) -> None:
        super().__init__(900, 372)
        self.host, self.slide = host, Slide("")
        self.says, self.mood = "", Mood.WAITING
        self.suspense, self.reaction = Motion(settings, self), Motion(settings, self)
        self._dragging = False
        self.suspense.advanced.connect(self.update)
        self.reaction.advanced.connect(self._move_host)

    @property
    def _host_box(self) -> QRectF:
        return _HOST if self.slide.picture or self.slide.table else _LONE_HOST

    def _move_host(self) -> None:
        self.update_part(self._host_box.adjusted(0, -_HOP, _HOP, 0))

    def forget(self) -> None:
        """Call it before deleting the widgets that were placed."""
        self._placed.clear()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        picture = self.slide.picture
        self._dragging = bool(picture and picture.drag) and PICTURE.contains(self._place_of(event))
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._dragging:
            self.dragged.emit(self._place_of(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._dragging:
            self._dragging = False
            self.dropped.emit()

    def _place_of(self, event: QMouseEvent) -> QPointF:
        return self.to_widget.inverted()[0].map(event.position()) - PICTURE_CORNER

    def draw_board(self, painter: QPainter) -> None:
        slide, box = self.slide, self._host_box
        if self.needs_drawing(_SPEECH.adjusted(-2, -2, 2, 20)):
            self._draw_speech(painter, box.center().x() - 36 * bool(slide.table))
        if slide.table is None:
            draw_character(painter, box, slide.host or self.host, self.mood, self.reaction.time)
        if slide.picture and self.needs_drawing(QRectF(0, 0, _HOST.left() - 2, self.units.height())):
            with moved(painter, PICTURE_CORNER):
                slide.picture.draw(painter, self.suspense.time)

    def _draw_speech(self, painter: QPainter, toward_x: float) -> None:
        palette, tip = colors(), QPointF(toward_x, _SPEECH.bottom() + 15)
        for color, drop in ((palette.shadow, 3), (palette.paper, 0)):
            draw_box(painter, _SPEECH.translated(0, drop), 18, color, palette.shadow if drop else None, 2)
            draw_polygon(painter, [tip + QPointF(x, y + drop) for x, y in ((0, 0), (-14, -17), (14, -17))], color)
        room, length = _SPEECH.adjusted(22, 3, -22, -3), text_width(self.says, _SPEECH_SIZE, True)
        # Two lines of like length look better than a full one and a stray word.
        spare = max(0, room.width() - length / 2 - _SPEECH_SIZE * 4) / 2 if length > room.width() else 0
        draw_paragraph(painter, room.adjusted(spare, 0, -spare, 0), self.says, _SPEECH_SIZE, palette.ink, bold=True)


class StepDots(Canvas):
    """Full dots for the steps that are behind, or a tick or a cross where they were marked, and a ring for this one."""

    def __init__(self, count: int) -> None:
        super().__init__(height_ems=1.5)
        self._count, self._step = count, 0
        self.marks: Sequence[bool] = ()
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def sizeHint(self) -> QSize:
        return QSize(round(self.em * 1.35 * self._count), round(self.em * 1.35))

    def show_step(self, step: int, words: str, marks: Sequence[bool] = ()) -> None:
        self._step, self.marks = step, marks
        self.describe(words)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        palette, pitch = colors(), min(area.width() / self._count, area.height())
        for place in range(self._count):
            center = area.center() + QPointF((place - (self._count - 1) / 2) * pitch, 0)
            if place < len(self.marks) and self.marks[place]:
                draw_tick(painter, center, pitch * 0.75, palette.you)
            elif place < len(self.marks):
                for slant in (QPointF(1, 1) * pitch / 4, QPointF(1, -1) * pitch / 4):
                    draw_line(painter, center - slant, center + slant, palette.opponent, pitch * 0.15)
            elif place == self._step:
                draw_box(painter, square(center, pitch * 0.56), pitch, None, palette.you, pitch * 0.13)
            else:
                ink = palette.you if place < self._step else faded(palette.muted, 0.4)
                draw_oval(painter, square(center, pitch * (0.52 if place < self._step else 0.36)), ink)
