"""The Oracle's models in PyTorch. The app runs their weights in plain Python."""

from math import log

import torch
from torch import Tensor, nn

from coin_games_gui.opponents.oracle.layer import WEIGHT_SCALE
from coin_games_gui.opponents.oracle.mixture import LEAST_CHANCE
from coin_games_gui.opponents.training.examples import Example
from coin_games_gui.opponents.training.recipes import MixtureShape, NetworkShape

Stored = dict[str, list[list[int]]]

# The upper end stays below 1 even when rounded, so that old evidence about a person always fades.
# The lower end keeps `_earlier_sums` within the range of a float.
_LEAST_RETENTION, _MOST_RETENTION = 0.88, 0.998
# Priors and retentions must move further than weights in training, so their parameters are scaled up by this.
_LEARNING_SPEEDUP = 4
_COMMON_SHRINKAGE = 0.002
_DROPOUT = 0.15


def _rows(bias: Tensor, weight: Tensor) -> Tensor:
    return torch.cat([bias.unsqueeze(1), weight], 1)


def _rounded(layers: dict[str, Tensor]) -> Stored:
    return {name: (layer * WEIGHT_SCALE).round().int().tolist() for name, layer in layers.items()}


def _retentions(raw: Tensor) -> Tensor:
    return _LEAST_RETENTION + (_MOST_RETENTION - _LEAST_RETENTION) * torch.sigmoid(_LEARNING_SPEEDUP * raw)


def _earlier_sums(values: Tensor, retentions: Tensor) -> Tensor:
    """For every round at once, the fading sum of `values` (player, round, ...) over the rounds before it."""
    rounds = torch.arange(values.shape[1]) - values.shape[1] // 2
    fading = (rounds.view(-1, *[1] * retentions.dim()) * retentions.log()).exp()
    return (values * fading.reciprocal()).cumsum(1) * fading - values


def _with_staying(scores: Tensor) -> Tensor:
    return nn.functional.pad(scores, (1, 0))


def _with_traits(usual: Tensor, effects: Tensor, retentions: Tensor, batch: Example) -> Tensor:
    """`Traits` for a whole batch. `usual` is (player, round, type, step), and `effects` adds an axis of traits."""
    with torch.no_grad():
        counted = (batch.weight > 0)[..., None, None]
        taken = nn.functional.one_hot(batch.steps.long(), usual.shape[-1] + 1)[:, :, None, 1:]
    chances = (_with_staying(usual).softmax(-1)[..., 1:] * counted).unsqueeze(-1)
    mean = (chances * effects).sum(-2)
    surprise = ((taken * counted).unsqueeze(-1) * effects).sum(-2) - mean
    information = (chances * effects.square()).sum(-2) - mean.square()
    amounts = _earlier_sums(surprise, retentions) / (1 + _earlier_sums(information, retentions))
    return usual + (amounts.unsqueeze(-2) * effects).sum(-1)


