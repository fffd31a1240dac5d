"""A line of a list that can be picked: a picture, a title over a detail, and a figure at the end."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from coin_games_gui.ui.controls.basic import Button
from coin_games_gui.ui.drawing.painting import LEFT, RIGHT, draw_box, draw_text, inset, square, text_width
from coin_games_gui.ui.theme import colors, text_px


class RowWords(NamedTuple):
    """The title takes the colour of `seat`, if there is one."""

    title: str
    detail: str
    end: str = ""
    seat: int | None = None


class ListRow(Button):
    def __init__(
        self, words: RowWords, draw_picture: Callable[[QPainter, QRectF], None], action: Callable[[], object]
    ) -> None:
        super().__init__(words.title, action)
        self.words, self._draw_picture = words, draw_picture
        self.setAccessibleDescription(" ".join(filter(None, (words.detail, words.end))))
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(text_px(self) * 18, round(text_px(self) * 4.2))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def hitButton(self, point: Any) -> bool:
        return self.rect().contains(point)

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, em, box, words = colors(), text_px(self), inset(QRectF(self.rect()), 1.5), self.words
        edge = palette.you if self.hasFocus() else palette.muted if self.underMouse() else palette.line
        end_width = min(text_width(words.end, em * 0.93) + 1, box.width() * 0.3)
        text = box.adjusted(em * 4.6, 0, -em * 1.8 - end_width, 0)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_box(painter, box, em, palette.surface, edge, 3 if self.hasFocus() else 1)
            self._draw_picture(painter, square(QPointF(box.left() + em * 2.3, box.center().y()), em * 3.3))
            ink = palette.text if words.seat is None else palette.of_seat(words.seat)
            draw_text(painter, text.translated(0, -em * 0.68), words.title, em * 1.15, ink, LEFT, bold=True)
            draw_text(painter, text.translated(0, em * 0.78), words.detail, em * 0.93, palette.muted, LEFT)
            end = QRectF(box.right() - em - end_width, box.top(), end_width, box.height())
            draw_text(painter, end, words.end, em * 0.93, palette.muted, RIGHT)
