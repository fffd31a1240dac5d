"""Replays recorded people, and plays the tournament programs, against any opponent."""

from collections import defaultdict
from collections.abc import Iterable
from math import sqrt
from statistics import mean, stdev

from coin_games_gui.opponents.base import Opponent
from coin_games_gui.rules.duel import RPS
from tests.opponents.adversaries import expected_gain

THROWS = 1000


def replay(opponent, duel, moves, shown):
    """The opponent's gain in each round, from -1 to 1: what its chances were worth, if it tells them."""
    gains = []
    for number, move in enumerate(moves):
        own = opponent.move()
        is_ours = isinstance(opponent, Opponent)
        gains.append(expected_gain(opponent, move) if is_ours else -duel.judge(move, own).outcome.value)
        opponent.observe(move, shown[number] if shown else own)
    return gains


def interval(values):
    """The mean and the half-width of its 95% interval."""
    return mean(values), 1.96 * stdev(values) / sqrt(len(values))


def over_people(scores: Iterable[tuple[str, float]]):
    by_person = defaultdict(list)
    for person, score in scores:
        by_person[person].append(score)
    return interval([mean(each) for each in by_person.values()])


def match(ours, theirs):
    """Our wins minus losses."""
    total = 0
    for _ in range(THROWS):
        own, other = ours.move(), theirs.move()
        total += RPS.judge(own, other).outcome.value
        ours.observe(other, own)
        theirs.observe(own, other)
    return total
