"""Able players of the stops, by key. They read the screen's English, and know nothing of the machines' code."""

import re

THROWS, WORDS = "RPS", ["rock", "paper", "scissors"]
# A habit is whose last throw it goes by, and how many places it moves on from it.
HABITS = [(seat, step) for seat in (0, 1) for step in range(3)]


def rounds_in(seen):
    found = re.findall(r"(Rock|Paper|Scissors) against (Rock|Paper|Scissors)", seen.shown)
    return [(THROWS.index(yours[0]), THROWS.index(its[0])) for yours, its in found]


def follow(habit, last):
    return (last[habit[0]] + habit[1]) % 3


def breaks(habit, rounds):
    return [place for place in range(1, len(rounds)) if follow(habit, rounds[place - 1]) != rounds[place][1]]


def best_habit(rounds):
    return min(HABITS, key=lambda habit: len(breaks(habit, rounds)))


def one_habit(seen):
    rounds = rounds_in(seen)
    return THROWS[(follow(best_habit(rounds), rounds[-1]) + 1) % 3] if rounds else "R"


def result(played):
    """0 is a tie, 1 your win and 2 its win."""
    return (played[0] - played[1]) % 3


def obey(seen):
    """Expects what last followed a result like the last one."""
    rounds, order = rounds_in(seen), 1 if "Now win" in seen.says else 2 if "Now lose" in seen.says else 0
    lies = [int(number) - 1 for number in re.findall(r"(\d+): [^.]*\. Lie", seen.shown)]
    for place in reversed(range(1, len(rounds))):
        if place not in lies and result(rounds[place - 1]) == result(rounds[-1]):
            return THROWS[(rounds[-1][1] + rounds[place][1] - rounds[place - 1][1] + order) % 3]
    return "R"


def predictions(shown, yours, its):
    cases = f"After your {WORDS[yours]}|" + ["After a tie", "After you win", "After it wins"][result((yours, its))]
    return [
        WORDS.index(rest) if verb == "throws" else ((yours if "your" in rest else its) + step_in(rest)) % 3
        for verb, rest in re.findall(rf"(?:{cases}), it (\w+) ([^.]*)\.", shown)
    ]


def step_in(words):
    return 1 if "what beats" in words else 2 if "loses to" in words else 0


def two_suspects(seen):
    if rounds := rounds_in(seen):
        then = WORDS.index(re.search(r"Then Tock throws (\w+)", seen.shown)[1])
        return str(predictions(seen.shown, *rounds[0]).index(then) + 1)
    its = WORDS.index(re.search(r"against my (\w+)", seen.says)[1])
    return next(THROWS[yours] for yours in range(3) if len(set(predictions(seen.shown, yours, its))) == 2)


def liar(seen):
    rounds = rounds_in(seen)
    return one_habit(seen) if "R" in seen.choices else str(breaks(best_habit(rounds), rounds)[0] + 1)


ABLE = {"one-habit": one_habit, "sore-loser": obey, "two-suspects": two_suspects, "liar": liar, "change-of-rule": obey}
