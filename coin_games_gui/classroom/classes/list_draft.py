"""A class list that is being made up, from typed names and from registers."""

from collections.abc import Iterable, Sequence
from functools import partial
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
        self.encoding_was_picked, self.job = False, Job(self)
        self._waiting: list[tuple[Path | str, str | None]] = []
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

    def take(self, sources: Sequence[Path | str]) -> None:
        """They are read after any that are still waiting."""
        self._waiting += ((source, None) for source in sources)
        if not self.job.running:
            self.job.start(self._read_waiting())

    def set_encoding(self, encoding: str | None) -> None:
        if not self.job.running:
            self._waiting.append((self._source, encoding))
            self.job.start(self._read_waiting())

    def choose(self, place: int) -> None:
        start, unticked = self._from_register.start, {each.name for each in self.newcomers if not each.is_pupil}
        del self.entries[self._from_register]
        known = {name_key(each.name) for each in self.entries}
        found = (each for each in self.register.lists[place].names if name_key(each.name) not in known)
        new = [Listed(name, is_pupil and name not in unticked) for name, is_pupil in found]
        self.entries[start:start] = new
        self.chosen, self._from_register = place, slice(start, start + len(new))
        self.changed.emit()

    def _read_waiting(self) -> JobSteps:
        refusals = []
        while self._waiting:
            source, encoding = self._waiting.pop(0)
            try:
                self.register = yield from long_call(partial(read_register, source, encoding))
            except SheetError as error:
                refusals.append(error)
                continue
            self.encoding_was_picked = encoding is not None
            if encoding is None:
                self._source, self.chosen, self._from_register = source, 0, slice(len(self.entries), len(self.entries))
            self.choose(min(self.chosen, len(self.register.lists) - 1))
        # Last, so that the next register does not clear the message away.
        for refusal in refusals:
            self.refused.emit(refusal)
