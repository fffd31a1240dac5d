"""The icon buttons at the right of the header."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent

from coin_games_gui.play.settings import Settings
from coin_games_gui.ui.controls.basic import Button
from coin_games_gui.ui.drawing.painting import draw_line, draw_polygon, draw_stroke, moved
from coin_games_gui.ui.theme import colors, text_px
from coin_games_gui.ui.words import tr


class IconButton(Button):
    """`draw(painter, colour)` paints the icon around the origin, about 18 units across."""

    def __init__(self, name: str, action: Callable[[], object], draw: Callable[[QPainter, str], None]) -> None:
        super().__init__("", action, "quiet")
        self._draw = draw
        self.set_name(name)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def set_name(self, name: str) -> None:
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(1, 1) * round(text_px(self) * 2.4)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        zoom = text_px(self) / 14
        with QPainter(self) as painter, moved(painter, QRectF(self.rect()).center(), zoom, zoom):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._draw(painter, colors().text if self.underMouse() else colors().muted)


def draw_menu_icon(painter: QPainter, ink: str) -> None:
    for y in (-5.5, 0, 5.5):
        draw_line(painter, QPointF(-7.5, y), QPointF(7.5, y), ink, 2)


def sound_switch(settings: Settings) -> IconButton:
    def draw(painter: QPainter, ink: str) -> None:
        horn = ((-9, -3), (-5.5, -3), (-0.5, -7.5), (-0.5, 7.5), (-5.5, 3), (-9, 3))
        draw_polygon(painter, [QPointF(*corner) for corner in horn], ink)
        waves = (((2.5, -3), (3.8, 0), (2.5, 3)), ((5.5, -6), (7.6, -2.2), (7.6, 2.2), (5.5, 6)))
        cross = (((3, -3), (9, 3)), ((3, 3), (9, -3)))
        for stroke in waves if settings.sound else cross:
            draw_stroke(painter, [QPointF(*point) for point in stroke], ink, 1.8)

    def name() -> str:
        return tr("Turn the sound off") if settings.sound else tr("Turn the sound on")

    button = IconButton(name(), lambda: settings.set_sound(not settings.sound), draw)
    # The settings outlive the window, so disconnect from them when the button is deleted.
    following = settings.changed.connect(lambda: button.set_name(name()))
    button.destroyed.connect(lambda: QObject.disconnect(following))
    return button
