"""A player's face: a disc with the first character of their name."""

from PySide6.QtCore import QPointF, QRectF, QTextBoundaryFinder
from PySide6.QtGui import QPainter

from coin_games_gui.ui.drawing.canvas import Canvas
from coin_games_gui.ui.drawing.painting import draw_box, draw_oval, draw_text, inset, square
from coin_games_gui.ui.theme import colors


def _initial(name: str) -> str:
    """The first grapheme, which for an emoji can be several code points. Qt counts in UTF-16 units."""
    units = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Grapheme, name).toNextBoundary()
    return name.encode("utf-16-le")[: units * 2].decode("utf-16-le").upper()


def draw_avatar(painter: QPainter, box: QRectF, name: str, seat: int = 0) -> None:
    """A player without a name is drawn as a head and shoulders."""
    palette, side = colors(), box.width()
    draw_oval(painter, box, palette.of_seat(seat))
    if name:
        draw_text(painter, inset(box, side * 0.12), _initial(name), side * 0.54, palette.on_seat, bold=True)
        return
    draw_oval(painter, square(box.center() - QPointF(0, side * 0.14), side * 0.3), palette.on_seat)
    shoulders = QRectF(box.left() + side * 0.25, box.top() + side * 0.56, side * 0.5, side * 0.22)
    draw_box(painter, shoulders, side * 0.11, palette.on_seat)


class Avatar(Canvas):
    def __init__(self, name: str, seat: int) -> None:
        super().__init__(height_ems=6)
        self._name, self._seat = name, seat

    def show_name(self, name: str) -> None:
        self._name = name
        self.update()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        draw_avatar(painter, square(area.center(), area.height() - 2), self._name, self._seat)
