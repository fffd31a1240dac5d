"""The drill: it repeats the situation that brings out a habit, and counts how often the player follows it."""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from coin_games_gui.rules import binomial
from coin_games_gui.rules.duel import Duel, Round
from coin_games_gui.rules.tells import AFTER, Habit, Occasion, count

DRILL_ROUNDS = 30
# A random player scores below `usual_times` at most this often, and likewise above it.
_TAIL = 0.07
_MOVES_SHOWN = 3


class Drill(NamedTuple):
    """`situation` holds the rounds that the next pick follows, and `kept` whether each pick kept to the habit."""

    situation: Sequence[Round]
    kept: Sequence[bool]


@cache
def usual_times(chance: float, cases: int = DRILL_ROUNDS) -> range:
    def is_usual(times: int) -> bool:
        return min(binomial.at_least(times, cases, chance), binomial.at_most(times, cases, chance)) > _TAIL

    usual = list(filter(is_usual, range(cases + 1)))
    return range(usual[0], usual[-1] + 1)


def _situation(duel: Duel, habit: Habit, moves: str, rng: Random) -> list[Round]:
    """The rounds shown before a pick. They end in the player's last move, and are made up to trigger the habit."""
    last = moves[-1]
    if outcome := next((outcome for outcome, occasion in AFTER.items() if occasion is habit.occasion), None):
        return [duel.judge(last, duel.shifted(last, duel.outcomes.index(outcome)))]
    rigged = {
        Occasion.CHANGE: rng.choice(duel.moves.replace(last, "")) + last,
        Occasion.RUN_OF_TWO: last * 2,
        Occasion.RUN_OF_THREE: last * 3,
    }
    shown = rigged.get(habit.occasion, moves[-(habit.period or _MOVES_SHOWN) :])
    return [duel.judge(move, move)._replace(reply="") for move in shown]


def drill_after(duel: Duel, habit: Habit, picks: str, rng: Random) -> Drill:
    moves, kept = "".join(rng.choices(duel.moves, k=habit.period or _MOVES_SHOWN)), []
    situation = _situation(duel, habit, moves, rng)
    for pick in picks:
        kept.append(len(situation) in count(duel, habit, [*situation, duel.judge(pick, pick)]).places)
        moves += pick
        situation = _situation(duel, habit, moves, rng)
    return Drill(situation, kept)
