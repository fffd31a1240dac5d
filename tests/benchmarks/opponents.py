"""Prints our opponents beside their peers, on recorded people and against the tournament programs."""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from statistics import mean

from tqdm import tqdm

from coin_games_gui import create_opponent
from coin_games_gui.opponents.oracle.player import Oracle
from coin_games_gui.opponents.random_opponent import RandomOpponent
from coin_games_gui.opponents.training.recordings import FOLDS, fold_weights, read_study
from coin_games_gui.rules.duel import MIND_READER, RPS
from tests.benchmarks.peers import Aaronson, Program, Reckless, TreeAlone
from tests.benchmarks.replay import interval, match, over_people, replay

ORACLES = {"oracle": Oracle, "oracle without caution": Reckless}
COIN_PLAYERS = (*ORACLES, "classic", "shannon", "aaronson", "context tree", "true chance")
RPS_PLAYERS = ("oracle", "iocainebot", "greenberg", "true chance")
MATCH_LENGTH = 49


def build(duel, name, seed, fold=None):
    rng, goal = Random(seed), 25 if duel is MIND_READER else None
    if name in ORACLES:
        return ORACLES[name](duel, rng, goal, None if fold is None else fold_weights(duel.key, fold))
    if name in ("classic", "shannon"):
        return create_opponent(duel.key, name, rng.getrandbits(32))
    kind = {"aaronson": Aaronson, "context tree": TreeAlone, "true chance": RandomOpponent}.get(name)
    return kind(duel, rng, goal) if kind else Program(name)


def replayed(duel, name, rounds, seeds, recording):
    """The mean gain in each round, over several rolls of the opponent's dice."""
    runs = []
    for seed in range(seeds):
        opponent = build(duel, name, f"{seed}/{recording}", recording.fold)
        runs.append(replay(opponent, duel, recording.moves[:rounds], recording.shown))
    return [mean(gains) for gains in zip(*runs, strict=True)]


def against_program(name, seeds, program):
    return mean(match(build(RPS, name, f"{seed}/{program}"), Program(program)) for seed in range(seeds))


def run(pool, label, work, items):
    return list(tqdm(pool.map(work, items, chunksize=2), label, len(items), leave=False))


def print_table(title, header, rows):
    print(f"\n{title}\n")
    for cells in (header, ["---"] * len(header), *rows):
        print("| " + " | ".join(cells) + " |", flush=True)


def coin_table(pool, folder):
    studies, rows = ("coin/guseva2024", "coin/tomsup2019", "coin/appelhoff2018"), []
    for name in COIN_PLAYERS:
        rows.append([name])
        for study in studies:
            recordings = read_study(folder, study)
            gains = run(pool, f"{name}, {study}", partial(replayed, MIND_READER, name, MATCH_LENGTH, 5), recordings)
            shares = ((each.person, 50 + 50 * mean(gain)) for each, gain in zip(recordings, gains, strict=True))
            rows[-1].append("{:.1f}% ± {:.1f}".format(*over_people(shares)))
    print_table("Mind Reader: share of the first 49 moves guessed (a replay, not live play)", ["", *studies], rows)


def rps_table(pool, folder):
    recordings, rows = read_study(folder, "rps/brockbank2024_adaptive"), []
    for name in RPS_PLAYERS:
        gains = run(pool, name, partial(replayed, RPS, name, None, 2), recordings)
        rows.append([name])
        for rounds in (None, 50):
            scores = ((each.person, 100 * mean(gain[:rounds])) for each, gain in zip(recordings, gains, strict=True))
            rows[-1].append("{:.1f} ± {:.1f}".format(*over_people(scores)))
    title = "Rock-paper-scissors: wins minus losses per 100 rounds (a replay, not live play)"
    print_table(title, ["", "Whole game", "First 50"], rows)


def programs_table(pool, folder):
    import pyspiel

    programs, rows = pyspiel.roshambo_bot_names(), []
    for name in RPS_PLAYERS:
        scores = run(pool, name, partial(against_program, name, 10), programs)
        worst, program = min(zip(scores, programs, strict=True))
        rows.append([name, "{:.0f} ± {:.0f}".format(*interval(scores)), f"{worst:.0f} ({program})"])
    title = f"Against {len(programs)} programs: wins minus losses in 1,000 throws, ten matches each"
    print_table(title, ["", "Mean over programs", "Worst"], rows)


def main():
    tables = {"coin": coin_table, "rps": rps_table, "programs": programs_table}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of recorded play")
    parser.add_argument("--only", choices=tables)
    flags = parser.parse_args()
    needed = {"coin": [MIND_READER], "rps": [RPS], "programs": [], None: [MIND_READER, RPS]}[flags.only]
    if not all(fold_weights(duel.key, fold).exists() for duel in needed for fold in range(FOLDS)):
        sys.exit("The shipped weights have seen these people. Make the folds' weights: python3 tasks.py train DATA")
    with ProcessPoolExecutor() as pool:
        for name in [flags.only] if flags.only else tables:
            tables[name](pool, flags.data)


if __name__ == "__main__":
    main()
