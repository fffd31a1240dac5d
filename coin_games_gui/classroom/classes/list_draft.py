"""A class list that is being made up, from typed names and from registers."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from coin_games_gui.classroom.classes.pupils import name_key
from coin_games_gui.classroom.reading.facts import SheetError
from coin_games_gui.classroom.reading.register import Listed, Register, read_register
from coin_games_gui.play.job import Job, JobSteps
from coin_games_gui.storage.long_call import long_call


class ListDraft(QObject):
    """`chosen` is the one of the latest `register`'s lists whose new names are among the `entries`.

    Signals:
        changed: entries were added or replaced.
        refused: a register could not be read. It carries the `SheetError`.
    """

    changed = Signal()
    refused = Signal(object)

    def __init__(self, names: Iterable[str], parent: QObject) -> None:
        super().__init__(parent)
        self.entries = [Listed(name, True) for name in names]
        self.register, self.chosen = Register([], None), 0
        self.job = Job(self)
        self._source: Path | str = ""
        self._from_register = slice(0, 0)

    @property
    def names(self) -> list[str]:
        return [each.name for each in self.entries if each.is_pupil and each.name]

    @property
    def newcomers(self) -> list[Listed]:
        return self.entries[self._from_register]

    def add(self, name: str) -> None:
        self.entries.append(Listed(name, True))
        self.changed.emit()

    def take(self, source: Path | str) -> None:
        self.job.finish()
        self.job.start(self._read(source, None))

    def set_encoding(self, encoding: str | None) -> None:
        self.job.start(self._read(self._source, encoding))

    def choose(self, place: int) -> None:
        start = self._from_register.start
        del self.entries[self._from_register]
        known = {name_key(each.name) for each in self.entries}
        new = [each for each in self.register.lists[place].names if name_key(each.name) not in known]
        self.entries[start:start] = new
        self.chosen, self._from_register = place, slice(start, start + len(new))
        self.changed.emit()

    def _read(self, source: Path | str, encoding: str | None) -> JobSteps:
        try:
            self.register = yield from long_call(lambda: read_register(source, encoding))
        except SheetError as error:
            self.refused.emit(error)
            return
        if encoding is None:
            self._source, self._from_register = source, slice(len(self.entries), len(self.entries))
        self.choose(0 if encoding is None else min(self.chosen, len(self.register.lists) - 1))
