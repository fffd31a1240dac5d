"""How often a class of 15 + 15 finds an effect in "Can it read minds?": python3 tasks.py benchmark minds DATA"""

import sys
from pathlib import Path
from random import Random
from statistics import fmean

from coin_games_gui.classroom.lessons.minds.experiment import CHOICES, GUESSES, Groups, pocket_score
from coin_games_gui.opponents.training.recordings import COIN_DESIGN_FOLD, read_study
from coin_games_gui.rules.permutation import shuffle_tails

CLASSES, HALF = 500, 15


def coin_scores(rng):
    """Whatever the rule, each guess at a fair coin is right half of the time."""
    return tuple(rng.getrandbits(GUESSES).bit_count() for _ in range(HALF))


def main(folder):
    first_games = {game.person: game for game in reversed(read_study(folder, "coin/guseva2024"))}
    games = [game for game in first_games.values() if len(game.moves) >= CHOICES and game.fold != COIN_DESIGN_FOLD]
    pocket = [pocket_score(game.moves[:CHOICES]) for game in games]
    rng = Random(0)
    print(f"{len(games)} people, {CLASSES} classes\n\n| Free group | Mean score | Classes under 5% |\n|---|---|---|")
    for name, free_scores in (
        ("People, by the pocket rule", lambda: tuple(rng.choices(pocket, k=HALF))),
        ("More coins", lambda: coin_scores(rng)),
    ):
        classes = [Groups(free_scores(), coin_scores(rng)) for _ in range(CLASSES)]
        found = fmean(shuffle_tails(*each)[1] < 0.05 for each in classes)
        print(f"| {name} | {fmean(fmean(each.free) for each in classes):.1f} | {found:.1%} |", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
