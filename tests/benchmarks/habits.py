"""How many recorded people the forecaster catches, and how quick it is."""

import argparse
from pathlib import Path
from random import Random
from statistics import mean
from time import perf_counter

from coin_games_gui import create_opponent, human_odds
from coin_games_gui.opponents.training.evidence import fold_forecaster, recordings
from coin_games_gui.opponents.training.recordings import FOLDS
from coin_games_gui.rules.duel import MIND_READER
from coin_games_gui.rules.tells import FALSE_ALARM_RATE

COINS = 4000


def catching(folder):
    """Each fold is judged by weights that never saw it, at the threshold that flags 5% of coins."""
    games, rng = [each for each in recordings(folder, MIND_READER) if "guseva" in each.study], Random(0)
    forecasters = [fold_forecaster(MIND_READER, fold) for fold in range(FOLDS)]
    for length in (50, 73):
        coins = ["".join(rng.choices("HT", k=length)) for _ in range(COINS)]
        limits = [sorted(map(each.log_odds, coins))[round(COINS * (1 - FALSE_ALARM_RATE))] for each in forecasters]
        caught = mean(forecasters[each.fold].log_odds(each.moves[:length]) > limits[each.fold] for each in games)
        print(f"guseva2024, {length} tosses: {caught:.1%} of {len(games)} runs caught", flush=True)


def speed():
    rng = Random(0)
    sequences = ["".join(rng.choices("HT", k=100)) for _ in range(30)]
    start = perf_counter()
    for each in sequences:
        human_odds(each)
    middle = perf_counter()
    for each in sequences:
        oracle = create_opponent("mind-reader", "oracle", 0)
        for move in each:
            oracle.observe(move, oracle.move())
    ratio = (perf_counter() - middle) / (middle - start)
    print(f"30 sequences of 100: {middle - start:.2f} s, {ratio:.0f} times as fast as the Oracle", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of recorded play")
    flags = parser.parse_args()
    speed()
    catching(flags.data)


if __name__ == "__main__":
    main()
