"""Extra inputs for a coin, where matches are short and there are few recorded people to learn from."""

from math import log, sqrt

from coin_games_gui.opponents.oracle.context_tree import ContextTree

_IMBALANCE_DECAYS = (0.7, 0.9, 0.98)
_LONGEST_RUN = 5
_LARGEST_SIGN = 4.0


class CoinSigns:
    """Its histories are newest first: +1 for a switch or the person's win, -1 for a stay or a loss, 0 for none yet."""

    def __init__(self) -> None:
        self.tree = ContextTree()
        self._switches, self._wins = [0.0] * 8, [0.0] * 3
        self._imbalances = [0.0] * len(_IMBALANCE_DECAYS)
        self._side, self._run = 0.0, 0

    def observe(self, move: int, reply: int) -> None:
        side = 1.0 - 2 * move
        if self._side:
            self.tree.observe(side != self._side)
        self._switches = [-side * self._side, *self._switches[:-1]]
        self._wins = [1.0 if move != reply else -1.0, *self._wins[:-1]]
        self._imbalances = [old * decay + side for old, decay in zip(self._imbalances, _IMBALANCE_DECAYS, strict=True)]
        self._run = min(_LONGEST_RUN, self._run + 1) if side == self._side else 1
        self._side = side

    def drop_context(self) -> None:
        self.tree.drop_context()
        for facts in (self._switches, self._wins, self._imbalances):
            facts[:] = [0.0] * len(facts)
        self._side, self._run = 0.0, 0

    def marks(self) -> list[float]:
        """The inputs that describe the round just played."""
        switch, win = self._switches[0], self._wins[0]
        return [switch, win, switch * win, switch * self._wins[1], self._side, float(not self._side)]

    def signs(self) -> list[float]:
        """The inputs that predict a switch: recent switches and wins, their products, the run, and the imbalance."""
        (s1, s2, s3, s4, *_), (w1, w2, _) = self._switches, self._wins
        chance = self.tree.chance_of_switch()
        signs = [*self._switches, s1 * s2, s2 * s3, s1 * s3, s1 * s2 * s3, s1 * s2 * s3 * s4]
        signs += [*self._wins, w1 * s1, w1 * w2, w2 * s1, w1 * w2 * s1]
        signs += [float(self._run == length) for length in range(_LONGEST_RUN + 1)]
        signs += [self._side, 2 * log(chance / (1 - chance))]
        signs += [
            self._side * each * sqrt(1 - decay) for each, decay in zip(self._imbalances, _IMBALANCE_DECAYS, strict=True)
        ]
        return [max(-_LARGEST_SIGN, min(_LARGEST_SIGN, sign)) for sign in signs]
