"""The odds of Penney's game, found by following every toss instead of by Conway's sums."""

from collections import Counter
from functools import cache
from itertools import product

PATTERNS = ["".join(each) for each in product("HT", repeat=3)]


@cache
def chance(pattern, rival, heads_percent=50, tosses=""):
    won, racing = 0, {tosses: 1}
    while sum(racing.values()) > 1e-12:
        won += racing.pop(pattern, 0)
        racing.pop(rival, 0)
        before, racing = racing, Counter()
        for (latest, share), (side, percent) in product(
            before.items(), (("H", heads_percent), ("T", 100 - heads_percent))
        ):
            racing[(latest + side)[-len(pattern) :]] += share * percent / 100
    return round(won, 9)


def best_against(rival, heads_percent=50):
    return max(chance(reply, rival, heads_percent) for reply in PATTERNS if reply != rival)


@cache
def wait(pattern):
    tosses, waiting = 0, {"": 1}
    while (share_left := sum(waiting.values())) > 1e-10:
        tosses += share_left
        before, waiting = waiting, Counter()
        for (latest, share), side in product(before.items(), "HT"):
            waiting[(latest + side)[-len(pattern) :]] += share / 2
        waiting.pop(pattern, 0)
    return round(tosses, 5)


def ways_to_win(pattern, rival, tosses, most=8):
    for size in range(1, most + 1):
        for way in map("".join, product("HT", repeat=size)):
            if (tosses + way).endswith(pattern) and rival not in tosses + way:
                yield way
