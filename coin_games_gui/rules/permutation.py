"""The exact shuffle test of two groups of whole-number scores."""

from functools import lru_cache
from math import comb


@lru_cache(maxsize=4)
def shuffle_tails(one: tuple[int, ...], other: tuple[int, ...]) -> tuple[float, float]:
    """Of all ways to deal the scores into groups of these sizes, the shares that give `one` no more, and no less."""
    if sum(one) * len(other) > sum(other) * len(one):
        # Counting the smaller tail is far quicker.
        return shuffle_tails(other, one)[::-1]
    scores, size = sorted([*one, *other]), len(one)
    deals, most = comb(len(scores), size), sum(one) - sum(scores[:size])
    # ways[k] counts the picks of k scores by how far their total is above the least possible. Its counts are packed
    # into one large number, `bits` to each, so that one shift and one addition update them all.
    bits, ways = deals.bit_length() + 1, [1] + [0] * size
    needed = (1 << bits * (most + 1)) - 1
    for seen, score in enumerate(scores):
        for picked in range(min(seen + 1, size), max(0, seen - len(other)), -1):
            ways[picked] += (ways[picked - 1] << bits * (score - scores[picked - 1])) & needed
    # This remainder adds up the packed counts, as casting out nines adds up digits.
    no_more, equal = ways[size] % ((1 << bits) - 1), ways[size] >> bits * most
    return no_more / deals, (deals - no_more + equal) / deals
