"""Rules, the solver and what it deals."""

from datetime import date, timedelta
from itertools import pairwise, product
from random import Random

import pytest

from coin_games_gui.machines.engine.attempt import PENALTY, QUESTION_HINT, Attempt, PuzzleEnding
from coin_games_gui.machines.engine.dealing import built, deal, of_day
from coin_games_gui.machines.engine.grades import DAILY_GRADES, Grade
from coin_games_gui.machines.engine.guesses import Guesses
from coin_games_gui.machines.engine.machine import Machine, evidence_in
from coin_games_gui.machines.engine.rule import PIECES, Case, MachineRule, Question
from coin_games_gui.machines.engine.solver import (
    all_cases,
    can_be_cracked,
    careful,
    refute,
    rounds_to_prove,
    suspects_after,
    twins,
)
from tests.machines.crackers import blind, human_like, proof_length

ROCK, PAPER, SCISSORS, COPY, BEAT_YOURS, LOSE_YOURS, REPEAT, BEAT_ITS, LOSE_ITS, *_ = PIECES
each_grade = pytest.mark.parametrize("grade", DAILY_GRADES, ids=lambda grade: grade.name)


def some(grade, count=6):
    return [deal(grade, str(seed)) for seed in range(count)]


def throws(rng, count):
    return "".join(rng.choices("RPS", k=count))


def call(puzzle, rule):
    return f"call {puzzle.machine.toolbox.number(rule)}"


@each_grade
def test_the_sets_of_rules_hold_what_each_rule_does(grade):
    toolbox, rng = grade.toolbox, Random(0)
    for number in rng.sample(range(toolbox.size), 100):
        rule, case = toolbox.rule(number), Case(*throws(rng, 3), rng.randrange(12))
        assert toolbox.number(rule) == number
        assert [throw for throw, rules in toolbox.throwing(case).items() if rules >> number & 1] == [rule.throw(case)]


def test_a_rule_that_behaves_the_same_is_right():
    puzzle = built(Grade.LIAR, MachineRule(Question.WHO_WON, (COPY, REPEAT, ROCK)))
    same = MachineRule(Question.WHO_WON, (BEAT_ITS, BEAT_YOURS, ROCK))
    assert Attempt(puzzle).after(call(puzzle, same)).ending is PuzzleEnding.CRACKED
    assert Attempt(puzzle).after(call(puzzle, same._replace(actions=(BEAT_ITS, BEAT_YOURS, PAPER)))).ending is None


def test_a_rule_that_can_hide_for_ever_is_refused():
    # Once it throws rock, it never throws anything else.
    rule = MachineRule(Question.YOUR_THROW, (REPEAT, BEAT_YOURS, ROCK))
    trap = Machine(Grade.MIRROR.toolbox, MachineRule(Question.ITS_THROW, (ROCK, COPY, COPY)), "0")
    assert trap.throw([]) != "R" and not can_be_cracked(trap) and built(Grade.MIRROR, rule)


@each_grade
def test_a_dealt_machine_can_be_proved_after_any_start(grade):
    rng = Random(0)
    for puzzle in some(grade):
        machine = puzzle.machine
        for start in ("R" * 20, "P" * 20, "RS" * 10):
            left = suspects_after(machine.play(start + throws(rng, 400)), machine.toolbox).rules
            assert left == twins(machine, all_cases(machine)) and left >> machine.toolbox.number(machine.rule) & 1


@each_grade
def test_par_is_within_reach_however_ties_fall_and_experiments_pay(grade):
    rng, puzzles, reached = Random(0), some(grade, 12), []
    for puzzle, ties in product(puzzles, "abc"):
        machine = puzzle.machine
        right = twins(machine, all_cases(machine))
        reached.append(rounds_to_prove(machine, careful(machine.toolbox, ties), right) <= puzzle.par <= 40)
    assert sum(reached) >= 0.85 * len(reached)
    chosen, random = (sum(proof_length(each, rng, how) for each in puzzles * 5) for how in (True, False))
    assert chosen < 0.9 * random
    assert all(human_like(each, rng).stars for each in puzzles[:3])


@each_grade
def test_blind_calls_do_not_pay(grade):
    puzzles = some(grade, 12)
    assert max(twins(each.machine, all_cases(each.machine)).bit_count() for each in puzzles) < grade.toolbox.size / 100
    assert all(blind(each, Random(1), 8).score > each.par for each in puzzles[:2])


