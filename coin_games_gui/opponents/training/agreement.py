"""Checks that the app's plain Python gets from the stored weights what PyTorch got from the models."""

from pathlib import Path
from random import Random

import torch

from coin_games_gui.opponents.oracle.forecaster import Forecaster
from coin_games_gui.opponents.oracle.inputs import Inputs
from coin_games_gui.opponents.training.examples import example
from coin_games_gui.opponents.training.fitting import stacked
from coin_games_gui.opponents.training.torch_models import Model

# In chance. Rounding the weights accounts for this much.
LARGEST_GAP = 0.03


def largest_gap(models: list[Model], weights: Path, size: int) -> float:
    rng = Random(0)
    matches = [[(rng.randrange(size), rng.randrange(size)) for _ in range(40)] for _ in range(3)]
    batch = stacked([example(matches, size, 120, 1.0, rng)])
    with torch.no_grad():
        expected = iter(torch.stack([model(batch)[0] for model in models]).mean(0).softmax(-1).tolist())
    inputs, forecaster, gap = Inputs(size), Forecaster(weights), 0.0
    for match in matches:
        inputs.start_match()
        for move, reply in match:
            step = inputs.step_to(move)
            gap = max(gap, abs(forecaster.forecast(inputs)[move] - next(expected)[step]))
            forecaster.observe(step if inputs.rounds_in_match else None)
            inputs.observe(move, reply)
    return gap
