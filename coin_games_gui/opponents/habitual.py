"""Simulated players with a plain habit, for the lessons. Neither learns anything."""

from random import Random

from coin_games_gui.opponents.base import Opponent, Plan
from coin_games_gui.opponents.reason import Kind, Reason
from coin_games_gui.rules.coin import other_side, toss
from coin_games_gui.rules.duel import Round
from coin_games_gui.rules.mixes import Mix

ROCK_HEAVY: Mix = (8, 2, 2)
# After a run of one, of two, and of more. People lean the same way, less strongly.
_CHANCES_OF_SWITCHING = (0.62, 0.85, 0.92)


class RockLover(Opponent):
    def _decide(self) -> Plan:
        return Plan(tuple(parts / sum(ROCK_HEAVY) for parts in ROCK_HEAVY), Reason(Kind.ALWAYS_RANDOM))

    def _learn(self, seen: Round, own: str) -> None:
        pass

    def _start_match(self) -> None:
        pass


def made_up_tosses(rng: Random, count: int) -> str:
    """Tosses as a person might invent them: the longer a run, the likelier a switch."""
    tosses, run = toss(rng), 1
    while len(tosses) < count:
        switches = rng.random() < _CHANCES_OF_SWITCHING[min(run, len(_CHANCES_OF_SWITCHING)) - 1]
        tosses += other_side(tosses[-1]) if switches else tosses[-1]
        run = 1 if switches else run + 1
    return tosses
