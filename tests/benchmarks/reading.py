"""How the sheet reader's time and memory grow up to its limit: python3 tasks.py benchmark reading"""

import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from random import Random

from coin_games_gui.classroom.reading.entries import MOST_TOSSES
from tests.classroom.reading.reading import read

# Four times the tosses may cost this many times as much, which leaves room for a busy machine.
MOST_GROWTH = 6


def thousands(tosses):
    return [(f"Pupil {start // 1000}", tosses[start : start + 1000]) for start in range(0, len(tosses), 1000)]


def grid(name, tosses):
    return [f"Name:,{name}", *(",".join(tosses[start : start + 10]) for start in range(0, len(tosses), 10))]


LAYOUTS = {
    "One typed line": lambda tosses: [" ".join(tosses)],
    "One row of cells": lambda tosses: [",".join(["Ann", *tosses])],
    "Rows": lambda tosses: [",".join([name, *own]) for name, own in thousands(tosses)],
    "Columns": lambda tosses: map(",".join, zip(*([name, *own] for name, own in thousands(tosses)), strict=True)),
    "One toss to a row": lambda tosses: (f"{name},{toss}" for name, own in thousands(tosses) for toss in own),
    "Tally": lambda tosses: ["Heads,Tails", *("x," if toss == "H" else ",x" for toss in tosses)],
    "Grids": lambda tosses: (line for pupil in thousands(tosses) for line in grid(*pupil)),
    "Chat": lambda tosses: [f"10:10 {name}: {own}" for name, own in thousands(tosses)],
}


def peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def measure(layout, count):
    tosses = "".join(Random(0).choices("HT", k=count))
    text, start = "\n".join(LAYOUTS[layout](tosses)), time.process_time()
    assert "".join(entry.tosses for entry in read(text).entries) == tosses, layout
    return time.process_time() - start, peak_megabytes()


def main():
    print("| Layout | Seconds at the limit | Growth | Peak MB at the limit | Growth |\n|---|---|---|---|---|")
    worst = 0
    for layout in LAYOUTS:
        # Each reading has a process of its own, since a peak never falls.
        with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
            small, large = pool.map(measure, [layout] * 2, (MOST_TOSSES // 4, MOST_TOSSES))
        slower, larger = (large[each] / small[each] for each in (0, 1))
        print(f"| {layout} | {large[0]:.1f} | {slower:.1f} | {large[1]:.0f} | {larger:.1f} |", flush=True)
        worst = max(worst, slower, larger)
    sys.exit(f"Four times the tosses cost {worst:.1f} times as much." if worst > MOST_GROWTH else 0)


if __name__ == "__main__":
    main()
