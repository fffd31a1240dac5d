"""Simulated players, who teach the network the mechanical habits that few recorded people have.

A player is a function from the rounds so far, as its own moves and the other side's, to its next move.
"""

from collections import defaultdict
from collections.abc import Callable
from random import Random

Player = Callable[[list[int], list[int]], int]


def _weights(rng: Random, size: int) -> list[float]:
    concentration = rng.choice([0.1, 0.5, 2.0, 6.0])
    return [rng.gammavariate(concentration, 1) + 1e-9 for _ in range(size)]


def _context(rng: Random, size: int) -> Callable[[list[int], list[int]], tuple[int, ...]]:
    mine, theirs = rng.choice([(0, 0), (0, 0), (1, 0), (0, 1), (1, 1), (2, 0), (0, 2), (2, 2), (3, 0)])
    return lambda own, other: (*own[len(own) - mine :], size, *other[len(other) - theirs :])


def uniform(rng: Random, size: int) -> Player:
    return lambda own, other: rng.randrange(size)


def cycler(rng: Random, size: int) -> Player:
    cycle = [rng.randrange(size) for _ in range(rng.choice([1, 2, 3, 4, 5, 5, 6, 6, 7, 7, 7, 8, 8, 8, 12]))]
    return lambda own, other: cycle[len(own) % len(cycle)]


def reactor(rng: Random, size: int) -> Player:
    """Takes a fixed step after each outcome; win-stay, lose-shift is one of these."""
    steps = [rng.randrange(size) for _ in range(size)]
    return lambda own, other: (own[-1] + steps[(other[-1] - own[-1]) % size]) % size if own else rng.randrange(size)


def biased(rng: Random, size: int) -> Player:
    """Has its own chances for each recent past, and may change them now and then."""
    context, origin = _context(rng, size), rng.randrange(3)
    chances: dict[tuple[int, ...], list[float]] = defaultdict(lambda: _weights(rng, size))
    change_rate = rng.choice([0, 0, 0.005, 0.03])

    def play(own: list[int], other: list[int]) -> int:
        if rng.random() < change_rate:
            chances.clear()
        start = (0, own[-1], other[-1])[origin] if own else 0
        return (start + rng.choices(range(size), chances[context(own, other)])[0]) % size

    return play


def counter(rng: Random, size: int) -> Player:
    """Counts what the other side does after each recent past, and answers its favourite."""
    context, decay = _context(rng, size), rng.choice([1, 1, 0.95, 0.8])
    counts: dict[tuple[int, ...], list[float]] = defaultdict(lambda: [0.0] * size)

    def play(own: list[int], other: list[int]) -> int:
        if own:
            row = counts[context(own[:-1], other[:-1])]
            row[:] = [count * decay + (move == other[-1]) for move, count in enumerate(row)]
        row = counts[context(own, other)]
        return (max(range(size), key=lambda move: (row[move], rng.random())) + 1) % size

    return play


def pattern_matcher(rng: Random, size: int) -> Player:
    """Expects the other side to do what it did the last time that things went the same way."""
    watch_own, longest = rng.choice([0, 1]), rng.choice([3, 6, 20])

    def play(own: list[int], other: list[int]) -> int:
        past = bytes(theirs + size * mine * watch_own for mine, theirs in zip(own, other, strict=True))
        for length in range(min(longest, len(past) - 1), 0, -1):
            if (start := past.rfind(past[-length:], 0, -1)) >= 0:
                return (other[start + length] + 1) % size
        return rng.randrange(size)

    return play


def any_player(rng: Random, size: int) -> Player:
    """One of the kinds above, who may slip now and then."""
    kinds = {
        uniform: 1,
        cycler: 5 if size == 2 else 2,
        reactor: 1,
        biased: 4,
        counter: size,
        pattern_matcher: size - 1,
    }
    player = rng.choices(list(kinds), list(kinds.values()))[0](rng, size)
    slips = rng.choice([0, 0, 0, 0.1, 0.3])

    def play(own: list[int], other: list[int]) -> int:
        move = player(own, other)
        return rng.randrange(size) if rng.random() < slips else move

    return play


def simulated_game(rng: Random, size: int, rounds: int) -> tuple[list[int], list[int]]:
    player, other_side = any_player(rng, size), rng.choice([uniform, counter, counter, pattern_matcher])(rng, size)
    moves: list[int] = []
    replies: list[int] = []
    for _ in range(rounds):
        move, reply = player(moves, replies), other_side(replies, moves)
        moves.append(move)
        # These players answer a predicted move with the next one, but a coin's guesser must match it: flip it back.
        replies.append(reply if size > 2 else 1 - reply)
    return moves, replies
