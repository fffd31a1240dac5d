"""Simulated players of a puzzle. They see the rounds and know the kind of machine, as a person at the screen does.

They work from plain lists of rules, and share no reasoning with the solver that sets par.
"""

from itertools import pairwise, product

from coin_games_gui.machines.engine.machine import case_after, evidence_in
from coin_games_gui.machines.engine.solver import suspects_after
from coin_games_gui.rules.duel import RPS

_LONGEST_ROUTE = 5


def fits(rule, rounds, toolbox):
    misses = [each.place for each in evidence_in(rounds, toolbox) if rule.throw(each.case) != each.throw]
    return all(later - earlier >= 5 for earlier, later in pairwise(misses)) if toolbox.lies else not misses


def fitting_rules(rounds, toolbox):
    """The bit set only saves time here: a test checks it against `fits`."""
    bits = bin(suspects_after(rounds, toolbox).rules)[:1:-1]
    return [toolbox.rule(number) for number, bit in enumerate(bits) if bit == "1"]


def leads_to_a_test(rules, case, throws):
    for yours in throws:
        case = case.after(yours, rules[0].throw(case))
    return len({rule.throw(case) for rule in rules}) > 1


def nearest_tests(rules, case):
    for length in range(_LONGEST_ROUTE + 1):
        if routes := [each for each in product("RPS", repeat=length) if leads_to_a_test(rules, case, each)]:
            return routes
    return []


def careful_throw(rules, rounds, toolbox, rng):
    """Any throw that heads for the nearest case on which the rules disagree. None if there is no such case.

    If this round is a test, it guesses at an outcome that would leave another test to make, and steers for that.
    """
    case = case_after(rounds, len(rounds))
    if not nearest_tests(rules, case):
        return None
    replies = sorted({rule.throw(case) for rule in rules})
    for its in rng.sample(replies, len(replies)):
        left = [rule for rule in rules if fits(rule, [*rounds, RPS.judge("R", its)], toolbox)]
        lengths = {yours: len(each[0]) for yours in "RPS" if (each := nearest_tests(left, case.after(yours, its)))}
        if lengths:
            return rng.choice([yours for yours in lengths if lengths[yours] == min(lengths.values())])
    return rng.choice("RPS")


def careful(attempt, rng):
    """Throws until it finds nothing left to test, and then calls any rule that fits."""
    toolbox = attempt.puzzle.machine.toolbox
    rules = fitting_rules(attempt.rounds, toolbox)
    while throw := careful_throw(rules, attempt.rounds, toolbox, rng):
        attempt = attempt.after(throw)
        rules = [each for each in rules if fits(each, attempt.rounds, toolbox)]
    return attempt.after(f"prove {toolbox.number(rng.choice(rules))}")


def careless(attempt, rng):
    """Throws at random up to par, and then reasons perfectly."""
    attempt = attempt.after_all(rng.choices("RPS", k=attempt.opening.par))
    toolbox = attempt.puzzle.machine.toolbox
    return attempt.after(f"prove {toolbox.number(rng.choice(fitting_rules(attempt.rounds, toolbox)))}")
