"""Undo and Redo for what is in view, as buttons and as keys."""

import sys

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from coin_games_gui.classroom.classes.model import OpenClass
from coin_games_gui.classroom.classes.wording import edit_name
from coin_games_gui.ui.controls import Button, Text
from coin_games_gui.ui.focus import rescuing_focus
from coin_games_gui.ui.layouts import keep_place, row
from coin_games_gui.ui.words import tr

_NOTE_MS = 6000


class UndoBar(QWidget):
    """The keys work anywhere on `screen`. What they did shows for a moment beside the buttons, and moves nothing."""

    def __init__(self, room: OpenClass, lesson: str, screen: QWidget) -> None:
        super().__init__()
        self._room, self._lesson, self._screen = room, lesson, screen
        self.note = Text(role="toast", wraps=False)
        self.note.setParent(screen)
        self.note.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._showing_note = QTimer(self, singleShot=True, interval=_NOTE_MS)
        self._showing_note.timeout.connect(self.note.hide)
        self.undo, self.redo = Button(tr("Undo"), self._undo, "quiet"), Button(tr("Redo"), self._redo, "quiet")
        self.setLayout(row(self.undo, self.redo, spacing=0))
        # On a Mac, Cmd+Y opens Your page.
        undo_keys, redo_keys = ["Ctrl+Z"], ["Ctrl+Shift+Z"] if sys.platform == "darwin" else ["Ctrl+Shift+Z", "Ctrl+Y"]
        for button, keys, action in ((self.undo, undo_keys, self._undo), (self.redo, redo_keys, self._redo)):
            keep_place(button)
            shortcut = QShortcut(screen)
            shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            shortcut.setAutoRepeat(False)
            shortcut.setKeys([QKeySequence(key) for key in keys])
            shortcut.activated.connect(action)
        room.changed.connect(self._refresh)
        self._refresh()

    def _undo(self) -> None:
        edit = self._room.undo(self._lesson)
        self._tell(tr("Undone: {edit}.", edit=edit_name(edit)) if edit else tr("There is nothing to undo here."))

    def _redo(self) -> None:
        edit = self._room.redo(self._lesson)
        self._tell(tr("Redone: {edit}.", edit=edit_name(edit)) if edit else tr("There is nothing to redo here."))

    def _tell(self, message: str) -> None:
        # Another step may be in view now, with or without a line to type in.
        if not (self.undo.hasFocus() or self.redo.hasFocus()):
            self._screen.setFocus()
        self.note.say(message)
        self.note.adjustSize()
        self.note.move(max(0, self.x() - self.note.width()), self.geometry().center().y() - self.note.height() // 2)
        self.note.raise_()
        self._showing_note.start()

    def _refresh(self) -> None:
        self.note.hide()
        edits = self._room.stored.edits
        with rescuing_focus(self._screen):
            for button, made in ((self.undo, edits.to_undo[self._lesson]), (self.redo, edits.to_redo[self._lesson])):
                button.setVisible(bool(made))
                button.setToolTip(f"{button.label}: {edit_name(made[-1].edit)}" if made else "")
