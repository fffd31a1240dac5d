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
        self._before_sample: StoredClass | None = None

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

    def open_sample(self, name_if_none: str) -> None:
        if not self.content.is_sample:
            self._before_sample = self.stored
            samples = (each for each in self.folder.classes if each.content.is_sample)
            self.open(next(samples, None) or self.folder.new_class(name_if_none, is_sample=True))

    def leave_sample(self, name_if_none: str) -> None:
        """Real pupils never join a made-up class: go back to the teacher's own."""
        if self.content.is_sample:
            own = [each for each in self.folder.classes if not each.content.is_sample]
            if self._before_sample in own:
                self.open(self._before_sample)
            else:
                self.open(own[0] if len(own) == 1 else self.folder.new_class(name_if_none))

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
        if name and name != self.name:
            self._earlier.append(self.stored.content)
            self._store(self.stored.content._replace(name=name))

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
