"""Undo and Redo for what is in view, as buttons and as keys."""

import sys

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QLineEdit, QWidget

from coin_games_gui.classroom.classes.edits import Edit, EditKind
from coin_games_gui.classroom.classes.model import OpenClass
from coin_games_gui.ui.controls.basic import Button
from coin_games_gui.ui.controls.fitted import FittedText
from coin_games_gui.ui.focus import rescuing_focus
from coin_games_gui.ui.layouts import keep_place, row
from coin_games_gui.ui.words import tr

_NOTE_MS, _LEAST_BUTTON_WIDTH = 6000, 56


def edit_name(edit: Edit) -> str:
    number = edit.number
    return {
        EditKind.RENAME: tr("renaming the class"),
        EditKind.CLASS_LIST: tr("changing the class list"),
        EditKind.ADD_ANSWERS: tr("adding {n} answers", "", number),
        EditKind.REMOVE_ANSWERS: tr("removing {n} answers", "", number),
        EditKind.MOVE_ANSWERS: tr("giving answers to another pupil"),
        EditKind.CORRECT_SEQUENCE: tr("correcting a sequence"),
        EditKind.VOTE: tr("one step of the vote"),
        EditKind.TURN: tr("going to step {number}", number=number),
        EditKind.ACT_ON_STEP: tr("what was shown in step {number}", number=number),
        EditKind.RESTART: tr("starting the lesson again"),
    }[edit.kind]


class UndoBar(QWidget):
    """The keys work anywhere on `screen`. A note of what they did briefly covers `label`, so the layout stays."""

    def __init__(self, room: OpenClass, lesson: str, screen: QWidget, label: QWidget) -> None:
        super().__init__()
        self._room, self._lesson, self._screen, self._label = room, lesson, screen, label
        self.note = FittedText("", "toast")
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
            # In a narrow window, let these labels shrink before the page's title is cut off.
            button.setMinimumWidth(_LEAST_BUTTON_WIDTH)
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
        # On Linux a field does not know Ctrl+Y by itself.
        if isinstance(field := self.window().focusWidget(), QLineEdit) and field.isRedoAvailable():
            field.redo()
            return
        edit = self._room.redo(self._lesson)
        self._tell(tr("Redone: {edit}.", edit=edit_name(edit)) if edit else tr("There is nothing to redo here."))

    def _tell(self, message: str) -> None:
        # Undo may have changed the step, so let the screen pass the focus to its input line, if it now has one.
        if not (self.undo.hasFocus() or self.redo.hasFocus()):
            self._screen.setFocus()
        self.note.say(message)
        wanted, place = self.note.sizeHint(), self._label.geometry()
        width = min(max(wanted.width(), place.width()), self.x() - place.left())
        self.note.setGeometry(place.left(), place.center().y() - wanted.height() // 2, width, wanted.height())
        self.note.raise_()
        self._showing_note.start()

    def _refresh(self) -> None:
        self.note.hide()
        edits = self._room.stored.edits
        with rescuing_focus(self._screen):
            for button, made in ((self.undo, edits.to_undo[self._lesson]), (self.redo, edits.to_redo[self._lesson])):
                button.setVisible(bool(made))
                button.setToolTip(f"{button.label}: {edit_name(made[-1].edit)}" if made else "")
