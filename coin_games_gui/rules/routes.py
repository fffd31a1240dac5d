"""Solves puzzles in which each move is heads or tails."""

from collections.abc import Callable, Hashable
from typing import TypeVar

from coin_games_gui.rules.coin import SIDES

State = TypeVar("State", bound=Hashable)


def shortest_routes(
    start: State, after: Callable[[State, str], State | None], is_solved: Callable[[State], bool], most: int
) -> list[str]:
    """Every shortest solution, or none if it takes over `most` moves. `after` gives None for a move that loses."""
    routes, reached = {start: [""]}, {start}
    for _ in range(most + 1):
        if solutions := [route for state, each in routes.items() if is_solved(state) for route in each]:
            return solutions
        earlier, routes = routes, {}
        for state, each in earlier.items():
            for side in SIDES:
                if (following := after(state, side)) is not None and following not in reached:
                    routes.setdefault(following, []).extend(route + side for route in each)
        reached.update(routes)
    return []
