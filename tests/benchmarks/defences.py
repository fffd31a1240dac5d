"""Measures the Oracles against informed players and memorised sequences, and times their moves."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import mean
from time import perf_counter

from coin_games_gui import create_opponent
from tests.benchmarks.replay import interval
from tests.opponents.adversaries import against_informed_player, expected_gain, informed_move, wins_match

CANDIDATES = 40


def informed_gain(game, seed):
    return against_informed_player(create_opponent(game, "oracle", seed), 1000)[1] / 10


def candidate(seed):
    """Build a sequence a letter at a time against many Oracles at once, some after a stretch of bait."""
    rng = Random(seed)
    oracles = [create_opponent("mind-reader", "oracle", rng.getrandbits(32)) for _ in range(24)]
    bait, sequence = rng.choice([0, 0, 0, 2, 4, 8]), ""
    for number in range(49):
        move = min("HT", key=lambda side: sum(expected_gain(oracle, side) for oracle in oracles))
        sequence += rng.choice("HT") if number < bait else move
        for oracle in oracles:
            oracle.observe(sequence[-1], oracle.move())
    return sequence


def memorised_match(sequence, seed):
    return wins_match(seed, lambda _, number: sequence[number])


def win_rate(seeds, sequence):
    return mean(memorised_match(sequence, seed) for seed in seeds)


def informed_match(seed):
    return wins_match(seed, lambda oracle, _: informed_move(oracle))


def move_times(game):
    """Two Oracles take turns, so that a change in the machine's speed falls on both alike."""
    rng, oracles = Random(0), {age: create_opponent(game, "oracle", 0) for age in (1000, 10_000)}
    spent = dict.fromkeys(oracles, 0.0)
    for age, oracle in oracles.items():
        for _ in range(age):
            oracle.observe(rng.choice(oracle.duel.moves), oracle.move())
    for _ in range(500):
        for age, oracle in oracles.items():
            start = perf_counter()
            oracle.observe(rng.choice(oracle.duel.moves), oracle.move())
            spent[age] += perf_counter() - start
    ratio = spent[10_000] / spent[1000]
    print(f"{game}: {spent[1000] * 2:.2f} ms a move at round 1,000; at 10,000, {ratio:.2f} times that")


def main():
    for game in ("mind-reader", "rps"):
        move_times(game)
    with ProcessPoolExecutor() as pool:
        gain, margin = interval(list(pool.map(partial(informed_gain, "mind-reader"), range(40))))
        print(f"Informed player, Mind Reader: the Oracle guesses {50 + gain / 2:.1f}% ± {margin / 2:.1f}")
        gain, margin = interval(list(pool.map(partial(informed_gain, "rps"), range(40))))
        print(f"Informed player, rock-paper-scissors: {gain:.1f} ± {margin:.1f} per 100")
        share, margin = interval([float(won) for won in pool.map(informed_match, range(1000), chunksize=20)])
        print(f"Informed player wins {share:.1%} ± {margin:.1%} of 1,000 matches")
        sequences = list(pool.map(candidate, range(CANDIDATES)))
        # Each stage uses new dice, so that the final figure is not flattered by the choosing.
        for keep, seeds in ((6, range(60)), (1, range(1000, 1300))):
            rates = pool.map(partial(win_rate, seeds), sequences)
            sequences = [sequence for _, sequence in sorted(zip(rates, sequences, strict=True))[-keep:]]
        results = pool.map(partial(memorised_match, sequences[0]), range(2000, 6000), chunksize=20)
        share, margin = interval([float(won) for won in results])
        print(f"The best memorised sequence, {sequences[0]}, wins {share:.1%} ± {margin:.1%} of 4,000 matches")


if __name__ == "__main__":
    main()
