"""Times `simulate` against a toss-by-toss loop, and measures its memory."""

import resource
from random import Random
from time import perf_counter

from coin_games_gui import simulate

GAMES = 1_000_000


def toss_by_toss(sequence, rival, games, p_heads):
    random, wins = Random(0).random, 0
    for _ in range(games):
        latest = ""
        while latest != sequence and latest != rival:
            latest = latest[-2:] + ("H" if random() < p_heads else "T")
        wins += latest == sequence
    return wins


def seconds(function, *arguments):
    start = perf_counter()
    function(*arguments)
    return perf_counter() - start


for p_heads in (0.5, 0.6):
    loop, ours = (seconds(function, "THH", "HHT", GAMES, p_heads) for function in (toss_by_toss, simulate))
    print(f"{GAMES:,} games at {p_heads:.0%} heads: {ours * 1000:.1f} ms, {loop / ours:.0f} times as fast as the loop")
print(f"Ten million games: {seconds(simulate, 'THH', 'HHT', 10 * GAMES) * 1000:.0f} ms")
print(f"Peak memory of the whole process: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")
