"""A picture as its words, drawings and shapes, each with its place and colour."""

from contextlib import ExitStack
from typing import NamedTuple
from unittest.mock import patch

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter, QPixmap, QPolygonF, QTransform

from coin_games_gui.ui.drawing import art
from tests.pictures import picture_of


class Mark(NamedTuple):
    """`name` is a text's words or a drawing's top layer. `fill` and `ink` leave out the opacity."""

    kind: str
    name: str
    box: QRectF
    fill: str
    ink: str

    @property
    def x(self):
        return self.box.center().x()

    @property
    def y(self):
        return self.box.center().y()


class Sight(list):
    """Every mark of one picture."""

    def all(self, kind=None, **wanted):
        """From left to right."""
        found = (each for each in self if all(getattr(each, key) == value for key, value in wanted.items()))
        return Sight(sorted((each for each in found if kind in (None, each.kind)), key=lambda each: each.x))

    def one(self, kind=None, **wanted):
        (found,) = self.all(kind, **wanted)
        return found

    def within(self, box):
        return Sight(each for each in self if box.contains(each.box.center()))

    def box_around(self, mark):
        return min((each for each in self.all("box") if each.box.contains(mark.box.center())), key=_area)

    def stars(self):
        return len(self.all("art", name="star"))

    def moods(self):
        faces = (each.name for each in self.all("art") if each.name.startswith("characters/"))
        return [face.rpartition("/")[2] for face in faces]

    def reading(self, mark, axis):
        """The value that a reader would give the mark, by the row ("x") or the column ("y") of numbers."""
        numbers = [each for each in self.all("text") if each.name.rstrip("%").isdigit()]
        foot, left = max(each.y for each in numbers), min(each.box.right() for each in numbers)
        ticks = [each for each in numbers if abs(each.y - foot if axis == "x" else each.box.right() - left) < 3]
        (start, low), *_, (end, high) = sorted((getattr(each, axis), int(each.name.rstrip("%"))) for each in ticks)
        return low + (high - low) * (getattr(mark, axis) - start) / (end - start)


def _area(mark):
    return mark.box.width() * mark.box.height()


def _shape(kind, painter, given, names):
    if kind == "text":
        return given[-1], painter.boundingRect(QRectF(given[0]), *given[1:]), ""
    if kind == "art":
        place, picture = given[:2]
        box = QRectF(place, picture.size().toSizeF()) if isinstance(place, QPointF) else QRectF(place)
        color = picture.toImage().pixelColor(picture.rect().center()).name()
        return names.get(picture.cacheKey(), ""), box, color
    outline = QPolygonF(list(given)) if kind == "line" else given[0]
    return "", outline.boundingRect() if isinstance(outline, QPolygonF) else outline, painter.brush().color().name()


_KINDS = {
    "drawText": "text",
    "drawPixmap": "art",
    "drawRoundedRect": "box",
    "drawEllipse": "oval",
    "drawLine": "line",
    "drawPolyline": "stroke",
    "drawPolygon": "polygon",
}


def look(subject):
    """At a widget and its children, or at what a function draws with a painter."""
    sight, names, real_art = Sight(), {}, art._pixmap

    def named(name, *size):
        picture = real_art(name, *size)
        names[picture.cacheKey()] = name if isinstance(name, str) else name[-1]
        return picture

    def noting(kind, real):
        def noted(painter, *given):
            if not isinstance(device := painter.device(), QPixmap):
                name, box, fill = _shape(kind, painter, given, names)
                world = painter.worldTransform() if painter.worldMatrixEnabled() else QTransform()
                corner = QPointF() if callable(subject) else device.mapTo(subject, QPointF())
                box = world.mapRect(box).translated(corner)
                sight.append(Mark(kind, name, box, fill.upper(), painter.pen().color().name().upper()))
            return real(painter, *given)

        return noted

    with ExitStack() as patches:
        patches.enter_context(patch.object(art, "_pixmap", named))
        for method, kind in _KINDS.items():
            patches.enter_context(patch.object(QPainter, method, noting(kind, getattr(QPainter, method))))
        if callable(subject):
            image = QImage(900, 500, QImage.Format.Format_ARGB32_Premultiplied)
            with QPainter(image) as painter:
                subject(painter)
        else:
            picture_of(subject, children=True)
    return sight
