"""Plays a stop through its real model, showing the player only what is on the screen."""

from typing import Any, NamedTuple

from coin_games_gui.play.context import PlayContext
from coin_games_gui.rules.randomness import Randomness
from coin_games_gui.saving.store import Store
from coin_games_gui.slides.stops import stop_model
from tests.models import SPECS
from tests.path.able import mind_reader, penney, rps

ABLE = {**penney.ABLE, **mind_reader.ABLE, **rps.ABLE}
STOPS = {stop.key: (game, stop) for game, spec in SPECS.items() for stop in spec.stops}
MOST_KEYS = 400


class Seen(NamedTuple):
    """One screen. `shown` is the picture's description, `choices` has the label of each key, and `position` is the
    table's. `earlier` holds this problem's screens so far, each with the key that was pressed on it."""

    says: str
    shown: str
    choices: dict[str, str]
    position: Any
    earlier: list[tuple["Seen", str]]


def play_stop(key, player, seed, watch=lambda model: None):
    """`player(seen)` gives a key. Returns the model, at its ending."""
    store = Store(None)
    model, earlier = stop_model(*STOPS[key], PlayContext(Randomness(seed), store)), []
    while not model.at_last_step:
        watch(model)
        if (slide := model.slide).done:
            model.turn(1)
            earlier = []
            continue
        assert len(earlier) < MOST_KEYS, f"{key} never ends: {slide.says}"
        choices = {choice.key: choice for choice in slide.choices if choice.key}
        labels = {pressed: choice.label for pressed, choice in choices.items()}
        shown = slide.picture.description if slide.picture else ""
        seen = Seen(slide.says, shown, labels, slide.table and slide.table.position, earlier[:])
        earlier.append((seen, pressed := player(seen)))
        model.choose(choices[pressed].action)
    store.close()
    return model


def at_random(rng):
    return lambda seen: rng.choice(list(seen.choices))


def constant(place):
    """Always the same one of the options; 0 is the first."""
    return lambda seen: list(seen.choices)[place % len(seen.choices)]
