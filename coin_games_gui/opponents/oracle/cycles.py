"""Spots a person who is going round and round the same few moves."""

from math import ceil, log

_LONGEST = 8
# A run of agreement that luck would give about once in this many tries counts as a cycle.
_ONE_IN = 1000


class Cycles:
    def __init__(self, size: int) -> None:
        self._convincing = ceil(log(_ONE_IN, size))
        self._recent = ""
        self._agreement = dict.fromkeys(range(1, _LONGEST + 1), 0)

    def observe(self, move: str) -> None:
        for period, run in self._agreement.items():
            self._agreement[period] = (
                run + 1 if self._recent[-period:][:1] == move and len(self._recent) >= period else 0
            )
        self._recent = (self._recent + move)[-_LONGEST:]

    def found(self) -> tuple[str, int] | None:
        """The cycle, starting with the move that is due, and how many moves have kept to it."""
        period = max(self._agreement, key=self._agreement.__getitem__)
        run = self._agreement[period]
        return (self._recent[-period:], run + period) if run >= self._convincing else None
