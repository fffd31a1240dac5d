"""The class that is open."""

from random import Random

from PySide6.QtCore import QObject, Signal

from coin_games_gui.classroom.classes.class_folder import ClassFolder, StoredClass
from coin_games_gui.classroom.classes.edits import NO_LESSON, Edit, EditHistory, EditKind, MadeEdit
from coin_games_gui.classroom.classes.pupils import SchoolClass


class OpenClass(QObject):
    """Saves every change, and can undo and redo the changes of one lesson at a time.

    Signals:
        changed: anything differs, or another class is open.
    """

    changed = Signal()

    def __init__(self, folder: ClassFolder, stored: StoredClass, rng: Random, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.folder, self.stored, self.rng = folder, stored, rng
        self._before_sample = stored

    @property
    def name(self) -> str:
        return self.stored.content.name

    @property
    def content(self) -> SchoolClass:
        return self.stored.content

    def open(self, stored: StoredClass) -> None:
        if not self.content.is_sample:
            self._before_sample = self.stored
        self.stored = stored
        self.changed.emit()

    def open_sample(self, name_if_none: str) -> None:
        if not self.content.is_sample:
            samples = (each for each in self.folder.classes if each.content.is_sample)
            self.open(next(samples, None) or self.folder.new_class(name_if_none, is_sample=True))

    def leave_sample(self, name_if_none: str) -> None:
        """Go back to the teacher's own class, so that real pupils are never added to the sample class."""
        if self.content.is_sample:
            own = self.folder.own_classes
            self.open(self._before_sample if self._before_sample in own else self.folder.latest(name_if_none))

    def catch_up(self, name_if_none: str) -> None:
        """Follow what another copy of the app did. If it deleted this class, open another."""
        listed = self.stored in self.folder.classes
        self.folder.read()
        if listed and self.stored not in self.folder.classes:
            self.open(self.folder.latest(name_if_none))
        self.changed.emit()

    def rename(self, name: str) -> None:
        if name and name != self.name:
            self.change(self.content._replace(name=name), Edit(NO_LESSON, EditKind.RENAME))

    def change(self, content: SchoolClass, edit: Edit, continued: bool = False) -> None:
        self.stored.edits.record(MadeEdit(edit, self.content, content), continued)
        self._store(content)

    def replace(self, content: SchoolClass) -> None:
        """A change that cannot be undone, nor can any before it."""
        self.stored.edits = EditHistory()
        self._store(content)

    def undo(self, lesson: str) -> Edit | None:
        """Returns what was undone, if anything."""
        return self._reverse_latest(self.stored.edits.to_undo[lesson], self.stored.edits.to_redo[lesson])

    def redo(self, lesson: str) -> Edit | None:
        return self._reverse_latest(self.stored.edits.to_redo[lesson], self.stored.edits.to_undo[lesson])

    def _reverse_latest(self, source: list[MadeEdit], target: list[MadeEdit]) -> Edit | None:
        if not source:
            return None
        target.append(reversal := source.pop().reversed())
        self._store(reversal.applied_to(self.content))
        return reversal.edit

    def _store(self, content: SchoolClass) -> None:
        self.stored.content = content
        self.folder.save(self.stored)
        self.changed.emit()
