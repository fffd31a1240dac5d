"""How many recorded people are told of a tell, how many random players, and how soon a tell that has gone retires."""

import argparse
from pathlib import Path
from random import Random
from statistics import mean, median

from coin_games_gui.opponents.training.recordings import STUDIES, read_study
from coin_games_gui.rules.duel import MIND_READER, RPS
from coin_games_gui.rules.lasting_tell import Watch, after_match, rounds_of

MATCH, LOOKS = 50, (1, 4)


def people_in(folder, study):
    """Each person's play as matches of 50: the start of each coin run, or the throws cut into stretches."""
    people = {}
    for each in read_study(folder, study):
        starts = range(0, len(each.moves) - MATCH + 1, MATCH) if study.startswith("rps") else [0]
        matches = [(each.moves[start : start + MATCH], each.shown[start : start + MATCH]) for start in starts]
        people.setdefault(each.person, []).extend(matches)
    return list(people.values())


def watched(duel, matches, watch=None):
    watch = watch or Watch()
    for match in matches:
        yield (watch := after_match(duel, watch, rounds_of(duel, *match)))


def random_matches(duel, rng, count):
    return [tuple("".join(rng.choices(duel.moves, k=MATCH)) for _ in range(2)) for _ in range(count)]


def matches_to_retire(duel, watch, rng, most=30):
    later = enumerate(watched(duel, random_matches(duel, rng, most), watch), 1)
    return next((number for number, each in later if each.events > watch.events), most + 1)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of recorded play")
    parser.add_argument("--players", type=int, default=300)
    parser.add_argument("--matches", type=int, default=40)
    flags, rng = parser.parse_args(), Random(0)
    for duel in (MIND_READER, RPS):
        told, changed = [], []
        for study in (each for each in STUDIES[duel.key] if not each.endswith("fixed")):
            people, shares = people_in(flags.data, study), []
            for looks in LOOKS:
                ends = [list(watched(duel, each[:looks]))[-1] for each in people if len(each) >= looks]
                shares += [f"{mean(bool(end.tell) for end in ends):.0%} of {len(ends)} after {looks}"] if ends else []
            told += [end for end in ends if end.tell]
            changed += [last.events > 1 for each in people if (last := list(watched(duel, each))[-1]).events]
            print(f"{study}: a tell for", ", ".join(shares), flush=True)
        waits = [matches_to_retire(duel, end, rng) for end in told]
        print(f"{duel.key}: on turning random, the tell retires after a median of {median(waits):.0f} matches", end="")
        print(f", and within 8 for {mean(each <= 8 for each in waits):.0%}")
        print(f"{duel.key}: in their own recorded play, {mean(changed):.0%} of those with a tell saw it retired")
        ever = [
            any(each.tell for each in watched(duel, random_matches(duel, rng, flags.matches)))
            for _ in range(flags.players)
        ]
        print(f"{duel.key}: {sum(ever)} of {flags.players} random players were ever told, in {flags.matches} matches")


if __name__ == "__main__":
    main()
