"""The pickers for the options of Penney's game."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from coin_games_gui.games.penney.model import PenneyModel
from coin_games_gui.rules.penney_options import HEADS_PERCENTS, LENGTHS, TOSS_INTERVALS_MS
from coin_games_gui.rules.wording import seat_names
from coin_games_gui.ui.controls import Picker

_NAMES = {
    "length": "Length of the sequences",
    "heads_percent": "Chance of heads",
    "two_players": "Players",
    "opener": "Who chooses first",
    "toss_interval_ms": "Toss speed",
}
_SPEEDS = ("Slow", "Steady", "Brisk", "Fast", "Racing")


@cache
def _labels(two_players: bool) -> dict[str, Mapping[Any, str]]:
    seats = seat_names(two_players)
    return {
        "length": {length: f"{length} letters" for length in LENGTHS},
        "heads_percent": {share: "Fair coin" if share == 50 else f"{share}% heads" for share in HEADS_PERCENTS},
        "two_players": {False: "vs computer", True: "Two people"},
        "opener": {None: "Either first", 0: f"{seats[0]} first", 1: f"{seats[1]} first"},
        "toss_interval_ms": {each: f"{speed} tosses" for each, speed in zip(TOSS_INTERVALS_MS, _SPEEDS, strict=True)},
    }


class OptionPicker(Picker[Any]):
    """Shows and sets one field of the model's options."""

    def __init__(self, model: PenneyModel, field: str) -> None:
        super().__init__(_NAMES[field], {}, lambda value: model.set_options(model.options._replace(**{field: value})))
        self._model, self._field = model, field
        model.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self.offer(_labels(self._model.two_players)[self._field])
        self.show_value(getattr(self._model.options, self._field))
