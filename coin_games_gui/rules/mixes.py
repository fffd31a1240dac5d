"""Mixes in rock-paper-scissors: so many parts of each throw, drawn at random."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from random import Random

from coin_games_gui.rules.duel import RPS
from coin_games_gui.rules.score import Score

Mix = tuple[int, ...]
PARTS = 12
EVEN: Mix = (4, 4, 4)
ALL_MIXES: list[Mix] = [
    (rock, paper, PARTS - rock - paper) for rock in range(PARTS + 1) for paper in range(PARTS + 1 - rock)
]


def mix_of(throws: Sequence[str]) -> Mix:
    return tuple(throws.count(throw) for throw in RPS.moves)


def earnings(reply: str, mix: Mix) -> Fraction:
    """Wins less losses in an average round, for somebody who throws `reply` against the mix."""
    lead = sum(parts * RPS.judge(reply, throw).outcome.value for throw, parts in zip(RPS.moves, mix, strict=True))
    return Fraction(lead, sum(mix))


def best_reply(mix: Mix) -> str:
    return max(RPS.moves, key=lambda reply: earnings(reply, mix))


def best_earnings(mix: Mix) -> Fraction:
    return earnings(best_reply(mix), mix)


def nearest_mix(weights: Sequence[float]) -> Mix:
    """The mix of PARTS parts that is closest to these proportions."""
    wanted = [weight * PARTS / sum(weights) for weight in weights]
    return min(ALL_MIXES, key=lambda mix: sum((parts - want) ** 2 for parts, want in zip(mix, wanted, strict=True)))


def with_more(mix: Mix, throw: str) -> Mix:
    """One more part of the throw, taken from the commoner of the other two."""
    gains = RPS.moves.index(throw)
    gives = max((place for place in range(len(mix)) if place != gains), key=mix.__getitem__)
    if not mix[gives]:
        return mix
    changed = list(mix)
    changed[gains] += 1
    changed[gives] -= 1
    return tuple(changed)


def draw_throws(rng: Random, mix: Mix, count: int) -> str:
    return "".join(rng.choices(RPS.moves, mix, k=count))


def score_of(throws: Iterable[str], replies: Iterable[str]) -> Score:
    score = Score()
    for throw, reply in zip(throws, replies, strict=True):
        score = score.after(RPS.judge(throw, reply).outcome)
    return score
