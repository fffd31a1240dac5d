"""For each day of the week: its openings, how often careful and random throws make par, and the time to deal."""

import argparse
from datetime import date, timedelta
from random import Random
from statistics import mean, median
from time import process_time

from coin_games_gui.machines.engine.dealing import of_day
from coin_games_gui.machines.engine.grades import DAILY_GRADES, Grade
from coin_games_gui.machines.engine.standing import standing_rules
from tests.machines.crackers import careful, careless
from tests.machines.cracking import begun

CAREFUL_TRIES, RANDOM_TRIES = 10, 40


def dealt(day):
    start = process_time()
    return begun(of_day(day)), (process_time() - start) * 1000


def spread(values):
    return f"{median(values):.0f} ({min(values):.0f}–{max(values):.0f})"


def report(grade, days, rng):
    """Returns whether the day met its targets."""
    attempts, times = zip(*map(dealt, days), strict=True)
    with_care = mean(careful(each, rng).stars == 3 for each in attempts * CAREFUL_TRIES)
    by_luck = mean(careless(each, rng).stars == 3 for each in attempts * RANDOM_TRIES)
    cells = (
        f"{days[0]:%A}",
        f"{grade.toolbox.size:,}",
        spread([len(each.rounds) for each in attempts]),
        spread([len(standing_rules(each.suspects, each.rounds)) for each in attempts]),
        spread([each.opening.par for each in attempts]),
        f"{with_care:.1%}",
        f"{by_luck:.0%}",
        spread(times),
    )
    print("|", " | ".join(cells), "|", flush=True)
    return with_care == 1 and by_luck <= (0.5 if grade is Grade.CLOCKWORK else 0.3)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--years", type=int, default=3)
    days, rng = [date(2027, 1, 1) + timedelta(each) for each in range(365 * parser.parse_args().years)], Random(0)
    print("| Day | Rules | Opening | Rules left | Par | Careful throws make par | Random ones do | Dealing, ms |")
    met = [report(grade, [day for day in days if day.isoweekday() == grade], rng) for grade in DAILY_GRADES]
    if not all(met):
        raise SystemExit(
            "A careful player must always make par, and random throws at most 30% of the time (Wednesday 50%)."
        )


if __name__ == "__main__":
    main()
