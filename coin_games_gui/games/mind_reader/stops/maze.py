"""Classic's table as a maze. A room is the last three choices, and its two doors are the next choice.

Each door counts how often it has been used, and of a room's two doors the one with the bigger count is barred.
"""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from coin_games_gui.rules.coin import SIDES, other_side
from coin_games_gui.rules.penney.game import all_sequences
from coin_games_gui.rules.routes import shortest_routes

ROOMS = all_sequences(3)
# A door is named by its room and then its side.
DOORS = all_sequences(4)


class Maze(NamedTuple):
    """`counts` has one for each of DOORS, and `gems` the rooms that are still to be visited."""

    room: str
    counts: tuple[int, ...]
    gems: frozenset[str]

    def count_of(self, door: str) -> int:
        return self.counts[DOORS.index(door)]

    def is_barred(self, door: str) -> bool:
        return self.count_of(door) > self.count_of(door[:-1] + other_side(door[-1]))

    def after(self, side: str) -> "Maze | None":
        """None if that door is barred."""
        door = self.room + side
        if self.is_barred(door):
            return None
        place = DOORS.index(door)
        counts = (*self.counts[:place], self.counts[place] + 1, *self.counts[place + 1 :])
        return Maze(door[1:], counts, self.gems - {door[1:]})


def _forks_on(maze: Maze | None, route: str) -> int:
    if maze is None or not route:
        return 0
    return all(map(maze.after, SIDES)) + _forks_on(maze.after(route[0]), route[1:])


@lru_cache(maxsize=4)
def deal_maze(seed: str, gems: int, par: int, forks: int) -> tuple[Maze, str]:
    """A maze, and its only shortest route, on which both doors are open at least `forks` times."""
    rng = Random(seed)
    while True:
        counts: list[int] = []
        for _ in ROOMS:
            fewer = rng.randint(0, 3)
            counts += rng.sample((fewer, fewer + rng.randrange(2)), 2)
        room, *treasure = rng.sample(ROOMS, 1 + gems)
        maze = Maze(room, tuple(counts), frozenset(treasure))
        routes = shortest_routes(maze, Maze.after, lambda each: not each.gems, par)
        if [len(route) for route in routes] == [par] and _forks_on(maze, routes[0]) >= forks:
            return maze, routes[0]
