"""The bases of every custom-drawn widget."""

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QRegion, QResizeEvent, QTransform
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from coin_games_gui.ui.theme import text_px


class Canvas(QLabel):
    """A custom-drawn widget, sized in ems (multiples of its text size). It is a QLabel for screen readers to read."""

    def __init__(self, height_ems: float, grows: bool = False) -> None:
        super().__init__()
        self.height_ems = height_ems
        policy = QSizePolicy.Policy
        self.setSizePolicy(policy.Expanding, policy.Expanding if grows else policy.Fixed)

    @property
    def em(self) -> int:
        return text_px(self)

    def sizeHint(self) -> QSize:
        return QSize(self.em * 8, round(self.em * self.height_ems))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def describe(self, text: str) -> None:
        """Say in words what the picture now shows, and redraw it."""
        self.setAccessibleName(text)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.draw(painter, QRectF(self.rect()))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        raise NotImplementedError


class Board(Canvas):
    """A picture of fixed proportions, drawn in its own units and scaled to fill the room that it gets."""

    def __init__(self, width: float, height: float) -> None:
        super().__init__(height_ems=2, grows=True)
        self.units = QSizeF(width, height)
        self._placed: dict[QWidget, QRectF] = {}
        self._exposed = QRegion()

    @property
    def to_widget(self) -> QTransform:
        zoom = max(1e-3, min(self.width() / self.units.width(), self.height() / self.units.height()))
        spare = QSizeF(self.size()) - self.units * zoom
        return QTransform(zoom, 0, 0, zoom, round(spare.width() / 2), round(spare.height() / 2))

    def point_of(self, event: QMouseEvent) -> QPointF:
        """Where the mouse is, in the picture's own units."""
        return self.to_widget.inverted()[0].map(event.position())

    def place(self, child: QWidget, box: QRectF | None) -> None:
        """Keep a widget over this part of the picture, or hide it."""
        if child.parent() is not self:
            child.setParent(self)
        if box is not None:
            self._placed[child] = box
            child.setGeometry(self.to_widget.mapRect(box).toRect())
        child.setVisible(box is not None)

    def remove(self, child: QWidget) -> None:
        """Call it before deleting a widget that may have been placed."""
        self._placed.pop(child, None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for child, box in self._placed.items():
            child.setGeometry(self.to_widget.mapRect(box).toRect())

    def update_part(self, box: QRectF) -> None:
        self.update(self.to_widget.mapRect(box).toAlignedRect())

    def needs_drawing(self, box: QRectF) -> bool:
        """Whether `box` is in the area being repainted. Skipping the rest makes a frame much cheaper."""
        return self._exposed.intersects(self.to_widget.mapRect(box).toAlignedRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        self._exposed = event.region()
        super().paintEvent(event)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        painter.setTransform(self.to_widget, combine=True)
        self.draw_board(painter)

    def draw_board(self, painter: QPainter) -> None:
        raise NotImplementedError
