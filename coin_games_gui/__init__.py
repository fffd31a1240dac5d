"""Coin Games. The names in `__all__` are public; everything else in the package is internal."""

from coin_games_gui.opponents import create_opponent
from coin_games_gui.rules.coin import FAIR
from coin_games_gui.rules.evidence import human_odds
from coin_games_gui.rules.penney_odds import best_response, expected_tosses, win_probability
from coin_games_gui.rules.penney_simulation import simulate
from coin_games_gui.storage.sheets.public import read_sequences

__version__ = "1.0.0"
__all__ = [
    "FAIR",
    "best_response",
    "create_opponent",
    "expected_tosses",
    "human_odds",
    "read_sequences",
    "simulate",
    "win_probability",
]
