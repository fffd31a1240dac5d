"""What can be known of a machine: whether play can tell its rule from every other, and how soon."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache, reduce
from itertools import product
from operator import and_, or_
from typing import NamedTuple

from coin_games_gui.machines.engine.machine import Machine, Observation, case_after, evidence_in, hashed
from coin_games_gui.machines.engine.rule import THROWS, Case, MachineRule
from coin_games_gui.machines.engine.toolbox import TRUTHS_BETWEEN_LIES, Toolbox
from coin_games_gui.rules.duel import RPS, Round

HIGHEST_PAR = 40
# Par is the longest of _TRIES simulated solves, ignoring the worst _TRIES_OVER_PAR, plus spare rounds for checking.
_TRIES, _TRIES_OVER_PAR, _SPARE_ROUNDS = 14, 1, 2


class Suspects:
    """The rules of a toolbox that fit the rounds so far."""

    def __init__(self, toolbox: Toolbox) -> None:
        self._toolbox = toolbox
        self.rules = toolbox.everything
        # Entry n is the set of rules that fit only if the machine's next n throws are truthful, because of a recent
        # lie. A rule in entry 0 may count the next misfit as a lie. A machine that never lies has only that entry.
        self._by_truths_due = [toolbox.everything] + ([0] * TRUTHS_BETWEEN_LIES if toolbox.lies else [])

    def learn(self, case: Case, throw: str) -> None:
        fits = self._toolbox.throwing(case)[throw]
        free, *waiting = (rules & fits for rules in self._by_truths_due)
        if waiting:
            just_lied = self._by_truths_due[0] & ~fits
            self._by_truths_due = [free | waiting[0], *waiting[1:], just_lied]
        else:
            self._by_truths_due = [free]
        self.rules = reduce(or_, self._by_truths_due)

    def votes(self, case: Case) -> dict[str, int]:
        return {throw: (self.rules & making).bit_count() for throw, making in self._toolbox.throwing(case).items()}

    def agree(self, case: Case) -> bool:
        return any(self.rules & making == self.rules for making in self._toolbox.throwing(case).values())


def suspects_after(rounds: Sequence[Round], toolbox: Toolbox) -> Suspects:
    suspects = Suspects(toolbox)
    for each in evidence_in(rounds, toolbox):
        suspects.learn(each.case, each.throw)
    return suspects


def reachable(machine: Machine, starts: Iterable[Case]) -> list[Case]:
    """The cases to which play can lead while the machine keeps to its rule, the nearest first."""
    seen = machine.toolbox.seen
    found = dict.fromkeys(map(seen, starts))
    waiting = deque(found)
    while waiting:
        case = waiting.popleft()
        its = machine.rule.throw(case)
        for after in (seen(case.after(yours, its)) for yours in THROWS):
            if after not in found:
                found[after] = None
                waiting.append(after)
    return list(found)


@lru_cache(maxsize=8)
def all_cases(machine: Machine) -> list[Case]:
    toolbox = machine.toolbox
    openings = (machine.play("".join(each)) for each in product(THROWS, repeat=toolbox.warm_up))
    starts = [case_after(rounds, len(rounds)) for rounds in openings]
    # After a lie, the machine's last throw can be any of the three.
    return reachable(
        machine, (case._replace(its=its) for case in starts for its in (THROWS if toolbox.lies else case.its))
    )


def twins(machine: Machine, cases: Iterable[Case]) -> int:
    """The bit set of the rules that throw as the machine's does in all these cases."""
    return reduce(and_, (machine.toolbox.throwing(case)[machine.rule.throw(case)] for case in cases))


def can_be_cracked(machine: Machine) -> bool:
    """Whether, wherever play has led, further play can still tell the rule from every one that behaves otherwise."""
    cases, seen = all_cases(machine), machine.toolbox.seen
    onward = {case: [seen(case.after(yours, machine.rule.throw(case))) for yours in THROWS] for case in cases}
    # For each case, narrow down to the rules that match the machine there and in every case reachable from there.
    lookalikes = {case: twins(machine, [case]) for case in cases}
    before: dict[Case, int] = {}
    while lookalikes != before:
        before = dict(lookalikes)
        for case in reversed(cases):
            lookalikes[case] = reduce(and_, (lookalikes[each] for each in onward[case]), lookalikes[case])
    return len(set(lookalikes.values())) == 1


