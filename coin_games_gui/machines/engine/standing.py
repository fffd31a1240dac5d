"""The rules that still stand after some rounds, and the answer to a call of one of them."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise, product
from typing import NamedTuple

from coin_games_gui.machines.engine.guesses import Guesses
from coin_games_gui.machines.engine.machine import Observation, case_after, evidence_in
from coin_games_gui.machines.engine.rule import THROWS, Case, MachineRule
from coin_games_gui.machines.engine.solver import Suspects, agreeing, quirk_shows, reachable, suspects_after
from coin_games_gui.machines.engine.toolbox import TRUTHS_BETWEEN_LIES, Toolbox
from coin_games_gui.rules.duel import Round

HANDFUL = 8
# One rule can be worded in many ways, but a handful of rules seldom in more than this.
MOST_WORDINGS = 32


def _cases_ahead(toolbox: Toolbox, rule: MachineRule, rounds: Sequence[Round]) -> list[Case]:
    """Every case that can still come up if this rule is the true one."""
    if toolbox.lies or len(rounds) < toolbox.warm_up:
        return reachable(toolbox, rule, (Case(*each) for each in product(THROWS, THROWS, THROWS, [len(rounds)])))
    return reachable(toolbox, rule, [case_after(rounds, len(rounds))])


def rules_in(bits: int, toolbox: Toolbox) -> Iterator[MachineRule]:
    """The simplest first."""
    while bits:
        lowest_bit = bits & -bits
        yield toolbox.rule(lowest_bit.bit_length() - 1)
        bits ^= lowest_bit


def standing_rules(suspects: Suspects, rounds: Sequence[Round], like: Guesses | None = None) -> dict[MachineRule, int]:
    """The rules that fit. Those that no further throws could tell apart are wordings of one rule, and come once.

    Each is in the wording nearest to `like`, with the bit set of all its wordings. The search stops at one more than
    a HANDFUL.
    """
    toolbox, left, found = suspects.toolbox, suspects.rules, dict[MachineRule, int]()
    past = [each.case for each in evidence_in(rounds, toolbox)]
    while left and len(found) <= HANDFUL:
        simplest = next(rules_in(left, toolbox))
        cases = _cases_ahead(toolbox, simplest, rounds)
        wordings = left & agreeing(toolbox, simplest, cases)
        left ^= wordings
        if whole := [each for each in rules_in(wordings, toolbox) if quirk_shows(each, past + cases)]:
            found[min(whole, key=like.distance_to) if like else whole[0]] = wordings
        elif toolbox.warm_up > 1:
            # Players are told that there is an exception, so a rule whose exception does nothing is left out where
            # that is safe. Looking back one round, it never stands without a rival whose exception does show.
            found[simplest._replace(quirk=None)] = wordings
    return found


def distinct_rules(combinations: Iterable[MachineRule], toolbox: Toolbox, rounds: Sequence[Round]) -> list[MachineRule]:
    """One of each that further throws could tell apart, whether or not they fit. Empty if there are a great many."""
    few = list(islice(combinations, MOST_WORDINGS + 1))
    rules, left = list[MachineRule](), toolbox.everything
    for rule in few if len(few) <= MOST_WORDINGS else ():
        if left >> toolbox.number(rule) & 1:
            rules.append(rule)
            left &= ~agreeing(toolbox, rule, _cases_ahead(toolbox, rule, rounds))
    return rules


def called_rule(guesses: Guesses, rounds: Sequence[Round]) -> MachineRule | None:
    """The rule that a call would name: there is one if every combination of the marks comes to the same."""
    rules = distinct_rules(guesses.rules(), guesses.toolbox, rounds)
    if len(rules) != 1:
        return None
    # Combinations that throw alike from here on can still differ over a round that is past.
    return min(guesses.rules(), key=lambda rule: len(misfits_of(rule, guesses.toolbox, rounds)))


def misfits_of(rule: MachineRule, toolbox: Toolbox, rounds: Sequence[Round]) -> list[Observation]:
    return [each for each in evidence_in(rounds, toolbox) if each.throw != rule.throw(each.case)]


class FailedCall(NamedTuple):
    """Either `misfits` has the rounds that contradict the rule, or `rival` is another rule that fits them all."""

    rule: MachineRule
    misfits: tuple[Observation, ...] = ()
    rival: MachineRule | None = None


def objection_to(called: MachineRule, toolbox: Toolbox, rounds: Sequence[Round]) -> FailedCall | None:
    """None if the rounds prove the rule. It is not told the true rule, so it cannot give that away."""
    misfits = misfits_of(called, toolbox, rounds)
    if misfits and not toolbox.lies:
        return FailedCall(called, (misfits[0],))
    for first, second in pairwise(misfits):
        if second.place - first.place <= TRUTHS_BETWEEN_LIES:
            return FailedCall(called, (first, second))
    suspects = suspects_after(rounds, toolbox)
    alike = agreeing(toolbox, called, _cases_ahead(toolbox, called, rounds))
    like = Guesses.of_rule(toolbox, called)
    others = standing_rules(suspects._replace(rules=suspects.rules & ~alike), rounds, like)
    return FailedCall(called, rival=min(others, key=like.distance_to)) if others else None
