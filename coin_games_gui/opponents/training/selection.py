"""Chooses the models for a fold without a look at that fold's people, so that their score stays fair."""

from collections.abc import Callable, Sequence
from itertools import permutations
from typing import NamedTuple

from coin_games_gui.opponents.training.recordings import FOLDS


class Hearing(NamedTuple):
    """The people of the fold `judge` try a candidate that was fitted without them and without the fold `absent`."""

    judge: int
    absent: int


def hearings(left_out: int | None) -> list[Hearing]:
    """Those that the fold `left_out` had no part in, as judges or as teachers."""
    return [Hearing(*pair) for pair in permutations(range(FOLDS), 2) if left_out in (None, pair[1])]


def fill_seats(candidates: Sequence[int], seats: int, loss: Callable[[list[int]], float]) -> list[int]:
    """Each seat goes in turn to the candidate that most lowers the loss of the whole; one may hold several."""
    chosen: list[int] = []
    for _ in range(seats):
        chosen.append(min(candidates, key=lambda candidate: loss([*chosen, candidate])))
    return chosen
