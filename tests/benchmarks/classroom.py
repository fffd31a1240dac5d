"""How many recorded people and simulated coins the Classroom calls fake: python3 tasks.py benchmark classroom DATA"""

import json
import sys
from math import log
from pathlib import Path
from random import Random

from coin_games_gui.opponents.training.recordings import FOLDS, fold_weights, read_study
from coin_games_gui.rules.duel import MIND_READER
from coin_games_gui.rules.evidence import PeopleForecaster
from coin_games_gui.rules.fake_or_real import FAKE_ABOVE_ODDS, judge, simulated_coin
from coin_games_gui.rules.people import People

COINS = 4000


def main(folder):
    stored = [json.loads(fold_weights("evidence-mind-reader", fold).read_bytes()) for fold in range(FOLDS)]
    forecasters = [PeopleForecaster(MIND_READER, People(MIND_READER, each)) for each in stored]
    first_games = {game.person: game for game in reversed(read_study(folder, "coin/guseva2024"))}
    rng = Random(0)
    print("| Tosses | People called fake | Coins called fake |\n|---|---|---|")
    for length in (20, 50, 75, 100):
        games = [game for game in first_games.values() if len(game.moves) >= length]
        caught = sum(forecasters[game.fold].log_odds(game.moves[:length]) > log(FAKE_ABOVE_ODDS) for game in games)
        unlucky = sum(not judge(simulated_coin(rng, length)).real for _ in range(COINS))
        people = f"{caught} of {len(games)}" if games else "no record is so long"
        print(f"| {length} | {people} | {unlucky / COINS:.1%} |", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
