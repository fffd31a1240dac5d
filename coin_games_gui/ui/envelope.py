"""The small envelope that holds the computer's move."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent

from coin_games_gui.ui.art import draw_art
from coin_games_gui.ui.controls import Button
from coin_games_gui.ui.painting import draw_box, draw_text, inset, square
from coin_games_gui.ui.theme import colors, text_px

_DIGITS_SHOWN = 8


class Envelope(Button):
    def __init__(self, art: str, action: Callable[[], object]) -> None:
        super().__init__("", action)
        self._art = art
        self._caption = self.fingerprint = ""

    def show_seal(self, caption: str, fingerprint: str) -> None:
        self._caption, self.fingerprint = caption, fingerprint
        self.setAccessibleName(f"Envelope, {caption}, fingerprint {fingerprint[:_DIGITS_SHOWN]}. Is it cheating?")
        self.setToolTip(f"Is it cheating? Click to check.\nSHA-256: {fingerprint}")
        # Updated on its own, it would make the scene beneath it paint twice.
        (self.parentWidget() or self).update()

    def sizeHint(self) -> QSize:
        em = text_px(self)
        return QSize(round(em * 5.4), round(em * 4.2))

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, em, box = colors(), text_px(self), inset(QRectF(self.rect()), 1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            fill = palette.accent_soft if self.underMouse() else None
            draw_box(painter, box, em * 0.5, fill, palette.text if self.hasFocus() else None, 2)
            draw_art(painter, self._art, square(QPointF(box.center().x(), em * 1.05), em * 1.7))
            for line, text in enumerate((self._caption, self.fingerprint[:_DIGITS_SHOWN])):
                words = QRectF(box.left() + 2, em * (1.95 + line), box.width() - 4, em)
                draw_text(painter, words, text, em * 0.8, palette.muted)
