"""Able players of the stops, by key."""

import re
from itertools import combinations, groupby

OTHER = {"H": "T", "T": "H"}


def row_in(shown):
    return re.search(r"Choices: ([HT ]*)", shown)[1].replace(" ", "")


def after(cue, row):
    return re.findall(f"(?={cue}(.))", row)


def runs_after_flipping(row, places=()):
    return [len(list(run)) for _, run in groupby(OTHER[side] if at in places else side for at, side in enumerate(row))]


def repair(seen):
    row, keys = row_in(seen.shown), {int(label.split()[-1]) - 1: key for key, label in seen.choices.items()}
    for places in combinations(keys, int(seen.shown[0])):
        if len(runs := runs_after_flipping(row, places)) <= 10 and max(runs) >= 5:
            return keys[places[0]]
    raise AssertionError(f"{row} cannot be repaired")


def read_pip(seen):
    row, named = row_in(seen.shown), re.search(r"after ([HT]+) before", seen.says)
    sides = set(after(named[1] if named else row[-2:], row))
    return sides.pop() if len(sides) == 1 else "1"


def open_book(seen):
    box = row_in(seen.shown) if seen.shown.startswith("Choices") else "[HT]+"
    heads, tails = map(int, re.search(rf"After {box}: heads (\d+), tails (\d+)", seen.shown).groups())
    return "H" if heads < tails else "T"


def betray(seen):
    last = row_in(seen.shown)[-1:] or "H"
    return OTHER[last] if "lamp is lit" in seen.shown else last


def closed_book(seen):
    row = "".join(played.move for played in seen.position.rounds)
    return min("HT", key=after(row[-4:], row).count)


ABLE = {
    "repair-a-fake": repair,
    "read-pip": read_pip,
    "open-book": open_book,
    "teach-and-betray": betray,
    "closed-book": closed_book,
}