@each_grade
def test_a_wrong_call_is_answered_by_a_true_round_or_else_an_untested_case(grade):
    rng, kinds = Random(0), set()
    for puzzle, length, _ in product(some(grade), (0, 4, 12), range(4)):
        machine, toolbox = puzzle.machine, grade.toolbox
        rounds, called = machine.play(throws(rng, length)), toolbox.rule(rng.randrange(toolbox.size))
        truths = [each for each in evidence_in(rounds, toolbox) if each.throw == machine.rule.throw(each.case)]
        against = [each for each in truths if called.throw(each.case) != each.throw]
        if refutation := refute(machine, called, rounds):
            assert called.throw(refutation.case) != machine.rule.throw(refutation.case)
            assert refutation.shown in against if against else refutation.shown is None
            kinds.add(bool(against))
    assert kinds == {True, False}


def test_a_liar_lies_now_and_then_but_never_twice_in_five_rounds_and_no_other_does():
    for grade, seed in product(DAILY_GRADES, range(3)):
        machine = deal(grade, str(seed)).machine
        evidence = evidence_in(machine.play(throws(Random(seed), 60)), grade.toolbox)
        lies = [each.place for each in evidence if each.throw != machine.rule.throw(each.case)]
        assert len(lies) >= 8 if grade is Grade.LIAR else not lies
        assert all(later - earlier >= 5 for earlier, later in pairwise(lies))


def test_each_grade_keeps_to_what_is_said_of_it():
    def throws_by(machine, *fields):
        seen = {}
        for each in evidence_in(machine.play(throws(Random(0), 400)), machine.toolbox):
            seen.setdefault(tuple(getattr(each.case, field) for field in fields), set()).add(each.throw)
        return all(len(each) == 1 for each in seen.values())

    for grade in (Grade.GENTLE, Grade.MIRROR, Grade.EXCEPTION):
        assert all(throws_by(each.machine, "yours", "its") for each in some(grade))
    for grade in (Grade.MEMORY, Grade.MASTER):
        for each in some(grade):
            assert throws_by(each.machine, "yours", "its", "earlier") and not throws_by(each.machine, "yours", "its")
    for each in some(Grade.CLOCKWORK):
        assert throws_by(each.machine, "yours", "its", "phase") and not throws_by(each.machine, "yours", "its")
    for puzzle in (*some(Grade.EXCEPTION), *some(Grade.MASTER)):
        machine, start = puzzle.machine, throws(Random(0), 400)
        assert Machine(machine.toolbox, machine.rule._replace(quirk=None), machine.seed).play(start) != machine.play(
            start
        )


def test_a_year_has_330_machines_and_its_weekends_are_harder():
    year = [of_day(date(2027, 1, 4) + timedelta(days)) for days in range(365)]
    assert len({(each.grade, each.machine.rule) for each in year}) >= 330
    monday, saturday, sunday = (sum(each.par for each in year[day:364:7]) for day in (0, 5, 6))
    assert min(saturday, sunday) > 1.3 * monday


@pytest.mark.parametrize(
    ("over_par", "slips", "stars"),
    [
        (0, (), 3),
        (1, (), 2),
        (PENALTY, (), 2),
        (PENALTY + 1, (), 1),
        (-9, ("hint 0",), 2),
        (-9, ("call 0",), 2),
        (1, ("call 0",), 1),
    ],
)
def test_stars(over_par, slips, stars):
    puzzle = deal(Grade.MIRROR, "stars")
    attempt = Attempt(puzzle).after_all([*slips, *"R" * (puzzle.par + over_par)])
    assert attempt.stars == 0 == attempt.after("give-up").stars
    cracked = attempt.after(call(puzzle, puzzle.machine.rule))
    assert (cracked.stars, cracked.score) == (stars, puzzle.par + over_par + PENALTY * len(slips))
    assert cracked.after("R") == cracked


@each_grade
def test_hints_each_tell_something_new_until_the_rule_is_known_for_one_star(grade):
    for puzzle in some(grade):
        attempt, guesses, rule = Attempt(puzzle), Guesses(grade.toolbox.questions[0]), puzzle.machine.rule
        while (part := attempt.next_hint(guesses)) is not None:
            assert (part == QUESTION_HINT) == (guesses.question is not rule.question)
            attempt, before = attempt.after(f"hint {part}"), guesses
            guesses = attempt.with_hints(guesses)
            assert guesses != before
        assert guesses.rule(grade.toolbox) == rule and attempt.after(call(puzzle, rule)).stars in (1, 2)
