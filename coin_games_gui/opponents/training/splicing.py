"""Makes extra training games from one person's, by cutting between places where the preceding rounds are the same.

A model then meets each of their habits after many different pasts, and is less apt to learn a game by heart.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from random import Random
from typing import TypeVar

Played = TypeVar("Played", bound=Hashable)

_JUMP_CHANCE = 1 / 15


def splices(games: Sequence[Sequence[Played]], context: int, length: int, rng: Random) -> Iterator[list[Played]]:
    """Yields games endlessly. Each has at most `length` rounds, and any `context + 1` in a row occur in a real game."""
    places = defaultdict(list)
    for game in games:
        for place in range(context, len(game)):
            places[tuple(game[place - context : place])].append((game, place))
    while True:
        game = rng.choice(games)
        place, rounds = rng.randrange(len(game) // 2), []
        while len(rounds) < length:
            alike = places.get(tuple(rounds[-context:]))
            if alike and (place == len(game) or rng.random() < _JUMP_CHANCE):
                game, place = rng.choice(alike)
            if place == len(game):
                break
            rounds.append(game[place])
            place += 1
        yield rounds
