"""Plays many games of Penney's at once, with a random bit or more for every toss of every game."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from random import Random
from typing import NamedTuple

from coin_games_gui.rules.coin import FAIR, checked_chance
from coin_games_gui.rules.penney.game import checked_pair
from coin_games_gui.rules.penney.odds import odds_for
from coin_games_gui.rules.penney.options import MOST_TOSSES_IN_A_GAME, TooLong, too_long
from coin_games_gui.rules.penney.race import next_states
from coin_games_gui.rules.randomness import seeded

MOST_GAMES = 10_000_000
MOST_TOSSES = 10**10


def count_heads(rng: Random, coins: int, p_heads: Fraction) -> int:
    """Toss this many coins. Each is a random binary fraction, drawn bit by bit until it differs from `p_heads`."""
    heads, (remainder, whole) = 0, p_heads.as_integer_ratio()
    while coins and remainder:
        digit, remainder = divmod(remainder * 2, whole)
        differing = rng.getrandbits(coins).bit_count()
        heads += differing * digit
        coins -= differing
    return heads


def race(sequence: str, rival: str, games: int, p_heads: Fraction, rng: Random) -> Iterator[tuple[int, int]]:
    """After each toss of all unfinished games, yield how many are finished and how many `sequence` won.

    Games in the same state have the same odds from then on, so only the number of games in each state is kept.
    """
    onward = next_states((sequence, rival))
    waiting, wins, losses = {"": games}, 0, 0
    while waiting:
        moved: dict[str, int] = defaultdict(int)
        for start, count in waiting.items():
            heads = count_heads(rng, count, p_heads)
            if heads:
                moved[onward[start][0]] += heads
            if heads < count:
                moved[onward[start][1]] += count - heads
        wins += moved.pop(sequence, 0)
        losses += moved.pop(rival, 0)
        waiting = moved
        yield wins + losses, wins


class TooManyTosses(NamedTuple):
    expected_tosses: int


def refusal(sequence: str, rival: str, games: int, p_heads: Fraction) -> TooManyTosses | TooLong | None:
    """Why this simulation would take too long, if it would."""
    odds = odds_for(len(sequence), p_heads)
    tosses = odds.duration(sequence, rival) * games
    return TooManyTosses(round(tosses)) if tosses > MOST_TOSSES else too_long(odds, sequence, rival)


def simulate(sequence: str, rival: str, games: int, p_heads: Fraction | float = FAIR, seed: int | None = None) -> int:
    """Play this many games with simulated coins, and return how many `sequence` won."""
    sequence, rival = checked_pair(sequence, rival)
    chance = checked_chance(p_heads)
    if not isinstance(games, int) or isinstance(games, bool) or games < 1:
        raise ValueError(f"The number of games must be a whole number of at least 1, not {games!r}.")
    reason = refusal(sequence, rival, games, chance)
    if isinstance(reason, TooManyTosses):
        raise ValueError(
            f"{games:,} games of {sequence} against {rival} would take about {reason.expected_tosses:,} "
            f"tosses; the limit for a simulation is {MOST_TOSSES:,}."
        )
    if games > MOST_GAMES:
        raise ValueError(f"{games:,} games are too many; the limit is {MOST_GAMES:,}.")
    if reason:
        raise ValueError(
            f"{sequence} against {rival} would take about {reason.expected_tosses:,} tosses; "
            f"the limit for a game is {MOST_TOSSES_IN_A_GAME:,}."
        )
    return max(race(sequence, rival, games, chance, seeded(seed)))[1]
