"""The big buttons beneath the stage."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from coin_games_gui.ui.art import draw_art
from coin_games_gui.ui.controls import Button
from coin_games_gui.ui.painting import CENTER, LEFT, draw_box, draw_text, inset, square, text_width
from coin_games_gui.ui.theme import colors, text_px


class ChoiceButton(Button):
    """Shows a picture, a name and the key that does the same."""

    def __init__(self, text: str, key: str, action: Callable[[], object], art: str = "") -> None:
        super().__init__(text, action)
        self._art, self.key = art, ""
        self.secretive = False
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.set_key(key)

    def set_key(self, key: str) -> None:
        if key != self.key:
            self.key = key
            self.setAccessibleDescription(f"Key: {key}")
            self.update()

    def sizeHint(self) -> QSize:
        em = text_px(self)
        return QSize(em * 6, round(em * 4.4))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        # Qt would paint the raised button in a frame of its own, before acting on the click.
        self.setUpdatesEnabled(False)
        try:
            super().mouseReleaseEvent(event)
        finally:
            self.setUpdatesEnabled(True)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._draw_label(painter, self._draw_face(painter))

    def _draw_face(self, painter: QPainter) -> QRectF:
        palette, em = colors(), text_px(self)
        depth, radius = em * 0.22, em * 0.85
        face = inset(QRectF(self.rect()), 2).adjusted(0, 0, 0, -depth)
        if not self.isEnabled():
            # Qt dashes a hairline many times faster than any thicker line.
            draw_box(painter, face, radius, None, palette.line, thickness=1, dashed=True)
            return face
        draw_box(painter, face.translated(0, depth), radius, palette.line)
        if self.isDown() and not self.secretive:
            face.translate(0, depth)
        lit = self.underMouse() and not self.secretive
        fill, outline = (palette.accent_soft, palette.accent) if lit else (palette.surface, palette.line)
        draw_box(painter, face, radius, fill, outline)
        if self.hasFocus():
            draw_box(painter, face, radius, None, palette.text, 3)
        return face

    def _draw_label(self, painter: QPainter, face: QRectF) -> None:
        palette, em = colors(), text_px(self)
        art_side = min(face.height() * 0.72, face.width() * 0.28) if self._art else 0
        gap = em * 0.6 if self._art else 0
        cap_width = text_width(self.key, em * 0.85) + em * 0.9
        room = face.width() - art_side - gap - em
        words = min(room, max(cap_width, text_width(self.text(), em * 1.2, bold=True) + 1))
        left, middle = face.center().x() - (art_side + gap + words) / 2, face.center().y()
        if self._art:
            painter.setOpacity(1 if self.isEnabled() else 0.4)
            draw_art(painter, self._art, square(QPointF(left + art_side / 2, middle), art_side))
            painter.setOpacity(1)
        left += art_side + gap
        ink = palette.text if self.isEnabled() else palette.muted
        name = QRectF(left, middle - em * 1.55, words, em * 1.6)
        draw_text(painter, name, self.text(), em * 1.2, ink, LEFT if self._art else CENTER, bold=True)
        cap = QRectF(left + (0 if self._art else (words - cap_width) / 2), middle + em * 0.2, cap_width, em * 1.25)
        draw_box(painter, cap, em * 0.3, palette.raised)
        draw_text(painter, cap, self.key, em * 0.85, palette.muted)
