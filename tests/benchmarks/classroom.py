"""How many people, simple fakers and coins look fake: python3 tasks.py benchmark classroom DATA"""

import sys
from math import log
from pathlib import Path
from random import Random
from statistics import mean

from coin_games_gui import human_odds
from coin_games_gui.opponents.training.recordings import FOLDS, fold_people, read_study
from coin_games_gui.rules.duel import MIND_READER
from coin_games_gui.rules.evidence import PeopleForecaster
from coin_games_gui.rules.fake_or_real import FAKE_ABOVE_ODDS, judge, simulated_coin
from tests.rules.fakers import FAKERS, alarm_level, share_caught

COINS = 4000


def calls(forecasters, recorded):
    first_games = {game.person: game for game in reversed(recorded)}
    rng = Random(0)
    print("| Tosses | People called fake | Coins called fake |\n|---|---|---|")
    for length in (20, 50, 75, 100):
        games = [game for game in first_games.values() if len(game.moves) >= length]
        caught = sum(forecasters[game.fold].log_odds(game.moves[:length]) > log(FAKE_ABOVE_ODDS) for game in games)
        unlucky = sum(not judge(simulated_coin(rng, length)).real for _ in range(COINS))
        people = f"{caught} of {len(games)}" if games else "no record is so long"
        print(f"| {length} | {people} | {unlucky / COINS:.1%} |", flush=True)


def catches(forecasters, recorded):
    rng = Random(0)
    print("\n| With 5% of coins flagged | Tosses | Caught |\n|---|---|---|")
    level = alarm_level(human_odds, 100, COINS, rng)
    for name, chances in FAKERS.items():
        print(f"| {name} | 100 | {share_caught(human_odds, level, chances, 100, COINS, rng):.1%} |", flush=True)
    for length in (50, 73):
        levels = [alarm_level(each.log_odds, length, COINS, rng) for each in forecasters]
        caught = mean(forecasters[game.fold].log_odds(game.moves[:length]) > levels[game.fold] for game in recorded)
        print(f"| {len(recorded)} runs by recorded people | {length} | {caught:.1%} |", flush=True)


def main(folder):
    forecasters = [PeopleForecaster(MIND_READER, fold_people(MIND_READER, fold)) for fold in range(FOLDS)]
    for table in (calls, catches):
        table(forecasters, read_study(folder, "coin/guseva2024"))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
