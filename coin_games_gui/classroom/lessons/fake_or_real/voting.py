"""The vote: which sequence is next, how far it has got, and the score."""

from enum import IntEnum
from functools import lru_cache
from itertools import chain
from math import sqrt
from statistics import median_high
from typing import NamedTuple
from zlib import crc32

from coin_games_gui.classroom.classes.edits import EditKind
from coin_games_gui.classroom.classes.entries import (
    NOTHING,
    TOSSES_KEY,
    TRUTH_KEY,
    Origin,
    as_truth,
    new_entry,
    truth_of,
)
from coin_games_gui.classroom.collecting.intake import stamp_now
from coin_games_gui.classroom.lessons.model import LessonRun
from coin_games_gui.rules.fake_or_real import FEWEST_TELLING, Ground, Verdict, figures_of, judge

# The number of sequences in a round of voting, which takes about eight minutes.
ROUND = 6
# Positions to pick from a list sorted by switches: 0 is the fewest, and 1 the most.
_PICKS = (1, 0, 0.5, 0.8, 0.2, 0.65)
verdict_on = lru_cache(maxsize=16)(judge)


def call_of(verdict: Verdict) -> bool | None:
    """True for real. None where there are too few tosses to judge."""
    return None if verdict.reason is Ground.TOO_SHORT else verdict.real


class VoteStep(IntEnum):
    UNSEEN = 0
    VOTED = 1
    TOLD = 2
    DONE = 3


class VoteProgress(NamedTuple):
    """Sequences were shown in the order of `turn`. `vote` and `call` are True for real.

    `truth_entered` marks a truth that was given in the lesson, which a step back takes away again.
    """

    turn: float = 0
    step: int = VoteStep.UNSEEN
    vote: bool | None = None
    call: bool | None = None
    truth_entered: bool = False


class VotedSequence(NamedTuple):
    """`place` is its place among the lesson's entries."""

    place: int
    tosses: str
    real: bool | None
    progress: VoteProgress

    @property
    def can_score(self) -> bool:
        """Points need the truth, and an answer from both sides."""
        return None not in (self.real, self.progress.vote, self.progress.call)


class VoteScore(NamedTuple):
    of_class: int
    of_oracle: int
    out_of: int


def _well_chosen(sequences: list[VotedSequence]) -> set[int]:
    """The places of a varied first round: for real and for fake, the most switches, the fewest, and some between."""
    shortest = max(FEWEST_TELLING, median_high([len(each.tosses) for each in sequences] or [0]) / 2)
    by_truth: dict[bool | None, list[int]] = {}
    for place, tosses, real, progress in sorted(sequences, key=lambda each: _excess_switches(each.tosses)):
        if len(tosses) >= shortest:
            by_truth.setdefault(None if progress.truth_entered else real, []).append(place)
    picks = (places[round(share * (len(places) - 1))] for share in _PICKS for places in by_truth.values())
    return set(list(dict.fromkeys(chain(picks, *by_truth.values())))[:ROUND])


def _excess_switches(tosses: str) -> float:
    return (2 * figures_of(tosses).switches - len(tosses) + 1) / sqrt(len(tosses))


class Vote:
    """As the class stands now. Its `order` is those already shown, then a varied first round, then the rest."""

    def __init__(self, run: LessonRun) -> None:
        self._run = run
        sequences = [
            VotedSequence(place, each.work[TOSSES_KEY], truth_of(each.work), VoteProgress(**each.progress))
            for place, each in enumerate(run.entries)
            if TOSSES_KEY in each.work
        ]
        chosen = _well_chosen(sequences)

        def rank(each: VotedSequence) -> tuple[float, ...]:
            # A checksum shuffles them, so that the order says nothing of whose they are or what they are.
            step, shuffled = each.progress.step, crc32(each.tosses.encode())
            return (-step, each.progress.turn) if step else (0, each.place not in chosen, shuffled)

        self.order = sorted(sequences, key=rank)
        self.finished = sum(each.progress.step == VoteStep.DONE for each in sequences)
        self.end_of_round = min(len(sequences), (self.finished // ROUND + 1) * ROUND)

    @property
    def current(self) -> VotedSequence | None:
        """None at the end of a round, until the teacher asks for more."""
        if self.finished == len(self.order):
            return None
        sequence, at_a_break = self.order[self.finished], self.finished and not self.finished % ROUND
        waits = at_a_break and not sequence.progress.step and self._run.kept("went_on_from", 0) != self.finished
        return None if waits else sequence

    @property
    def score(self) -> VoteScore:
        """A point for each right answer, among the sequences whose truth has been told and that both sides answered."""
        told = [each for each in self.order if each.progress.step >= VoteStep.TOLD and each.can_score]
        of_class = sum(each.progress.vote == each.real for each in told)
        return VoteScore(of_class, sum(each.progress.call == each.real for each in told), len(told))

    def vote(self, real: bool | None) -> None:
        sequence, turn = self.order[self.finished], max(each.progress.turn for each in self.order) + 1
        self._set(sequence, VoteProgress(turn, VoteStep.VOTED, real, call_of(verdict_on(sequence.tosses))))

    def tell(self, real: bool | None = None) -> None:
        """`real` is for a sequence whose truth the class's record lacks."""
        sequence = self.order[self.finished]
        self._set(sequence, sequence.progress._replace(step=VoteStep.TOLD, truth_entered=real is not None), real)

    def move_on(self) -> None:
        sequence = self.order[self.finished]
        self._set(sequence, sequence.progress._replace(step=VoteStep.DONE))

    def step_back(self) -> None:
        sequence = [each for each in self.order if each.progress.step][-1]
        progress = sequence.progress._replace(step=sequence.progress.step - 1)
        self._set(sequence, progress if progress.step == VoteStep.TOLD else progress._replace(truth_entered=False))

    def _set(self, sequence: VotedSequence, progress: VoteProgress, real: bool | None = None) -> None:
        entry = self._run.entries[sequence.place]
        if real is not None:
            entry = entry.updated_by(new_entry("", as_truth(real), stamp_now(Origin.TYPED)))
        elif sequence.progress.truth_entered and not progress.truth_entered:
            entry = entry.without([TRUTH_KEY])
        entry = entry._replace(progress=progress._asdict() if progress.step else NOTHING)
        self._run.replace(sequence.place, entry, EditKind.VOTE)
