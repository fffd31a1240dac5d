"""What follows from the odds: the best openings, and the loop of best replies."""

import heapq
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from coin_games_gui.rules.coin import FAIR, SIDES
from coin_games_gui.rules.penney.game import all_sequences
from coin_games_gui.rules.penney.odds import Odds

_LONGEST_LOOP_SHOWN = 8


def openings_by_merit(odds: Odds) -> Iterator[tuple[str, Fraction]]:
    """Each opening with its chance against its best reply, best first."""
    return filter(None, search_openings(odds))


def search_openings(odds: Odds) -> Iterator[tuple[str, Fraction] | None]:
    """As `openings_by_merit`, with a None wherever the work may be paused."""
    # A few likely replies give an upper bound on an opening's chance. Only an opening whose bound reaches the front
    # of the queue is tried against every reply.
    queue = []
    for opening in all_sequences(odds.length):
        likely = {side + rest for side in SIDES for rest in (opening[:-1], side * (odds.length - 1))} - {opening}
        queue.append((max(odds.chance(reply, opening) for reply in likely), opening, False))
        yield None
    heapq.heapify(queue)
    while queue:
        threat, opening, searched = heapq.heappop(queue)
        if searched:
            yield opening, 1 - threat
        else:
            heapq.heappush(queue, (max(odds.replies(opening).values()), opening, True))
            yield None


@lru_cache(maxsize=8)
def best_opening(odds: Odds) -> tuple[str, Fraction]:
    return next(openings_by_merit(odds))


class Chain(NamedTuple):
    """Each sequence is beaten by the next; in a loop, the last is beaten by the first."""

    sequences: list[str]
    is_loop: bool

    @property
    def links(self) -> list[tuple[str, str]]:
        """Pairs of loser and winner."""
        winners = self.sequences[1:] + (self.sequences[:1] if self.is_loop else [])
        return list(zip(self.sequences, winners, strict=False))


def follow_best_replies(odds: Odds, start: str) -> Chain:
    """The loop that best replies run into, or else their path to a sequence that nothing beats."""
    path = [start]
    while True:
        reply = odds.best_reply(path[-1])
        if odds.chance(reply, path[-1]) <= FAIR:
            return Chain(path, is_loop=False)
        if reply in path:
            return Chain(_shortened(odds, path[path.index(reply) :]), is_loop=True)
        path.append(reply)


def _shortened(odds: Odds, loop: list[str]) -> list[str]:
    """Skip members of a loop too long to draw, as long as each is still beaten by the next."""
    while len(loop) > _LONGEST_LOOP_SHOWN:
        arcs = ((loop * 2)[start : start + size] for size in range(len(loop) - 1, 2, -1) for start in range(len(loop)))
        shorter = next((arc for arc in arcs if odds.chance(arc[0], arc[-1]) > FAIR), None)
        if shorter is None:
            break
        loop = shorter
    return loop
