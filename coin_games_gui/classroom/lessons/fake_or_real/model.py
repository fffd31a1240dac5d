"""The open class's sequences, and the voting on them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from coin_games_gui.classroom.classes.class_file import SEQUENCES_LESSON
from coin_games_gui.classroom.classes.edits import Edit, EditKind
from coin_games_gui.classroom.classes.model import OpenClass
from coin_games_gui.classroom.classes.pupils import SchoolClass, Work
from coin_games_gui.classroom.lessons.fake_or_real.voting import (
    ROUND,
    VoteProgress,
    VoteScore,
    VoteStep,
    score,
    well_chosen,
)
from coin_games_gui.classroom.reading.entries import MOST_SEQUENCES, MOST_TOSSES, TossSequence


class Member(NamedTuple):
    entry: TossSequence
    progress: VoteProgress


def _member(name: str, work: Work) -> Member:
    progress = VoteProgress(*(work[field] for field in VoteProgress._fields))
    return Member(TossSequence(name, work["tosses"], work["real"]), progress._replace(step=VoteStep(progress.step)))


def members_of(content: SchoolClass) -> tuple[Member, ...]:
    return tuple(
        _member(*each) for each in sorted(content.work_in(SEQUENCES_LESSON), key=lambda each: each[1]["place"])
    )


def fits(entries: Sequence[TossSequence]) -> bool:
    return len(entries) <= MOST_SEQUENCES and sum(len(each.tosses) for each in entries) <= MOST_TOSSES


class VotingClass:
    """A sequence is known by its place in `members`."""

    def __init__(self, room: OpenClass) -> None:
        self.room, self.rng, self.changed = room, room.rng, room.changed
        self._read: tuple[SchoolClass, tuple[Member, ...]] | None = None
        self._chosen: tuple[list[tuple[str, bool | None]], set[int]] = [], set()

    @property
    def name(self) -> str:
        return self.room.name

    @property
    def members(self) -> tuple[Member, ...]:
        if self._read is None or self._read[0] is not self.room.content:
            self._read = self.room.content, members_of(self.room.content)
        return self._read[1]

    @property
    def entries(self) -> list[TossSequence]:
        return [each.entry for each in self.members]

    def add(self, entries: Sequence[TossSequence]) -> bool:
        """All of them, or none if the class would be too large."""
        if room := fits([*self.entries, *entries]):
            self.edit([*self.members, *map(self.newcomer, entries)], EditKind.ADD_SEQUENCES, len(entries))
        return room

    def newcomer(self, entry: TossSequence) -> Member:
        return Member(entry, VoteProgress(self.rng.random()))

    def remove(self, *places: int) -> None:
        kept = [each for place, each in enumerate(self.members) if place not in places]
        self.edit(kept, EditKind.REMOVE_SEQUENCES, len(places))

    def edit(self, members: Iterable[Member], kind: EditKind, number: int = 0, continued: bool = False) -> None:
        work = [
            (entry.name, {"tosses": entry.tosses, "real": entry.real, **progress._asdict(), "place": place})
            for place, (entry, progress) in enumerate(members)
        ]
        self.room.change(
            self.room.content.with_work(SEQUENCES_LESSON, work), Edit(SEQUENCES_LESSON, kind, number), continued
        )

    @property
    def order(self) -> list[int]:
        """The indexes of `members` in voting order: those already shown, then a varied first round, then the rest."""
        known = [(entry.tosses, None if progress.truth_entered else entry.real) for entry, progress in self.members]
        if known != self._chosen[0]:
            self._chosen = known, well_chosen(known)
        ranks = [
            (-progress.step, progress.turn >= 0 and place not in self._chosen[1], progress.turn)
            for place, (_, progress) in enumerate(self.members)
        ]
        return sorted(range(len(ranks)), key=ranks.__getitem__)

    @property
    def end_of_round(self) -> int:
        """How many sequences will be finished at the end of the current round."""
        return min(len(self.members), (self.finished // ROUND + 1) * ROUND)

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
            # Unseen sequences have random turns from 0 to 1. Counting up from far below records the order of showing.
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
        self.edit(map(self.newcomer, self.entries), EditKind.RESTART)

    def _advance(self, entry: TossSequence, progress: VoteProgress, place: int | None = None) -> None:
        members = list(self.members)
        members[self.order[self.finished] if place is None else place] = Member(entry, progress)
        self.edit(members, EditKind.VOTE)
