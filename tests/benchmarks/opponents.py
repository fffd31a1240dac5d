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
from coin_games_gui.opponents.training.recordings import (
    COIN_DESIGN_FOLD,
    FOLDS,
    fold_people,
    fold_weights,
    matches_by_person,
    read_study,
)
from coin_games_gui.rules.duel import MATCH_POINTS, MIND_READER, RPS
from tests.benchmarks.peers import Aaronson, Program, TreeAlone
from tests.benchmarks.replay import interval, match, over_people, replay

COIN_PLAYERS = ("oracle", "context tree", "classic", "aaronson", "shannon")
RPS_PLAYERS = ("oracle", "greenberg", "iocainebot")
COIN_STUDIES = ("coin/guseva2024", "coin/tomsup2019", "coin/appelhoff2018")
RPS_STUDIES = ("rps/brockbank2024_adaptive", "rps/moerel2025")
# The most that a match to 25 can last, and the length into which long recordings are cut.
SCORED_ROUNDS = {MIND_READER.key: 49, RPS.key: 50}
MATCHES_PER_PROGRAM = 2


def build(duel, name, seed, fold=None):
    rng, goal = Random(seed), MATCH_POINTS if duel.key == MIND_READER.key else None
    if name == "oracle":
        if fold is None:
            return Oracle(duel, rng, goal)
        people = fold_people(duel, fold) if duel == MIND_READER else None
        return Oracle(duel, rng, goal, fold_weights(duel.key, fold), people)
    if name in ("classic", "shannon"):
        return create_opponent(duel.key, name, rng.getrandbits(32))
    kind = {"aaronson": Aaronson, "context tree": TreeAlone}.get(name)
    return kind(duel, rng, goal) if kind else Program(name)


def scorable(folder, study):
    return [each for each in read_study(folder, study) if study in RPS_STUDIES or each.fold != COIN_DESIGN_FOLD]


def replayed(duel, name, rounds, recording):
    opponent = build(duel, name, str(recording), recording.fold)
    return replay(opponent, duel, recording.moves[:rounds], recording.shown)


def cold_and_remembered(duel, matches):
    """The mean gain in a person's second and later matches, if each meets a new Oracle, and if all meet one."""
    rounds, oracle = SCORED_ROUNDS[duel.key], build(duel, "oracle", matches[0].person, matches[0].fold)
    replay(oracle, duel, matches[0].moves, matches[0].shown)
    cold, remembered = [], []
    for each in matches[1:]:
        oracle.new_match()
        remembered += replay(oracle, duel, each.moves, each.shown)[:rounds]
        cold += replayed(duel, "oracle", rounds, each)
    return mean(cold), mean(remembered)


def against_program(name, program):
    return mean(match(build(RPS, name, f"{seed}/{program}"), Program(program)) for seed in range(MATCHES_PER_PROGRAM))


def run(pool, label, work, items):
    return list(tqdm(pool.map(work, items, chunksize=2), label, len(items), leave=False))


def print_table(title, header, rows):
    print(f"\n{title}\n")
    for cells in (header, ["---"] * len(header), *rows):
        print("| " + " | ".join(cells) + " |", flush=True)


def coin_table(pool, folder):
    rows = []
    for name in COIN_PLAYERS:
        rows.append([name])
        for study in COIN_STUDIES:
            recordings = scorable(folder, study)
            gains = run(
                pool,
                f"{name}, {study}",
                partial(replayed, MIND_READER, name, SCORED_ROUNDS[MIND_READER.key]),
                recordings,
            )
            shares = ((each.person, 50 + 50 * mean(gain)) for each, gain in zip(recordings, gains, strict=True))
            rows[-1].append("{:.1f}% ± {:.1f}".format(*over_people(shares)))
    print_table("Mind Reader: share of the first 49 moves guessed (a replay, not live play)", ["", *COIN_STUDIES], rows)


def rps_table(pool, folder):
    recordings, rows = read_study(folder, "rps/brockbank2024_adaptive"), []
    for name in RPS_PLAYERS:
        gains = run(pool, name, partial(replayed, RPS, name, None), recordings)
        rows.append([name])
        for rounds in (None, 50):
            scores = ((each.person, 100 * mean(gain[:rounds])) for each, gain in zip(recordings, gains, strict=True))
            rows[-1].append("{:.1f} ± {:.1f}".format(*over_people(scores)))
    title = "Rock-paper-scissors: wins minus losses per 100 rounds (a replay, not live play)"
    print_table(title, ["", "Whole game", "First 50"], rows)


def memory_table(pool, folder):
    rows = []
    # A coin's gain is shown as the share guessed, and a throw's as wins minus losses per 100.
    for duel, studies, even, scale in ((MIND_READER, COIN_STUDIES[:2], 50, 50), (RPS, RPS_STUDIES, 0, 100)):
        for study in studies:
            people = [matches for matches in matches_by_person(scorable(folder, study)) if len(matches) > 1]
            gains = run(pool, study, partial(cold_and_remembered, duel), people)
            columns = [[even + scale * gain for gain in column] for column in zip(*gains, strict=True)]
            columns.append([scale * (remembered - cold) for cold, remembered in gains])
            rows.append([study, str(len(people)), *("{:.1f} ± {:.1f}".format(*interval(each)) for each in columns)])
    title = "Second and later matches (a replay, not live play)"
    print_table(title, ["", "People", "Cold", "Remembered", "Gain"], rows)


def programs_table(pool, folder):
    import pyspiel

    programs, rows = pyspiel.roshambo_bot_names(), []
    for name in RPS_PLAYERS:
        scores = run(pool, name, partial(against_program, name), programs)
        worst, program = min(zip(scores, programs, strict=True))
        rows.append([name, "{:.0f} ± {:.0f}".format(*interval(scores)), f"{worst:.0f} ({program})"])
    title = f"Against {len(programs)} programs: wins minus losses in 1,000 throws, {MATCHES_PER_PROGRAM} matches each"
    print_table(title, ["", "Mean over programs", "Worst"], rows)


def main():
    tables = {"coin": coin_table, "rps": rps_table, "memory": memory_table, "programs": programs_table}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of recorded play")
    parser.add_argument("--only", choices=tables)
    parser.add_argument("--processes", type=int, help="one for each core unless given")
    flags = parser.parse_args()
    needed = {"coin": [MIND_READER], "rps": [RPS], "programs": []}.get(flags.only, [MIND_READER, RPS])
    if not all(fold_weights(duel.key, fold).exists() for duel in needed for fold in range(FOLDS)):
        sys.exit("The shipped weights have seen these people. Make the folds' weights: python3 tasks.py train DATA")
    with ProcessPoolExecutor(flags.processes) as pool:
        for name in [flags.only] if flags.only else tables:
            tables[name](pool, flags.data)


if __name__ == "__main__":
    main()
