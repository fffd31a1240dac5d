"""The base of every custom-drawn widget."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from coin_games_gui.ui.theme import colors, text_px


class Canvas(QLabel):
    """Sized in multiples of its text. It is a label so that screen readers read its description."""

    def __init__(self, height_ems: float, grows: bool = False, opaque: bool = False) -> None:
        """An `opaque` canvas paints the card's colour itself, which spares Qt all the layers beneath it."""
        super().__init__()
        self._opaque = opaque
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, opaque)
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
            if self._opaque:
                painter.fillRect(event.rect(), QColor(colors().surface))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.draw(painter, QRectF(self.rect()))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        raise NotImplementedError
