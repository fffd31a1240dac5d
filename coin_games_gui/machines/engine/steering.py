"""How a careful player chooses throws, from the rounds alone. Par, the hints and the review all rest on it.

A test is a round in whose case the standing rules disagree. While they agree on the machine's next throw, the
player's own throw decides the next case, and so the player can steer towards a test.
"""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from coin_games_gui.machines.engine.machine import Machine
from coin_games_gui.machines.engine.rule import THROWS, Case
from coin_games_gui.machines.engine.solver import Suspects, is_proved


class Route(NamedTuple):
    """These throws lead to `test`, a case on which the rules disagree."""

    throws: str
    test: Case


def shortest_route(suspects: Suspects, case: Case) -> Route | None:
    """A shortest way from the coming case to a test. There is none once the rule is proved."""
    waiting, visited = deque([("", case)]), {case}
    while waiting:
        throws, case = waiting.popleft()
        if len(its := suspects.expect(case)) > 1:
            return Route(throws, case)
        for yours, after in zip(THROWS, suspects.toolbox.onward(case, its), strict=True):
            if after not in visited:
                visited.add(after)
                waiting.append((throws + yours, after))
    return None


def careful_throws(suspects: Suspects, case: Case) -> str:
    """The throws that head for the nearest test after this round, for at least one throw that the machine may make."""
    careful: set[str] = set()
    for its in suspects.expect(case):
        left = suspects.after(case, its)
        routes = (shortest_route(left, after) for after in suspects.toolbox.onward(case, its))
        lengths = {yours: len(route.throws) for yours, route in zip(THROWS, routes, strict=True) if route}
        careful.update(yours for yours in lengths if lengths[yours] == min(lengths.values()))
    return "".join(throw for throw in THROWS if throw in careful) or THROWS


def throws_needed(machine: Machine, suspects: Suspects, case: Case, played: int, most: int) -> int:
    """The most throws that a careful player can need for a proof, whichever way they choose. Gives up at `most` + 1."""
    if not most:
        return 1
    its = machine.throw_in(case, played)
    left, longest = suspects.after(case, its), 0
    if is_proved(machine, left):
        return 1
    for yours in careful_throws(suspects, case):
        longest = max(longest, 1 + throws_needed(machine, left, case.after(yours, its), played + 1, most - 1))
        if longest > most:
            break
    return longest


def chance_of_proof(machine: Machine, suspects: Suspects, case: Case, played: int, choices: Sequence[str]) -> float:
    """The chance of a proof when each throw is drawn from the next of `choices`."""
    its = machine.throw_in(case, played)
    left = suspects.after(case, its)
    if is_proved(machine, left):
        return 1
    first, *rest = choices
    onward = (chance_of_proof(machine, left, case.after(yours, its), played + 1, rest) for yours in first)
    return sum(onward) / len(first) if rest else 0
