"""An axis on which a few extreme values do not squash the rest."""

from collections.abc import Sequence

from coin_games_gui.ui.drawing.axes import round_ticks

_SLOT, _MOST_FOR_EXTREMES = 0.1, 0.25


class Axis:
    """Linear from `low` to `high`. A value far from all the `usual` ones has a slot of its own, past a break."""

    def __init__(self, usual: Sequence[float], values: Sequence[float]) -> None:
        least, most = min(usual or values), max(usual or values)
        reach = max(3, (most - least) / 2)
        self._below = sorted({each for each in values if each < least - reach})
        self._above = sorted({each for each in values if each > most + reach})
        near = [least, most, *(each for each in values if least - reach <= each <= most + reach)]
        margin = max(1, (max(near) - min(near)) * 0.05)
        self.low, self.high = min(near) - margin, max(near) + margin
        self._slot = min(_SLOT, _MOST_FOR_EXTREMES / max(1, len(self._below), len(self._above)))
        self._start, self._end = self._slot * len(self._below), 1 - self._slot * len(self._above)

    @property
    def breaks(self) -> list[float]:
        """Where the axis is broken, as fractions of its length."""
        return [share for share in (self._start, self._end) if 0 < share < 1]

    def share(self, value: float) -> float:
        if value in self._below:
            return (self._below.index(value) + 0.3) * self._slot
        if value in self._above:
            return self._end + (self._above.index(value) + 0.7) * self._slot
        return self._start + (value - self.low) / (self.high - self.low) * (self._end - self._start)

    def ticks(self, most: int) -> list[float]:
        """The extreme values and round ones, as far as there is room to label them."""
        kept: list[float] = []
        for value in (*self._below, *self._above, *round_ticks(max(0, self.low), self.high, most, 1)):
            if all(abs(self.share(value) - self.share(other)) > 0.45 / most for other in kept):
                kept.append(value)
        return kept
