"""Measures the Oracles against informed players and memorised lines, and times their moves and their memory."""

from random import Random
from statistics import mean
from time import process_time

from coin_games_gui import create_opponent
from coin_games_gui.opponents.oracle import forecaster
from tests.benchmarks.replay import interval
from tests.opponents.adversaries import against_informed_player, expected_gain, play_match

GAMES = ("mind-reader", "rps")
GOALS = (1, 3, 10, 25)
MATCHES = 300


def share(results):
    return "{:.0%} ± {:.0%}".format(*interval([float(won) for won in results]))


def line_against_strangers(game, goal, seed):
    """Built a move at a time against many new Oracles at once."""
    rng, line = Random(seed), ""
    oracles = [create_opponent(game, "oracle", rng.getrandbits(32)) for _ in range(16)]
    for oracle in oracles:
        oracle.new_match(goal)
    for _ in range(3 * goal):
        moves = rng.sample(oracles[0].duel.moves, len(oracles[0].duel.moves))
        line += min(moves, key=lambda move: sum(expected_gain(oracle, move) for oracle in oracles))
        for oracle in oracles:
            oracle.observe(line[-1], oracle.move())
    return line


def first_and_second_use(game, goal, line, seed):
    """Whether the line won, and if it did, whether it then won again."""
    oracle = create_opponent(game, "oracle", seed)
    won = play_match(oracle, goal, line)[0]
    return won, won and play_match(oracle, goal, line)[0]


def match_bounds(game, goal):
    oracle = create_opponent(game, "oracle", goal)
    informed = [play_match(oracle, goal)[0] for _ in range(MATCHES)]
    line = line_against_strangers(game, goal, 0)
    uses = [first_and_second_use(game, goal, line, seed) for seed in range(MATCHES)]
    first, again = [won for won, _ in uses], [again for won, again in uses if won]
    print(f"| {game} | {goal} | {share(informed)} | {share(first)} | {share(again)} |", flush=True)


def play_at_random(oracle, rounds, rng):
    """The milliseconds that it took."""
    start = process_time()
    for _ in range(rounds):
        oracle.observe(rng.choice(oracle.duel.moves), oracle.move())
    return 1000 * (process_time() - start)


def milliseconds(action):
    start = process_time()
    action()
    return 1000 * (process_time() - start)


def times(game):
    """Two Oracles take turns, so that a change in the machine's speed falls on both alike."""
    rng, young, old = Random(0), create_opponent(game, "oracle", 0), create_opponent(game, "oracle", 0)
    for oracle, matches in ((young, 40), (old, 200)):
        for _ in range(matches):
            play_at_random(oracle, 50, rng)
            oracle.new_match()
    turns = [(play_at_random(young, 1, rng), play_at_random(old, 1, rng)) for _ in range(500)]
    early, late = map(mean, zip(*turns, strict=True))
    print(f"{game}: {early:.2f} ms a move after 2,000 rounds; after 10,000, {late / early:.2f} times that")
    state, restored, relearned = old.memory_state(), create_opponent(game, "oracle"), create_opponent(game, "oracle")
    forecaster._read.cache_clear()
    restoring = milliseconds(lambda: (restored.restore(state), restored.move()))
    forecaster._read.cache_clear()
    print(
        f"  memory of {len(state) / 1000:.0f} kB, saved in {milliseconds(old.memory_state):.0f} ms; first move after "
        f"{restoring:.0f} ms, or {play_at_random(relearned, old.ROUNDS_TO_RELEARN, rng):.0f} ms if it must relearn"
    )


def main():
    for game in GAMES:
        times(game)
        gains = [against_informed_player(create_opponent(game, "oracle", seed), 1000)[0] / 10 for seed in range(3)]
        print(f"  an informed player holds its expected wins minus losses to {mean(gains):.1f} per 100")
    print(f"\nShare of {MATCHES} matches won\n")
    print(
        "| Game | Goal | Informed and remembered | A line, first use | The same line after it won |\n"
        + "|---" * 5
        + "|"
    )
    for game in GAMES:
        for goal in GOALS:
            match_bounds(game, goal)


if __name__ == "__main__":
    main()
