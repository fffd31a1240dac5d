"""Clues are simple predictors of the next move: tables of counts, and searches for a repeat of the latest rounds."""

from collections.abc import Sequence
from math import log
from typing import Any, NamedTuple

Evidence = list[float]

_DEPTH = 8
_WINDOW = 1000
_LONGEST_REPEAT = 24
# Decay factors: a row of counts is multiplied by one each time that it is updated.
SLOW, FAST = 0.995, 0.8


class CountTable(NamedTuple):
    """Counts the step from `origin` to the next move, separately for each value of `context`.

    Both name facts by a letter and how many rounds ago: m is the move, r the reply, s the step from the move before,
    and o the outcome. So "m1 r2" is the last move and the reply before last. An origin of "" counts plain moves.
    """

    origin: str
    context: str
    decay: float


def tables(origin: str, contexts: str, decays: Sequence[float] = (SLOW, FAST)) -> list[CountTable]:
    """One table for each comma-separated context and each decay. An empty context counts every round together."""
    return [CountTable(origin, context, decay) for context in contexts.split(",") for decay in decays]


_FACTS = [f"{kind}{ago}" for kind in "mrso" for ago in range(1, _DEPTH + 1)] + [""]
# -1 stands for a round before the first.
_NO_FACTS = (-1,) * (len(_FACTS) - 1) + (0,)


class _Repeats:
    """Finds the longest ending of `past` that also occurred earlier: its `length`, and how many rounds `ago`."""

    def __init__(self) -> None:
        self.past = bytearray()
        self.length = 0
        self.ago = 0

    def add(self, symbol: int) -> None:
        past = self.past
        past.append(symbol)
        del past[:-_WINDOW]
        self.length = min(self.length + 1, _LONGEST_REPEAT, len(past) - 1)
        while self.length and (start := past.rfind(past[-self.length :], 0, -1)) < 0:
            self.length -= 1
        self.ago = len(past) - start - self.length if self.length else 0


class Clues:
    """`evidence[clue][move]` is above zero where that clue favours the move, and sums to zero."""

    def __init__(self, size: int, watched: Sequence[CountTable]) -> None:
        self._size = size
        self._tables = [
            (_FACTS.index(table.origin), [_FACTS.index(fact) for fact in table.context.split()], table.decay)
            for table in watched
        ]
        self._counts: list[dict[tuple[int, ...], list[float]]] = [{} for _ in watched]
        self._repeats = (_Repeats(), _Repeats(), _Repeats())
        self._facts = list(_NO_FACTS)
        self.evidence: list[Evidence] = []
        self._current_rows: list[tuple[list[float], int, float]] = []
        self._update_evidence()

    def observe(self, move: int, reply: int) -> None:
        size, facts = self._size, self._facts
        for counts, origin, decay in self._current_rows:
            counts[:] = [count * decay for count in counts]
            counts[(move - origin) % size] += 1
        latest = (move, reply, (move - facts[0]) % size if facts[0] >= 0 else -1, (reply - move) % size)
        for kind, value in enumerate(latest):
            start = kind * _DEPTH
            facts[start : start + _DEPTH] = [value, *facts[start : start + _DEPTH - 1]]
        for repeats, symbol in zip(self._repeats, (move, reply, move * size + reply), strict=True):
            repeats.add(symbol)
        self._update_evidence()

    def drop_context(self) -> None:
        self._facts = list(_NO_FACTS)
        for repeats in self._repeats:
            repeats.length = 0
        self._update_evidence()

    def saved(self) -> list[Any]:
        counts = [list(table.items()) for table in self._counts]
        repeats = [[each.past.hex(), each.length, each.ago] for each in self._repeats]
        return [counts, repeats, self._facts]

    def load(self, saved: list[Any]) -> None:
        counts, repeats, self._facts = saved
        self._counts = [{tuple(context): row for context, row in table} for table in counts]
        for each, (past, length, ago) in zip(self._repeats, repeats, strict=True):
            each.past, each.length, each.ago = bytearray.fromhex(past), length, ago
        self._update_evidence()

    def _update_evidence(self) -> None:
        size, facts = self._size, self._facts
        no_evidence = [0.0] * size
        self.evidence, self._current_rows = [], []
        for (origin_fact, context_facts, decay), table in zip(self._tables, self._counts, strict=True):
            origin, context = facts[origin_fact], tuple([facts[fact] for fact in context_facts])
            if origin < 0 or -1 in context:
                self.evidence.append(no_evidence)
                continue
            counts = table.get(context) or table.setdefault(context, no_evidence.copy())
            self._current_rows.append((counts, origin, decay))
            logs = [log(count + 1) for count in counts[-origin:] + counts[:-origin]]
            mean = sum(logs) / size
            self.evidence.append([value - mean for value in logs])
        moves = self._repeats[0].past
        for repeats in self._repeats:
            strength = log(1 + repeats.length) / 2
            then = moves[-repeats.ago] if repeats.length else -1
            self.evidence.append([strength * ((move == then) - 1 / size) for move in range(size)])
