"""Able players of the stops, by key."""

import re
from itertools import product

from tests.games.penney.recounting import chance, wait, ways_to_win


def patterns_in(words):
    return re.findall(r"\b[HT]{3,}\b", words)


def tosses_in(words):
    found = re.search("The tosses: ([HT ]+)", words)
    return found[1].replace(" ", "") if found else ""


def reply(seen):
    yours, rival = seen.position.patterns
    if len(yours) == len(rival):
        return next(iter(seen.choices))
    replies = {"".join(each) for each in product("HT", repeat=len(rival))} - {rival}
    odds = {each: chance(each, rival, seen.position.options.heads_percent) for each in sorted(replies)}
    wanted = 0.5 if "even race" in seen.says else 0 if "on purpose" in seen.says else 1
    return min(odds, key=lambda each: abs(odds[each] - wanted))[len(yours)]


def steer(seen):
    return next(ways_to_win(*patterns_in(seen.shown), tosses_in(seen.shown)), "1")[0]


def back(seen):
    if len(seen.choices) == 1 and "build" not in seen.says:
        return next(iter(seen.choices))
    if "build" in seen.says:
        built = seen.shown.replace(" ", "")
        mixed = ["".join(each) for each in product("HT", repeat=len(built)) if len(set(each)) > 1]
        return max(mixed, key=wait)[built.index("?")]
    return (max if "longest" in seen.says else min)(seen.choices, key=lambda key: wait(seen.choices[key]))


def worth_of(ticket):
    patterns = patterns_in(ticket)
    prize, stake = (int(re.search(rf"ou {verb} (\d+)", ticket)[1]) for verb in ("get", "pay"))
    if "for each toss" in ticket:
        return wait(patterns[0]) * prize - stake
    bent = re.search(r"(\d+)% (Heads|Tails)", ticket)
    heads = 50 if not bent else int(bent[1]) if bent[2] == "Heads" else 100 - int(bent[1])
    won = chance(*patterns[:2], heads, tosses_in(ticket))
    return won * prize - (1 - won) * stake


ABLE = {
    "hustle-back": reply,
    "be-the-coin": steer,
    "bent-coin": reply,
    "long-wait": back,
    "priced-bets": lambda seen: "1" if worth_of(seen.shown) > 0 else "2",
}
