"""Other people's predictors, for comparison."""

from collections import defaultdict

from coin_games_gui.opponents.base import Opponent
from coin_games_gui.rules.duel import RPS
from tests.benchmarks.replay import THROWS


class Aaronson(Opponent):
    """Counts what followed the last five choices."""

    def __init__(self, duel, rng):
        super().__init__(duel, rng)
        self.pattern, self.lead = "", defaultdict(int)

    def _decide(self):
        lead = self.lead[self.pattern]
        return self._expect("H" if lead > 0 else "T", "", "") if lead else self._guess("")

    def _learn(self, seen, own):
        self.lead[self.pattern] += 1 if seen.move == "H" else -1
        self.pattern = (self.pattern + seen.move)[-5:]


class ContextTree(Opponent):
    """Context-tree weighting (Willems, Shtarkov and Tjalkens, 1995) on repeat or switch, depth 6."""

    def __init__(self, duel, rng):
        super().__init__(duel, rng)
        self.last, self.switches = None, ()
        self.nodes = defaultdict(lambda: [0.5, 0.5, 1.0])

    def _chances(self):
        """Each node on the current path, deepest first, with its own, its child's and the mixed chance."""
        mixed = None
        for depth in range(len(self.switches), -1, -1):
            node = stays, switches, odds = self.nodes[self.switches[:depth]]
            own = switches / (stays + switches)
            child = own if mixed is None else mixed
            mixed = (odds * own + child) / (odds + 1)
            yield node, own, child, mixed

    def _decide(self):
        chance = list(self._chances())[-1][-1]
        if self.last is None or chance == 0.5:
            return self._guess("")
        return self._expect(self.duel.shifted(self.last, chance > 0.5), "", "")

    def _learn(self, seen, own):
        if self.last is not None:
            switched = seen.move != self.last
            for node, here, child, _ in list(self._chances()):
                node[2] *= here / child if switched else (1 - here) / (1 - child)
                node[switched] += 1
            self.switches = (switched, *self.switches[:5])
        self.last = seen.move


class Program:
    """One of OpenSpiel's tournament programs, behind our opponents' interface."""

    def __init__(self, name):
        import pyspiel

        self._bot = pyspiel.make_roshambo_bot(0, name, THROWS)
        self._state = pyspiel.create_repeated_game("matrix_rps", {"num_repetitions": THROWS}).new_initial_state()

    def move(self):
        return RPS.moves[self._bot.step(self._state)]

    def observe(self, human, shown):
        self._state.apply_actions([RPS.moves.index(shown), RPS.moves.index(human)])
