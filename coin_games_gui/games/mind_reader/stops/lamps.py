"""Shannon's test bench. Each lamp watches what is chosen after one pattern, its cue.

The same choice twice running lights it, and the other choice then blows its fuse. An unlit lamp makes no guess, so
nothing depends on luck.
"""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from coin_games_gui.games.mind_reader.stops.reader import followers_of
from coin_games_gui.rules.penney.game import all_sequences
from coin_games_gui.rules.routes import shortest_routes
from coin_games_gui.rules.runs import fair_tosses

BLOWN = "blown"


class Lamp(NamedTuple):
    """`taught` is BLOWN, or the last two choices that followed the cue."""

    cue: str
    taught: str

    @property
    def is_lit(self) -> bool:
        return len(self.taught) == 2 and self.taught[0] == self.taught[1]

    def after(self, move: str) -> "Lamp":
        blows = self.taught == BLOWN or (self.is_lit and move not in self.taught)
        return Lamp(self.cue, BLOWN if blows else self.taught[-1:] + move)


class Bench(NamedTuple):
    """`latest` holds as many choices as the longest cue."""

    latest: str
    lamps: tuple[Lamp, ...]

    @property
    def watching(self) -> list[Lamp]:
        return [lamp for lamp in self.lamps if self.latest.endswith(lamp.cue) and lamp.taught != BLOWN]

    @property
    def fuses(self) -> int:
        return sum(lamp.taught != BLOWN for lamp in self.lamps)

    def after(self, move: str) -> "Bench":
        lamps = tuple(lamp.after(move) if self.latest.endswith(lamp.cue) else lamp for lamp in self.lamps)
        return Bench(self.latest[1:] + move, lamps)


@lru_cache(maxsize=4)
def deal_bench(seed: str, cue_lengths: tuple[int, ...], lengths: range) -> tuple[Bench, int]:
    """A bench, and the fewest moves that blow its fuses. That is one of `lengths`, and few routes are so short."""
    rng = Random(seed)
    while True:
        cues = [rng.choice(all_sequences(length)) for length in cue_lengths]
        row = fair_tosses(rng, max(cue_lengths))
        # A lamp may remember a choice from before the row on show, but must agree with that row.
        lamps = tuple(Lamp(cue, followers_of(cue, row) or fair_tosses(rng, rng.randrange(2))) for cue in cues)
        bench = Bench(row, lamps)
        if len(set(cues)) == len(cues) and bench.watching:
            routes = shortest_routes(bench, Bench.after, lambda each: not each.fuses, lengths[-1])
            if 0 < len(routes) <= 2 and len(routes[0]) in lengths:
                return bench, len(routes[0])
