"""Kinds of player, fitted to recorded people. Each forecasts the `Duel.step` from the last move to the next."""

import json
from functools import cache, lru_cache
from math import exp, log
from typing import Any

from coin_games_gui.resource_finder import resource_path
from coin_games_gui.rules.duel import Duel

WEIGHTS = "weights/evidence.json"
REPLIES_SEEN = 2
_SITUATIONS_CACHED = 1 << 13
# Coin players who follow one rule of thumb, as few recorded people did: the chance of a switch after a run of
# one, of two, and so on. The last also holds for longer runs.
_SIMPLE_PLAYERS = ((0.57,), (0.59,), (0.61,), (0.64,), (0.5, 0.5, 0.8), (0.5, 0.5, 0.5, 0.98))
_SHARE_OF_SIMPLE = 1 / 3

# The latest moves, and the latest replies if there is an opponent.
Situation = tuple[str, str]


def moves_seen(duel: Duel) -> int:
    return 12 if len(duel.moves) == 2 else 6


def situation_before(place: int, duel: Duel, moves: str, replies: str) -> Situation:
    return moves[max(0, place - moves_seen(duel)) : place], replies[max(0, place - REPLIES_SEEN) : place]


def cues(duel: Duel, situation: Situation) -> list[str]:
    """The names of the features that are true of this situation. The stored weights are keyed by these names."""
    moves, replies = situation
    back = "".join(str(duel.step(moves[-1], move)) for move in moves[-2::-1])
    found = ["always", f"last {moves[-1]}", *(f"back {lag} {step}" for lag, step in enumerate(back, 2))]
    found += [f"shape {back[:length]}" for length in range(2, moves_seen(duel) // 3 + 1) if length <= len(back)]
    if replies:
        results = "".join(str(duel.step(move, reply)) for move, reply in zip(moves[::-1], replies[::-1], strict=False))
        found += [f"result {results[0]}", f"results {results} {back[:1]}"]
    return found


class People:
    """`stored` has each kind's share of people, `alone` and `opposed`, and each cue's scores by step and kind.

    With a coin, the simple players are further kinds.
    """

    def __init__(self, duel: Duel, stored: dict[str, Any]) -> None:
        self._duel, self._stored = duel, stored
        self._simple = _SIMPLE_PLAYERS if len(duel.moves) == 2 else ()
        self.log_chances = lru_cache(_SITUATIONS_CACHED)(self._log_chances)

    def shares(self, opposed: bool) -> list[float]:
        shares = self._stored["opposed" if opposed else "alone"]
        simple = [_SHARE_OF_SIMPLE / len(self._simple) for _ in self._simple]
        return [(1 - sum(simple)) * share / sum(shares) for share in shares] + simple

    def _log_chances(self, situation: Situation) -> list[list[float]]:
        """Indexed as [step][kind]."""
        known = filter(None, map(self._stored["cues"].get, cues(self._duel, situation)))
        scores: list[list[float]] = [list(map(sum, zip(*rows, strict=True))) for rows in zip(*known, strict=True)]
        moves, _ = situation
        run = len(moves) - len(moves.rstrip(moves[-1]))
        for chances in self._simple:
            switch = chances[:run][-1]
            scores[0].append(log(1 - switch))
            scores[1].append(log(switch))
        totals = [log(sum(map(exp, of_kind))) for of_kind in zip(*scores, strict=True)]
        return [[score - total for score, total in zip(of_step, totals, strict=True)] for of_step in scores]


@cache
def _stored() -> dict[str, Any]:
    return dict(json.loads(resource_path(WEIGHTS).read_bytes()))


@cache
def trained_people(duel: Duel) -> People | None:
    return People(duel, _stored()[duel.key]) if duel.key in _stored() else None