class TorchNetwork(nn.Module):
    def __init__(self, sample: Example, shape: NetworkShape) -> None:
        super().__init__()
        self.shape = shape
        _, steps, clues = sample.evidence.shape
        self.memory = nn.LSTM(sample.last_round.shape[1] + clues, shape.width, batch_first=True)
        self.trust, self.leaning = nn.Linear(shape.width, clues), nn.Linear(shape.width, steps)
        self.records = nn.Parameter(torch.zeros(sample.records.shape[1], clues))
        self.traits = nn.Parameter(torch.randn(shape.traits, clues) * 0.02)
        self.state_traits = nn.Parameter(torch.randn(steps * shape.traits, 1 + shape.width) * 0.02)
        self.holds = nn.Parameter(torch.ones(1, shape.traits))
        for parameter in self.trust.parameters():
            nn.init.zeros_(parameter)
        with torch.no_grad():
            # Some cells start with a long memory, which they are slow to find for themselves.
            self.memory.bias_ih_l0[shape.width : 2 * shape.width] = spans = torch.linspace(-1, 4, shape.width)
            self.memory.bias_ih_l0[: shape.width] = -spans.relu() / 2

    def forward(self, batch: Example) -> Tensor:
        told = torch.cat([self._dropout(batch.hits), batch.last_round], -1)
        state = self._dropout(self.memory(told)[0])
        trust = self.trust(state)
        for record, weights in zip(batch.records.unbind(2), self.records, strict=True):
            trust = trust.addcmul(record, weights)
        # Scaled down because there are many clues and they largely agree.
        usual = self.leaning(state) + (trust.unsqueeze(2) * batch.evidence).sum(-1) * self.shape.trust_scale
        effects = batch.evidence @ self.traits.T
        effects = effects + (state @ self.state_traits[:, 1:].T + self.state_traits[:, 0]).view_as(effects)
        return _with_staying(
            _with_traits(usual.unsqueeze(2), effects.unsqueeze(2), _retentions(self.holds), batch)[:, :, 0]
        )

    def _dropout(self, values: Tensor) -> Tensor:
        """Dropout, by a mask that is drawn once for all the players, since drawing is slow."""
        return values * nn.functional.dropout(torch.ones_like(values[:1]), _DROPOUT, self.training)

    def penalty(self) -> Tensor:
        return self.shape.shrinkage * (self.traits.square().sum() + self.state_traits.square().sum())

    def stored(self) -> Stored:
        memory = self.memory
        weights = torch.cat([memory.weight_ih_l0, memory.weight_hh_l0], 1)
        return _rounded(
            {
                "gates": _rows(memory.bias_ih_l0 + memory.bias_hh_l0, weights),
                "trust": _rows(self.trust.bias, self.trust.weight) * self.shape.trust_scale,
                "leaning": _rows(self.leaning.bias, self.leaning.weight),
                "records": self.records * self.shape.trust_scale,
                "traits": _rows(torch.zeros(self.shape.traits), self.traits),
                "state_traits": self.state_traits,
                "retentions": _retentions(self.holds),
            }
        )


class TorchMixture(nn.Module):
    """Each type's weights are those of everyone, plus its own differences."""

    def __init__(self, sample: Example, shape: MixtureShape) -> None:
        super().__init__()
        self.shape = shape
        inputs = 1 + sample.evidence.shape[2] + sample.last_round.shape[1]
        self.common = nn.Parameter(torch.zeros(inputs))
        self.differences = nn.Parameter(torch.randn(shape.types, inputs) * 0.03)
        self.traits = nn.Parameter(torch.randn(shape.types * shape.traits, inputs) * 0.02)
        self.priors = nn.Parameter(torch.zeros(shape.types))
        self.holds = nn.Parameter(torch.ones(shape.types, 1 + shape.traits))

    def forward(self, batch: Example) -> Tensor:
        signs = torch.cat([torch.ones_like(batch.steps).unsqueeze(-1), batch.evidence[:, :, 0], batch.last_round], -1)
        usual = (signs @ (self.common + self.differences).T).unsqueeze(-1)
        effects = (signs @ self.traits.T).view(*usual.shape, self.shape.traits)
        retentions = _retentions(self.holds)
        scores = _with_traits(usual, effects, retentions[:, 1:], batch)[..., 0]
        fits = nn.functional.logsigmoid(scores * (2 * batch.steps - 1).unsqueeze(-1)) + log(2)
        support = _earlier_sums(fits * (batch.weight > 0).unsqueeze(-1), retentions[:, 0])
        shares = (_LEARNING_SPEEDUP * self.priors + support).softmax(-1)
        return _with_staying((shares * scores.sigmoid()).sum(-1, keepdim=True).logit(LEAST_CHANCE))

    def penalty(self) -> Tensor:
        variety = (self.differences.square().sum() + self.traits.square().sum()) / self.shape.types
        return _COMMON_SHRINKAGE * self.common.square().sum() + self.shape.shrinkage * variety

    def stored(self) -> Stored:
        return _rounded(
            {
                "usual": self.common + self.differences,
                "traits": self.traits,
                "priors": _LEARNING_SPEEDUP * self.priors.unsqueeze(0),
                "retentions": _retentions(self.holds),
            }
        )


Model = TorchNetwork | TorchMixture


def untrained(sample: Example, shape: NetworkShape | MixtureShape) -> Model:
    return TorchNetwork(sample, shape) if isinstance(shape, NetworkShape) else TorchMixture(sample, shape)
