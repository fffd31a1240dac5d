"""Runs: streaks of one side."""

from itertools import groupby
from random import Random

from coin_games_gui.rules.coin import toss


def run_lengths(tosses: str) -> list[int]:
    return [len(list(run)) for _, run in groupby(tosses)]


def longest_run(tosses: str) -> int:
    return max(run_lengths(tosses), default=0)


def fair_tosses(rng: Random, count: int) -> str:
    return "".join(toss(rng) for _ in range(count))


def after_run(rng: Random, run: str, cases: int) -> str:
    """Toss a fair coin until it has shown the run so many times, and return what came next each time."""
    latest, followers = "", ""
    while len(followers) < cases:
        side = toss(rng)
        if latest == run:
            followers += side
        latest = (latest + side)[-len(run) :]
    return followers
