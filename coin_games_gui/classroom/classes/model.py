"""The class that is open: its sequences, and its lesson."""

from collections.abc import Iterable, Sequence
from random import Random

from PySide6.QtCore import QObject, Signal

from coin_games_gui.classroom.classes.class_file import Member, SchoolClass
from coin_games_gui.classroom.classes.class_folder import ClassFolder, StoredClass
from coin_games_gui.classroom.lessons.fake_or_real.voting import VoteProgress, VoteScore, VoteStep, score
from coin_games_gui.classroom.sheets.entries import MOST_SEQUENCES, MOST_TOSSES, TossSequence

_MOST_UNDONE = 50


def fits(entries: Sequence[TossSequence]) -> bool:
    return len(entries) <= MOST_SEQUENCES and sum(len(each.tosses) for each in entries) <= MOST_TOSSES


class Classroom(QObject):
    """A sequence is known by its place in `members`.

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
    def members(self) -> tuple[Member, ...]:
        return self.stored.content.members

    @property
    def entries(self) -> list[TossSequence]:
        return [each.entry for each in self.members]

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

    def add(self, entries: Sequence[TossSequence]) -> bool:
        """All of them, or none if the class would be too large."""
        if room := fits([*self.entries, *entries]):
            self.edit([*self.members, *map(self.newcomer, entries)])
        return room

    def newcomer(self, entry: TossSequence) -> Member:
        return Member(entry, VoteProgress(self.rng.random()))

    def remove(self, *places: int) -> None:
        self.edit([each for place, each in enumerate(self.members) if place not in places])

    def edit(self, members: Iterable[Member], continued: bool = False) -> None:
        """A `continued` edit is undone together with the one before it."""
        if not continued:
            self._earlier = [*self._earlier[1 - _MOST_UNDONE :], self.stored.content]
        self._store(self.stored.content._replace(members=tuple(members)))

    def undo(self) -> None:
        if self._earlier:
            self._store(self._earlier.pop())

    @property
    def order(self) -> list[int]:
        """Those that have come up, then the rest: a late arrival never jumps the one on screen."""
        progress = [each.progress for each in self.members]
        return sorted(range(len(progress)), key=lambda place: (-progress[place].step, progress[place].turn))

    @property
    def finished(self) -> int:
        return sum(each.progress.step is VoteStep.DONE for each in self.members)

    @property
    def untold(self) -> int:
        return sum(each.progress.step < VoteStep.TOLD for each in self.members)

    @property
    def started(self) -> bool:
        return any(each.progress.step for each in self.members)

    @property
    def current(self) -> Member | None:
        return self.members[self.order[self.finished]] if self.finished < len(self.members) else None

    @property
    def score(self) -> VoteScore:
        return score((progress, entry.real) for entry, progress in self.members)

    def vote(self, real: bool, call: bool | None) -> None:
        if (member := self.current) and member.progress.step is VoteStep.UNSEEN:
            # Turns below zero keep the order in which the sequences really came up.
            turn = max((each.progress.turn + 1 for each in self.members if each.progress.step), default=-1e6)
            self._advance(member.entry, VoteProgress(turn, VoteStep.VOTED, real, call))

    def tell(self, real: bool | None = None) -> None:
        """Reveal the truth. `real` counts only if the class's own record has none."""
        if (member := self.current) and member.progress.step is VoteStep.VOTED:
            entered = member.entry.real is None and real is not None
            entry = member.entry._replace(real=real) if entered else member.entry
            self._advance(entry, member.progress._replace(step=VoteStep.TOLD, truth_entered=entered))

    def move_on(self) -> None:
        if (member := self.current) and member.progress.step is VoteStep.TOLD:
            self._advance(member.entry, member.progress._replace(step=VoteStep.DONE))

    def step_back(self) -> None:
        if begun := [place for place in self.order if self.members[place].progress.step]:
            entry, progress = self.members[begun[-1]]
            if progress.step is VoteStep.VOTED:
                progress = VoteProgress(progress.turn)
            elif progress.step is VoteStep.TOLD:
                entry = entry._replace(real=None) if progress.truth_entered else entry
                progress = progress._replace(step=VoteStep.VOTED, truth_entered=False)
            else:
                progress = progress._replace(step=VoteStep.TOLD)
            self._advance(entry, progress, begun[-1])

    def restart_lesson(self) -> None:
        self.edit(map(self.newcomer, self.entries))

    def _advance(self, entry: TossSequence, progress: VoteProgress, place: int | None = None) -> None:
        members = list(self.members)
        members[self.order[self.finished] if place is None else place] = Member(entry, progress)
        # Undoing an older edit would take the votes with it.
        self._earlier.clear()
        self.edit(members, continued=True)

    def _store(self, content: SchoolClass) -> None:
        self.stored.content = content
        self.folder.save(self.stored)
        self.changed.emit()
