"""The names of a class, pasted or typed, so that the lessons can tell who is missing."""

from collections import Counter

from PySide6.QtWidgets import QPlainTextEdit

from coin_games_gui.classroom.classes.edits import Edit, EditKind
from coin_games_gui.classroom.classes.model import OpenClass
from coin_games_gui.classroom.classes.pupils import name_key
from coin_games_gui.classroom.lessons.model import MOST_PUPILS
from coin_games_gui.classroom.reading.entries import LONGEST_NAME
from coin_games_gui.ui.controls.basic import Button, Text
from coin_games_gui.ui.layouts import STRETCH, row
from coin_games_gui.ui.pages import Page
from coin_games_gui.ui.words import tr


def _problem_with(names: list[str]) -> str:
    if len(names) > MOST_PUPILS:
        return tr("A class list holds at most {count} names.", count=MOST_PUPILS)
    if any(len(name) > LONGEST_NAME for name in names):
        return tr("A name can have at most {count} letters.", count=LONGEST_NAME)
    times = Counter(map(name_key, names))
    twice = next((name for name in names if times[name_key(name)] > 1), "")
    return twice and tr("“{name}” is there twice. Add an initial to tell them apart.", name=twice)


class ClassListPage(Page):
    """`lesson` is where it was opened from, and so where a change can be undone."""

    def __init__(self, room: OpenClass, lesson: str) -> None:
        super().__init__(tr("Class list"))
        self._room, self._lesson = room, lesson
        self.names = QPlainTextEdit(tabChangesFocus=True)
        self.names.setAccessibleName(tr("Class list"))
        self.names.setPlainText("".join(f"{name}\n" for name in room.content.class_list))
        self.names.moveCursor(self.names.textCursor().MoveOperation.End)
        self.problem = Text(role="problem")
        hint = Text(tr("Paste or type one name on each line. Each lesson then shows who is missing."), "muted")
        self.fill(hint, self.names, self.problem, row(STRETCH, Button(tr("Save the list"), self._save, "primary")))
        self.problem.hide()
        self.setFocusProxy(self.names)

    def unsaved_work(self) -> str:
        return tr("What you typed will be lost.") if self._typed_names() != self._room.content.class_list else ""

    def _typed_names(self) -> list[str]:
        return [" ".join(line.split()) for line in self.names.toPlainText().splitlines() if line.strip()]

    def _save(self) -> None:
        names = self._typed_names()
        if problem := _problem_with(names):
            self.problem.say(problem)
        else:
            self._room.change(self._room.content.with_list(names), Edit(self._lesson, EditKind.CLASS_LIST))
            self.close_page()
