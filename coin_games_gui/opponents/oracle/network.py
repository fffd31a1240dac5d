"""The trained part: a small recurrent network (a GRU) that decides how far to trust each clue."""

from collections.abc import Sequence
from functools import cache
from math import dist, exp, hypot, tanh
from pathlib import Path

from coin_games_gui.opponents.oracle.senses import Senses

WEIGHT_SCALE = 500


class Layer:
    """Each stored row is a bias followed by weights, as whole multiples of 1/WEIGHT_SCALE."""

    def __init__(self, stored: list[list[int]]) -> None:
        rows = [tuple(value / WEIGHT_SCALE for value in row) for row in stored]
        self._rows = [(row[1:], row[0] + hypot(*row[1:]) ** 2 / 2) for row in rows]

    def __call__(self, inputs: Sequence[float]) -> list[float]:
        # w·x = (|w|² + |x|² − |w−x|²) / 2, and `dist` runs in C: far faster than summing products.
        point = tuple(inputs)
        half = hypot(*point) ** 2 / 2
        return [offset + half - dist(weights, point) ** 2 / 2 for weights, offset in self._rows]


class Network:
    def __init__(self, stored: dict[str, list[list[int]]]) -> None:
        self._from_news, self._from_state = Layer(stored["from_news"]), Layer(stored["from_state"])
        self._trust, self._leaning = Layer(stored["trust"]), Layer(stored["leaning"])
        self._record_weights = [[value / WEIGHT_SCALE for value in row] for row in stored["records"]]
        self.width = len(stored["from_state"]) // 3

    def advance(self, state: list[float], news: list[float]) -> list[float]:
        width, new, old = self.width, self._from_news(news), self._from_state(state)
        gates = [0.5 + tanh((new[unit] + old[unit]) / 2) / 2 for unit in range(2 * width)]
        return [
            keep * value + (1 - keep) * tanh(fresh + reset * carried)
            for value, reset, keep, fresh, carried in zip(
                state, gates[:width], gates[width:], new[2 * width :], old[2 * width :], strict=True
            )
        ]

    def trust(self, state: list[float], records: list[list[float]]) -> list[float]:
        return [
            base + lately * lately_weight + overall * overall_weight
            for base, lately, overall, lately_weight, overall_weight in zip(
                self._trust(state), *records, *self._record_weights, strict=True
            )
        ]

    def leaning(self, state: list[float]) -> list[float]:
        """Which step people in general take after such a run of rounds."""
        return self._leaning(state)


@cache
def load_networks(path: Path) -> tuple[Network, ...]:
    import json

    return tuple(Network(stored) for stored in json.loads(path.read_text(encoding="ascii"))["networks"])


class Forecaster:
    """Averages several networks, each trained from a different start."""

    def __init__(self, networks: Sequence[Network], size: int) -> None:
        self._networks = networks
        self._size = size
        self._states = [[0.0] * network.width for network in networks]

    def next_round(self, senses: Senses) -> list[float]:
        """The chance of each of the person's moves. Call it once a round."""
        by_step = list(zip(*senses.evidence, strict=True))
        scores = [0.0] * self._size
        for number, network in enumerate(self._networks):
            state = self._states[number] = network.advance(self._states[number], senses.news)
            trust = network.trust(state, senses.records)
            for step, leaning in enumerate(network.leaning(state)):
                support = sum(map(float.__mul__, trust, by_step[step]))
                scores[(senses.last_move + step) % self._size] += (leaning + support) / len(self._networks)
        weights = [exp(score - max(scores)) for score in scores]
        return [weight / sum(weights) for weight in weights]
