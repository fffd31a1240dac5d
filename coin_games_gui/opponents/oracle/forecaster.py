"""Loads the trained models and averages what they say."""

from functools import cache
from math import exp
from pathlib import Path

from coin_games_gui.opponents.oracle.layer import Layer
from coin_games_gui.opponents.oracle.mixture import Mixture
from coin_games_gui.opponents.oracle.network import Network
from coin_games_gui.opponents.oracle.senses import Senses


@cache
def _read(path: Path) -> list[dict[str, Layer]]:
    import json

    models = json.loads(path.read_text(encoding="ascii"))["models"]
    return [{name: Layer(rows) for name, rows in model.items()} for model in models]


class Forecaster:
    def __init__(self, weights: Path) -> None:
        self._models = [Mixture(layers) if "traits" in layers else Network(layers) for layers in _read(weights)]

    def next_round(self, senses: Senses) -> list[float]:
        """The chance of each of the person's moves. Call it once a round."""
        opinions = [model.next_round(senses) for model in self._models]
        scores = [sum(each) / len(opinions) for each in zip(*opinions, strict=True)]
        odds = [exp(score - max(scores)) for score in scores]
        return [odds[move - senses.last_move] / sum(odds) for move in range(len(odds))]
