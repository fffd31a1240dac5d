"""The Oracle's two kinds of model in PyTorch. The app replays their weights in plain Python."""

import torch
from torch import Tensor, nn

from coin_games_gui.opponents.oracle.layer import WEIGHT_SCALE
from coin_games_gui.opponents.oracle.mixture import LEAST_CHANCE, SOFTENING
from coin_games_gui.opponents.training.examples import Example
from coin_games_gui.opponents.training.recipes import GateShape, MixtureShape

Stored = dict[str, list[list[int]]]

# Below 1 even when rounded, so that a long game never becomes sure of a person for good.
_MOST_RETENTION = 0.998
# Priors and retentions have further to go than weights, in the same number of steps.
_HASTE = 4
_COMMON_SHRINKAGE = 0.002


def _rows(bias: Tensor, weight: Tensor) -> Tensor:
    return torch.cat([bias.unsqueeze(1), weight], 1)


def _rounded(layers: dict[str, Tensor]) -> Stored:
    return {name: (layer * WEIGHT_SCALE).round().int().tolist() for name, layer in layers.items()}


class GateTwin(nn.Module):
    """The twin of `Network`."""

    def __init__(self, sample: Example, shape: GateShape) -> None:
        super().__init__()
        self.shape = shape
        _, clues, size = sample.evidence.shape
        self.memory = nn.GRU(sample.news.shape[1] - (0 if shape.hears_clues else clues), shape.width, batch_first=True)
        self.trust, self.leaning = nn.Linear(shape.width, clues), nn.Linear(shape.width, size)
        self.records = nn.Parameter(torch.zeros(2, clues))
        self.dropout = nn.Dropout(0.15)
        for parameter in self.trust.parameters():
            nn.init.zeros_(parameter)

    def forward(self, news: Tensor, evidence: Tensor, records: Tensor, steps: Tensor) -> Tensor:
        clues = evidence.shape[2]
        heard = news[..., clues:]
        if self.shape.hears_clues:
            heard = torch.cat([self.dropout(news[..., :clues]), heard], -1)
        state = self.dropout(self.memory(heard)[0])
        # Scaled down because there are many clues and they largely agree.
        trust = (self.trust(state) + (records * self.records).sum(2)) * self.shape.trust_scale
        return self.leaning(state) + (trust.unsqueeze(-1) * evidence).sum(2)

    def penalty(self) -> Tensor:
        """None: the optimiser's decay and dropout hold a network back."""
        return torch.zeros(())

    def stored(self) -> Stored:
        return _rounded(
            {
                "from_news": _rows(self.memory.bias_ih_l0, self.memory.weight_ih_l0),
                "from_state": _rows(self.memory.bias_hh_l0, self.memory.weight_hh_l0),
                "trust": _rows(self.trust.bias, self.trust.weight) * self.shape.trust_scale,
                "leaning": _rows(self.leaning.bias, self.leaning.weight),
                "records": self.records * self.shape.trust_scale,
            }
        )


class MixtureTwin(nn.Module):
    """The twin of `Mixture`. Each type's weights are those of everyone, plus its own differences."""

    def __init__(self, sample: Example, shape: MixtureShape) -> None:
        super().__init__()
        self.shape = shape
        # A bias, a sway for each clue, and the news less its one figure for each clue.
        inputs = 1 + sample.news.shape[1]
        self.common = nn.Parameter(torch.zeros(inputs))
        self.differences = nn.Parameter(torch.randn(shape.types, inputs) * 0.03)
        self.traits = nn.Parameter(torch.randn(shape.types, shape.traits, inputs) * 0.02)
        self.priors = nn.Parameter(torch.zeros(shape.types))
        self.holds = nn.Parameter(torch.ones(shape.types, 1 + shape.traits))

    def _retentions(self) -> Tensor:
        """For each type: of the evidence for it, and then of each trait."""
        return _MOST_RETENTION * torch.sigmoid(_HASTE * self.holds)

    def forward(self, news: Tensor, evidence: Tensor, records: Tensor, steps: Tensor) -> Tensor:
        games, _, clues, _ = evidence.shape
        types, traits, _ = self.traits.shape
        signs = torch.cat([torch.ones_like(news[..., :1]), evidence[..., 1] - evidence[..., 0], news[..., clues:]], -1)
        usual = signs @ (self.common + self.differences).T
        effects = torch.einsum("gri,kti->grkt", signs, self.traits)
        kept_support, kept = self._retentions()[:, 0], self._retentions()[:, 1:]
        kept_doubt, new_doubt = kept.unsqueeze(-1) * kept.unsqueeze(-2), torch.diag_embed(1 - kept**2)
        support, guess = torch.zeros(games, types), torch.zeros(games, types, traits)
        doubt = torch.eye(traits).expand(games, types, traits, traits)
        chances, supports = [], []
        for base, effect, switched in zip(usual.unbind(1), effects.unbind(1), steps.T.unsqueeze(-1), strict=True):
            pull = (doubt * effect.unsqueeze(-2)).sum(-1)
            softness = (1 + SOFTENING * (pull * effect).sum(-1)).rsqrt()
            chance = torch.sigmoid(softness * (base + (guess * effect).sum(-1))).clamp(LEAST_CHANCE, 1 - LEAST_CHANCE)
            chances.append(chance)
            supports.append(support)
            surprise = switched - chance
            support = kept_support * (support + (2 - 2 * surprise.abs()).log())
            guess = kept * (guess + pull * (softness * surprise).unsqueeze(-1))
            learned = pull * (softness**2 * chance * (1 - chance)).unsqueeze(-1)
            doubt = kept_doubt * (doubt - learned.unsqueeze(-1) * pull.unsqueeze(-2)) + new_doubt
        shares = (_HASTE * self.priors + torch.stack(supports, 1)).softmax(-1)
        score = (shares * torch.stack(chances, 1)).sum(-1).logit()
        return torch.stack([-score, score], -1) / 2

    def penalty(self) -> Tensor:
        variety = (self.differences.square().sum() + self.traits.square().sum()) / self.shape.types
        return _COMMON_SHRINKAGE * self.common.square().sum() + self.shape.shrinkage * variety

    def stored(self) -> Stored:
        return _rounded(
            {
                "usual": self.common + self.differences,
                "traits": self.traits.flatten(0, 1),
                "priors": _HASTE * self.priors.unsqueeze(0),
                "retentions": self._retentions(),
            }
        )


Twin = GateTwin | MixtureTwin


def untrained(sample: Example, shape: GateShape | MixtureShape) -> Twin:
    return GateTwin(sample, shape) if isinstance(shape, GateShape) else MixtureTwin(sample, shape)
