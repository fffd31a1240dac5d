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
