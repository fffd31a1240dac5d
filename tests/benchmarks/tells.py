"""Who is told of a tell, whether it names the true cause, and how soon it retires. Fails if a limit is missed."""

import argparse
import sys
from itertools import product
from pathlib import Path
from random import Random
from statistics import mean, median

from coin_games_gui.opponents.training.recordings import STUDIES, read_study
from coin_games_gui.rules.duel import MATCH_POINTS, MIND_READER, RPS
from coin_games_gui.rules.lasting_tell import Watch, after_match, rounds_of
from tests.rules.reacting import MATCH, REACTIONS, opponent_of, reacting, typed_blind

LOOKS = (1, 4)
MOST_FALSE, LEAST_CAUGHT = 0.05, 0.8
# By the goal of the match: the share that is told of a tell if the strongest habit is named, whatever its cause.
LEAST_TOLD = {None: 0.74, MATCH_POINTS: 0.66}
# Players of the first strength have too faint a habit to be held to LEAST_CAUGHT in this many matches.
STRENGTHS, REACTING_MATCHES = (0.4, 0.6, 0.8), 6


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


def blind_people(folder, seeds):
    """Yields whether each limit is kept. These people saw no results, so every reaction named is false."""
    # People with an odd number are scored, since the others chose the thresholds.
    people = {}
    for each in read_study(folder, "coin/guseva2024"):
        if int(each.person.rpartition("/")[2]) % 2:
            people.setdefault(each.person, []).append(each.moves[:MATCH])
    for name, goal in product(("oracle", "classic", "shannon", "random"), LEAST_TOLD):
        rng, tells = Random(0), []
        for runs in [*people.values()] * seeds:
            opponent = opponent_of(MIND_READER, name, rng, goal)
            watches = watched(MIND_READER, [typed_blind(opponent, moves) for moves in runs])
            tells.append([each.tell for each in watches if each.tell])
        told, false = sum(map(bool, tells)), sum(any(tell.reacts for tell in each) for each in tells)
        length = f"first to {goal}" if goal else f"{MATCH} rounds"
        print(f"blind, {name}, {length}: {told} of {len(tells)} told, {false} ({false / told:.1%}) ever of a reaction")
        yield false <= MOST_FALSE * told and told >= LEAST_TOLD[goal] * len(tells)


def reacting_players(duel, players):
    """Yields whether each limit is kept."""
    for name, strength in product(("oracle", "random"), STRENGTHS):
        rng, caught = Random(0), dict.fromkeys(REACTIONS, 0)
        for reaction in [*REACTIONS] * players:
            opponent = opponent_of(duel, name, rng)
            *_, end = watched(duel, [reacting(opponent, reaction, strength, rng) for _ in range(REACTING_MATCHES)])
            caught[reaction] += bool(end.tell and end.tell.reacts)
        share = mean(caught.values()) / players
        print(f"{duel.key}, {name}, strength {strength}: {share:.0%} caught; of {players} each, {caught}", flush=True)
        yield share >= LEAST_CAUGHT or strength == STRENGTHS[0]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of recorded play")
    parser.add_argument("--players", type=int, default=300)
    parser.add_argument("--matches", type=int, default=40)
    parser.add_argument("--seeds", type=int, default=5, help="how often each blind person meets each opponent")
    parser.add_argument("--reacting", type=int, default=30, help="the simulated players of each kind")
    flags, rng = parser.parse_args(), Random(0)
    kept = list(blind_people(flags.data, flags.seeds))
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
        kept += [mean(ever) <= MOST_FALSE, *reacting_players(duel, flags.reacting)]
    if not all(kept):
        sys.exit(f"{kept.count(False)} of {len(kept)} limits were missed.")


if __name__ == "__main__":
    main()
