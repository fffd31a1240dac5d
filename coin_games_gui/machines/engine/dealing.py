"""Which machine a date or a code gives."""

import re
from datetime import date
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from coin_games_gui.machines.engine.codes import VARIANTS, Blueprint, CodeError, CodeProblem, code_of, read_code
from coin_games_gui.machines.engine.grades import Grade
from coin_games_gui.machines.engine.machine import Machine, hashed
from coin_games_gui.machines.engine.rule import PIECES, THROWS, MachineRule, Question, Source
from coin_games_gui.machines.engine.solver import (
    HIGHEST_PAR,
    all_cases,
    can_be_cracked,
    par_of,
    suspects_after,
    twins,
)
from coin_games_gui.rules.duel import RPS, Round

_HIGHEST_PAR_DEALT = 36
# Reject a machine that repeating one of these openings would prove within this many rounds, indexed by grade.
_STOCK_OPENINGS = ("RPS", "RRPPSS")
_STOCK_ROUNDS_BY_GRADE = (0, 0, 9, 8, 11, 14, 13, 14)


class Puzzle(NamedTuple):
    grade: Grade
    machine: Machine
    code: str
    par: int


def _machine(grade: Grade, number: int, variant: int) -> Machine:
    return Machine(grade.toolbox, grade.toolbox.rule(number), code_of(Blueprint(grade, number, variant)))


def _puzzle_if_solvable(grade: Grade, machine: Machine, highest_par: int = HIGHEST_PAR) -> Puzzle | None:
    if can_be_cracked(machine) and (par := par_of(machine, highest_par)):
        return Puzzle(grade, machine, machine.seed, par)
    return None


def _suits_grade(grade: Grade, rule: MachineRule) -> bool:
    """Whether the rule is typical of its grade, judged mainly by how many actions depend on an earlier throw."""
    sources = [each.source for each in rule.actions]
    reactive = len(sources) - sources.count(Source.NOTHING)
    match grade:
        case Grade.GENTLE:
            return True
        case Grade.MIRROR | Grade.LIAR:
            return reactive >= 1
        case Grade.CLOCKWORK:
            return 2 <= reactive <= 3 and rule.actions[:2] != rule.actions[2:]
        case Grade.MEMORY | Grade.MASTER:
            return sources.count(Source.EARLIER) == 1 or (rule.question is Question.REPEATED and reactive > 0)
    return 1 <= reactive <= 2


def quirk_shows(machine: Machine) -> bool:
    """Whether its exception, if it has one, ever changes a throw."""
    rule, plain = machine.rule, machine.rule._replace(quirk=None)
    return rule == plain or any(plain.throw(case) != rule.throw(case) for case in all_cases(machine))


def _needs_every_part(machine: Machine) -> bool:
    """Whether the question, each action and the quirk all matter, and the machine can make all three throws.

    Each action must also be the simplest piece that behaves that way, since the player is shown it at the end.
    """
    rule, cases = machine.rule, all_cases(machine)
    alike = []
    for answer, action in enumerate(rule.actions):
        throws = {case: action.throw(case) for case in cases if rule.question.answer(case) == answer}
        alike.append([piece for piece in PIECES if all(piece.throw(case) == throws[case] for case in throws)])
        if not throws or alike[-1][0] != action:
            return False
    question_matters = not set.intersection(*map(set, alike))
    return question_matters and set(map(rule.throw, cases)) == set(THROWS) and quirk_shows(machine)


def _needs_experiments(grade: Grade, machine: Machine) -> bool:
    right, rounds = twins(machine, all_cases(machine)), _STOCK_ROUNDS_BY_GRADE[grade]
    played = (machine.play((opening * rounds)[:rounds]) for opening in _STOCK_OPENINGS)
    return all(suspects_after(each, machine.toolbox).rules != right for each in played)


@lru_cache(maxsize=32)
def deal(grade: Grade, seed: str) -> Puzzle:
    toolbox = grade.toolbox
    # A rule that alternates between odd and even rounds is obvious without any experiment.
    questions = [each for each in toolbox.questions if each is not Question.EVERY_2]
    # Draw the question once, outside the loop, or the one that passes the checks most easily would come up most days.
    question = questions[hashed(seed, "question") % len(questions)]
    for attempt in count():
        pieces = (toolbox.pieces[hashed(seed, attempt, each) % len(toolbox.pieces)] for each in range(question.answers))
        drawn = toolbox.rule(hashed(seed, attempt, "quirk") % toolbox.size)
        number = toolbox.number(MachineRule(question, tuple(pieces), drawn.quirk))
        machine = _machine(grade, number, hashed(seed, attempt, "variant") % VARIANTS)
        if (
            _suits_grade(grade, machine.rule)
            and _needs_every_part(machine)
            and _needs_experiments(grade, machine)
            and (puzzle := _puzzle_if_solvable(grade, machine, _HIGHEST_PAR_DEALT))
        ):
            return puzzle
    raise AssertionError


def of_day(day: date) -> Puzzle:
    return deal(Grade(day.isoweekday()), day.isoformat())


def of_code(typed: str) -> Puzzle:
    """Raises CodeError."""
    grade, number, variant = read_code(typed)
    if number < Grade(grade).toolbox.size and (
        puzzle := _puzzle_if_solvable(Grade(grade), _machine(Grade(grade), number, variant))
    ):
        return puzzle
    raise CodeError(typed, CodeProblem.MISTYPED)


def built(grade: Grade, rule: MachineRule) -> Puzzle | None:
    """None if play could not always tell this rule from another."""
    machines = (_machine(grade, grade.toolbox.number(rule), variant) for variant in range(VARIANTS))
    return next(filter(None, (_puzzle_if_solvable(grade, each) for each in machines)), None)


def first_puzzle() -> Puzzle:
    rock, _, scissors, copy = Grade.FIRST.toolbox.pieces
    puzzle = built(Grade.FIRST, MachineRule(Question.WHO_WON, (scissors, copy, rock)))
    assert puzzle is not None
    return puzzle


def named(name: str) -> Puzzle:
    if not isinstance(name, str):
        raise ValueError(f"A puzzle's name is a date or a code, as text, not {name!r}.")
    if not re.fullmatch(r"\d{4}-\d\d-\d\d", name.strip()):
        return of_code(name)
    try:
        day = date.fromisoformat(name.strip())
    except ValueError:
        raise ValueError(f"{name!r} is not a day of the calendar.") from None
    return of_day(day)


class PuzzleOpponent:
    """A machine behind the interface of the other opponents."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.code, self.par = puzzle.code, puzzle.par
        self._machine = puzzle.machine
        self._rounds: list[Round] = []

    def move(self) -> str:
        return self._machine.throw(self._rounds)

    def observe(self, human: str, shown: str) -> None:
        self._rounds.append(RPS.judge(RPS.checked(human), RPS.checked(shown)))
