"""Other predictors, for comparison."""

from collections import defaultdict

from coin_games_gui.opponents.oracle.context_tree import ContextTree
from coin_games_gui.opponents.random_opponent import RandomOpponent
from coin_games_gui.opponents.reason import Kind, Reason
from coin_games_gui.rules.duel import RPS
from tests.benchmarks.replay import THROWS

NO_REASON = Reason(Kind.TACTIC)


class Aaronson(RandomOpponent):
    """Counts what followed the last five choices."""

    def __init__(self, duel, rng, goal):
        super().__init__(duel, rng, goal)
        self.pattern, self.lead = "", defaultdict(int)

    def _decide(self):
        lead = self.lead[self.pattern]
        return self._expect("H" if lead > 0 else "T", NO_REASON) if lead else self._guess(NO_REASON)

    def _learn(self, seen, own):
        self.lead[self.pattern] += 1 if seen.move == "H" else -1
        self.pattern = (self.pattern + seen.move)[-5:]


class TreeAlone(RandomOpponent):
    """Context-tree weighting on repeat or switch, with nothing learned from other people."""

    def __init__(self, duel, rng, goal):
        super().__init__(duel, rng, goal)
        self.last, self.tree = None, ContextTree()

    def _decide(self):
        chance = self.tree.chance_of_switch()
        return (
            self._guess(NO_REASON)
            if chance == 0.5
            else self._expect(self.duel.shifted(self.last, chance > 0.5), NO_REASON)
        )

    def _learn(self, seen, own):
        if self.last is not None:
            self.tree.observe(seen.move != self.last)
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
