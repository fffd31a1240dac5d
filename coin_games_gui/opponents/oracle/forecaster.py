"""Loads the trained models and averages what they say."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from coin_games_gui.opponents.oracle.inputs import Inputs
from coin_games_gui.opponents.oracle.layer import Layer
from coin_games_gui.opponents.oracle.mixture import Mixture
from coin_games_gui.opponents.oracle.network import Network
from coin_games_gui.opponents.oracle.traits import chances_of


@cache
def _read(path: Path) -> list[dict[str, Layer]]:
    models = json.loads(path.read_text(encoding="ascii"))["models"]
    return [{name: Layer(rows) for name, rows in model.items()} for model in models]


class Forecaster:
    """The weights are loaded at the first forecast, so that they do not hold up the window."""

    def __init__(self, weights: Path) -> None:
        self._weights = weights
        self._models: list[Mixture | Network] = []
        self._to_load: list[Any] = []

    def forecast(self, inputs: Inputs) -> list[float]:
        """The chance of each of the person's moves."""
        if not self._models:
            self._models = [Network(each) if "gates" in each else Mixture(each) for each in _read(self._weights)]
            for model, saved in zip(self._models, self._to_load, strict=False):
                model.load(saved)
        opinions = [model.scores(inputs) for model in self._models]
        chances = chances_of([sum(each) / len(opinions) for each in zip(*opinions, strict=True)])
        return [chances[inputs.step_to(move)] for move in range(len(chances))]

    def observe(self, step: int | None) -> None:
        """Learn the step that the person took after the latest forecast. It is None for the first move of a match."""
        for model in self._models:
            model.observe(step)

    def saved(self) -> list[Any]:
        return [model.saved() for model in self._models] or self._to_load

    def load(self, saved: list[Any]) -> None:
        self._models, self._to_load = [], saved
