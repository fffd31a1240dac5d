"""Fakers who follow one rule of thumb, and how many of them a test catches."""

from statistics import mean

# The chance of a switch after a run of one, of two, and so on.
FAKERS = {
    "Switch 60% of the time": (0.6,),
    "End a run of three or more 80% of the time": (0.5, 0.5, 0.8),
    "Never write a run of five": (0.5, 0.5, 0.5, 1),
}
COIN = (0.5,)
FALSE_ALARMS = 0.05


def tosses_by(chances, length, rng):
    tosses, run = rng.choice("HT"), 1
    while len(tosses) < length:
        switch = rng.random() < chances[:run][-1]
        tosses += "HT"[(tosses[-1] == "T") != switch]
        run = 1 if switch else run + 1
    return tosses


def alarm_level(score, length, coins, rng):
    """The score that one coin in twenty passes."""
    return sorted(score(tosses_by(COIN, length, rng)) for _ in range(coins))[round(coins * (1 - FALSE_ALARMS))]


def share_caught(score, level, chances, length, fakers, rng):
    return mean(score(tosses_by(chances, length, rng)) > level for _ in range(fakers))
