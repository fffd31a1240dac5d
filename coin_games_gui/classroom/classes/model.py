"""The class that is open."""

from random import Random

from PySide6.QtCore import QObject, Signal

from coin_games_gui.classroom.classes.class_folder import ClassFolder, StoredClass
from coin_games_gui.classroom.classes.pupils import SchoolClass

_MOST_UNDONE = 50


class OpenClass(QObject):
    """Saves every change, and can take the latest back.

    Signals:
        changed: anything differs, or another class is open.
    """

    changed = Signal()

    def __init__(self, folder: ClassFolder, stored: StoredClass, rng: Random, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.folder, self.stored, self.rng = folder, stored, rng
        self._earlier: list[SchoolClass] = []

    @property
    def name(self) -> str:
        return self.stored.content.name

    @property
    def content(self) -> SchoolClass:
        return self.stored.content

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def open(self, stored: StoredClass) -> None:
        self.stored, self._earlier = stored, []
        self.changed.emit()

    def catch_up(self, name_if_none: str) -> None:
        """Follow what another copy of the app did. If it deleted this class, open another."""
        before, listed = self.stored.content, self.stored in self.folder.classes
        self.folder.read()
        if listed and self.stored not in self.folder.classes:
            self.open(self.folder.latest(name_if_none))
        elif self.stored.content != before:
            self._earlier.clear()
        self.changed.emit()

    def rename(self, name: str) -> None:
        """A sample that is given a name becomes the teacher's own class."""
        if name and name != self.name:
            self._earlier.append(self.stored.content)
            self._store(self.stored.content._replace(name=name, is_sample=False))

    def change(self, content: SchoolClass, continued: bool = False) -> None:
        """A `continued` change is undone together with the one before it."""
        if not continued:
            self._earlier = [*self._earlier[1 - _MOST_UNDONE :], self.content]
        self._store(content)

    def forget_earlier(self) -> None:
        self._earlier.clear()

    def undo(self) -> None:
        if self._earlier:
            self._store(self._earlier.pop())

    def _store(self, content: SchoolClass) -> None:
        self.stored.content = content
        self.folder.save(self.stored)
        self.changed.emit()
