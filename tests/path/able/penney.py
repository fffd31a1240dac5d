"""Able players of the stops, by key."""

import re
from functools import cache
from itertools import product

from tests.games.penney.recounting import PATTERNS, chance, wait


def patterns_in(words):
    return re.findall(r"\b[HT]{3,}\b", words)


def rows_of(length):
    return map("".join, product("HT", repeat=length))


@cache
def shortest_steering(yours, rivals, tosses):
    rows = [tosses]
    while True:
        if done := [row for row in rows if all(each in row for each in yours)]:
            return done[0][len(tosses) :]
        rows = [row + side for row in rows for side in "HT" if not (row + side).endswith(rivals)]


def steering_in(shown):
    yours, rivals, tosses = re.match(r"Make (.*?)\. Dodge (.*?)\. The tosses: (.*?)\.", shown).groups()
    return tuple(patterns_in(yours)), tuple(patterns_in(rivals)), tosses.replace(" ", "")


def flippables_in(shown):
    return [(now, keys.split()) for now, keys in re.findall(r"Yours is (\w+), with the keys ([-\d ]+)", shown)]


def next_flip(now, keys, is_good):
    """The key that leads towards the nearest good pattern, or "" if this one is good."""
    flips = [
        [key for key, old, new in zip(keys, now, row, strict=True) if old != new]
        for row in rows_of(len(now))
        if is_good(row)
    ]
    return "".join(min((each for each in flips if "-" not in each), key=len)[:1])


def best_reply(rival):
    return max((each for each in PATTERNS if each != rival), key=lambda each: chance(each, rival))


def build_waits(seen):
    rivals, goals = re.findall(r"Against (\w+)", seen.shown), re.findall(r"(?:est:|Exactly) (\d+) tosses", seen.shown)
    tests = [best_reply(each).__eq__ for each in rivals] or [
        lambda row, goal=goal: wait(row) == int(goal) for goal in goals
    ]
    flips = (next_flip(*each, test) for each, test in zip(flippables_in(seen.shown), tests, strict=True))
    return next(filter(None, flips), "Enter")


def bent_races_in(shown):
    return [
        (yours, rival, int(heads)) for yours, rival, heads in re.findall(r"(\w+) against (\w+), (\d+)% heads", shown)
    ]


def beats(yours, rival, heads):
    return yours != rival and chance(yours, rival, heads) > 0.5


def bend(seen):
    races = bent_races_in(seen.shown)
    if champion := flippables_in(seen.shown):
        best, heads = next(
            each
            for each in product(rows_of(4), (40, 60, 30, 70))
            if all(beats(each[0], rival, each[1]) for _, rival, _ in races)
        )
        return next_flip(*champion[0], best.__eq__) or ("Enter" if heads == races[0][2] else "56"[heads < races[0][2]])
    for keys, (yours, rival, now) in zip(("12", "34", "56"), races, strict=True):
        bends = (90, 10) if "to 90%" in seen.shown else (60, 40, 70, 30, 80, 20)
        if now != (heads := next(each for each in bends if beats(yours, rival, each))):
            return keys[heads < now]
    return "Enter"


def in_100(share):
    rounded = round(100 * share)
    return rounded if rounded != 50 else 50 + (share > 0.5) - (share < 0.5)


def ticket_wins(shown, yours):
    bent, begun = re.search(r"bent coin: (Heads|Tails) (\d+)", shown), re.search(r"begun with ([HT ]+)", shown)
    heads = 50 if not bent else int(bent[2]) if bent[1] == "Heads" else 100 - int(bent[2])
    rivals = re.findall(r"His is ([HT]+)", shown) or [each for each in PATTERNS if each != yours]
    tosses = begun[1].replace(" ", "") if begun else ""
    return min(0 if his == yours else in_100(chance(yours, his, heads, tosses)) for his in rivals)


def bargain(seen):
    if "Enter" in seen.choices:
        return "Enter"
    (now, keys), price = flippables_in(seen.shown)[0], int(re.search(r"Price: (\d+)", seen.shown)[1])
    if "R" not in seen.choices:
        gap = ticket_wins(seen.shown, now) - price
        return "B" if abs(gap) < 2.5 else "12"[gap > 0]
    most = max(ticket_wins(seen.shown, each) for each in ([now] if "-" in keys else PATTERNS))
    return "R" if most < price else next_flip(now, keys, lambda row: ticket_wins(seen.shown, row) == most) or "B"


ABLE = {
    "be-the-coin": lambda seen: shortest_steering(*steering_in(seen.shown))[0],
    "long-wait": build_waits,
    "bent-coin": bend,
    "priced-bets": bargain,
}
