"""The Oracle's call on a sequence of tosses, and the figures that explain it."""

from bisect import bisect_left
from collections.abc import Callable
from enum import Enum, auto
from functools import lru_cache
from math import erfc, sqrt
from random import Random
from typing import NamedTuple

from coin_games_gui.rules.binomial import at_most, longest_run_at_most
from coin_games_gui.rules.coin import HEADS, TAILS
from coin_games_gui.rules.evidence import human_odds

# Above even odds, since accusing an honest pupil is a worse mistake than missing a fake.
FAKE_ABOVE_ODDS = 2
_TO_BITS, _TO_SIDES = str.maketrans(HEADS + TAILS, "10"), str.maketrans("10", HEADS + TAILS)
# A figure is given as the reason for "fake" only if a fair coin is that extreme less often than this.
_REASON_P_VALUE = 0.1
# At most this share of coins fall below a usual range, and as few above it.
_TAIL_SHARE = 0.05
_LAGS = range(2, 13)
# With fewer tosses than this, the verdict's reason is TOO_SHORT.
FEWEST_TELLING = 10


class Figures(NamedTuple):
    length: int
    heads: int
    switches: int
    longest_run: int


class Ground(Enum):
    TOO_SHORT = auto()
    MANY_SWITCHES = auto()
    FEW_SWITCHES = auto()
    SHORT_RUNS = auto()
    OVERLONG_RUN = auto()
    LOPSIDED = auto()
    REPEATS = auto()
    SMALL_HABITS = auto()
    LONG_RUN = auto()
    USUAL_SWITCHES = auto()


class Echo(NamedTuple):
    """In `times` of `cases`, a toss was the same as the one `lag` places before it."""

    lag: int
    times: int
    cases: int


class Verdict(NamedTuple):
    """`odds` is how many times likelier the tosses are from a person than from a coin."""

    figures: Figures
    odds: float
    reason: Ground
    echo: Echo = Echo(0, 0, 0)

    @property
    def real(self) -> bool:
        return self.odds <= FAKE_ABOVE_ODDS


def figures_of(tosses: str) -> Figures:
    bits, length = _bits(tosses), len(tosses)
    changes, pairs = bits ^ bits >> 1, (1 << length - 1) - 1
    repeats, longest = ~changes & pairs, 1
    while repeats:
        # Each shift-and-mask shortens every run by `step`. Doubling it measures a very long run in few passes.
        step = 1
        repeats &= repeats >> 1
        longest += 1
        while shorter := repeats & repeats >> step:
            repeats, longest, step = shorter, longest + step, step * 2
    return Figures(length, bits.bit_count(), (changes & pairs).bit_count(), longest)


@lru_cache(maxsize=256)
def usual_switches(length: int) -> range:
    return _usual(range(length), lambda switches: at_most(switches, length - 1, 0.5))


def usual_heads(length: int) -> range:
    return usual_switches(length + 1)


@lru_cache(maxsize=256)
def usual_longest_runs(length: int) -> range:
    return _usual(range(1, min(length, 64) + 1), lambda run: longest_run_at_most(run, length, 2))


def _usual(counts: range, chance_of_at_most: Callable[[int], float]) -> range:
    low, high = (bisect_left(counts, share, key=chance_of_at_most) for share in (_TAIL_SHARE, 1 - _TAIL_SHARE))
    return counts[low : high + 1]


def judge(tosses: str) -> Verdict:
    figures, odds = figures_of(tosses), human_odds(tosses)
    if figures.length < FEWEST_TELLING:
        return Verdict(figures, odds, Ground.TOO_SHORT)
    if odds <= FAKE_ABOVE_ODDS:
        return Verdict(figures, odds, _why_real(figures))
    echo = _strongest_echo(tosses)
    return Verdict(figures, odds, _why_fake(figures, echo), echo)


def simulated_coin(rng: Random, length: int) -> str:
    return f"{rng.getrandbits(length):0{length}b}".translate(_TO_SIDES)


def simulated_faker(rng: Random, length: int) -> str:
    """Grows keener to switch as a run goes on, as people do. Some are much keener than others."""
    eagerness, impatience = rng.uniform(0.48, 0.68), rng.uniform(0.03, 0.14)
    side, run, tosses = rng.choice((HEADS, TAILS)), 0, []
    for _ in range(length):
        tosses.append(side)
        run += 1
        if rng.random() < eagerness + impatience * (run - 1):
            side, run = TAILS if side == HEADS else HEADS, 0
    return "".join(tosses)


def _bits(tosses: str) -> int:
    return int(tosses.translate(_TO_BITS), 2)


def _chance_of_at_least(count: int, trials: int) -> float:
    return erfc((2 * count - 1 - trials) / sqrt(2 * trials)) / 2


def _strongest_echo(tosses: str) -> Echo:
    bits, echoes = _bits(tosses), []
    for lag in _LAGS:
        if (cases := len(tosses) - lag) > 0:
            echoes.append(Echo(lag, cases - ((bits ^ bits >> lag) & (1 << cases) - 1).bit_count(), cases))
    return max(echoes, key=lambda echo: (2 * echo.times - 1 - echo.cases) / sqrt(echo.cases))


def _why_fake(figures: Figures, echo: Echo) -> Ground:
    length, heads, switches, longest = figures
    # The chance that a fair coin is this extreme, doubled for the two-sided tests.
    chances = {
        Ground.MANY_SWITCHES: _chance_of_at_least(switches, length - 1),
        Ground.SHORT_RUNS: longest_run_at_most(longest, length, 2),
        Ground.FEW_SWITCHES: _chance_of_at_least(length - 1 - switches, length - 1),
        Ground.OVERLONG_RUN: 2 * (1 - longest_run_at_most(longest - 1, length, 2)),
        Ground.LOPSIDED: 2 * _chance_of_at_least(max(heads, length - heads), length),
    }
    oddest = min(chances, key=chances.__getitem__)
    remarkable = chances[oddest] < _REASON_P_VALUE
    # The habits above also cause echoes, so an echo must be far less likely than they are to be the reason.
    bar = chances[oddest] ** 2 if remarkable else _REASON_P_VALUE
    if _chance_of_at_least(echo.times, echo.cases) * len(_LAGS) < bar:
        return Ground.REPEATS
    return oddest if remarkable else Ground.SMALL_HABITS


def _why_real(figures: Figures) -> Ground:
    """The reason to give with the verdict "real". A count that is unusual for a coin is still reported."""
    length, _, switches, longest = figures
    if switches not in (usual := usual_switches(length)):
        return Ground.MANY_SWITCHES if switches > usual[-1] else Ground.FEW_SWITCHES
    if longest not in (runs := usual_longest_runs(length)):
        return Ground.OVERLONG_RUN if longest > runs[-1] else Ground.SHORT_RUNS
    return Ground.LONG_RUN if longest >= runs[len(runs) // 2] else Ground.USUAL_SWITCHES
