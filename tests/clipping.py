"""A language 40% longer than English, and a search for text that does not fit."""

import re
from math import ceil
from unittest.mock import patch

from PySide6.QtCore import QPoint, QRect, Qt, QTranslator
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QComboBox,
    QLabel,
    QPushButton,
    QStyle,
    QStyleOptionTab,
    QTabBar,
    QWidget,
)

from coin_games_gui.ui.controls.fitted import FittedText
from coin_games_gui.ui.drawing.canvas import Canvas
from coin_games_gui.ui.drawing.painting import zoom_of

SMALLEST_PIXELS = 7
_FILLER = "ana ela ona " * 40


def _longer(text):
    extra = ceil(len(re.sub(r"\{.*?\}", "", text)) * 0.4)
    return text + _FILLER[:extra].rstrip()


class LongerLanguage(QTranslator):
    def isEmpty(self):
        return False

    def translate(self, context, source, hint=None, count=-1):
        # A single letter is a key or a coin's face.
        return source if context or len(source) == 1 else _longer(source)


def _is_cut_off(widget):
    """Whether part of it lies outside a parent that cannot be scrolled that way."""
    parent = widget
    while not parent.isWindow():
        parent = parent.parentWidget()
        box = QRect(widget.mapTo(parent, QPoint()), widget.size())
        if isinstance(parent.parentWidget(), QAbstractScrollArea) and parent is parent.parentWidget().viewport():
            return box.width() > parent.width()
        if not parent.rect().contains(box):
            return True
    return False


def _lacks_room(widget):
    if isinstance(widget, QLabel) and widget.wordWrap():
        return widget.heightForWidth(widget.width()) > widget.height() + 1
    if isinstance(widget, FittedText) or (
        isinstance(widget, QPushButton) and type(widget).paintEvent is not QPushButton.paintEvent
    ):
        return False  # Painted by hand, and shrunk to fit.
    return widget.minimumSizeHint().width() > widget.width() + 1


def _elided_tabs(bar):
    for index in range(bar.count()):
        option = QStyleOptionTab()
        bar.initStyleOption(option, index)
        room = bar.style().subElementRect(QStyle.SubElement.SE_TabBarTabText, option, bar).width()
        if option.text != bar.tabText(index) or bar.fontMetrics().size(Qt.TextFlag(0), option.text).width() > room + 1:
            yield bar.tabText(index)


def _shrunk_too_far(window):
    """Patterns, which are no longer in any language, are not counted."""
    found, real = [], QPainter.drawText

    def measured(painter, *arguments):
        if (
            not arguments[-1].isupper()
            and len(arguments[-1]) > 3
            and painter.font().pixelSize() * zoom_of(painter) < SMALLEST_PIXELS
        ):
            found.append(f"{painter.font().pixelSize() * zoom_of(painter):.1f}px {arguments[-1]}")
        real(painter, *arguments)

    with patch.object(QPainter, "drawText", measured):
        window.grab()
    return found


def clipped_texts(window):
    found = _shrunk_too_far(window)
    for widget in window.findChildren(QWidget):
        if not widget.isVisible() or isinstance(widget, Canvas):
            continue
        if isinstance(widget, QTabBar):
            found += _elided_tabs(widget)
        elif isinstance(widget, QLabel | QPushButton | QComboBox):
            text = widget.currentText() if isinstance(widget, QComboBox) else widget.text()
            if text and (_lacks_room(widget) or _is_cut_off(widget)):
                found.append(text)
    return found
