"""The keyboard's focus: the order of Tab, and keeping it where a hurried key can do no harm."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise

from PySide6.QtWidgets import QApplication, QWidget


@contextmanager
def rescuing_focus(owner: QWidget) -> Iterator[None]:
    """If the block hides a focused control of `owner`, the owner takes the focus. Qt would pass it to a neighbour."""
    focused = QApplication.focusWidget()
    inside = focused if focused and owner.isAncestorOf(focused) else None
    yield
    if inside and not inside.isVisible():
        owner.setFocus()


def set_tab_order(*widgets: QWidget) -> None:
    for first, second in pairwise(widgets):
        QWidget.setTabOrder(first, second)
