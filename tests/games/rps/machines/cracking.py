"""Puzzles with no window, and calling their rules."""

from coin_games_gui.games.rps.machines.model import PuzzleModel
from coin_games_gui.opponents.machines.guesses import Guesses
from coin_games_gui.play.game import Sitting
from coin_games_gui.play.store import Store
from coin_games_gui.rules.randomness import Randomness

BEATEN_BY = {"R": "P", "P": "S", "S": "R"}


def model_of(puzzle, sitting=None, name=None):
    return PuzzleModel(name or puzzle.code, puzzle, sitting or Sitting(Randomness(), Store(None)))


def throw(model, throws):
    assert all(map(model.throw, throws))


def call(model, rule=None):
    rule = rule or model.puzzle.machine.rule
    guesses = Guesses(rule.question, {(rule.question, at): piece for at, piece in enumerate(rule.actions)})
    model.pencil(guesses._replace(quirk=rule.quirk or guesses.quirk))
    return model.call()


def winning_throw(model):
    return BEATEN_BY[model.puzzle.machine.rule.throw(model.position.coming_case)]
