"""The buttons that are drawn by hand: the large ones under a stage, and clickable parts of a picture."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from coin_games_gui.ui.controls.basic import Button
from coin_games_gui.ui.drawing.art import draw_art
from coin_games_gui.ui.drawing.painting import draw_box, draw_text, faded, inset, moved, square, text_width
from coin_games_gui.ui.keys import ENTER
from coin_games_gui.ui.theme import colors, text_px
from coin_games_gui.ui.words import tr

_HEIGHT_EMS = 3.7


class BigButton(Button):
    """Shows the key that presses it. A `secretive` one looks the same whether or not it is pressed."""

    def __init__(
        self, text: str, action: Callable[[], object], key: str = "", art: str = "", primary: bool = False
    ) -> None:
        super().__init__(text, action)
        self.art, self.primary, self.secretive = art, primary, False
        self.key_label = ""
        self.set_key(key)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)

    def set_key(self, key: str) -> None:
        if list(self.keys) != [key]:
            self.keys, self.key_label = [key], tr("Enter") if key == ENTER else key
            self.setAccessibleDescription(self.key_label)
            self.updateGeometry()
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.isDown():
            # Click by hand, because Qt would first repaint the window and so delay the move by a frame.
            self.setDown(False)
            super().mouseReleaseEvent(event)
            event.accept()
            self.click()
        else:
            super().mouseReleaseEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # In a two-player match, the second click would make the other player's move.
        if not self.secretive:
            super().mouseDoubleClickEvent(event)

    def _key_width(self, em: float) -> float:
        return max(em * 1.45, text_width(self.key_label, em * 0.86, True) + em * 0.8) if self.key_label else 0

    def sizeHint(self) -> QSize:
        em = text_px(self)
        needed = text_width(self.label, em * 1.2, True) + self._key_width(em) + em * (5.1 if self.art else 2.8)
        return QSize(round(max(em * 11, needed)), round(em * _HEIGHT_EMS))

    def minimumSizeHint(self) -> QSize:
        return QSize(round(self.sizeHint().width() * 0.72), self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        # On a board that has shrunk, everything on the button shrinks with it, and not the label alone.
        palette, em = colors(), min(text_px(self), (self.height() + 1) / _HEIGHT_EMS)
        depth, radius = em * 0.25, em * 0.85
        rest = QRectF(self.rect()).adjusted(2, 2, -2, -2 - depth)
        face = rest.translated(0, depth) if self.isDown() and not self.secretive else rest
        fill, ink = (palette.text, palette.window) if self.primary else (palette.raised, palette.text)
        lit = self.underMouse() and not self.secretive
        edge = palette.you if self.hasFocus() else palette.muted if lit else fill if self.primary else palette.line
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_box(painter, rest.translated(0, depth), radius, palette.shadow)
            draw_box(painter, face, radius, fill, edge, 3 if self.hasFocus() else 1.2)
            words = face.adjusted(em * 0.6, 0, -em * 0.6, 0)
            if self.art:
                draw_art(painter, self.art, square(QPointF(words.left() + em * 1.1, face.center().y()), em * 2.2))
                words.setLeft(words.left() + em * 2.3)
            if self.key_label:
                width = self._key_width(em)
                cap = QRectF(words.right() - width, face.center().y() - em * 0.72, width, em * 1.45)
                draw_box(painter, cap, em * 0.35, None, faded(ink, 0.35), 1)
                draw_text(painter, cap, self.key_label, em * 0.86, ink if self.primary else palette.muted, bold=True)
                words.setRight(cap.left() - em * 0.2)
            draw_text(painter, words, self.label, em * 1.2, ink, bold=True)


class CardButton(Button):
    """A subclass draws the card in the units of `shape`, which is centred on the origin and scaled to fit."""

    def __init__(self, title: str, shape: QRectF, action: Callable[[], object]) -> None:
        super().__init__(title, action)
        self._shape = shape
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(100, 140)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, lit = colors(), self.hasFocus() or self.underMouse()
        zoom = min(self.width() / self._shape.width(), self.height() / self._shape.height())
        with QPainter(self) as painter, moved(painter, QRectF(self.rect()).center(), zoom, zoom):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            edge = palette.you if self.hasFocus() else palette.muted if lit else palette.line
            draw_box(painter, inset(self._shape, 3), 20, palette.surface, edge, 3 if self.hasFocus() else 1.2)
            self.draw_card(painter, lit)

    def draw_card(self, painter: QPainter, lit: bool) -> None:
        raise NotImplementedError


class Hotspot(Button):
    """Makes a part of a picture clickable, reachable by Tab, and known to screen readers."""

    def __init__(self, name: str, action: Callable[[], object], keys: Sequence[str] = ()) -> None:
        super().__init__("", action, keys=keys)
        self.set_name(name)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def set_name(self, name: str) -> None:
        self.set_label(name)
        self.setToolTip(name)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus() or self.underMouse():
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                edge = colors().you if self.hasFocus() else None
                draw_box(painter, inset(QRectF(self.rect()), 1.5), 10, faded(colors().text, 0.07), edge, 2.5)
