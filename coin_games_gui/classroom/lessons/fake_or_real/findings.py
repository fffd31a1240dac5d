"""Each sequence with its number in the lesson and the Oracle's verdict."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from coin_games_gui.classroom.lessons.fake_or_real.analysis import call_of
from coin_games_gui.classroom.lessons.fake_or_real.model import VotingClass
from coin_games_gui.classroom.reading.entries import TossSequence
from coin_games_gui.rules.fake_or_real import Verdict
from coin_games_gui.storage.spreadsheet import Cell

_ANSWERS = {True: "real", False: "fake", None: ""}
_HEADER = (
    "name",
    "sequence",
    "true answer",
    "length",
    "heads count",
    "switches",
    "longest run",
    "odds",
    "call",
    "class vote",
    "order in lesson",
)
_CALLS = {True: "looks real", False: "looks fake", None: "too short"}


class JudgedSequence(NamedTuple):
    number: int
    entry: TossSequence
    vote: bool | None
    verdict: Verdict


def findings(classroom: VotingClass, verdicts: Sequence[Verdict]) -> list[JudgedSequence]:
    """In the order of `members`, which is not the order of the vote."""
    numbers = {place: number for number, place in enumerate(classroom.order, 1)}
    return [
        JudgedSequence(numbers[place], entry, progress.vote, verdicts[place])
        for place, (entry, progress) in enumerate(classroom.members)
    ]


def export_rows(found: Sequence[JudgedSequence]) -> Iterator[Sequence[Cell]]:
    yield _HEADER
    for number, (name, tosses, real), vote, verdict in found:
        call = _CALLS[call_of(verdict)]
        yield [
            name,
            tosses,
            _ANSWERS[real],
            *verdict.figures,
            float(f"{verdict.odds:.4g}"),
            call,
            _ANSWERS[vote],
            number,
        ]
