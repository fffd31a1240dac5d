"""Undo and Redo for what is in view, as buttons and as keys."""

import sys
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from coin_games_gui.classroom.classes.model import OpenClass
from coin_games_gui.classroom.classes.wording import edit_name
from coin_games_gui.ui.controls import Button, announce
from coin_games_gui.ui.focus import rescuing_focus
from coin_games_gui.ui.layouts import keep_place, row
from coin_games_gui.ui.words import tr


class UndoBar(QWidget):
    """The keys work anywhere on `screen`, and `say` shows what they did."""

    def __init__(self, room: OpenClass, lesson: str, screen: QWidget, say: Callable[[str], object]) -> None:
        super().__init__()
        self._room, self._lesson, self._screen, self._say = room, lesson, screen, say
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
        self._say(message)
        announce(self._screen, message)

    def _refresh(self) -> None:
        offered = {self.undo: self._room.next_undo(self._lesson), self.redo: self._room.next_redo(self._lesson)}
        with rescuing_focus(self._screen):
            for button, edit in offered.items():
                button.setVisible(edit is not None)
                button.setToolTip(f"{button.label}: {edit_name(edit)}" if edit else "")
