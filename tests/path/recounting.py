"""Gathers a stop's screens, for tests that recount what they say."""

import re
from random import Random
from typing import NamedTuple

from coin_games_gui.slides.slide import Slide
from tests.meanings.looking import look
from tests.path.stop_players import ABLE, at_random, open_stop, play


class Shown(NamedTuple):
    """A slide of the puzzle `number`, after these `moves`. `first` is that puzzle's slide before any move."""

    number: int
    moves: str
    slide: Slide
    first: Slide
    position: object

    @property
    def says(self):
        return self.slide.says

    @property
    def shown(self):
        return self.slide.picture.description

    @property
    def numbers(self):
        return list(map(int, re.findall(r"\d+", self.says)))

    def sight(self):
        return look(lambda painter: self.slide.picture.draw(painter, 1))


def screens_of(key, seeds=4, blind_moves=40):
    """Each puzzle is played blindly for a while, and then ably."""
    found = []

    def watch(model):
        first = found[-1].first if model.solving.moves else model.slide
        position = model.slide.table and model.slide.table.position
        found.append(Shown(model.step, model.solving.moves, model.slide, first, position))

    for seed in range(seeds):
        model = open_stop(key, seed)
        for step in range(1, len(model.steps)):
            play(model, at_random(Random(seed)), blind_moves, watch, step)
            if model.step < step:
                watch(model)
                model.deal_afresh()
                play(model, ABLE[key], 300, watch, step)
    return found


def saying(screens, words):
    found = [each for each in screens if words in each.says]
    assert found, f"nothing says {words!r}"
    return found
