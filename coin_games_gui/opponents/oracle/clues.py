"""Small tables that each watch for one kind of habit, and what they make of the next move."""

from collections import deque
from collections.abc import Sequence
from math import log
from typing import NamedTuple

Evidence = list[float]

_DEPTH = 8
_WINDOW = 1000
_LONGEST_MATCH = 24
SLOW, FAST = 0.995, 0.8


class Table(NamedTuple):
    """Counts how far the next move lies from `origin`, for each value of `context`.

    The facts are named by a letter and how many rounds ago: m is the move, r the reply, s the step from
    the move before, and o the outcome. An origin of "" counts the moves themselves.
    """

    origin: str
    context: str
    decay: float


def tables(origin: str, contexts: str, decays: Sequence[float] = (SLOW, FAST)) -> list[Table]:
    return [Table(origin, context, decay) for context in contexts.split(",") for decay in decays]


_FACTS = [f"{kind}{ago}" for kind in "mrso" for ago in range(1, _DEPTH + 1)] + [""]


class _Repeats:
    """Finds the latest time that the recent past happened before, within a bounded window."""

    def __init__(self) -> None:
        self._past = bytearray()
        self.length = 0
        self.ago = 0

    def add(self, symbol: int) -> None:
        past = self._past
        past.append(symbol)
        del past[:-_WINDOW]
        self.length = min(self.length + 1, _LONGEST_MATCH, len(past) - 1)
        while self.length and (start := past.rfind(past[-self.length :], 0, -1)) < 0:
            self.length -= 1
        self.ago = len(past) - start - self.length if self.length else 0


class Clues:
    """`evidence[clue][move]` is above zero where that clue favours the move, and sums to zero."""

    def __init__(self, size: int, watched: Sequence[Table]) -> None:
        self._size = size
        self._tables = [
            (_FACTS.index(table.origin), [_FACTS.index(fact) for fact in table.context.split()], table.decay)
            for table in watched
        ]
        self._counts: list[dict[tuple[int, ...], list[float]]] = [{} for _ in watched]
        self._repeats = (_Repeats(), _Repeats(), _Repeats())
        self._moves: deque[int] = deque(maxlen=_WINDOW)
        # -1 stands for a round before the first.
        self._facts = [-1] * (len(_FACTS) - 1) + [0]
        self._look()

    def observe(self, move: int, reply: int) -> None:
        size, facts = self._size, self._facts
        for counts, origin, decay in self._open_rows:
            counts[:] = [count * decay for count in counts]
            counts[(move - origin) % size] += 1
        latest = (move, reply, (move - facts[0]) % size if self._moves else -1, (reply - move) % size)
        for kind, value in enumerate(latest):
            start = kind * _DEPTH
            facts[start : start + _DEPTH] = [value, *facts[start : start + _DEPTH - 1]]
        self._moves.append(move)
        for repeats, symbol in zip(self._repeats, (move, reply, move * size + reply), strict=True):
            repeats.add(symbol)
        self._look()

    def _look(self) -> None:
        size, facts = self._size, self._facts
        silent = [0.0] * size
        self.evidence: list[Evidence] = []
        self._open_rows: list[tuple[list[float], int, float]] = []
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
        for repeats in self._repeats:
            strength = log(1 + repeats.length) / 2
            then = self._moves[-repeats.ago] if repeats.length else -1
            self.evidence.append([strength * ((move == then) - 1 / size) for move in range(size)])
