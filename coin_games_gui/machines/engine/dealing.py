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
# What people throw without thinking, and for each grade the rounds of it that must not be enough.
_STOCK_OPENINGS = ("RPS", "RRPPSS")
_ROUNDS_WITHSTOOD = (0, 0, 9, 8, 11, 14, 13, 14)


class Puzzle(NamedTuple):
    grade: Grade
    machine: Machine
    code: str
    par: int


def _machine(grade: Grade, number: int, variant: int) -> Machine:
    return Machine(grade.toolbox, grade.toolbox.rule(number), code_of(Blueprint(grade, number, variant)))


def _proven(grade: Grade, machine: Machine, highest_par: int = HIGHEST_PAR) -> Puzzle | None:
    if can_be_cracked(machine) and (par := par_of(machine, highest_par)):
        return Puzzle(grade, machine, machine.seed, par)
    return None


def _in_character(grade: Grade, rule: MachineRule) -> bool:
    sources = [each.source for each in rule.actions]
    moving = len(sources) - sources.count(Source.NOTHING)
    match grade:
        case Grade.GENTLE:
            return True
        case Grade.MIRROR | Grade.LIAR:
            return moving >= 1
        case Grade.CLOCKWORK:
            return 2 <= moving <= 3 and rule.actions[:2] != rule.actions[2:]
        case Grade.MEMORY | Grade.MASTER:
            return sources.count(Source.EARLIER) == 1 or (rule.question is Question.REPEATED and moving > 0)
    return 1 <= moving <= 2


def quirk_shows(machine: Machine) -> bool:
    """Whether its exception, if it has one, ever changes a throw."""
    rule, plain = machine.rule, machine.rule._replace(quirk=None)
    return rule == plain or any(plain.throw(case) != rule.throw(case) for case in all_cases(machine))


def _needs_every_part(machine: Machine) -> bool:
    """It also makes every throw, and words each action in the simplest way, since that wording is revealed."""
    rule, cases = machine.rule, all_cases(machine)
    alike = []
    for answer, action in enumerate(rule.actions):
        throws = {case: action.throw(case) for case in cases if rule.question.answer(case) == answer}
        alike.append([piece for piece in PIECES if all(piece.throw(case) == throws[case] for case in throws)])
        if not throws or alike[-1][0] != action:
            return False
    asks_in_earnest = not set.intersection(*map(set, alike))
    return asks_in_earnest and set(map(rule.throw, cases)) == set(THROWS) and quirk_shows(machine)


def _needs_experiments(grade: Grade, machine: Machine) -> bool:
    right, rounds = twins(machine, all_cases(machine)), _ROUNDS_WITHSTOOD[grade]
    played = (machine.play((opening * rounds)[:rounds]) for opening in _STOCK_OPENINGS)
    return all(suspects_after(each, machine.toolbox).rules != right for each in played)


@lru_cache(maxsize=32)
def deal(grade: Grade, seed: str) -> Puzzle:
    toolbox = grade.toolbox
    # Odd or even shows itself without a single experiment.
    questions = [each for each in toolbox.questions if each is not Question.EVERY_2]
    # Drawn first, or the question that passes the tests most easily would be nearly every day's.
    question = questions[hashed(seed, "question") % len(questions)]
    for attempt in count():
        pieces = (toolbox.pieces[hashed(seed, attempt, each) % len(toolbox.pieces)] for each in range(question.answers))
        drawn = toolbox.rule(hashed(seed, attempt, "quirk") % toolbox.size)
        number = toolbox.number(MachineRule(question, tuple(pieces), drawn.quirk))
        machine = _machine(grade, number, hashed(seed, attempt, "variant") % VARIANTS)
        if (
            _in_character(grade, machine.rule)
            and _needs_every_part(machine)
            and _needs_experiments(grade, machine)
            and (puzzle := _proven(grade, machine, _HIGHEST_PAR_DEALT))
        ):
            return puzzle
    raise AssertionError


def of_day(day: date) -> Puzzle:
    return deal(Grade(day.isoweekday()), day.isoformat())


def of_code(typed: str) -> Puzzle:
    """Raises CodeError."""
    grade, number, variant = read_code(typed)
    if number < Grade(grade).toolbox.size and (
        puzzle := _proven(Grade(grade), _machine(Grade(grade), number, variant))
    ):
        return puzzle
    raise CodeError(typed, CodeProblem.MISTYPED)


def built(grade: Grade, rule: MachineRule) -> Puzzle | None:
    """None if play could not always tell this rule from another."""
    machines = (_machine(grade, grade.toolbox.number(rule), variant) for variant in range(VARIANTS))
    return next(filter(None, (_proven(grade, each) for each in machines)), None)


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
