"""Puzzles with no window, and proving their rules."""

from functools import cache
from random import Random

from coin_games_gui.machines.diary import DiaryEntry
from coin_games_gui.machines.engine.attempt import Attempt
from coin_games_gui.machines.engine.dealing import deal
from coin_games_gui.machines.engine.openings import opening_of
from coin_games_gui.machines.model import PuzzleModel
from coin_games_gui.play.context import PlayContext
from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.saving.store import Store
from tests.machines.crackers import careful

BEATEN_BY = {"R": "P", "P": "S", "S": "R"}


def begun(puzzle):
    return Attempt.begun(puzzle, opening_of(puzzle.machine))


@cache
def attempts(grade):
    return [begun(deal(grade, str(seed))) for seed in range(4)]


def call_of(attempt, rule=None):
    machine = attempt.puzzle.machine
    return f"prove {machine.toolbox.number(rule or machine.rule)}"


def proof(attempt):
    """Throws that prove the rule from here."""
    return "".join(careful(attempt, Random(0)).actions[len(attempt.actions) : -1])


def only_rule(guesses):
    rules = list(guesses.rules())
    return rules[0] if len(rules) == 1 else None


def model_of(puzzle, context=None):
    return PuzzleModel(DiaryEntry(puzzle, puzzle.code), context or PlayContext(Randomness(), Store(None)))


def throw(model, throws):
    assert all(map(model.throw, throws))


def call(model, rule=None):
    model.pencil(model.position.guesses.with_rule(rule or model.puzzle.machine.rule))
    return model.call()


def crack(model):
    throw(model, proof(model.position.attempt))
    assert call(model) and model.position.attempt.ending
