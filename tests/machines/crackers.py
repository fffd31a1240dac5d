"""Simulated players of a puzzle. Each returns its finished attempt, and sees only rounds and answers to calls."""

from collections import Counter

from coin_games_gui.machines.engine.attempt import Attempt
from coin_games_gui.machines.engine.machine import case_after, evidence_in
from coin_games_gui.machines.engine.solver import all_cases, rounds_to_prove, suspects_after, twins

_MOST_ROUNDS = 150


def _most_telling(toolbox, rng):
    """The throw after which the fewest rules are expected to be left, two rounds on."""

    def choose(rounds, suspects):
        if len(rounds) < toolbox.warm_up:
            return rng.choice("RPS")
        case = case_after(rounds, len(rounds))

        def left(yours):
            return sum(
                (suspects.rules & now & then).bit_count() ** 2
                for its, now in toolbox.throwing(case).items()
                for then in toolbox.throwing(case.after(yours, its)).values()
            )

        return min(rng.sample("RPS", 3), key=left)

    return choose


def proof_length(puzzle, rng, chosen=True):
    """The rounds that a perfect reasoner needs to be sure, with chosen throws or with random ones."""
    machine = puzzle.machine
    choose = _most_telling(machine.toolbox, rng) if chosen else lambda *_: rng.choice("RPS")
    return rounds_to_prove(machine, choose, twins(machine, all_cases(machine)), _MOST_ROUNDS)


def human_like(puzzle, rng):
    """Believes the first rule that fits, steers by it but for one throw in four, and calls it once it has held."""
    attempt, toolbox, held, belief = Attempt(puzzle), puzzle.machine.toolbox, 0, None
    while not attempt.ending and len(attempt.rounds) < _MOST_ROUNDS:
        rounds = attempt.rounds
        evidence = evidence_in(rounds, toolbox)
        rules = suspects_after(rounds, toolbox).rules
        for wrong in attempt.wrong_calls:
            rules &= ~(1 << toolbox.number(wrong))
        if belief is not None and rules >> belief & 1:
            held += 1
        else:
            belief, held = (rules & -rules).bit_length() - 1, 0
        rule = toolbox.rule(belief)
        seen = Counter(rule.question.answer(case) for case in {toolbox.seen(each.case) for each in evidence})
        quirk_met = not rule.quirk or any(rule.quirk.applies(each.case) for each in evidence)
        well_tried = min(seen[answer] for answer in range(len(rule.actions))) >= 2 and quirk_met
        if held >= 3 and (well_tried or held >= 8):
            attempt, held = attempt.after(f"call {belief}"), 0
            continue
        throws = rng.sample("RPS", 3)
        if evidence and rng.random() > 0.25:
            expected, pairs = rule.throw(case_after(rounds, len(rounds))), Counter(each[:2] for each in rounds)
            throws.sort(key=lambda yours: pairs[yours, expected])
        attempt = attempt.after(throws[0])
    return attempt


def blind(puzzle, rng, most_calls):
    """Calls rules at random, without a throw."""
    attempt = Attempt(puzzle)
    for _ in range(most_calls):
        attempt = attempt.after(f"call {rng.randrange(puzzle.machine.toolbox.size)}")
    return attempt
