"""The rules that still stand after some rounds, and the answer to a call of one of them."""

from collections.abc import Sequence
from itertools import pairwise, product
from typing import NamedTuple

from coin_games_gui.machines.engine.machine import Observation, case_after, evidence_in
from coin_games_gui.machines.engine.rule import THROWS, Case, MachineRule
from coin_games_gui.machines.engine.solver import Suspects, agreeing, quirk_shows, reachable, suspects_after
from coin_games_gui.machines.engine.toolbox import TRUTHS_BETWEEN_LIES, Toolbox
from coin_games_gui.rules.duel import Round

HANDFUL = 8


def _cases_ahead(toolbox: Toolbox, rule: MachineRule, rounds: Sequence[Round]) -> list[Case]:
    """Every case that can still come up if this rule is the true one."""
    if toolbox.lies or len(rounds) < toolbox.warm_up:
        return reachable(toolbox, rule, (Case(*each) for each in product(THROWS, THROWS, THROWS, [len(rounds)])))
    return reachable(toolbox, rule, [case_after(rounds, len(rounds))])


def standing_rules(suspects: Suspects, rounds: Sequence[Round]) -> dict[MachineRule, int]:
    """The rules that fit, with one, the simplest, for each set that no further throws could tell apart.

    Each comes with the bit set of those that it stands for. The search stops at one more than a HANDFUL.
    """
    toolbox, left, found = suspects.toolbox, suspects.rules, dict[MachineRule, int]()
    while left and len(found) <= HANDFUL:
        lowest_bit = left & -left
        rule = toolbox.rule(lowest_bit.bit_length() - 1)
        cases = _cases_ahead(toolbox, rule, rounds)
        alike = left & agreeing(toolbox, rule, cases)
        found[rule if quirk_shows(rule, cases) else rule._replace(quirk=None)] = alike
        left ^= alike
    return found


class FailedCall(NamedTuple):
    """Either `misfits` has the rounds that contradict the rule, or `rival` is another rule that fits them all."""

    rule: MachineRule
    misfits: tuple[Observation, ...] = ()
    rival: MachineRule | None = None


def objection_to(called: MachineRule, toolbox: Toolbox, rounds: Sequence[Round]) -> FailedCall | None:
    """None if the rounds prove the rule. It is not told the true rule, so it cannot give that away."""
    misfits = [each for each in evidence_in(rounds, toolbox) if each.throw != called.throw(each.case)]
    if misfits and not toolbox.lies:
        return FailedCall(called, (misfits[-1],))
    for first, second in pairwise(misfits):
        if second.place - first.place <= TRUTHS_BETWEEN_LIES:
            return FailedCall(called, (first, second))
    suspects = suspects_after(rounds, toolbox)
    alike = agreeing(toolbox, called, _cases_ahead(toolbox, called, rounds))
    others = standing_rules(suspects._replace(rules=suspects.rules & ~alike), rounds)

    def distance(rival: MachineRule) -> tuple[bool, int, int]:
        lines = sum(ours != theirs for ours, theirs in zip(called.actions, rival.actions, strict=False))
        return rival.question is not called.question, lines, rival.quirk != called.quirk

    return FailedCall(called, rival=min(others, key=distance)) if others else None
