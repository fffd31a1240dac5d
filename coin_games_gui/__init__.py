"""Coin Games. The names in `__all__` are public; everything else in the package is internal."""

from os import PathLike

from coin_games_gui.machines.engine.dealing import named
from coin_games_gui.machines.engine.opponent import PuzzleOpponent
from coin_games_gui.opponents import create_opponent
from coin_games_gui.rules.coin import FAIR
from coin_games_gui.rules.evidence import human_odds
from coin_games_gui.rules.lasting_tell import find_tell
from coin_games_gui.rules.penney.odds import best_response, expected_tosses, win_probability
from coin_games_gui.rules.penney.simulation import simulate

__version__ = "2.0.0"
__all__ = [
    "FAIR",
    "best_response",
    "create_opponent",
    "create_puzzle",
    "expected_tosses",
    "find_tell",
    "human_odds",
    "read_roster",
    "read_sequences",
    "simulate",
    "win_probability",
]


def create_puzzle(name: str) -> PuzzleOpponent:
    """The machine of a date such as "2027-01-04", or of a code."""
    return PuzzleOpponent(named(name))


def read_sequences(path: str | PathLike[str]) -> list[tuple[str, str]]:
    """The name and the tosses of each sequence, as the classroom first reads this file."""
    # The app imports this module too, and needs the reader only once the Classroom tab is shown.
    from coin_games_gui.classroom.reading import public

    return public.read_sequences(path)


def read_roster(path: str | PathLike[str]) -> list[str]:
    """The pupils' names in a register, each once, in order."""
    from coin_games_gui.classroom.reading import public

    return public.read_roster(path)
