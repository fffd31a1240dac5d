"""Qt's labels, buttons and lists, with the defaults that this app needs."""

import sys
from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QEvent, QObject, QPoint, QRectF, Qt
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QComboBox, QLabel, QPushButton, QStyle, QStyleOptionButton, QWidget

from coin_games_gui.ui.drawing.painting import draw_paragraph, inset
from coin_games_gui.ui.keys import keypad_digit
from coin_games_gui.ui.theme import text_px

Value = TypeVar("Value")
_OWN_CHILDREN = Qt.FindChildOption.FindDirectChildrenOnly
_OPENING_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Space, Qt.Key.Key_F4)


class Text(QLabel):
    """Wraps, and never takes its text for HTML."""

    def __init__(self, text: str = "", role: str = "", centered: bool = False, wraps: bool = True) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(wraps)
        self.setProperty("role", role)
        self.setText(text)
        if centered:
            self.setAlignment(Qt.AlignmentFlag.AlignCenter)

    def show_if_any(self, text: str) -> None:
        self.setText(text)
        self.setVisible(bool(text))

    def say(self, text: str) -> None:
        """Show it, and have screen readers speak it."""
        self.show_if_any(text)
        announce(self, text)


class _Press(NamedTuple):
    button: int
    time_ms: int
    place: QPoint


class Button(QPushButton):
    """Responds to Enter as well as Space. It ignores the second click of a double-click that began on another button.

    While it is shown, any of its `keys` presses it, wherever the focus is. They are named as `key_name` names them.
    """

    _last_press: ClassVar[_Press | None] = None

    def __init__(self, text: str, action: Callable[[], object], role: str = "", keys: Sequence[str] = ()) -> None:
        super().__init__()
        self.keys = keys
        self.set_label(text)
        self.setProperty("role", role)
        self.setAutoDefault(False)
        # A click must not leave a focus ring, which could show a secret choice to the other player.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda: action())

    @property
    def label(self) -> str:
        return self.text().replace("&&", "&")

    def set_label(self, text: str) -> None:
        """Unlike `setText`, this shows an ampersand literally and does not make a shortcut of it."""
        self.setText(text.replace("&", "&&"))

    def paintEvent(self, event: QPaintEvent) -> None:
        """A label that lacks room wraps and shrinks, where Qt would cut off both of its ends."""
        if not self.text() or self.width() >= QPushButton.sizeHint(self).width():
            super().paintEvent(event)
            return
        option = QStyleOptionButton()
        self.initStyleOption(option)
        with QPainter(self) as painter:
            self.style().drawControl(QStyle.ControlElement.CE_PushButtonBevel, option, painter, self)
            ink, box = self.palette().buttonText().color().name(), inset(QRectF(self.rect()), 3)
            draw_paragraph(painter, box, self.label, text_px(self), ink, bold=True)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        last, press = Button._last_press, _Press(id(self), event.timestamp(), event.globalPosition().toPoint())
        if (
            last is None
            or last.button == press.button
            or not 0 <= press.time_ms - last.time_ms < QApplication.doubleClickInterval()
            or (press.place - last.place).manhattanLength() > QApplication.startDragDistance()
        ):
            Button._last_press = press
            super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if keypad_digit(event):
            event.ignore()
        elif event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()


class Picker(QComboBox, Generic[Value]):
    """A combo box that keeps its values in Python, since Qt would change their types."""

    def __init__(self, name: str, labels: Mapping[Value, str], pick: Callable[[Value], object]) -> None:
        super().__init__()
        self._values: list[Value] = []
        self._labels: Mapping[Value, str] = {}
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.setMaxVisibleItems(20)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.offer(labels)
        self.activated.connect(lambda index: pick(self._values[index]))

    def offer(self, labels: Mapping[Value, str]) -> None:
        if labels != self._labels:
            if self._labels:
                # Set only when the items change: at the start, it would cause a second layout of the new window.
                self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
            self._labels, self._values = labels, list(labels)
            self.clear()
            self.addItems(list(labels.values()))

    def offer_if_any(self, labels: Mapping[Value, str], value: Value) -> None:
        """The picker is there only while there is something to pick."""
        self.setVisible(is_offered := len(labels) > 1 and value in labels)
        if is_offered:
            self.offer(labels)
            self.show_value(value)

    @property
    def value(self) -> Value:
        return self._values[self.currentIndex()]

    def show_value(self, value: Value) -> None:
        self.setCurrentIndex(self._values.index(value))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Qt would change the value at a stray arrow or letter.
        if event.key() in _OPENING_KEYS:
            self.showPopup()
        else:
            event.ignore()

    def wheelEvent(self, event: QWheelEvent) -> None:
        # Scrolling past an option must not change it.
        event.ignore()


class _DescriptionAnnouncer(QObject):
    """Makes screen readers speak by changing a widget's description, which is restored when it next gets the focus."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self._widget, self._own = widget, widget.accessibleDescription()
        widget.installEventFilter(self)

    def say(self, text: str) -> None:
        self._widget.setAccessibleDescription(text if text != self._widget.accessibleDescription() else f"{text} ")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn:
            self._widget.setAccessibleDescription(self._own)
        return False


def announce(widget: QWidget, text: str) -> None:
    """Have screen readers speak the text."""
    focused = QApplication.focusWidget()
    if sys.platform == "linux" and QAccessible.isActive() and focused is not None:
        # Older versions of the Orca screen reader ignore announcements, but all read changes to the focused widget.
        (focused.findChild(_DescriptionAnnouncer, options=_OWN_CHILDREN) or _DescriptionAnnouncer(focused)).say(text)
    else:
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))
