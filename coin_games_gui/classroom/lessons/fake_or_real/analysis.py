"""Judges the class's sequences, and simulated fair ones to compare them with, in steps between the window's events."""

from collections.abc import Generator, Iterable, Sequence
from random import Random
from statistics import median_high
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from coin_games_gui.play.job import Job, JobSteps
from coin_games_gui.rules.fake_or_real import (
    FEWEST_TELLING,
    Figures,
    Ground,
    Verdict,
    figures_of_bits,
    judge,
    simulated_coin,
)
from coin_games_gui.storage.long_call import LongCall, long_call

CLOUD_SEQUENCES = 1000
# Limits on the simulation of how often a fair coin is called fake: its tosses in all, its number of sequences
# ("coins"), and the length of each.
LUCK_TOSSES, FEWEST_COINS, MOST_COINS, LONGEST_COIN = 300_000, 300, 3000, 1000
# A longer sequence would hold up the window, so a thread judges it.
_LONGEST_QUICK = 1000


class Luck(NamedTuple):
    """`called_fake` of `coins` simulated fair coins were judged fake. `shortened`: some were cut to LONGEST_COIN."""

    called_fake: int
    coins: int
    shortened: bool


def call_of(verdict: Verdict) -> bool | None:
    """True for real. None where there are too few tosses to judge."""
    return None if verdict.reason is Ground.TOO_SHORT else verdict.real


def shortest_comparable(lengths: Iterable[int]) -> float:
    """The shortest length worth comparing: a much shorter sequence looks extreme even if it is from a fair coin."""
    return median_high(lengths) / 2


def _spread(lengths: Sequence[int], coins: int) -> list[int]:
    """A length for each simulated sequence, picked evenly from the class's sorted `lengths`."""
    return [lengths[(2 * number + 1) * len(lengths) // (2 * coins)] for number in range(coins)]


class Analysis(QObject):
    """The simulations have fixed seeds, so that a class's figures are the same every time.

    Signals:
        changed: the cloud, a long sequence's verdict, all the verdicts or the luck has just become known.
    """

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.cloud: list[Figures] = []
        self.verdicts: list[Verdict] | None = None
        self.luck: Luck | None = None
        self.share_done = 0.0
        self.job, self._single = Job(self), Job(self)
        self._sequences: list[str] = []
        self._known: dict[str, Verdict] = {}
        self._awaited = ""

    def verdict(self, tosses: str) -> Verdict | None:
        """None while a long sequence is still being judged. `changed` is emitted when it is ready."""
        if tosses not in self._known and len(tosses) <= _LONGEST_QUICK:
            self._known[tosses] = judge(tosses)
        if tosses not in self._known and not (self._single.running and tosses == self._awaited):
            self._awaited = tosses
            self._single.start(self._judge_and_signal(tosses))
        return self._known.get(tosses)

    def study(self, sequences: list[str]) -> None:
        if sequences != self._sequences:
            self._sequences, self.cloud, self.verdicts, self.luck = sequences, [], None, None
            self._known = {tosses: self._known[tosses] for tosses in sequences if tosses in self._known}
            self.job.cancel()
        if sequences and self.luck is None and not self.job.running:
            self.job.start(self._study(sequences))

    def _judge_and_signal(self, tosses: str) -> JobSteps:
        yield from self._judged(tosses)
        self.changed.emit()

    def _judged(self, tosses: str) -> Generator[LongCall | None, None, Verdict]:
        if tosses not in self._known and len(tosses) > _LONGEST_QUICK:
            self._known[tosses] = yield from long_call(lambda: judge(tosses))
        if tosses not in self._known:
            self._known[tosses] = judge(tosses)
            yield None
        return self._known[tosses]

    def _study(self, sequences: list[str]) -> JobSteps:
        rng, lengths, cloud, verdicts = Random("classroom"), sorted(map(len, sequences)), [], []
        self.share_done = 0
        shortest = shortest_comparable(lengths)
        usual = [length for length in lengths if length >= shortest]
        for length in _spread(usual, CLOUD_SEQUENCES):
            cloud.append(figures_of_bits(rng.getrandbits(length), length))
            yield None
        self.cloud = cloud
        self.changed.emit()
        for tosses in sequences:
            verdicts.append((yield from self._judged(tosses)))
            self.share_done = len(verdicts) / len(sequences)
        self.verdicts = verdicts
        self.changed.emit()
        lengths = [length for length in lengths if length >= FEWEST_TELLING] or [FEWEST_TELLING]
        cut = [min(length, LONGEST_COIN) for length in lengths]
        coins, called_fake = max(FEWEST_COINS, min(MOST_COINS, LUCK_TOSSES * len(cut) // sum(cut))), 0
        for done, length in enumerate(_spread(cut, coins)):
            called_fake += call_of(judge(simulated_coin(rng, length))) is False
            self.share_done = done / coins
            yield None
        self.luck = Luck(called_fake, coins, cut != lengths)
        self.changed.emit()
