"""Rules, the solver and what it deals."""

from datetime import date, timedelta
from itertools import pairwise, product
from random import Random

import pytest

from coin_games_gui.machines.engine.codes import CodeError, CodeProblem
from coin_games_gui.machines.engine.dealing import built, deal, is_of_day, of_day, pasted
from coin_games_gui.machines.engine.grades import DAILY_GRADES, Grade
from coin_games_gui.machines.engine.machine import Machine, evidence_in
from coin_games_gui.machines.engine.rule import PIECES, Case, MachineRule, Question
from coin_games_gui.machines.engine.solver import (
    can_be_cracked,
    suspects_after,
    twins,
)

ROCK, PAPER, SCISSORS, COPY, BEAT_YOURS, LOSE_YOURS, REPEAT, BEAT_ITS, LOSE_ITS, *_ = PIECES
each_grade = pytest.mark.parametrize("grade", DAILY_GRADES, ids=lambda grade: grade.name)


def some(grade, count=6):
    return [deal(grade, str(seed)) for seed in range(count)]


def throws(rng, count):
    return "".join(rng.choices("RPS", k=count))


@each_grade
def test_the_sets_of_rules_hold_what_each_rule_does(grade):
    toolbox, rng = grade.toolbox, Random(0)
    for number in rng.sample(range(toolbox.size), 100):
        rule, case = toolbox.rule(number), Case(*throws(rng, 3), rng.randrange(12))
        assert toolbox.number(rule) == number
        assert [throw for throw, rules in toolbox.throwing(case).items() if rules >> number & 1] == [rule.throw(case)]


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
            assert left == twins(machine) and left >> machine.toolbox.number(machine.rule) & 1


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
    monday, saturday, sunday = (sum(each.rounds_from_scratch for each in year[day:364:7]) for day in (0, 5, 6))
    assert min(saturday, sunday) > 1.3 * monday


def test_a_days_machine_is_known_for_that_days_and_no_other():
    days = [date(2027, 1, 4) + timedelta(days) for days in range(28)]
    for day, other in product(days, days):
        assert is_of_day(of_day(day), other) == (of_day(day) == of_day(other))


@pytest.mark.parametrize(
    "text",
    [
        "Try {}",
        "code:{}.",
        "“{}”!",
        "试试{}吧",
        "Coin Games · 2027-01-04\n★★☆\nhave-some {0} or-else {0}",
        "it's {spaced}, try it",
        "{bare}?",
    ],
)
def test_a_code_is_found_within_any_text(text):
    puzzle = of_day(date(2027, 1, 4))
    code = puzzle.code
    assert pasted(text.format(code, spaced=code.lower().replace("-", " – "), bare=code.replace("-", ""))) == puzzle


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("", CodeProblem.LENGTH),
        ("Try 9RTV-FSV", CodeProblem.LENGTH),
        ("a few more words " * 1500, CodeProblem.LENGTH),
        ("Try 9RTV-FSVD", CodeProblem.MISTYPED),
        ("9rtv fsvd", CodeProblem.MISTYPED),
        ("9RTV-FSVC or PZ7R-H88S", CodeProblem.SEVERAL),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_text_without_just_one_code_is_refused_with_the_cause(text, problem):
    with pytest.raises(CodeError) as refusal:
        pasted(text)
    assert refusal.value.problem is problem
