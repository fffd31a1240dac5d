"""Small tables that each watch for one kind of habit, and what they make of the next move."""

from collections.abc import Sequence
from math import log
from typing import Any, NamedTuple

Evidence = list[float]

_DEPTH = 8
_WINDOW = 1000
_LONGEST_MATCH = 24
SLOW, FAST = 0.995, 0.8


class CountTable(NamedTuple):
    """Counts how far the next move lies from `origin`, for each value of `context`.

    The facts are named by a letter and how many rounds ago: m is the move, r the reply, s the step from
    the move before, and o the outcome. An origin of "" counts the moves themselves.
    """

    origin: str
    context: str
    decay: float


def tables(origin: str, contexts: str, decays: Sequence[float] = (SLOW, FAST)) -> list[CountTable]:
    return [CountTable(origin, context, decay) for context in contexts.split(",") for decay in decays]


_FACTS = [f"{kind}{ago}" for kind in "mrso" for ago in range(1, _DEPTH + 1)] + [""]
# -1 stands for a round before the first.
_NO_FACTS = (-1,) * (len(_FACTS) - 1) + (0,)


class _Repeats:
    """Finds the latest time that the recent past happened before, within a bounded window."""

    def __init__(self) -> None:
        self.past = bytearray()
        self.length = 0
        self.ago = 0

    def add(self, symbol: int) -> None:
        past = self.past
        past.append(symbol)
        del past[:-_WINDOW]
        self.length = min(self.length + 1, _LONGEST_MATCH, len(past) - 1)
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
        self._open_rows: list[tuple[list[float], int, float]] = []
        self._look()

    def observe(self, move: int, reply: int) -> None:
        size, facts = self._size, self._facts
        for counts, origin, decay in self._open_rows:
            counts[:] = [count * decay for count in counts]
            counts[(move - origin) % size] += 1
        latest = (move, reply, (move - facts[0]) % size if facts[0] >= 0 else -1, (reply - move) % size)
        for kind, value in enumerate(latest):
            start = kind * _DEPTH
            facts[start : start + _DEPTH] = [value, *facts[start : start + _DEPTH - 1]]
        for repeats, symbol in zip(self._repeats, (move, reply, move * size + reply), strict=True):
            repeats.add(symbol)
        self._look()

    def drop_context(self) -> None:
        self._facts = list(_NO_FACTS)
        for repeats in self._repeats:
            repeats.length = 0
        self._look()

    def saved(self) -> list[Any]:
        counts = [list(table.items()) for table in self._counts]
        repeats = [[each.past.hex(), each.length, each.ago] for each in self._repeats]
        return [counts, repeats, self._facts]

    def load(self, saved: list[Any]) -> None:
        counts, repeats, self._facts = saved
        self._counts = [{tuple(context): row for context, row in table} for table in counts]
        for each, (past, length, ago) in zip(self._repeats, repeats, strict=True):
            each.past, each.length, each.ago = bytearray.fromhex(past), length, ago
        self._look()

    def _look(self) -> None:
        size, facts = self._size, self._facts
        silent = [0.0] * size
        self.evidence, self._open_rows = [], []
        for (origin_fact, context_facts, decay), table in zip(self._tables, self._counts, strict=True):
            origin, context = facts[origin_fact], tuple([facts[fact] for fact in context_facts])
            if origin < 0 or -1 in context:
                self.evidence.append(silent)
                continue
            counts = table.get(context) or table.setdefault(context, silent.copy())
            self._open_rows.append((counts, origin, decay))
            logs = [log(count + 1) for count in counts[-origin:] + counts[:-origin]]
            mean = sum(logs) / size
            self.evidence.append([value - mean for value in logs])
        moves = self._repeats[0].past
        for repeats in self._repeats:
            strength = log(1 + repeats.length) / 2
            then = moves[-repeats.ago] if repeats.length else -1
            self.evidence.append([strength * ((move == then) - 1 / size) for move in range(size)])
