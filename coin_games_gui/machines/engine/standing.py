"""The rules that still stand after some rounds, and the answer to a call of one of them."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from coin_games_gui.machines.engine.machine import Machine, Observation, evidence_in
from coin_games_gui.machines.engine.rule import MachineRule
from coin_games_gui.machines.engine.solver import Suspects, quirk_shows, suspects_after, twins
from coin_games_gui.machines.engine.toolbox import TRUTHS_BETWEEN_LIES
from coin_games_gui.rules.duel import Round

HANDFUL = 8


def standing_rules(machine: Machine, suspects: Suspects) -> list[MachineRule]:
    """One for each way to behave, in its simplest form. The list stops at one more than a HANDFUL."""
    left, found = suspects.rules, list[MachineRule]()
    while left and len(found) <= HANDFUL:
        lowest_bit = left & -left
        rule = machine.toolbox.rule(lowest_bit.bit_length() - 1)
        found.append(rule if quirk_shows(machine, rule) else rule._replace(quirk=None))
        left &= ~twins(machine, rule)
    return found


class FailedCall(NamedTuple):
    """Either `misfits` has the rounds that contradict the rule, or `rival` is another rule that fits them all."""

    rule: MachineRule
    misfits: tuple[Observation, ...] = ()
    rival: MachineRule | None = None


def objection_to(called: MachineRule, machine: Machine, rounds: Sequence[Round]) -> FailedCall | None:
    """None if the rounds prove the rule. The answer is the same whichever of the standing rules is the true one."""
    toolbox = machine.toolbox
    misfits = [each for each in evidence_in(rounds, toolbox) if each.throw != called.throw(each.case)]
    if misfits and not toolbox.lies:
        return FailedCall(called, (misfits[-1],))
    for first, second in pairwise(misfits):
        if second.place - first.place <= TRUTHS_BETWEEN_LIES:
            return FailedCall(called, (first, second))
    suspects = suspects_after(rounds, toolbox)
    others = standing_rules(machine, suspects._replace(rules=suspects.rules & ~twins(machine, called)))

    def distance(rival: MachineRule) -> tuple[bool, int, int]:
        lines = sum(ours != theirs for ours, theirs in zip(called.actions, rival.actions, strict=False))
        return rival.question is not called.question, lines, rival.quirk != called.quirk

    return FailedCall(called, rival=min(others, key=distance)) if others else None
