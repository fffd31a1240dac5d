"""The line that names the open class, and opens, starts or deletes one."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from coin_games_gui.classroom.classes.class_folder import StoredClass
from coin_games_gui.classroom.classes.model import OpenClass
from coin_games_gui.classroom.reading.entries import LONGEST_NAME
from coin_games_gui.ui.controls.basic import Button, Picker
from coin_games_gui.ui.controls.confirm import Confirmation
from coin_games_gui.ui.controls.field import Field
from coin_games_gui.ui.layouts import row
from coin_games_gui.ui.words import tr

_NAME_CHARACTERS_SHOWN = 24


class ClassBar(QWidget):
    def __init__(self, classroom: OpenClass, complain: Callable[[str], object]) -> None:
        super().__init__()
        self._classroom = classroom
        self.name = Field(complain, LONGEST_NAME)
        self.name.setToolTip(tr("Click to rename the class"))
        # A dropped file is meant for the page behind.
        self.name.setAcceptDrops(False)
        self.name.setAccessibleName(tr("Name of the class"))
        self.name.setProperty("role", "headline")
        self.name.editingFinished.connect(self.keep_name)
        self.picker: Picker[StoredClass | None] = Picker(tr("Open another class"), {}, self._open)
        self.new = Button(tr("New class"), self._start_class, "quiet")
        self.delete = Button(tr("Delete class"), self._ask_to_delete, "quiet")
        self.setLayout(row(self.name, self.picker, self.new))

    def refresh(self) -> None:
        classroom = self._classroom
        if not self.name.isModified():
            self.name.setText(classroom.name)
            self.name.setCursorPosition(0)
        others = [each for each in classroom.folder.classes if each is not classroom.stored]
        others.sort(key=lambda each: each.content.name.casefold())
        self.picker.offer({None: tr("Other classes")} | {each: short_name(each.content.name) for each in others})
        self.picker.show_value(None)
        self.picker.setVisible(bool(others))
        # A class that was never saved is as good as new, and has no file to delete.
        self.new.setVisible(classroom.stored in classroom.folder.classes)
        self.delete.setVisible(classroom.stored in classroom.folder.classes)

    def keep_name(self) -> None:
        if self.name.isModified():
            self.name.setModified(False)
            self._classroom.rename(self.name.text().strip())
            self.refresh()

    def _open(self, stored: StoredClass | None) -> None:
        self.keep_name()
        if stored:
            self._classroom.open(stored)

    def _start_class(self) -> None:
        self.keep_name()
        self._classroom.open(self._classroom.folder.new_class(tr("My class")))
        self.name.setFocus()
        self.name.selectAll()

    def _ask_to_delete(self) -> None:
        self.keep_name()
        detail = tr("“{name}” will be gone for good, with its pupils and their results.", name=self._classroom.name)
        Confirmation(self, tr("Delete this class?"), detail, tr("Keep"), {tr("Delete"): self._delete}).open()

    def _delete(self) -> None:
        folder = self._classroom.folder
        if folder.delete(self._classroom.stored):
            self._open(folder.latest(name_if_none=tr("My class")))
        else:
            self._classroom.catch_up(name_if_none=tr("My class"))


def short_name(name: str) -> str:
    half = _NAME_CHARACTERS_SHOWN // 2
    return name if len(name) <= _NAME_CHARACTERS_SHOWN else f"{name[:half]}…{name[-half:]}"
