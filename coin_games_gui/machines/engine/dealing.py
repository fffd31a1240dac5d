"""Which machine a date or a code gives."""

import re
from contextlib import suppress
from datetime import date
from functools import cache, lru_cache
from itertools import count
from typing import NamedTuple

from coin_games_gui.machines.engine.codes import (
    VARIANTS,
    Blueprint,
    CodeError,
    CodeProblem,
    code_of,
    codes_in,
    problem_in,
    read_code,
)
from coin_games_gui.machines.engine.from_scratch import rounds_from_scratch
from coin_games_gui.machines.engine.grades import Grade
from coin_games_gui.machines.engine.machine import Machine, hashed
from coin_games_gui.machines.engine.rule import PIECES, THROWS, MachineRule, Question, Source
from coin_games_gui.machines.engine.solver import all_cases, can_be_cracked, is_proved, quirk_shows, suspects_after
from coin_games_gui.machines.engine.toolbox import Toolbox

# The most rounds that a proof from scratch may take: for any machine, and for one that is dealt.
_LONGEST_PROOF, _LONGEST_PROOF_DEALT = 40, 36
# Reject a machine that repeating one of these would prove within this many rounds, indexed by grade.
_STOCK_THROWS = ("RPS", "RRPPSS")
_STOCK_ROUNDS_BY_GRADE = (0, 0, 9, 8, 11, 14, 13, 14)
# Far more draws than the dealer has needed for any date.
_MOST_DRAWS = 500


class Puzzle(NamedTuple):
    grade: Grade
    machine: Machine
    code: str
    rounds_from_scratch: int


def _machine(blueprint: Blueprint) -> Machine:
    toolbox = Grade(blueprint.grade).toolbox
    return Machine(toolbox, toolbox.rule(blueprint.rule), code_of(blueprint))


def _puzzle_if_solvable(grade: Grade, machine: Machine, longest: int = _LONGEST_PROOF) -> Puzzle | None:
    if can_be_cracked(machine) and (rounds := rounds_from_scratch(machine, longest)):
        return Puzzle(grade, machine, machine.seed, rounds)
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
    return question_matters and set(map(rule.throw, cases)) == set(THROWS) and quirk_shows(rule, cases)


def _needs_experiments(grade: Grade, machine: Machine) -> bool:
    rounds = _STOCK_ROUNDS_BY_GRADE[grade]
    played = (machine.play((throws * rounds)[:rounds]) for throws in _STOCK_THROWS)
    return not any(is_proved(machine, suspects_after(each, machine.toolbox)) for each in played)


def _question_of(toolbox: Toolbox, seed: str) -> Question:
    """It is drawn only once, or the question that passes the checks most easily would come up most days."""
    # A rule that alternates between odd and even rounds is obvious without any experiment.
    questions = [each for each in toolbox.questions if each is not Question.EVERY_2]
    return questions[hashed(seed, "question") % len(questions)]


def _drawn(grade: Grade, seed: str, attempt: int) -> Blueprint:
    toolbox, question = grade.toolbox, _question_of(grade.toolbox, seed)
    pieces = (toolbox.pieces[hashed(seed, attempt, each) % len(toolbox.pieces)] for each in range(question.answers))
    quirk = toolbox.rule(hashed(seed, attempt, "quirk") % toolbox.size).quirk
    number = toolbox.number(MachineRule(question, tuple(pieces), quirk))
    return Blueprint(grade, number, hashed(seed, attempt, "variant") % VARIANTS)


@lru_cache(maxsize=32)
def deal(grade: Grade, seed: str) -> Puzzle:
    for attempt in count():
        machine = _machine(_drawn(grade, seed, attempt))
        if (
            _suits_grade(grade, machine.rule)
            and _needs_every_part(machine)
            and _needs_experiments(grade, machine)
            and (puzzle := _puzzle_if_solvable(grade, machine, _LONGEST_PROOF_DEALT))
        ):
            return puzzle
    raise AssertionError


def of_day(day: date) -> Puzzle:
    return deal(Grade(day.isoweekday()), day.isoformat())


def is_of_day(puzzle: Puzzle, day: date) -> bool:
    """Whether it is that day's machine. To be quick, this deals the day only if the dealer might draw the machine."""
    seed, wanted = day.isoformat(), read_code(puzzle.code)
    if day.isoweekday() != puzzle.grade or _question_of(puzzle.machine.toolbox, seed) != puzzle.machine.rule.question:
        return False
    likely = (each for each in range(_MOST_DRAWS) if hashed(seed, each, "variant") % VARIANTS == wanted.variant)
    return any(_drawn(puzzle.grade, seed, each) == wanted for each in likely) and of_day(day) == puzzle


def of_code(typed: str) -> Puzzle:
    """Raises CodeError."""
    blueprint = read_code(typed)
    grade = Grade(blueprint.grade)
    if blueprint.rule < grade.toolbox.size and (puzzle := _puzzle_if_solvable(grade, _machine(blueprint))):
        return puzzle
    raise CodeError(typed, CodeProblem.MISTYPED)


def pasted(text: str) -> Puzzle:
    """The machine whose code stands somewhere in the text. Raises CodeError."""
    found = []
    for code in codes_in(text):
        with suppress(CodeError):
            found.append(of_code(code))
        if len(found) > 1:
            raise CodeError(text, CodeProblem.SEVERAL)
    if not found:
        raise CodeError(text, problem_in(text))
    return found[0]


def built(grade: Grade, rule: MachineRule) -> Puzzle | None:
    """None if play could not always tell this rule from another."""
    machines = (_machine(Blueprint(grade, grade.toolbox.number(rule), variant)) for variant in range(VARIANTS))
    return next(filter(None, (_puzzle_if_solvable(grade, each) for each in machines)), None)


@cache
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
