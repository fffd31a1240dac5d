"""How many rounds it takes to prove a machine with no opening.

The dealer rejects machines that take too long, so dates and codes rest on these figures, and they must never change.
"""

from collections import Counter
from functools import cache

from coin_games_gui.machines.engine.machine import Machine, case_after, hashed
from coin_games_gui.machines.engine.rule import THROWS, Case
from coin_games_gui.machines.engine.solver import Suspects, is_proved, suspects_after
from coin_games_gui.machines.engine.toolbox import Toolbox
from coin_games_gui.rules.duel import RPS, Round

# The figure is the longest of _TRIES simulated proofs, ignoring the worst _LONG_TRIES, plus spare rounds for checking.
_TRIES, _LONG_TRIES, _SPARE_ROUNDS = 14, 1, 2


@cache
def _groups_of(toolbox: Toolbox, case: Case) -> tuple[str, ...]:
    """Labels of the groups that a person might sort this case into. The last two are its last round and its throws."""
    case = toolbox.seen(case)
    answers = [f"{question} {question.answer(case)}" for question in toolbox.questions]
    return *(each + case.yours for each in answers), *answers, case.yours + case.its, f"{case[:3]}"


def _least_familiar(order: str, case: Case, suspects: Suspects, visits: Counter[str]) -> str:
    """The throw that leads to a little-seen case, if possible one on which the suspects disagree."""
    expected = max(order, key=suspects.votes(case).__getitem__)

    def familiarity(yours: str) -> tuple[bool, int, int]:
        coming = case.after(yours, expected)
        *kinds, pair, exact = (visits[each] for each in _groups_of(suspects.toolbox, coming))
        return len(suspects.expect(coming)) == 1, pair + exact, sum(kinds)

    return min(order, key=familiarity)


def _rounds_to_prove(machine: Machine, ties: str, most: int) -> int:
    """Gives up at `most` + 1. `ties` seeds the choice between equally good throws."""
    rounds: list[Round] = []
    suspects, visits = suspects_after(rounds, machine.toolbox), Counter[str]()
    while not is_proved(machine, suspects) and len(rounds) <= most:
        first = hashed(ties, len(rounds)) % 3
        order, reply = "".join(THROWS[first:] + THROWS[:first]), machine.throw(rounds)
        throw = order[0]
        if len(rounds) >= machine.toolbox.warm_up:
            case = case_after(rounds, len(rounds))
            visits.update(_groups_of(machine.toolbox, case))
            throw, suspects = _least_familiar(order, case, suspects, visits), suspects.after(case, reply)
        rounds.append(RPS.judge(throw, reply))
    return len(rounds)


def rounds_from_scratch(machine: Machine, highest: int) -> int | None:
    """None if it would be above `highest`."""
    most, tries = highest - _SPARE_ROUNDS, []
    for each in range(_TRIES):
        tries.append(_rounds_to_prove(machine, f"{machine.seed}/{each}", most))
        if tries.count(most + 1) > _LONG_TRIES:
            return None
    return sorted(tries)[-1 - _LONG_TRIES] + _SPARE_ROUNDS
