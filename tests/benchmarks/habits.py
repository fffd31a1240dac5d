"""How often the analysis accuses true chance, and how many recorded people it catches."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random

from coin_games_gui import create_opponent
from coin_games_gui.opponents.training.recordings import STUDIES, read_study
from coin_games_gui.rules.duel import MIND_READER, RPS
from coin_games_gui.rules.habits import analyse
from coin_games_gui.rules.score import Score
from coin_games_gui.rules.wording import out_of

TRIALS = 20_000


def caught(duel, moves, shown):
    outcomes = [duel.judge(move, reply).outcome for move, reply in zip(moves, shown, strict=False)]
    return bool(analyse(duel, moves, outcomes).habits)


def random_match(name, seed):
    rng, opponent, points, moves, shown = Random(seed), create_opponent("mind-reader", name, seed), Score(), "", ""
    while MIND_READER.result(points) is None:
        moves, shown = moves + rng.choice("HT"), shown + opponent.move()
        opponent.observe(moves[-1], shown[-1])
        points = points.after(MIND_READER.judge(moves[-1], shown[-1]).outcome)
    return caught(MIND_READER, moves, shown)


def random_run(duel, rounds, seed):
    rng = Random(seed)
    moves, shown = ("".join(rng.choices(duel.moves, k=rounds)) for _ in range(2))
    return caught(duel, moves, shown if duel is RPS else "")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of recorded play")
    folder = parser.parse_args().data
    cases = {f"Mind Reader against {name}": partial(random_match, name) for name in ("classic", "shannon")}
    cases |= {f"{rounds} rounds of rock-paper-scissors": partial(random_run, RPS, rounds) for rounds in (30, 300, 1000)}
    cases |= {f"{rounds} tosses": partial(random_run, MIND_READER, rounds) for rounds in (20, 100, 1000)}
    with ProcessPoolExecutor() as pool:
        for name, case in cases.items():
            print(f"{name}: {sum(pool.map(case, range(TRIALS), chunksize=500)) / TRIALS:.1%} of {TRIALS:,} accused")
    for duel, short in ((MIND_READER, 49), (RPS, 50)):
        for study in STUDIES[duel.key]:
            first_games = {each.person: each for each in reversed(read_study(folder, study))}.values()
            early, whole = (
                out_of(sum(caught(duel, each.moves[:rounds], each.shown) for each in first_games), len(first_games))
                for rounds in (short, None)
            )
            print(f"{study}, each person's first game: {early} caught in {short} moves, {whole} in all of it")


if __name__ == "__main__":
    main()
