"""Fits one model to some players."""

from random import Random

import torch
from torch import Tensor, nn

from coin_games_gui.opponents.training.examples import Example, TrainingPlayer
from coin_games_gui.opponents.training.recipes import Recipe, Setup
from coin_games_gui.opponents.training.torch_models import Model, untrained


def stacked(examples: list[Example]) -> Example:
    """As tensors, with a first axis of players. Short examples are padded with rounds of no weight."""
    columns = ([torch.from_numpy(each) for each in column] for column in zip(*examples, strict=True))
    return Example(*(nn.utils.rnn.pad_sequence(column, batch_first=True) for column in columns))


def losses(scores: Tensor, batch: Example) -> Tensor:
    return scores.logsumexp(-1) - scores.gather(-1, batch.steps.long().unsqueeze(-1)).squeeze(-1)


def fit(
    recorded: list[TrainingPlayer], simulated: list[TrainingPlayer], setup: Setup, recipe: Recipe, rng: Random
) -> Model:
    torch.manual_seed(rng.getrandbits(32))
    series = [[each for player in players for each in player.series] for players in (recorded, simulated)]
    singles = [[each for player in players for each in player.singles] for players in (recorded, simulated)]
    sources = [
        (pools, counts)
        for pools, counts in ((series, setup.series_batch), (singles, setup.single_batch))
        if any(counts)
    ]
    model = untrained(series[0][0], recipe.shape)
    optimiser = torch.optim.AdamW(model.parameters(), lr=recipe.learning_rate, weight_decay=recipe.decay, fused=True)
    annealing = torch.optim.lr_scheduler.CosineAnnealingLR(optimiser, recipe.steps)
    for _ in range(recipe.steps):
        batches = [
            stacked([each for pool, count in zip(pools, counts, strict=True) for each in rng.sample(pool, count)])
            for pools, counts in sources
        ]
        loss = sum((losses(model(batch), batch) * batch.weight).sum() for batch in batches)
        optimiser.zero_grad()
        (loss / sum(batch.weight.sum() for batch in batches) + model.penalty()).backward()
        nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimiser.step()
        annealing.step()
    return model.eval()
