"""Able players of the stops, by key."""

import re
from functools import cache


def counts_in(shown):
    found = re.findall(r"After ([^:]+): heads (\d+), tails (\d+)", shown)
    return {name: (int(heads), int(tails)) for name, heads, tails in found}


def maze_in(shown):
    room, gems = re.search(r"You are in (\w+), and gems lie in ([^;]*)", shown).groups()
    return room, set(re.findall(r"\w+", gems)), counts_in(shown)


def route_through(room, gems, counts):
    walks = [("", room, gems, counts)]
    while True:
        route, room, gems, counts = walks.pop(0)
        if not gems:
            return route
        heads, tails = counts[room]
        for side, after in (("H", (heads + 1, tails)), ("T", (heads, tails + 1))):
            if heads == tails or (heads < tails) == (side == "H"):
                walks.append((route + side, room[1:] + side, gems - {room[1:] + side}, counts | {room: after}))


@cache
def way_to_blow(row, lamps):
    """Each lamp is its cue and what followed it. A blown lamp is left out."""
    ways, reached = [("", row, lamps)], set()
    while True:
        way, row, lamps = ways.pop(0)
        if not lamps:
            return way
        for side in "HT":
            taught = [(cue, seen + side if row.endswith(cue) else seen) for cue, seen in lamps]
            state = (row + side)[-3:], tuple((cue, seen[-2:]) for cue, seen in taught if seen not in ("HHT", "TTH"))
            if state not in reached:
                reached.add(state)
                ways.append((way + side, *state))


def bench_in(shown):
    row = re.match(r"Choices: ([HT ]+)", shown)[1].replace(" ", "")
    return row[-3:], tuple(re.findall(r"After (\w+) \[(\w*)\] (?!Fuse)", shown))


def build_reader(seen):
    """Goes through the sets of clues that Pip's words allow, and tries out each whose boxes lean clearly."""
    if "every clue" in seen.opening:
        sets = ["5"]
    elif "That’s my habit" in seen.opening:
        sets = ["16"]
    else:
        sets = ["56", "26"] if "winning matters" in seen.opening else ["2", "3", "6"]
    names = re.match("Clues: ([^;]*)", seen.shown)[1].split(", ")
    now = "".join(key for key, label in seen.choices.items() if label in names)
    boxes = counts_in(seen.shown).values()
    fits = sum(map(max, boxes)) >= 0.8 * sum(map(sum, boxes))
    if now in sets and fits and "Guesses fresh" not in seen.shown:
        return "Enter"
    # Switching a clue on before the last is switched off lets the clues on show say how far the search has come.
    reached = max((place for place, each in enumerate(sets) if set(each) <= set(now)), default=0)
    wanted = set(sets[reached + (now in sets)])
    return min(wanted - set(now) or set(now) - wanted)


def classics_guess(choices, opening):
    length = 4 if "last four" in opening else 2 if "last two" in opening else 1
    heads, tails = (
        len(re.findall(f"(?={choices[-length:]}{side})", choices)) if len(choices) > length else 0 for side in "HT"
    )
    return "H" if heads > tails else "T" if tails > heads else re.search("I guess ([HT])", opening)[1]


def outwit(seen):
    return "HT".replace(classics_guess("".join(each.move for each in seen.position.rounds), seen.opening), "")


ABLE = {
    "open-book": lambda seen: route_through(*maze_in(seen.shown))[0],
    "teach-and-betray": lambda seen: way_to_blow(*bench_in(seen.shown))[0],
    "build-a-reader": build_reader,
    "closed-book": outwit,
}
