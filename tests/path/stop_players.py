"""Plays a stop through its real model, showing the player only what is on the screen."""

from itertools import count
from typing import Any, NamedTuple

from coin_games_gui.play.context import PlayContext
from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.saving.store import Store
from coin_games_gui.slides.slide import Retry
from coin_games_gui.slides.stops import stop_model
from tests.models import SPECS
from tests.path.able import mind_reader, penney, rps

ABLE = {**penney.ABLE, **mind_reader.ABLE, **rps.ABLE}
STOPS = {stop.key: (game, stop) for game, spec in SPECS.items() for stop in spec.stops}
UNDO, AGAIN, AFRESH = "Backspace", "Enter", "N"
# Blind players get this many times the moves that the able player took over all three levels.
BLIND_ALLOWANCE = 5


class Seen(NamedTuple):
    """One screen. `shown` is the picture's description, `choices` has the label of each key, and `position` is the
    table's. `opening` is what the host said at the start of the puzzle."""

    says: str
    shown: str
    choices: dict[str, str]
    position: Any
    opening: str


def open_stop(key, seed=0):
    return stop_model(*STOPS[key], PlayContext(Randomness(seed), Store(None)))


def actions_of(model):
    """By key. The ways to take a move back are offered only after a failure, which makes blind play stronger."""
    slide = model.slide
    choices = {each.key: lambda each=each: model.choose(each.action) for each in slide.choices}
    if not slide.retry:
        return choices
    if slide.retry is Retry.AFRESH:
        return {AFRESH: model.deal_afresh}
    undo = {UNDO: model.undo} if STOPS[model.stop.split("/")[1]][1].undoable else {}
    return {AGAIN: model.try_again, **undo, AFRESH: model.deal_afresh, **choices}


def seen_in(slide, keys, opening):
    labels = dict.fromkeys(keys, "") | {choice.key: choice.label for choice in slide.choices if choice.key}
    shown = slide.picture.description if slide.picture else ""
    return Seen(slide.says, shown, labels, slide.table and slide.table.position, opening)


def play(model, player, most_moves=300, watch=lambda model: None, until=None):
    """`player(seen)` gives a key. Play stops at the step `until`, or the ending. Returns the moves that were made."""
    moves, opening = 0, ""
    while not model.at_last_step and model.step != until and moves < most_moves:
        watch(model)
        if model.slide.done:
            model.turn(1)
            continue
        actions, opening = actions_of(model), opening if model.solving.moves else model.slide.says
        actions[player(seen_in(model.slide, actions, opening))]()
        moves += 1
    return moves


def stars_and_moves(key, player, seed, most_moves=300):
    model = open_stop(key, seed)
    moves = play(model, player, most_moves)
    model.close_table()
    return model.stars, moves


def at_random(rng):
    return lambda seen: rng.choice(list(seen.choices))


def cycling(options):
    """Goes round the first few options in order."""
    turns = count()
    return lambda seen: list(seen.choices)[next(turns) % options % len(seen.choices)]


def constant(place):
    """Always the same one of the options; 0 is the first."""
    return lambda seen: list(seen.choices)[place % len(seen.choices)]
