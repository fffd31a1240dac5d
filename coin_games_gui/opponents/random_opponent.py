"""The opponent that plays at random and learns nothing."""

from coin_games_gui.opponents.base import Opponent, Plan
from coin_games_gui.opponents.reason import Kind, Reason
from coin_games_gui.rules.duel import Round


class RandomOpponent(Opponent):
    def _decide(self) -> Plan:
        return self._guess(Reason(Kind.ALWAYS_RANDOM))

    def _learn(self, seen: Round, own: str) -> None:
        pass

    def _start_match(self) -> None:
        pass
