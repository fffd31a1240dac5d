"""What is asked, and the games that the computer plays."""

from functools import lru_cache
from random import Random

from coin_games_gui.rules.coin import toss
from coin_games_gui.rules.penney.race import Pair
from coin_games_gui.slides.asks import NumberAsk
from coin_games_gui.ui.words import coin_letters, tr

GAMES, MOST_SIMULATED = 10, 5000
FAVOURITE, OUTSIDER = PAIR = "THH", "HHH"


def pattern_names() -> dict[str, str]:
    return {"thh": coin_letters(FAVOURITE), "hhh": coin_letters(OUTSIDER)}


def tails_question() -> str:
    return tr("Can {hhh} still win once tails has come up? Why, or why not?", **pattern_names())


def tails_answer() -> str:
    return tr(
        "After tails, {thh} needs only two heads in a row. {hhh} needs three, so {thh} always gets there first.",
        **pattern_names(),
    )


GUESS = NumberAsk(
    "guess",
    lambda: tr("Predicted wins for {thh}", **pattern_names()),
    lambda: tr(
        "{thh} races {hhh}: the first to come up wins. How many of ten games will {thh} win?", **pattern_names()
    ),
    range(GAMES + 1),
)
WINS = NumberAsk(
    "wins",
    lambda: tr("Wins for {thh}", **pattern_names()),
    lambda: tr("Play ten games in a pair. How many did {thh} win? Only one of you hands in.", **pattern_names()),
    range(GAMES + 1),
    likely=range(5, GAMES + 1),
)


def play_game(pair: Pair, rng: Random) -> str:
    """The tosses of one game, which end in the winning pattern."""
    tosses = ""
    while not tosses.endswith(pair):
        tosses += toss(rng)
    return tosses


@lru_cache(maxsize=2)
def simulated_games(pair: Pair, seed: int) -> list[str]:
    rng = Random(seed)
    return [play_game(pair, rng) for _ in range(MOST_SIMULATED)]


def wins_of(pattern: str, games: list[str]) -> int:
    return sum(game.endswith(pattern) for game in games)
