"""Puzzles with no window, and calling their rules."""

from coin_games_gui.machines.engine.guesses import Guesses
from coin_games_gui.machines.model import PuzzleModel
from coin_games_gui.play.context import PlayContext
from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.saving.store import Store

BEATEN_BY = {"R": "P", "P": "S", "S": "R"}


def model_of(puzzle, context=None, name=None):
    return PuzzleModel(name or puzzle.code, puzzle, context or PlayContext(Randomness(), Store(None)))


def throw(model, throws):
    assert all(map(model.throw, throws))


def call(model, rule=None):
    rule = rule or model.puzzle.machine.rule
    guesses = Guesses(rule.question, {(rule.question, at): piece for at, piece in enumerate(rule.actions)})
    model.pencil(guesses._replace(quirk=rule.quirk or guesses.quirk))
    return model.call()


def winning_throw(model):
    return BEATEN_BY[model.puzzle.machine.rule.throw(model.position.coming_case)]
