"""What followed a few choices, and what Classic makes of it."""

from collections.abc import Callable
from functools import lru_cache
from random import Random

from coin_games_gui.opponents.classic import PATTERN_LENGTH
from coin_games_gui.rules.coin import HEADS, TAILS


def other(side: str) -> str:
    return TAILS if side == HEADS else HEADS


def places_after(cue: str, choices: str) -> list[int]:
    return [place for place in range(len(cue), len(choices)) if choices.endswith(cue, 0, place)]


def followers(cue: str, choices: str) -> str:
    return "".join(choices[place] for place in places_after(cue, choices))


def _way_out(past: str, rounds: int) -> str:
    """The choices that escape Classic, for as long as its counts are not level."""
    choices = past
    for _ in range(rounds):
        heads, tails = map(followers(choices[-PATTERN_LENGTH:], choices).count, (HEADS, TAILS))
        if heads == tails:
            break
        choices += HEADS if heads < tails else TAILS
    return choices[len(past) :]


@lru_cache(maxsize=8)
def deal_escape(seed: float, tosses: Callable[[Random, int], str], length: int, rounds: int) -> tuple[str, str]:
    """Past choices, and the one way to escape from there. No round of it is luck, and it needs both sides."""
    rng = Random(seed)
    while True:
        way = _way_out(past := tosses(rng, length), rounds)
        if len(way) == rounds and len(set(way)) > 1:
            return past, way
