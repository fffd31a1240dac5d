"""Trains the Oracles: the shipped weights, and one set for each fold so that they can be scored fairly."""

import argparse
import copy
import json
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from tqdm import tqdm

from coin_games_gui.opponents import DUELS
from coin_games_gui.opponents.oracle.network import WEIGHT_SCALE
from resources.weights.examples import Example, example, variations
from resources.weights.recordings import FOLDS, STUDIES, fold_weights, read_study
from resources.weights.simulated import simulated_game


class Recipe(NamedTuple):
    """With `stops_early`, some people are held back to choose the best step; without, the rate is annealed."""

    networks: int
    width: int
    rounds: int
    batch: int
    steps: int
    simulated_games: int
    simulated_share: float
    learning_rate: float
    decay: float
    trust_scale: float
    stops_early: bool


RECIPES = {
    "mind-reader": Recipe(
        5, 24, 60, 64, 700, 1000, 0.05, learning_rate=0.01, decay=0.3, trust_scale=0.08, stops_early=False
    ),
    "rps": Recipe(2, 32, 300, 24, 1100, 900, 0.25, learning_rate=0.006, decay=0.15, trust_scale=0.15, stops_early=True),
}
# Matching pennies is the shipped game but has few rounds; the fixed programs are least like ours.
STUDY_WEIGHTS = {"coin/tomsup2019": 3.0, "rps/brockbank2024_fixed": 0.5}
_CHECK_EVERY = 50
_HELD_BACK = 8


class Gate(nn.Module):
    """The twin of `Network`, which replays these weights in plain Python."""

    def __init__(self, sample: Example, width: int, trust_scale: float) -> None:
        super().__init__()
        self.trust_scale = trust_scale
        _, clues, size = sample.evidence.shape
        self.memory = nn.GRU(sample.news.shape[1], width, batch_first=True)
        self.trust, self.leaning = nn.Linear(width, clues), nn.Linear(width, size)
        self.records = nn.Parameter(torch.zeros(2, clues))
        self.dropout = nn.Dropout(0.15)
        for parameter in self.trust.parameters():
            nn.init.zeros_(parameter)

    def forward(self, news: Tensor, evidence: Tensor, records: Tensor) -> Tensor:
        clues = evidence.shape[2]
        if news.shape[2] > clues:
            news = torch.cat([self.dropout(news[..., :clues]), news[..., clues:]], -1)
        state = self.dropout(self.memory(news)[0])
        # Scaled down because there are many clues and they largely agree.
        trust = (self.trust(state) + (records * self.records).sum(2)) * self.trust_scale
        return self.leaning(state) + (trust.unsqueeze(-1) * evidence).sum(2)

    def stored(self) -> dict[str, list[list[int]]]:
        def rows(bias: Tensor, weight: Tensor) -> Tensor:
            return torch.cat([bias.unsqueeze(1), weight], 1)

        layers = {
            "from_news": rows(self.memory.bias_ih_l0, self.memory.weight_ih_l0),
            "from_state": rows(self.memory.bias_hh_l0, self.memory.weight_hh_l0),
            "trust": rows(self.trust.bias, self.trust.weight) * self.trust_scale,
            "leaning": rows(self.leaning.bias, self.leaning.weight),
            "records": self.records * self.trust_scale,
        }
        return {name: (layer * WEIGHT_SCALE).round().int().tolist() for name, layer in layers.items()}


def loss_on(gate: Gate, examples: list[Example]) -> Tensor:
    news, evidence, records, steps, weight = (torch.from_numpy(np.stack(part)) for part in zip(*examples, strict=True))
    scores = gate(news, evidence, records).transpose(1, 2)
    return (nn.functional.cross_entropy(scores, steps.long(), reduction="none") * weight).sum() / weight.sum()


def fit(
    people: list[list[Example]],
    held_back: list[Example],
    simulated: list[Example],
    recipe: Recipe,
    rng: Random,
) -> Gate:
    torch.manual_seed(rng.getrandbits(32))
    examples = [each for person in people for each in person]
    gate = Gate(examples[0], recipe.width, recipe.trust_scale)
    average = torch.optim.swa_utils.AveragedModel(gate, multi_avg_fn=torch.optim.swa_utils.get_ema_multi_avg_fn(0.98))
    optimiser = torch.optim.AdamW(gate.parameters(), lr=recipe.learning_rate, weight_decay=recipe.decay)
    annealing = torch.optim.lr_scheduler.CosineAnnealingLR(optimiser, recipe.steps)
    made_up = round(recipe.batch * recipe.simulated_share)
    best, lowest = gate, float("inf")
    for step in range(1, recipe.steps + 1):
        optimiser.zero_grad()
        loss_on(gate, rng.sample(examples, recipe.batch - made_up) + rng.sample(simulated, made_up)).backward()
        nn.utils.clip_grad_norm_(gate.parameters(), 1.0)
        optimiser.step()
        average.update_parameters(gate)
        if not recipe.stops_early:
            annealing.step()
        elif step % _CHECK_EVERY == 0:
            with torch.no_grad():
                loss = float(loss_on(average.module.eval(), held_back))
            if loss < lowest:
                best, lowest = copy.deepcopy(average.module), loss
    return best


def train(game: str, folder: Path, seed: int) -> None:
    torch.set_num_threads(1)
    duel, recipe, rng = DUELS[game], RECIPES[game], Random(f"{seed}/{game}")
    size, line = len(duel.moves), list(RECIPES).index(game)
    people: dict[tuple[int, str], list[Example]] = {}
    recordings = [recording for study in STUDIES[game] for recording in read_study(folder, study)]
    for recording in tqdm(recordings, f"{game}: reading", position=line, leave=False):
        found = variations(recording, duel, recipe.rounds, STUDY_WEIGHTS.get(recording.study, 1.0), rng)
        people.setdefault((recording.fold, recording.person), []).extend(found)
    simulated = [
        example(*simulated_game(rng, size, recipe.rounds), size, recipe.rounds, 1.0)
        for _ in tqdm(range(recipe.simulated_games), f"{game}: simulating", position=line, leave=False)
    ]
    for left_out in tqdm([None, *range(FOLDS)], f"{game}: training", position=line):
        allowed = [examples for (fold, _), examples in people.items() if fold != left_out]
        rng.shuffle(allowed)
        networks = []
        for number in range(recipe.networks):
            places = range(number, len(allowed), _HELD_BACK) if recipe.stops_early else range(0)
            held_back = [each for place in places for each in allowed[place]]
            rest = [person for place, person in enumerate(allowed) if place not in places]
            networks.append(fit(rest, held_back, simulated, recipe, rng).stored())
        path = Path(__file__).with_name(f"{game}.json") if left_out is None else fold_weights(game, left_out)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps({"networks": networks}, separators=(",", ":")) + "\n", encoding="ascii")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of recorded play")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--game", choices=list(RECIPES), help="train only this game's Oracle")
    flags = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        for job in [
            pool.submit(train, game, flags.data, flags.seed) for game in ([flags.game] if flags.game else RECIPES)
        ]:
            job.result()


if __name__ == "__main__":
    main()
