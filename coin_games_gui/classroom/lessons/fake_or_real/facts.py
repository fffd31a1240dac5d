"""What is asked of a pupil, and the counts that are compared."""

from collections.abc import Iterable, Mapping
from statistics import multimode
from typing import NamedTuple

from coin_games_gui.classroom.classes.entries import FAKE, REAL, TOSSES_KEY, TRUTH_KEY, ClassEntry, Work, truth_of
from coin_games_gui.rules.binomial import at_least, at_most, longest_run_at_most
from coin_games_gui.rules.fake_or_real import FEWEST_TELLING, figures_of, usual_longest_runs, usual_switches
from coin_games_gui.slides.asks import NumberAsk, OptionAsk, TossesAsk, is_answer
from coin_games_gui.ui.words import tr

LENGTH = 100


def possible_runs(switches: int) -> range:
    """The longest run is shortest when all runs are equal, and longest when the others are one toss each."""
    return range(-(-LENGTH // (switches + 1)), LENGTH - switches + 1)


def _objection(call: Mapping[str, int]) -> str:
    switches, run = call[SWITCHES.key], call[LONGEST.key]
    if run in (possible := possible_runs(switches)):
        return ""
    facts = {"switches": switches, "run": run, "low": possible[0], "high": possible[-1]}
    return tr("{switches} {run} can’t be right: with {switches} switches, the longest run is {low} to {high}.", **facts)


TRUTH = OptionAsk(
    TRUTH_KEY,
    lambda: tr("The truth"),
    lambda: tr("Are your tosses real or fake? Keep it secret!"),
    lambda: {REAL: tr("Real: I tossed a coin"), FAKE: tr("Fake: I made them up")},
    secret=True,
)
TOSSES = TossesAsk(TOSSES_KEY, lambda: tr("Tosses"), lambda: tr("Enter your tosses, in order."), LENGTH)
SWITCHES = NumberAsk("switches", lambda: tr("Switches"), str, range(LENGTH), likely=range(25, 86))
LONGEST = NumberAsk("longest_run", lambda: tr("Longest run"), str, range(1, LENGTH + 1), _objection, range(2, 21))


class ClassCounts(NamedTuple):
    """Each sheet's truth and its counts in `length` tosses. Sheets that are too short or impossible are `left_out`."""

    length: int
    sheets: list[tuple[bool | None, Work]]
    left_out: int

    def values(self, ask: NumberAsk, truth: bool | None) -> list[int]:
        return [counts[ask.key] for real, counts in self.sheets if real is truth]

    def usual(self, ask: NumberAsk) -> range:
        return usual_switches(self.length) if ask is SWITCHES else usual_longest_runs(self.length)

    def chance_outside(self, ask: NumberAsk) -> float:
        """The chance that a fair coin falls outside the usual range."""
        usual, length = self.usual(ask), self.length
        if ask is SWITCHES:
            return at_most(usual.start - 1, length - 1, 0.5) + at_least(usual.stop, length - 1, 0.5)
        return 1 - longest_run_at_most(usual[-1], length, 2) + longest_run_at_most(usual.start - 1, length, 2)


def counts_of(entries: Iterable[ClassEntry]) -> ClassCounts:
    """At the class's most common length, up to 100 tosses, or at 100 once anybody has called out counts.

    Longer sequences are counted only that far.
    """
    work, sheets = [each.work for each in entries], list[tuple[bool | None, Work]]()
    lengths = (min(LENGTH, len(each[TOSSES_KEY])) if TOSSES_KEY in each else LENGTH for each in work)
    length = min(multimode(each for each in lengths if each >= FEWEST_TELLING), default=LENGTH)
    if any(SWITCHES.key in each for each in work):
        length = LENGTH
    for each in work:
        if len(tosses := each.get(TOSSES_KEY, "")) >= length:
            figures = figures_of(tosses[:length])
            sheets.append((truth_of(each), {SWITCHES.key: figures.switches, LONGEST.key: figures.longest_run}))
        elif length == LENGTH and _has_possible_counts(each):
            sheets.append((truth_of(each), each))
    return ClassCounts(length, sheets, len(work) - len(sheets))


def _has_possible_counts(work: Work) -> bool:
    is_whole = all(is_answer(ask, work.get(ask.key)) for ask in (SWITCHES, LONGEST))
    return is_whole and work[LONGEST.key] in possible_runs(work[SWITCHES.key])
