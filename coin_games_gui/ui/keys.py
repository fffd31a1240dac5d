"""Names key presses whatever the keyboard's layout, and filters out the repeats of a held key."""

import sys
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QWidget

ENTER, ESCAPE, BACKSPACE, SPACE, LEFT_KEY, RIGHT_KEY = "Enter", "Escape", "Backspace", "Space", "Left", "Right"
UP_KEY, DOWN_KEY, PAGE_UP, PAGE_DOWN = "Up", "Down", "PageUp", "PageDown"
_Key = Qt.Key
_NAMED = {
    _Key.Key_Return: ENTER,
    _Key.Key_Enter: ENTER,
    _Key.Key_Escape: ESCAPE,
    _Key.Key_Backspace: BACKSPACE,
    _Key.Key_Space: SPACE,
    _Key.Key_Left: LEFT_KEY,
    _Key.Key_Right: RIGHT_KEY,
    _Key.Key_Up: UP_KEY,
    _Key.Key_Down: DOWN_KEY,
    _Key.Key_PageUp: PAGE_UP,
    _Key.Key_PageDown: PAGE_DOWN,
}
_KEYPAD = [
    getattr(_Key, f"Key_{name}")
    for name in ["Insert", "End", "Down", "PageDown", "Left", "Clear", "Right", "Home", "Up", "PageUp"]
]
_MAY_REPEAT = (_Key.Key_Left, _Key.Key_Right, _Key.Key_Up, _Key.Key_Down, _Key.Key_Tab, _Key.Key_Backtab)
_COMMAND = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
# The character at each position of a US keyboard: by PC scan code (X11 and Wayland add 8), and by Mac key code.
_PC_ROWS = {2: "1234567890", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM"}
_PC_KEYS = {first + place: name for first, names in _PC_ROWS.items() for place, name in enumerate(names)}
_MAC_KEYS = dict(enumerate("ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM"))


def _by_position(event: QKeyEvent) -> str:
    if sys.platform == "darwin":
        return _MAC_KEYS.get(event.nativeVirtualKey(), "").strip()
    return _PC_KEYS.get(event.nativeScanCode() - (0 if sys.platform == "win32" else 8), "")


def keypad_digit(event: QKeyEvent) -> str:
    """The digit of a keypad key with NumLock off, else "". Skipped on a Mac, which reports arrows as keypad keys."""
    on_keypad = event.modifiers() & Qt.KeyboardModifier.KeypadModifier and sys.platform != "darwin"
    return str(_KEYPAD.index(event.key())) if on_keypad and event.key() in _KEYPAD else ""


def command_digit(event: QKeyEvent) -> str:
    """The digit for Ctrl plus a top-row key, found by position, since on a French keyboard that row types no digits."""
    name = _by_position(event) if event.modifiers() & _COMMAND == Qt.KeyboardModifier.ControlModifier else ""
    return name if name.isdigit() else ""


def on_delete(widget: QWidget, action: Callable[[], object]) -> None:
    """Run `action` on Delete, and on Backspace too, which is the key marked "delete" on a Mac."""
    for key in (_Key.Key_Delete, _Key.Key_Backspace):
        QShortcut(QKeySequence(key), widget, action, context=Qt.ShortcutContext.WidgetShortcut)


def arrow_keys(move: Callable[[int], object]) -> dict[str, Callable[[], object]]:
    """For a screen's `keys`: Left moves by -1, and Right by 1."""
    return {LEFT_KEY: partial(move, -1), RIGHT_KEY: partial(move, 1)}


def key_name(event: QKeyEvent) -> str:
    """A capital letter, a digit or one of the names above; empty for anything else.

    A key that types no Latin letter or digit, as on a Russian or a French keyboard, counts by its position.
    """
    if event.modifiers() & _COMMAND:
        return ""
    if digit := keypad_digit(event):
        return digit
    code = event.key()
    if code < 128 and chr(code).isalnum():
        return chr(code)
    if code in _NAMED or not event.text():
        return _NAMED.get(code, "")  # type: ignore[call-overload,no-any-return]
    return _by_position(event)


class RepeatFilter(QObject):
    """Installed on a window, it drops the repeats of a held key, except for moving about and typing text."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._released: tuple[int, int] | None = None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        stroke = event.nativeScanCode(), event.timestamp()
        if event.type() == QEvent.Type.KeyRelease:
            self._released = stroke
            return False
        # A busy X11 server does not mark repeats, but gives each the timestamp of the release before it. Keys relayed
        # by a screen reader have a timestamp of 0, so they are not judged this way.
        repeated = event.isAutoRepeat() or (all(stroke) and stroke == self._released)
        return repeated and (event.key() not in _MAY_REPEAT or bool(keypad_digit(event))) and not _is_typing()


def _is_typing() -> bool:
    focused = QApplication.focusWidget()
    return focused is not None and focused.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
