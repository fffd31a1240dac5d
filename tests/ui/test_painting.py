import pytest
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from coin_games_gui.ui.drawing import painting
from tests.pictures import color_counts

BOX, INK = QRectF(20, 20, 60, 60), "#123456"


@pytest.mark.parametrize(
    ("stroke", "arguments"),
    [
        ("oval", (BOX, INK)),
        ("polygon", ([BOX.topLeft(), BOX.topRight(), BOX.center()], INK)),
        ("tick", (QPointF(50, 50), 40, INK)),
        ("chevron", (QPointF(50, 50), 40, INK)),
        ("text", (BOX, "Too wide", 40, INK)),
        ("paragraph", (BOX.adjusted(2, 2, -2, -2), "Far too long for the box", 40, INK)),
    ],
)
def test_a_stroke_leaves_its_ink_inside_its_box(qapp, stroke, arguments):
    image = QImage(100, 100, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        getattr(painting, f"draw_{stroke}")(painter, *arguments)
    inside = image.copy(BOX.adjusted(-2, -2, 2, 2).toRect())
    inked = [sum(count for color, count in color_counts(each).items() if color) for each in (image, inside)]
    assert inked[0] == inked[1] > 30 and QColor(INK).rgba() in color_counts(image)
