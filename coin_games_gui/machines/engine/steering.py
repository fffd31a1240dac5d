"""How a careful player chooses throws, from the rounds alone. Par, the hints and the review all rest on it.

A test is a round in whose case the standing rules disagree. While they agree on the machine's next throw, the
player's own throw decides the next case, and so the player can steer towards a test.
"""

from typing import NamedTuple

from coin_games_gui.machines.engine.machine import Machine
from coin_games_gui.machines.engine.rule import THROWS, Case
from coin_games_gui.machines.engine.solver import Suspects, is_proved


class Route(NamedTuple):
    """These throws lead to `test`, a case on which the rules disagree."""

    throws: str
    test: Case


def shortest_routes(suspects: Suspects, case: Case) -> list[Route]:
    """Every shortest way from the coming case to a test. There is none once the rule is proved."""
    seen, routes = suspects.toolbox.seen, [Route("", case)]
    visited = {seen(case)}
    while routes:
        expected = [suspects.expect(each.test) for each in routes]
        if tests := [route for route, throws in zip(routes, expected, strict=True) if len(throws) > 1]:
            return tests
        onward = (
            Route(route.throws + yours, route.test.after(yours, its))
            for route, its in zip(routes, expected, strict=True)
            for yours in THROWS
        )
        routes = [each for each in onward if seen(each.test) not in visited]
        visited.update(seen(each.test) for each in routes)
    return []


def careful_throws(suspects: Suspects, case: Case) -> str:
    """The throws that begin a shortest route. In a test the machine's throw is unknown, so any throw will do."""
    first = {each.throws[:1] for each in shortest_routes(suspects, case)}
    return "".join(throw for throw in THROWS if throw in first or "" in first)


def throws_needed(machine: Machine, suspects: Suspects, case: Case, played: int, most: int) -> int:
    """The most throws that a careful player can need for a proof, whichever way they choose. Gives up at `most` + 1."""
    if is_proved(machine, suspects):
        return 0
    if not most:
        return 1
    its = machine.throw_in(case, played)
    left, longest = suspects.after(case, its), 0
    for yours in careful_throws(suspects, case):
        longest = max(longest, 1 + throws_needed(machine, left, case.after(yours, its), played + 1, most - 1))
        if longest > most:
            break
    return longest


def luck(machine: Machine, suspects: Suspects, case: Case, played: int, throws: int) -> float:
    """The chance that this many random throws prove the rule."""
    its = machine.throw_in(case, played)
    left = suspects.after(case, its)
    if is_proved(machine, left):
        return 1
    if throws == 1:
        return 0
    return sum(luck(machine, left, case.after(yours, its), played + 1, throws - 1) for yours in THROWS) / 3
