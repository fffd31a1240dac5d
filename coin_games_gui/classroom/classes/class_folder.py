"""The teacher's classes, each saved as it changes."""

import secrets
from dataclasses import dataclass
from enum import Enum, auto
from itertools import count
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from coin_games_gui.classroom.classes import class_file
from coin_games_gui.classroom.classes.class_file import ChangedElsewhereError, NewerFormatError, SchoolClass


class ClassTrouble(Enum):
    DAMAGED = auto()
    NEWER = auto()
    UNREADABLE = auto()
    UNSAVED = auto()
    UNDELETED = auto()
    COPIED = auto()


class ClassNotice(NamedTuple):
    """`subject` is a file or the name of a class, and `cause` the system's word on it."""

    trouble: ClassTrouble
    subject: str
    cause: str = ""


@dataclass(eq=False)
class StoredClass:
    """`on_disk` is what its file held when last read or written, and `unsaved` why that is out of date."""

    path: Path
    content: SchoolClass
    on_disk: bytes | None = None
    unsaved: ClassNotice | None = None


class ClassFolder(QObject):
    """A class that cannot be saved stays in memory, and a file that cannot be read is left as it is.

    Signals:
        noticed(Notice): something that the teacher must be told.
    """

    noticed = Signal(object)

    def __init__(self, folder: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._folder = folder
        self._reported: set[ClassNotice] = set()
        self.classes: list[StoredClass] = []

    def read(self) -> None:
        """Take in whatever another copy of the app has saved."""
        known = {each.path: each for each in self.classes}
        for path in sorted(self._folder.glob("*.json")):
            try:
                data, stored = path.read_bytes(), known.get(path)
                if stored is None:
                    self.classes.append(StoredClass(path, class_file.decode(data), data))
                elif data != stored.on_disk and not stored.unsaved:
                    stored.content, stored.on_disk = class_file.decode(data), data
            except OSError as error:
                self._report_once(ClassNotice(ClassTrouble.UNREADABLE, str(path), _cause(error)))
            except (ValueError, RecursionError) as error:
                newer = isinstance(error, NewerFormatError)
                self._report_once(ClassNotice(ClassTrouble.NEWER if newer else ClassTrouble.DAMAGED, str(path)))

    def new_class(self, name: str, is_sample: bool = False) -> StoredClass:
        """It joins the others when it is first saved."""
        return StoredClass(self._new_path(), SchoolClass(self._unused(name), is_sample=is_sample))

    def save(self, stored: StoredClass) -> None:
        if stored not in self.classes:
            self.classes.append(stored)
        data = class_file.encode(stored.content)
        try:
            class_file.write(stored.path, data, stored.on_disk)
        except ChangedElsewhereError:
            stored.path, stored.on_disk = self._new_path(), None
            stored.content = stored.content._replace(name=self._unused(stored.content.name))
            self.save(stored)
            self.read()
            self.noticed.emit(ClassNotice(ClassTrouble.COPIED, stored.content.name))
        except OSError as error:
            stored.unsaved = ClassNotice(ClassTrouble.UNSAVED, stored.content.name, _cause(error))
            self.noticed.emit(stored.unsaved)
        else:
            stored.on_disk, stored.unsaved = data, None

    def save_again(self) -> None:
        for stored in [each for each in self.classes if each.unsaved]:
            self.save(stored)

    def delete(self, stored: StoredClass) -> bool:
        try:
            if stored.on_disk is not None:
                stored.path.unlink(missing_ok=True)
        except OSError as error:
            self.noticed.emit(ClassNotice(ClassTrouble.UNDELETED, stored.content.name, _cause(error)))
            return False
        self.classes = [each for each in self.classes if each is not stored]
        return True

    def _new_path(self) -> Path:
        return self._folder / f"{secrets.token_hex(8)}.json"

    def _unused(self, name: str) -> str:
        taken = {each.content.name for each in self.classes}
        names = (f"{name} ({number})" if number > 1 else name for number in count(1))
        return next(each for each in names if each not in taken)

    def _report_once(self, notice: ClassNotice) -> None:
        if notice not in self._reported:
            self._reported.add(notice)
            self.noticed.emit(notice)


def _cause(error: OSError) -> str:
    return error.strerror or str(error)
