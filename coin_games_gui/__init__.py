"""Coin Games. The names in `__all__` are public; everything else in the package is internal."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from coin_games_gui.opponents import create_opponent
    from coin_games_gui.rules.coin import FAIR
    from coin_games_gui.rules.penney_odds import best_response, expected_tosses, win_probability
    from coin_games_gui.rules.penney_simulation import simulate

__version__ = "1.0.0"
__all__ = ["FAIR", "best_response", "create_opponent", "expected_tosses", "simulate", "win_probability"]

_HOMES = {"FAIR": "rules.coin", "create_opponent": "opponents", "simulate": "rules.penney_simulation"}


def __getattr__(name: str) -> object:
    # Imported on first use, so that the app does not load the opponents before it needs them.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES.get(name, 'rules.penney_odds')}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
