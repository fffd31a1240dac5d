"""The base of the pictures that show a slide."""

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QMouseEvent, QPainter

from coin_games_gui.play.settings import Settings
from coin_games_gui.slides.slide import Slide
from coin_games_gui.ui.drawing.canvas import Board
from coin_games_gui.ui.drawing.painting import inset, moved
from coin_games_gui.ui.motion import Reveal

_OVERHANG = 4


class SlideBoard(Board):
    """Draws `slide`, with its picture in `picture_box`. `says` keeps the old words until the `suspense` has landed.

    Signals:
        dragged(QPointF): the mouse was pressed or dragged at this place of the picture.
        dropped: it was let go.
    """

    dragged = Signal(QPointF)
    dropped = Signal()

    def __init__(self, picture_box: QRectF, settings: Settings, height: float = 372) -> None:
        super().__init__(900, height)
        self.picture_box, self.slide, self.says = picture_box, Slide(""), ""
        self.suspense: Reveal[Slide] = Reveal(settings, self, landing=1)
        self.suspense.advanced.connect(self.update_picture)
        self._dragging = False

    @property
    def picture_area(self) -> QRectF:
        """The picture's box, and the margin into which its outlines and shadows may reach."""
        return inset(self.picture_box, -_OVERHANG)

    def update_picture(self) -> None:
        self.update_part(self.picture_area)

    def show_words(self, says: str) -> None:
        if says != self.says:
            self.says = says
            self.update_part(QRectF(0, 0, self.units.width(), self.picture_box.top() + _OVERHANG))

    def draw_picture(self, painter: QPainter) -> None:
        if self.slide.picture and self.needs_drawing(self.picture_area):
            with moved(painter, self.picture_box.topLeft()):
                self.slide.picture.draw(painter, self.suspense.time)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        picture = self.slide.picture
        self._dragging = bool(picture and picture.drag) and self.picture_box.contains(self.point_of(event))
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._dragging:
            self.dragged.emit(self.point_of(event) - self.picture_box.topLeft())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._dragging:
            self._dragging = False
            self.dropped.emit()
