"""The opponent that cannot be read and reads nobody."""

from coin_games_gui.opponents.base import Opponent, Plan
from coin_games_gui.rules.duel import Round


class Blind(Opponent):
    title = "Random"
    summary = "Throws at random and learns nothing."

    def _decide(self) -> Plan:
        return self._guess("It always picks at random, so no plan beats it and no habit hurts you.")

    def _learn(self, seen: Round, own: str) -> None:
        pass
