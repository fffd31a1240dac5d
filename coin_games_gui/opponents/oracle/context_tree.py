"""Context-tree weighting (Willems, Shtarkov and Tjalkens, 1995) on whether a person switches."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

_DEPTH = 6
# Keeps a long run of rounds from driving the odds to zero or infinity.
_LARGEST_ODDS = 1e12


@dataclass
class _Node:
    """`odds` is how much better this node's own counts have predicted than the mixture of longer contexts."""

    stays: float = 0.5
    switches: float = 0.5
    odds: float = 1.0


class ContextTree:
    def __init__(self) -> None:
        self._recent: tuple[bool, ...] = ()
        self._nodes: dict[tuple[bool, ...], _Node] = {}

    def chance_of_switch(self) -> float:
        return list(self._path())[-1][-1]

    def observe(self, switched: bool) -> None:
        for node, own, deeper, _ in list(self._path()):
            odds = node.odds * (own / deeper if switched else (1 - own) / (1 - deeper))
            node.odds = min(_LARGEST_ODDS, max(1 / _LARGEST_ODDS, odds))
            node.switches += switched
            node.stays += not switched
        self._recent = (switched, *self._recent[: _DEPTH - 1])

    def drop_context(self) -> None:
        self._recent = ()

    def saved(self) -> list[Any]:
        return [[context, node.stays, node.switches, node.odds] for context, node in self._nodes.items()]

    def load(self, saved: list[Any]) -> None:
        self._nodes = {tuple(context): _Node(*counts) for context, *counts in saved}

    def _path(self) -> Iterator[tuple[_Node, float, float, float]]:
        """Each node of the current context, deepest first, with its own, the deeper and the mixed chance."""
        mixed = None
        for depth in range(len(self._recent), -1, -1):
            node = self._nodes.setdefault(self._recent[:depth], _Node())
            own = node.switches / (node.stays + node.switches)
            deeper = own if mixed is None else mixed
            mixed = (node.odds * own + deeper) / (node.odds + 1)
            yield node, own, deeper, mixed
