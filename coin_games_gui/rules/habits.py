"""Compares a person's moves with true chance. docs/habits.md gives the method."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise, product
from typing import NamedTuple

from coin_games_gui.rules import binomial
from coin_games_gui.rules.duel import Duel
from coin_games_gui.rules.score import Outcome
from coin_games_gui.rules.wording import out_of

FALSE_ALARM_RATE = 0.05
FEWEST_MOVES = 20
_NAMES = {"H": "heads", "T": "tails", "R": "rock", "P": "paper", "S": "scissors"}
_PATTERN_LENGTHS = {2: (2, 3), 3: (1, 2)}


def _best_of(tries: int, p_value: float) -> float:
    """The chance that at least one of several tries looks this odd (Šidák's correction)."""
    return p_value * tries if p_value < 1e-9 else 1 - (1 - p_value) ** tries


class Measure(NamedTuple):
    """A count from 0 to `most`, with the tails that true chance gives it.

    `tries` is the number of like counts from which this one was picked for being the oddest.
    """

    value: int
    most: int
    at_most: Callable[[int], float]
    at_least: Callable[[int], float]
    tries: int = 1

    def p_value(self) -> float:
        return _best_of(self.tries, min(1.0, 2 * min(self.at_most(self.value), self.at_least(self.value))))

    def allowed(self, tests: int) -> tuple[int, int]:
        """The values that raise no alarm when this is one of `tests` tests."""

        def alarming(tail: float) -> bool:
            return _best_of(tests, _best_of(self.tries, min(1.0, 2 * tail))) <= FALSE_ALARM_RATE

        values = range(self.most + 1)
        low = bisect_left(values, True, key=lambda value: not alarming(self.at_most(value)))
        return low, bisect_left(values, True, key=lambda value: alarming(self.at_least(value))) - 1


class Finding(NamedTuple):
    title: str
    sentence: str
    measure: Measure
    tip_if_low: str
    tip_if_high: str


class Analysis(NamedTuple):
    """With too few moves there are no findings."""

    moves: int
    findings: list[Finding]

    def p_value_of(self, finding: Finding) -> float:
        return _best_of(len(self.findings), finding.measure.p_value())

    @property
    def p_value(self) -> float | None:
        """How often true chance would look at least this odd in any of the ways tested."""
        return min(map(self.p_value_of, self.findings), default=None)

    @property
    def habits(self) -> list[Finding]:
        """Clearest first."""
        return sorted(
            (each for each in self.findings if self.p_value_of(each) <= FALSE_ALARM_RATE), key=self.p_value_of
        )

    def allowed(self, finding: Finding) -> tuple[int, int]:
        return finding.measure.allowed(len(self.findings))

    def tip(self, finding: Finding) -> str:
        return finding.tip_if_low if finding.measure.value < self.allowed(finding)[0] else finding.tip_if_high


def _count(value: int, trials: int, chance: float, tries: int = 1) -> Measure:
    tails = (partial(tail, trials=trials, chance=chance) for tail in (binomial.at_most, binomial.at_least))
    return Measure(value, trials, next(tails), next(tails), tries)


def _choices_tried(duel: Duel) -> int:
    # With two choices, too many of one is the same as too few of the other.
    return 1 if len(duel.moves) == 2 else len(duel.moves)


def _favourite(duel: Duel, moves: str) -> Finding:
    move = max(duel.moves, key=moves.count)
    name, times = _NAMES[move], moves.count(move)
    measure = _count(times, len(moves), 1 / len(duel.moves), _choices_tried(duel))
    tip = f"Choose {name} less often."
    return Finding("Favourite move", f"{name.title()}: {out_of(times, len(moves))}.", measure, tip, tip)


def _switching(duel: Duel, title: str, occasion: str, switches: Sequence[bool]) -> Finding:
    sentence = f"Switched {out_of(sum(switches), len(switches))}." if switches else "This never came up."
    return Finding(
        title,
        sentence,
        _count(sum(switches), len(switches), 1 - 1 / len(duel.moves)),
        f"Switch more often{occasion}.",
        f"Repeat your move more often{occasion}.",
    )


def _runs(duel: Duel, moves: str) -> Finding:
    longest = max(max(map(len, re.findall(f"{move}+", moves)), default=0) for move in duel.moves)
    at_most = partial(binomial.longest_run_at_most, moves=len(moves), choices=len(duel.moves))
    return Finding(
        "Run lengths",
        f"The longest run of one move was {longest:,}.",
        Measure(longest, len(moves), at_most, lambda length: 1 - at_most(length - 1)),
        "Let runs go on. Real ones are longer than feels random.",
        "Break off long runs sooner.",
    )


def _pattern(duel: Duel, moves: str) -> Finding:
    size, cases = len(duel.moves), []
    for length in _PATTERN_LENGTHS[size]:
        seen = Counter(zip(*(moves[start:] for start in range(length + 1)), strict=False))
        for pattern in product(duel.moves, repeat=length):
            counts = {move: seen[(*pattern, move)] for move in duel.moves}
            move = max(counts, key=counts.__getitem__)
            cases.append(("".join(pattern), move, _count(counts[move], sum(counts.values()), 1 / size)))
    before, move, measure = min(cases, key=lambda case: (case[2].p_value(), -case[2].value))
    before, name = _NAMES.get(before, before), _NAMES[move]
    tip = f"After {before}, choose {name} less often."
    sentence = f"After {before} came {name}: {out_of(measure.value, measure.most)}."
    return Finding(
        "Most telling pattern", sentence, measure._replace(tries=len(cases) * _choices_tried(duel)), tip, tip
    )


def analyse(duel: Duel, moves: str, outcomes: Sequence[Outcome] = ()) -> Analysis:
    """Without outcomes there was no opponent, so reactions to winning and losing are not tested."""
    if len(moves) < FEWEST_MOVES:
        return Analysis(len(moves), [])
    switches = [before != after for before, after in pairwise(moves)]
    findings = [_favourite(duel, moves), _switching(duel, "Switching", "", switches), _runs(duel, moves)]
    for outcome, occasion in ((Outcome.WIN, "a win"), (Outcome.LOSS, "a loss")) if outcomes else ():
        after = [switch for switch, result in zip(switches, outcomes, strict=False) if result is outcome]
        findings.append(_switching(duel, f"After {occasion}", f" after {occasion}", after))
    return Analysis(len(moves), [*findings, _pattern(duel, moves)])
