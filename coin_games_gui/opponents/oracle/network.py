"""A small recurrent network (an LSTM) that decides how far to trust each clue."""

from math import tanh
from operator import add, mul
from typing import Any

from coin_games_gui.opponents.oracle.inputs import Inputs
from coin_games_gui.opponents.oracle.layer import Layer
from coin_games_gui.opponents.oracle.traits import Traits


class Network:
    def __init__(self, layers: dict[str, Layer]) -> None:
        self._gates, self._trust, self._leaning = layers["gates"], layers["trust"], layers["leaning"]
        self._record_weights = layers["records"].rows
        self._clue_effects, self._state_effects = layers["traits"], layers["state_traits"]
        self._traits = Traits(layers["retentions"].rows[0])
        self._cells = self._state = [0.0] * (len(self._gates.rows) // 4)
        self._after_this_round = self._cells, self._state

    def scores(self, inputs: Inputs) -> list[float]:
        """A score for each step but staying: a general leaning, plus the clues weighted by trust, plus the traits."""
        _, state = self._after_this_round = self._next_cells_and_state(inputs.hits + inputs.last_round)
        trust = self._trust(state)
        for record, weights in zip(inputs.records, self._record_weights, strict=True):
            trust = list(map(add, trust, map(mul, record, weights)))
        by_step = zip(self._leaning(state), inputs.evidence, strict=True)
        usual = [leaning + sum(map(mul, trust, evidence)) for leaning, evidence in by_step]
        # One shared iterator: each `map` below takes the next slice of it, with one value for each trait.
        from_state = iter(self._state_effects(state))
        effects = [list(map(add, self._clue_effects(evidence), from_state)) for evidence in inputs.evidence]
        return self._traits.adjusted(usual, effects)

    def observe(self, step: int | None) -> None:
        self._cells, self._state = self._after_this_round
        self._traits.observe(step)

    def saved(self) -> list[Any]:
        return [self._cells, self._state, self._traits.surprise, self._traits.information]

    def load(self, saved: list[Any]) -> None:
        self._cells, self._state, self._traits.surprise, self._traits.information = saved

    def _next_cells_and_state(self, inputs_now: list[float]) -> tuple[list[float], list[float]]:
        width = len(self._state)
        totals = self._gates(inputs_now + self._state)
        # The input, forget, cell and output gates, in PyTorch's order. (1 + tanh(x / 2)) / 2 is the sigmoid of x.
        admit, keep, fresh, show = (totals[start : start + width] for start in range(0, 4 * width, width))
        cells = [
            (cell * (1 + tanh(kept / 2)) + tanh(new) * (1 + tanh(admitted / 2))) / 2
            for cell, kept, new, admitted in zip(self._cells, keep, fresh, admit, strict=True)
        ]
        return cells, [tanh(cell) * (1 + tanh(shown / 2)) / 2 for cell, shown in zip(cells, show, strict=True)]
