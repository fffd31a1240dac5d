"""What can be known of a machine: which rules fit its rounds, and whether play can tell its rule from the rest."""

from collections import deque
from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from itertools import product
from operator import and_, or_
from typing import NamedTuple

from coin_games_gui.machines.engine.machine import Machine, case_after, evidence_in
from coin_games_gui.machines.engine.rule import THROWS, Case, MachineRule
from coin_games_gui.machines.engine.toolbox import TRUTHS_BETWEEN_LIES, Toolbox
from coin_games_gui.rules.duel import Round


class Suspects(NamedTuple):
    """The rules of a toolbox that fit the rounds so far. `rules` is their bit set.

    Entry n of `by_truths_due` has the rules that fit only if the machine's next n throws are truthful, because of a
    recent lie. A rule in entry 0 may count the next misfit as a lie. A machine that never lies has only that entry.
    """

    toolbox: Toolbox
    rules: int
    by_truths_due: tuple[int, ...]

    def after(self, case: Case, throw: str) -> "Suspects":
        fits = self.toolbox.throwing(case)[throw]
        free, *waiting = (rules & fits for rules in self.by_truths_due)
        due = (free | waiting[0], *waiting[1:], self.by_truths_due[0] & ~fits) if waiting else (free,)
        return Suspects(self.toolbox, reduce(or_, due), due)

    def votes(self, case: Case) -> dict[str, int]:
        return {throw: (self.rules & making).bit_count() for throw, making in self.toolbox.throwing(case).items()}

    def expect(self, case: Case) -> str:
        """The throws that they give in this case: one if they agree."""
        return "".join(throw for throw, making in self.toolbox.throwing(case).items() if self.rules & making)


def suspects_after(rounds: Sequence[Round], toolbox: Toolbox) -> Suspects:
    waiting = (0,) * TRUTHS_BETWEEN_LIES if toolbox.lies else ()
    suspects = Suspects(toolbox, toolbox.everything, (toolbox.everything, *waiting))
    for each in evidence_in(rounds, toolbox):
        suspects = suspects.after(each.case, each.throw)
    return suspects


def reachable(toolbox: Toolbox, rule: MachineRule, starts: Iterable[Case]) -> list[Case]:
    """The cases to which play can lead while a machine keeps to this rule, the nearest first."""
    # After a lie, the machine's last throw can be any of the three.
    starts = (case._replace(its=its) for case in starts for its in (THROWS if toolbox.lies else case.its))
    found = dict.fromkeys(map(toolbox.seen, starts))
    waiting = deque(found)
    while waiting:
        case = waiting.popleft()
        for after in toolbox.onward(case, rule.throw(case)):
            if after not in found:
                found[after] = None
                waiting.append(after)
    return list(found)


@lru_cache(maxsize=8)
def all_cases(machine: Machine) -> list[Case]:
    warm_ups = (machine.play("".join(each)) for each in product(THROWS, repeat=machine.toolbox.warm_up))
    return reachable(machine.toolbox, machine.rule, [case_after(rounds, len(rounds)) for rounds in warm_ups])


def agreeing(toolbox: Toolbox, rule: MachineRule, cases: Iterable[Case]) -> int:
    """The bit set of the rules that throw as this one does in all these cases."""
    return reduce(and_, (toolbox.throwing(case)[rule.throw(case)] for case in cases))


@lru_cache(maxsize=8)
def twins(machine: Machine) -> int:
    """The bit set of the rules that behave as the machine's does."""
    return agreeing(machine.toolbox, machine.rule, all_cases(machine))


def is_proved(machine: Machine, suspects: Suspects) -> bool:
    return 0 < suspects.rules == suspects.rules & twins(machine)


def quirk_shows(rule: MachineRule, cases: Iterable[Case]) -> bool:
    """Whether the rule's exception, if it has one, changes a throw in any of these cases."""
    plain = rule._replace(quirk=None)
    return rule == plain or any(plain.throw(case) != rule.throw(case) for case in cases)


def can_be_cracked(machine: Machine) -> bool:
    """Whether, wherever play has led, further play can still tell the rule from every one that behaves otherwise."""
    cases = all_cases(machine)
    onward = {case: machine.toolbox.onward(case, machine.rule.throw(case)) for case in cases}
    # For each case, narrow down to the rules that match the machine there and in every case reachable from there.
    lookalikes = {case: agreeing(machine.toolbox, machine.rule, [case]) for case in cases}
    before: dict[Case, int] = {}
    while lookalikes != before:
        before = dict(lookalikes)
        for case in reversed(cases):
            lookalikes[case] = reduce(and_, (lookalikes[each] for each in onward[case]), lookalikes[case])
    return len(set(lookalikes.values())) == 1