class Refutation(NamedTuple):
    """A case in which a wrong rule fails, with the round that showed it, if one has."""

    case: Case
    shown: Observation | None


def refute(machine: Machine, called: MachineRule, rounds: Sequence[Round]) -> Refutation | None:
    """None if the called rule behaves as the machine's does."""
    cases = all_cases(machine)
    if all(called.throw(case) == machine.rule.throw(case) for case in cases):
        return None
    for each in reversed(evidence_in(rounds, machine.toolbox)):
        if each.throw != called.throw(each.case) and not machine.lies_at(each.place):
            return Refutation(each.case, each)
    near = reachable(machine, [case_after(rounds, len(rounds))]) if len(rounds) >= machine.toolbox.warm_up else []
    failing = [case for case in near + cases if called.throw(case) != machine.rule.throw(case)]
    # Prefer a case that the player can see is untested: its last round and answer have not come up together yet.
    tested = {(*each.case[:2], called.question.answer(each.case)) for each in evidence_in(rounds, machine.toolbox)}
    return Refutation(min(failing, key=lambda case: (*case[:2], called.question.answer(case)) in tested), None)


Experimenter = Callable[[Sequence[Round], Suspects], str]


def rounds_to_prove(machine: Machine, choose: Experimenter, right: int, most: int = HIGHEST_PAR) -> int:
    """How many rounds `choose` needs until only rules in the bit set `right` fit. Gives up at `most` + 1."""
    rounds: list[Round] = []
    suspects = Suspects(machine.toolbox)
    wrong = machine.toolbox.everything ^ right
    while suspects.rules & wrong and len(rounds) <= most:
        rounds.append(RPS.judge(choose(rounds, suspects), machine.throw(rounds)))
        if len(rounds) > machine.toolbox.warm_up:
            suspects.learn(case_after(rounds, len(rounds) - 1), rounds[-1].reply)
    return len(rounds)


@cache
def _groups_of(toolbox: Toolbox, case: Case) -> tuple[str, ...]:
    """Labels of the groups that a person might sort this case into. The last two are its last round and its throws."""
    case = toolbox.seen(case)
    answers = [f"{question} {question.answer(case)}" for question in toolbox.questions]
    return *(each + case.yours for each in answers), *answers, case.yours + case.its, f"{case[:3]}"


def careful(toolbox: Toolbox, ties: str) -> Experimenter:
    """A simulated player, who steers to little-seen cases on which the suspects disagree. `ties` seeds tie-breaks."""
    visits: Counter[str] = Counter()

    def choose(rounds: Sequence[Round], suspects: Suspects) -> str:
        first = hashed(ties, len(rounds)) % 3
        order = THROWS[first:] + THROWS[:first]
        if len(rounds) < toolbox.warm_up:
            return order[0]
        case = case_after(rounds, len(rounds))
        visits.update(_groups_of(toolbox, case))
        votes = suspects.votes(case)
        expected = max(order, key=votes.__getitem__)

        def familiarity(yours: str) -> tuple[bool, int, int]:
            coming = case.after(yours, expected)
            *kinds, pair, exact = (visits[each] for each in _groups_of(toolbox, coming))
            return suspects.agree(coming), pair + exact, sum(kinds)

        return min(order, key=familiarity)

    return choose


def par_of(machine: Machine, highest: int) -> int | None:
    """The machine's par, or None if that would be above `highest`."""
    right, most, tries = twins(machine, all_cases(machine)), highest - _SPARE_ROUNDS, []
    for each in range(_TRIES):
        tries.append(rounds_to_prove(machine, careful(machine.toolbox, f"{machine.seed}/{each}"), right, most))
        if tries.count(most + 1) > _TRIES_OVER_PAR:
            return None
    return sorted(tries)[-1 - _TRIES_OVER_PAR] + _SPARE_ROUNDS
