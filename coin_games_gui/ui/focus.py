"""Helpers for the keyboard focus and the Tab order."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise

from PySide6.QtWidgets import QApplication, QWidget


@contextmanager
def rescuing_focus(owner: QWidget) -> Iterator[None]:
    """If the block hides the focused control of `owner`, give the focus to `owner`.

    Qt would pass it to a neighbouring button, which the next key could press by accident.
    """
    focused = QApplication.focusWidget()
    inside = focused if focused and owner.isAncestorOf(focused) else None
    yield
    if inside and not inside.isVisible():
        owner.setFocus()


def set_tab_order(*widgets: QWidget) -> None:
    for first, second in pairwise(widgets):
        QWidget.setTabOrder(first, second)
