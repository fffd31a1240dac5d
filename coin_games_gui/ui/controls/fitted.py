"""Words that wrap and then shrink to fit the room that they get, whatever the language."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QSizePolicy

from coin_games_gui.ui.controls.basic import Button, Text
from coin_games_gui.ui.drawing.painting import LEFT, draw_box, draw_paragraph, inset, text_width
from coin_games_gui.ui.theme import colors, text_px

_LEAST_WIDTH = 40


class FittedText(Text):
    """A label that shrinks its text rather than grow taller than `lines` lines."""

    def __init__(self, text: str, role: str, lines: int = 1) -> None:
        super().__init__(text, role, wraps=False)
        self._lines = lines
        self.setIndent(0)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(4, (self._lines - 1) * self.fontMetrics().lineSpacing())

    def minimumSizeHint(self) -> QSize:
        return QSize(_LEAST_WIDTH, self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        QFrame.paintEvent(self, event)
        ink, box = self.palette().windowText().color().name(), QRectF(self.contentsRect()).adjusted(0, -1, 0, 1)
        with QPainter(self) as painter:
            draw_paragraph(painter, box, self.text(), text_px(self), ink, LEFT, self.font().bold())


class Link(Button):
    """A borderless button whose label wraps and shrinks where there is little room."""

    def __init__(self, text: str, action: Callable[[], object]) -> None:
        super().__init__(text, action, "quiet")
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)

    def sizeHint(self) -> QSize:
        em = text_px(self)
        return QSize(round(text_width(self.label, em, True)) + em + 2, em * 3)

    def minimumSizeHint(self) -> QSize:
        return QSize(_LEAST_WIDTH, round(text_px(self) * 1.5))

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, em, box, lit = colors(), text_px(self), inset(QRectF(self.rect()), 1), self.underMouse()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_box(
                painter, box, em * 0.6, palette.raised if lit else None, palette.you if self.hasFocus() else None, 2
            )
            words = box.adjusted(em * 0.35, 0, -em * 0.35, 0)
            draw_paragraph(painter, words, self.label, em, palette.text if lit else palette.muted, bold=True)
