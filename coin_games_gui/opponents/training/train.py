"""Trains the Oracles: the shipped weights, and one set for each fold so that they can be scored fairly."""

import argparse
import json
from functools import partial
from itertools import combinations, islice
from pathlib import Path
from random import Random
from typing import NamedTuple

import torch
from torch import Tensor

from coin_games_gui.opponents import DUELS
from coin_games_gui.opponents.training.evidence import train_evidence
from coin_games_gui.opponents.training.examples import Example, Person, example, person
from coin_games_gui.opponents.training.fitting import fit, loss_of, scores_of
from coin_games_gui.opponents.training.parallel import in_parallel
from coin_games_gui.opponents.training.recipes import COURSES
from coin_games_gui.opponents.training.recordings import FOLDS, STUDIES, Recording, fold_weights, read_study
from coin_games_gui.opponents.training.selection import Hearing, fill_seats, hearings
from coin_games_gui.opponents.training.simulated import simulated_game
from coin_games_gui.opponents.training.twins import Stored, Twin
from coin_games_gui.resource_finder import resource_path

# For a candidate and a hearing: its scores on the judges' games.
Trials = dict[tuple[int, Hearing], Tensor]


class Job(NamedTuple):
    candidate: int
    left_out: tuple[int, ...]
    seat: int = 0


class Lessons(NamedTuple):
    game: str
    seed: int
    people: list[Person]
    simulated: list[Example]

    def games_of(self, fold: int) -> list[Example]:
        return [game for each in self.people if each.fold == fold for game in each.games]

    def fitted(self, job: Job) -> Twin:
        allowed = [each for each in self.people if each.fold not in job.left_out]
        recipe = COURSES[self.game].candidates[job.candidate]
        return fit(allowed, self.simulated, recipe, Random(f"{self.seed}/{self.game}/{tuple(job)}"))

    def trial(self, job: Job) -> list[Tensor]:
        """The scores on each left-out fold's games."""
        model = self.fitted(job)
        with torch.no_grad():
            return [scores_of(model, self.games_of(fold)) for fold in job.left_out]

    def weights(self, job: Job) -> Stored:
        return self.fitted(job).stored()


def _recorded(game: str, seed: int, recordings: list[Recording]) -> Person:
    return person(recordings, DUELS[game], COURSES[game], Random(f"{seed}/{recordings[0].person}"))


def _simulated(game: str, seed: int, number: int) -> Example:
    size, rounds = len(DUELS[game].moves), COURSES[game].rounds
    return example(*simulated_game(Random(f"{seed}/{game}/{number}"), size, rounds), size, rounds, 1.0)


def prepare(game: str, folder: Path, seed: int) -> Lessons:
    by_person: dict[str, list[Recording]] = {}
    for study in STUDIES[game]:
        for recording in read_study(folder, study):
            by_person.setdefault(recording.person, []).append(recording)
    people = in_parallel(f"{game}: reading", partial(_recorded, game, seed), list(by_person.values()))
    made_up = in_parallel(f"{game}: simulating", partial(_simulated, game, seed), range(COURSES[game].simulated_games))
    return Lessons(game, seed, people, made_up)


def try_candidates(lessons: Lessons) -> Trials:
    """One fit without two folds serves twice: each of them judges it on the other's behalf."""
    candidates = range(len(COURSES[lessons.game].candidates))
    jobs = [Job(candidate, pair) for candidate in candidates for pair in combinations(range(FOLDS), 2)]
    trials = {}
    for job, scores in zip(jobs, in_parallel(f"{lessons.game}: trying", lessons.trial, jobs), strict=True):
        first, second = job.left_out
        trials[job.candidate, Hearing(first, second)], trials[job.candidate, Hearing(second, first)] = scores
    return trials


def choose(lessons: Lessons, trials: Trials, left_out: int | None) -> list[int]:
    course, allowed = COURSES[lessons.game], hearings(left_out)
    candidates = range(len(course.candidates))
    games = [game for hearing in allowed for game in lessons.games_of(hearing.judge)]
    scores = torch.stack([torch.cat([trials[candidate, hearing] for hearing in allowed]) for candidate in candidates])
    return fill_seats(candidates, course.seats, lambda chosen: float(loss_of(scores[chosen].mean(0), games)))


def train(lessons: Lessons) -> None:
    game, course = lessons.game, COURSES[lessons.game]
    trials = try_candidates(lessons) if len(course.candidates) > 1 else None
    paths, jobs = [], []
    for fold in (None, *range(FOLDS)):
        chosen = choose(lessons, trials, fold) if trials else [0] * course.seats
        jobs += [Job(candidate, () if fold is None else (fold,), seat) for seat, candidate in enumerate(chosen)]
        paths.append(resource_path(f"weights/{game}.json") if fold is None else fold_weights(game, fold))
        print(f"{paths[-1].name}: candidates {chosen}", flush=True)
    fitted = iter(in_parallel(f"{game}: training", lessons.weights, jobs))
    for path in paths:
        models = list(islice(fitted, course.seats))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps({"models": models}, separators=(",", ":")) + "\n", encoding="ascii")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of recorded play")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--game", choices=list(COURSES), help="train only this game's Oracle")
    flags = parser.parse_args()
    # A process that has used PyTorch's threads cannot safely be forked.
    torch.set_num_threads(1)
    for game in [flags.game] if flags.game else COURSES:
        train(prepare(game, flags.data, flags.seed))
    if not flags.game:
        train_evidence(flags.data, flags.seed)


if __name__ == "__main__":
    main()
