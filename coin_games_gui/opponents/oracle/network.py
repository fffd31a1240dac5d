"""A small recurrent network (a GRU) that decides how far to trust each clue."""

from math import tanh
from operator import add, mul

from coin_games_gui.opponents.oracle.layer import Layer
from coin_games_gui.opponents.oracle.senses import Senses


class Network:
    def __init__(self, layers: dict[str, Layer]) -> None:
        self._from_news, self._from_state = layers["from_news"], layers["from_state"]
        self._trust, self._leaning = layers["trust"], layers["leaning"]
        self._record_weights = layers["records"].rows
        # Some networks hear only the end of the news, which leaves out how each clue did.
        self._heard = len(self._from_news.rows[0]) - 1
        self._state = [0.0] * (len(self._from_state.rows) // 3)

    def next_round(self, senses: Senses) -> list[float]:
        """A score for each step: what people in general do here, plus the clues as far as it trusts them."""
        self._advance(senses.news[-self._heard :])
        trust = [
            base + lately * lately_weight + overall * overall_weight
            for base, lately, overall, lately_weight, overall_weight in zip(
                self._trust(self._state), *senses.records, *self._record_weights, strict=True
            )
        ]
        by_step = zip(self._leaning(self._state), zip(*senses.evidence, strict=True), strict=True)
        return [leaning + sum(map(mul, trust, evidence)) for leaning, evidence in by_step]

    def _advance(self, news: list[float]) -> None:
        width, new, old = len(self._state), self._from_news(news), self._from_state(self._state)
        gates = [0.5 + 0.5 * tanh(0.5 * total) for total in map(add, new[: 2 * width], old)]
        self._state = [
            keep * value + (1 - keep) * tanh(fresh + reset * carried)
            for value, reset, keep, fresh, carried in zip(
                self._state, gates[:width], gates[width:], new[2 * width :], old[2 * width :], strict=True
            )
        ]
