"""A class list that is being made up, from typed names and from registers."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from coin_games_gui.classroom.classes.names import plain_name
from coin_games_gui.classroom.classes.pupils import Pupil, SchoolClass, new_id
from coin_games_gui.classroom.reading.facts import SheetError
from coin_games_gui.classroom.reading.register import Listed, NameList, Register, read_register
from coin_games_gui.play.job import Job, JobSteps
from coin_games_gui.storage.long_call import long_call


class ListLine(NamedTuple):
    """`pupils` are the ids of those whom the class already knows and whom this line stands for."""

    name: str
    is_pupil: bool
    pupils: tuple[str, ...] = ()


def _with_namesakes(found: NameList) -> list[Listed]:
    """A repeated first name is two pupils, and a repeated full name may be. In a log, most names are repeated."""
    if len(set(found.repeated)) * 2 > len(found.pupils):
        return found.names
    repeats = Counter(found.repeated)
    return [
        each._replace(is_pupil=" " not in each.name) if again else each
        for each in found.names
        for again in range(1 + repeats[each.name])
    ]


class ListDraft(QObject):
    """`chosen` is the one of the latest `register`'s lists whose new names are among the `entries`.

    Signals:
        changed: entries were added or replaced.
        refused: a register could not be read. It carries the `SheetError`.
    """

    changed = Signal()
    refused = Signal(object)

    def __init__(self, content: SchoolClass, parent: QObject) -> None:
        super().__init__(parent)
        self._content = content
        self.entries = [ListLine(each.name, each.listed, (each.id,)) for each in content.pupils]
        self._at_first = list(self.entries)
        self.register, self.chosen = Register([], None), 0
        self.encoding_was_picked, self.job = False, Job(self)
        self._waiting: list[tuple[Path | str, str | None]] = []
        self._source: Path | str = ""
        self._from_register = slice(0, 0)

    @property
    def names(self) -> list[str]:
        return [each.name for each in self.entries if each.is_pupil and each.name]

    @property
    def is_changed(self) -> bool:
        return [each for each in self.entries if each.is_pupil or each.pupils] != self._at_first

    @property
    def result(self) -> SchoolClass:
        """A pupil who is left off the list keeps their answers. They follow a new line that alone fits that pupil."""
        known = {each.id: each for each in self._content.pupils}
        lines = [each for each in self.entries if each.pupils or (each.is_pupil and each.name)]
        new = {at: plain_name(each.name) for at, each in enumerate(lines) if not each.pupils}
        unlisted = {at: plain_name(each.name) for at, each in enumerate(lines) if not each.is_pupil}
        links = [(one, other) for one in new for other in unlisted if new[one].fits(unlisted[other])]
        times = Counter(at for link in links for at in link)
        for one, other in links:
            if times[one] == times[other] == 1:
                lines[one], lines[other] = lines[one]._replace(pupils=lines[other].pupils), ListLine("", False)
        content, pupils = self._content, []
        for line in filter(lambda each: each.is_pupil or each.pupils, lines):
            for gone in line.pupils[1:]:
                content = content.merged(line.pupils[0], gone)
                known |= {each.id: each for each in content.pupils}
            pupil = known[line.pupils[0]] if line.pupils else Pupil(new_id(), line.name)
            pupils.append(pupil._replace(name=line.name or pupil.name, listed=line.is_pupil))
        return content.with_pupils(sorted(pupils, key=lambda each: not each.listed))

    @property
    def newcomers(self) -> list[ListLine]:
        return self.entries[self._from_register]

    def add(self, name: str) -> None:
        self.entries.append(ListLine(name, True))
        self.changed.emit()

    def merge(self, places: Collection[int]) -> None:
        """Make these lines one pupil, under the ticked name or else the longest."""
        lines = [self.entries[at] for at in places]
        lines.sort(key=lambda each: (each.is_pupil, len(each.name)), reverse=True)
        self.entries[min(places)] = lines[0]._replace(pupils=tuple(pupil for each in lines for pupil in each.pupils))
        self.entries = [each for at, each in enumerate(self.entries) if at == min(places) or at not in places]
        # Picking another of the register's columns would now take the merged line away.
        self.register, self._from_register = Register([], None), slice(0, 0)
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
        known = (each for each in self.entries if each.is_pupil or not each.pupils)
        times, new = Counter(frozenset(plain_name(each.name).words) for each in known), []
        for name, is_pupil in _with_namesakes(self.register.lists[place]):
            times[words := frozenset(plain_name(name).words)] -= 1
            if times[words] < 0:
                new.append(ListLine(name, is_pupil and name not in unticked))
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
