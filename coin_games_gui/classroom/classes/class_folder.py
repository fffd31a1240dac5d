"""The teacher's classes, each saved as it changes."""

from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from coin_games_gui.classroom.classes import class_file
from coin_games_gui.classroom.classes.class_file import ChangedElsewhereError
from coin_games_gui.classroom.classes.class_format import NewerFormatError, decode, encode
from coin_games_gui.classroom.classes.edits import EditHistory
from coin_games_gui.classroom.classes.pupils import SchoolClass, new_id
from coin_games_gui.saving.unsaved import DataKind, Unsaved
from coin_games_gui.storage.notices import Notice, Trouble
from coin_games_gui.storage.trouble import cause_of


@dataclass(eq=False)
class StoredClass:
    """`on_disk` is what its file held when last read or written. Its `edits` last until the app quits."""

    path: Path
    content: SchoolClass
    on_disk: bytes | None = None
    edits: EditHistory = field(default_factory=EditHistory)


class ClassFolder(QObject):
    """It survives a rebuild of the window, so unsaved classes do too. An unreadable file is left untouched.

    Signals:
        noticed(list[Notice]): something that the teacher must be told.
    """

    noticed = Signal(object)

    def __init__(self, folder: Path, unsaved: Unsaved) -> None:
        super().__init__()
        self._folder, self._unsaved = folder, unsaved
        self._reported: set[Notice] = set()
        self.classes: list[StoredClass] = []

    @property
    def own_classes(self) -> list[StoredClass]:
        return [each for each in self.classes if not each.content.is_sample]

    def read(self) -> None:
        """Take in whatever another copy of the app has saved or deleted."""
        self.classes = [each for each in self.classes if each in self._unsaved or not class_file.was_deleted(each.path)]
        self.restore_lost()
        try:
            paths = sorted(self._folder.iterdir()) if self._folder.exists() else []
        except OSError as error:
            self._report_once([Notice(Trouble.CLASS_UNREADABLE, str(self._folder), cause_of(error))])
        else:
            self._load([path for path in paths if path.suffix == ".json"])

    def restore_lost(self) -> None:
        """Save again each class whose file has been removed or spoilt."""
        for stored in [each for each in self.classes if class_file.is_lost(each.path, each.on_disk)]:
            self.save(stored)

    def new_class(self, name: str, is_sample: bool = False) -> StoredClass:
        """It is added to `classes` only when it is first saved."""
        return StoredClass(self._new_path(), SchoolClass(new_id(), self._unused_name(name), is_sample))

    def adopt(self, content: SchoolClass) -> StoredClass:
        """Add a class from another computer."""
        self.save(stored := StoredClass(self._new_path(), content._replace(name=self._unused_name(content.name))))
        return stored

    def latest(self, name_if_none: str) -> StoredClass:
        return own[-1] if (own := self.own_classes) else self.new_class(name_if_none)

    def save(self, stored: StoredClass) -> None:
        if stored not in self.classes:
            self.classes.append(stored)
        self._unsaved.save(stored, DataKind.CLASSES, lambda: self._write(stored))

    def delete(self, stored: StoredClass) -> bool:
        """Returns whether it was deleted. Refuses if another copy of the app has changed the file."""
        try:
            if stored.on_disk is not None:
                class_file.delete(stored.path, stored.on_disk)
        except ChangedElsewhereError:
            self.noticed.emit([Notice(Trouble.CLASS_CHANGED_ELSEWHERE, stored.content.name)])
            return False
        except OSError as error:
            self.noticed.emit([Notice(Trouble.CLASS_NOT_DELETED, stored.content.name, cause_of(error))])
            return False
        self._unsaved.drop(stored)
        self.classes = [each for each in self.classes if each is not stored]
        return True

    def _load(self, paths: list[Path]) -> None:
        known, notices = {each.path: each for each in self.classes}, []
        for path in paths:
            try:
                data, stored = path.read_bytes(), known.get(path)
                if stored is None:
                    self.classes.append(StoredClass(path, decode(data, path.stem), data))
                elif data != stored.on_disk and stored not in self._unsaved:
                    stored.content, stored.on_disk = decode(data, path.stem), data
                    # Undoing an earlier edit would now also wipe out the other copy's changes.
                    stored.edits = EditHistory()
            except OSError as error:
                notices.append(Notice(Trouble.CLASS_UNREADABLE, str(path), cause_of(error)))
            except ValueError as error:
                newer = isinstance(error, NewerFormatError)
                notices.append(Notice(Trouble.CLASS_NEWER if newer else Trouble.CLASS_DAMAGED, str(path)))
        self._report_once(notices)

    def _write(self, stored: StoredClass) -> None:
        data = encode(stored.content)
        try:
            class_file.write(stored.path, data, stored.on_disk)
        except ChangedElsewhereError:
            self._move_to_new_file(stored)
            self._write(stored)
        else:
            stored.on_disk = data

    def _move_to_new_file(self, stored: StoredClass) -> None:
        """After a conflict with another copy of the app: keep ours in a new file, and leave theirs untouched."""
        theirs, trouble = stored.path, Trouble.CLASS_BROUGHT_BACK
        stored.path, stored.on_disk = self._new_path(), None
        if theirs.exists():
            self._load([theirs])
            stored.content = stored.content._replace(name=self._unused_name(stored.content.name, stored))
            trouble = Trouble.CLASS_COPIED
        self.noticed.emit([Notice(trouble, stored.content.name)])

    def _new_path(self) -> Path:
        return self._folder / f"{new_id()}.json"

    def _unused_name(self, name: str, ignoring: StoredClass | None = None) -> str:
        taken = {each.content.name for each in self.classes if each is not ignoring}
        names = (f"{name} ({number})" if number > 1 else name for number in count(1))
        return next(each for each in names if each not in taken)

    def _report_once(self, notices: list[Notice]) -> None:
        if news := [each for each in notices if each not in self._reported]:
            self._reported.update(news)
            self.noticed.emit(news)
