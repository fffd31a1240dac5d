"""Spots a person who is going round and round the same few moves."""

from math import ceil, log

_LONGEST_PERIOD = 8
# Report a cycle once luck would repeat that many moves in a row at most once in this many tries.
_ONE_IN = 1000


class Cycles:
    def __init__(self, size: int) -> None:
        self._repeats_needed = ceil(log(_ONE_IN, size))
        self._recent = ""
        self._repeats_by_period = dict.fromkeys(range(1, _LONGEST_PERIOD + 1), 0)

    def observe(self, move: str) -> None:
        for period, run in self._repeats_by_period.items():
            self._repeats_by_period[period] = (
                run + 1 if self._recent[-period:][:1] == move and len(self._recent) >= period else 0
            )
        self._recent = (self._recent + move)[-_LONGEST_PERIOD:]

    def found(self) -> tuple[str, int] | None:
        """The cycle, starting with the move that is due, and how many moves have kept to it."""
        period = max(self._repeats_by_period, key=self._repeats_by_period.__getitem__)
        run = self._repeats_by_period[period]
        return (self._recent[-period:], run + period) if run >= self._repeats_needed else None
