"""Plays every stop with blind players and an able one, and fails if luck wins stars or skill does not.

A stop can be tried for ever, so a blind player gets five times the moves that the able one took at the same deal.
"""

import argparse
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from random import Random

from PySide6.QtGui import QGuiApplication

from tests.path.stop_players import ABLE, BLIND_ALLOWANCE, STOPS, at_random, constant, cycling, stars_and_moves

MOST_ONE_STAR, MOST_THREE_STARS, LEAST_ABLE = 0.10, 0.01, 0.95
# The constant player keeps to one of these for a whole try.
_OTHER_OPTIONS = (1, 2, -1)


def shares(key, player_for, able_moves):
    """Of at least one star, and of three."""
    stars = [
        stars_and_moves(key, player_for(seed), seed, BLIND_ALLOWANCE * moves)[0]
        for seed, moves in enumerate(able_moves)
    ]
    return sum(map(bool, stars)) / len(stars), stars.count(3) / len(stars)


def measure(tries, key):
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    _application = QGuiApplication.instance() or QGuiApplication([])
    blind = (
        lambda seed: at_random(Random(seed)),
        lambda seed: constant(_OTHER_OPTIONS[seed % 3]),
        lambda _: constant(0),
        lambda seed: cycling(2 + seed % 2),
    )
    stars, moves = zip(*(stars_and_moves(key, ABLE[key], seed) for seed in range(tries)), strict=True)
    return [shares(key, each, moves) for each in blind], stars.count(3) / tries, sum(moves) / tries


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stops", nargs="*", metavar="STOP", help="only the stops with these keys")
    parser.add_argument("--tries", type=int, default=100, help="for each player at each stop")
    flags = parser.parse_args()
    keys, failed = flags.stops or list(STOPS), []
    print("Blind players: tries with a star / with three. The able player: tries with three.")
    print(f"{'Stop':<18}{'Random':>16}{'Constant':>16}{'First option':>16}{'In turn':>16}{'Able':>8}{'Moves':>8}")
    with ProcessPoolExecutor(min(len(keys), os.cpu_count() or 1), get_context("spawn")) as pool:
        for key, (blind, able, moves) in zip(keys, pool.map(partial(measure, flags.tries), keys), strict=True):
            cells = "".join(f"{f'{one:.1%} / {three:.1%}':>16}" for one, three in blind)
            print(f"{key:<18}{cells}{able:>8.1%}{moves:>8.0f}", flush=True)
            if able < LEAST_ABLE or any(one > MOST_ONE_STAR or three > MOST_THREE_STARS for one, three in blind):
                failed.append(key)
    print(f"Failed: {', '.join(failed)}." if failed else f"Passed: at all {len(keys)} stops, stars go to skill.")
    return int(bool(failed))


if __name__ == "__main__":
    sys.exit(main())
