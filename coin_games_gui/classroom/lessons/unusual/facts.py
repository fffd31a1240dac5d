"""What is asked, and what a fair coin does."""

from functools import lru_cache
from random import Random

from coin_games_gui.rules import binomial
from coin_games_gui.rules.runs import fair_tosses
from coin_games_gui.slides.asks import NumberAsk
from coin_games_gui.ui.words import tr

TOSSES, MANY = 50, 1000
GUESS = NumberAsk(
    "guess",
    lambda: tr("Predicted run"),
    lambda: tr("Before you toss: how long will your longest run in 50 tosses be?"),
    range(1, TOSSES + 1),
    likely=range(1, 21),
)
RUN = NumberAsk(
    "run",
    lambda: tr("Longest run"),
    lambda: tr("Toss a coin 50 times. How long was your longest run of one side?"),
    range(1, TOSSES + 1),
    likely=range(2, 17),
)


def chance_of_run(length: int) -> float:
    """The chance that a fair coin makes a run at least this long in TOSSES tosses."""
    return 1 - binomial.longest_run_at_most(length - 1, TOSSES, 2)


def chance_in_class(length: int, size: int) -> float:
    """The chance that at least one of `size` fair coins does."""
    return 1 - (1 - chance_of_run(length)) ** size


def simulated_classes(rng: Random, size: int) -> list[int]:
    """The longest run of all in each of MANY classes, drawn from its exact chances."""
    at_most = [1 - chance_in_class(length + 1, size) for length in RUN.allowed]
    return rng.choices(RUN.allowed, cum_weights=at_most, k=MANY)


@lru_cache(maxsize=2)
def simulated_rows(seed: int) -> list[str]:
    rng = Random(seed)
    return [fair_tosses(rng, TOSSES) for _ in range(MANY)]
