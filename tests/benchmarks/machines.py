"""For each grade of machine, the rounds that simulated players need, and the time to deal one and to judge a call."""

import argparse
from collections import Counter
from datetime import date, timedelta
from random import Random
from statistics import mean, median
from time import process_time

from coin_games_gui.machines.engine.attempt import PENALTY, Attempt
from coin_games_gui.machines.engine.dealing import of_day
from coin_games_gui.machines.engine.grades import DAILY_GRADES
from coin_games_gui.machines.engine.solver import all_cases, twins
from tests.machines.crackers import human_like, proof_length


def timed(work, *arguments):
    start = process_time()
    return work(*arguments), (process_time() - start) * 1000


def report(grade, dealt, rng):
    puzzles, times = zip(*dealt, strict=True)
    toolbox, pars = grade.toolbox, [each.par for each in puzzles]
    right = [twins(each.machine, all_cases(each.machine)).bit_count() for each in puzzles]
    people = [human_like(each, rng) for each in puzzles]
    judging = [timed(Attempt(each).after_all("RPS" * 5).after, "call 0")[1] for each in puzzles]
    cells = (
        grade.name.lower(),
        f"{toolbox.size:,}",
        f"{median(pars):.0f} ({min(pars)}–{max(pars)})",
        f"{median(proof_length(each, rng) for each in puzzles):.0f}",
        f"{median(proof_length(each, rng, chosen=False) for each in puzzles):.0f}",
        f"{median(each.score for each in people):.0f}",
        f"{mean(each.stars == 3 for each in people):.0%}",
        # Exact: calls in a random order, with no throw.
        f"{median(PENALTY * (toolbox.size - count) / (count + 1) for count in right):,.0f}",
        f"{mean(count / toolbox.size for count in right):.3%}",
        f"{max(times):.0f}",
        f"{max(judging):.1f}",
    )
    print("|", " | ".join(cells), "|", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--years", type=int, default=3)
    years, rng = range(2027, 2027 + parser.parse_args().years), Random(0)
    days = [date(year, 1, 1) + timedelta(offset) for year in years for offset in range(365)]
    dealt = {day: timed(of_day, day) for day in days}
    print(
        "| Grade | Rules | Par | Perfect | Perfect, random throws | Human-like | Its three stars | Blind caller", end=""
    )
    print(" | Its three stars | Slowest deal, ms | Slowest verdict, ms |")
    for grade in DAILY_GRADES:
        report(grade, [each for each in dealt.values() if each[0].grade is grade], rng)
    kinds = Counter(
        year for year, *_ in {(day.year, each.grade, each.machine.rule) for day, (each, _) in dealt.items()}
    )
    print("Different rules in each year:", *(kinds[year] for year in years))


if __name__ == "__main__":
    main()
