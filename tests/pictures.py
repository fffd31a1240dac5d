"""What can be said of a picture without knowing its layout."""

from collections import Counter
from contextlib import contextmanager
from unittest.mock import patch

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QRegion
from PySide6.QtWidgets import QWidget

from coin_games_gui.ui import theme
from coin_games_gui.ui.drawing import art

# Colours from this one up are in neither palette.
_FIRST_MARKER = 0xFFFE00C0


def picture_of(widget, children=False):
    """What the widget paints, with no background."""
    image = QImage(widget.size(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    widget.render(image, QPoint(), QRegion(), QWidget.RenderFlag.DrawChildren if children else QWidget.RenderFlag(0))
    return image


def color_counts(image):
    return Counter(memoryview(image.constBits()).cast("I"))


def area_in(widget, color):
    """How many of the widget's pixels have just this colour."""
    return color_counts(picture_of(widget))[QColor(color).rgba()]


def art_in(widget, children=False):
    """How many pixels of each drawing can be seen. Layered art goes by the name of its top layer."""
    markers, real = {}, art._pixmap

    def marked(name, width, height):
        picture = real(name, width, height).copy()
        marker = markers.setdefault(name if isinstance(name, str) else name[-1], _FIRST_MARKER + 3 * len(markers))
        with QPainter(picture) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
            painter.fillRect(picture.rect(), QColor.fromRgba(marker))
        return picture

    with patch.object(art, "_pixmap", marked):
        counts = color_counts(picture_of(widget, children))
    return +Counter({name: counts[marker] for name, marker in markers.items()})


def shows(widget, **changes):
    """Whether the picture would differ if the widget's attributes had these values."""
    before = picture_of(widget)
    with patch.multiple(widget, **changes):
        return picture_of(widget) != before


def recolored(widget, **changes):
    """The widget's picture with these colours of the palette changed."""
    other = theme.colors()._replace(**changes)
    try:
        with patch.multiple(theme, LIGHT=other, DARK=other):
            theme.colors.cache_clear()
            return picture_of(widget)
    finally:
        theme.colors.cache_clear()


@contextmanager
def words_painted():
    """Collects every piece of text that is painted meanwhile, on a screen or on paper."""
    words, real = [], QPainter.drawText

    def noted(painter, *arguments):
        words.append(arguments[-1])
        return real(painter, *arguments)

    with patch.object(QPainter, "drawText", noted):
        yield words


def words_in(widget):
    with words_painted() as words:
        picture_of(widget)
    return words
