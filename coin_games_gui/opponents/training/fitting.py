"""Fits one model to some people."""

import copy
from random import Random

import numpy as np
import torch
from torch import Tensor, nn

from coin_games_gui.opponents.training.examples import Example, Person
from coin_games_gui.opponents.training.recipes import Recipe
from coin_games_gui.opponents.training.twins import Twin, untrained

_CHECK_EVERY = 50
_HELD_BACK_ONE_IN = 8


def _column(examples: list[Example], name: str) -> Tensor:
    return torch.from_numpy(np.stack([getattr(each, name) for each in examples]))


def scores_of(model: Twin, examples: list[Example]) -> Tensor:
    return model(*(_column(examples, name) for name in ("news", "evidence", "records", "steps")))


def loss_of(scores: Tensor, examples: list[Example]) -> Tensor:
    steps, weight = _column(examples, "steps").long(), _column(examples, "weight")
    return (nn.functional.cross_entropy(scores.transpose(1, 2), steps, reduction="none") * weight).sum() / weight.sum()


def fit(people: list[Person], simulated: list[Example], recipe: Recipe, rng: Random) -> Twin:
    torch.manual_seed(rng.getrandbits(32))
    people = rng.sample(people, len(people))
    spared = len(people) // _HELD_BACK_ONE_IN if recipe.stops_early else 0
    held_back = [each for person in people[:spared] for each in person.variations]
    examples = [each for person in people[spared:] for each in person.variations + person.splices * recipe.spliced]
    model = untrained(examples[0], recipe.shape)
    average = torch.optim.swa_utils.AveragedModel(model, multi_avg_fn=torch.optim.swa_utils.get_ema_multi_avg_fn(0.98))
    optimiser = torch.optim.AdamW(model.parameters(), lr=recipe.learning_rate, weight_decay=recipe.decay)
    annealing = torch.optim.lr_scheduler.CosineAnnealingLR(optimiser, recipe.steps)
    made_up = round(recipe.batch * recipe.simulated_share)
    best, lowest = model, float("inf")
    for step in range(1, recipe.steps + 1):
        batch = rng.sample(examples, recipe.batch - made_up) + rng.sample(simulated, made_up)
        optimiser.zero_grad()
        (loss_of(scores_of(model, batch), batch) + model.penalty()).backward()
        nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimiser.step()
        if not recipe.stops_early:
            annealing.step()
            continue
        average.update_parameters(model)
        if step % _CHECK_EVERY == 0:
            with torch.no_grad():
                loss = float(loss_of(scores_of(average.module.eval(), held_back), held_back))
            if loss < lowest:
                best, lowest = copy.deepcopy(average.module), loss
    return best.eval()
