"""Able players of the stops, by key."""

import re
from itertools import combinations, groupby, product

OTHER = {"H": "T", "T": "H"}


def row_in(shown):
    return re.search(r"Choices: ([HT ]*)", shown)[1].replace(" ", "")


def after(cue, row):
    return re.findall(f"(?={cue}(.))", row)


def runs_after_flipping(row, places=()):
    return [len(list(run)) for _, run in groupby(OTHER[side] if at in places else side for at, side in enumerate(row))]


def passes(row, shown):
    runs = runs_after_flipping(row)
    checks = {
        "10 or fewer": len(runs) <= 10,
        "10 or more": len(runs) >= 10,
        "7 or more": max(runs) >= 7,
        "exactly 10": row.count("H") == 10,
    }
    return all(met for words, met in checks.items() if words in shown)


def repair(seen):
    if "Enter" in seen.choices:
        return "Enter"
    row = row_in(seen.shown)
    keys = {int(label.split()[-1]) - 1: key for key, label in seen.choices.items() if label.startswith("Flip")}
    for places in combinations(keys, int(seen.shown[0])):
        if passes("".join(OTHER[side] if at in places else side for at, side in enumerate(row)), seen.shown):
            return keys[places[0]]
    raise AssertionError(f"{row} cannot be repaired")


def read_pip(seen):
    row, named = row_in(seen.shown), re.search(r"after ([HT]+)\.", seen.says)
    sides = set(after(named[1] if named else row[-2:], row))
    return sides.pop() if len(sides) == 1 else "1"


def figure(name, shown):
    return int(re.search(rf"{name}: (\d+)", shown)[1])


def table_in(shown):
    return {
        box: {"H": int(h), "T": int(t)} for box, h, t in re.findall(r"After (\w+): heads (\d+), tails (\d+)", shown)
    }


def open_book(seen):
    for way in product("HT", repeat=figure("Rounds to go", seen.shown)):
        table, box, shields = table_in(seen.shown), row_in(seen.shown), figure("Shields", seen.shown)
        for side in way:
            shields -= table[box][side] > table[box][OTHER[side]]
            table[box][side] += 1
            box = box[1:] + side
            if shields < 0 or table[box]["H"] == table[box]["T"]:
                break
        else:
            return way[0]
    raise AssertionError("no way through")


def lamps_in(shown):
    """What each working lamp has been taught."""
    return dict(re.findall(r"After (\w+) \[(\w*)\] (?!Fuse)", shown))


def ways_to_blow(lamps, row, moves):
    if not lamps:
        yield ""
    elif moves >= sum(1 if taught in ("HH", "TT") else 2 if taught else 3 for taught in lamps.values()):
        for side in "HT":
            later = {
                cue: taught[-1:] + side if row.endswith(cue) else taught
                for cue, taught in lamps.items()
                if not (row.endswith(cue) and taught == OTHER[side] * 2)
            }
            yield from (side + rest for rest in ways_to_blow(later, row + side, moves - 1))


def betray(seen):
    ways = list(ways_to_blow(lamps_in(seen.shown), row_in(seen.shown), figure("Moves left", seen.shown)))
    assert ways, "too few moves"
    return min(ways, key=len)[0]


def closed_book(seen):
    row = row_in(seen.shown)
    return min("HT", key=after(row[-4:], row).count)


ABLE = {
    "repair-a-fake": repair,
    "read-pip": read_pip,
    "open-book": open_book,
    "teach-and-betray": betray,
    "closed-book": closed_book,
}
