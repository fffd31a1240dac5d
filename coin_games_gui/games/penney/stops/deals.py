"""The Hustler's deals. Each is a ticket for a hundred races, which pays a chip for every race that the player wins."""

from collections.abc import Callable
from functools import lru_cache
from random import Random
from typing import NamedTuple

from coin_games_gui.games.penney.stops.lanes import wins_in_100
from coin_games_gui.rules.coin import other_side
from coin_games_gui.rules.penney.game import all_sequences
from coin_games_gui.rules.penney.odds import best_response

PATTERNS = all_sequences(3)
FIRST_CHIPS, PRICE_STEP = 100, 5
# How many chips short of perfect play a night may end.
_SLACK = 8


class Ticket(NamedTuple):
    """The player builds a pattern unless `yours` is set, and the Hustler replies to it unless `his` is.

    With no `price` the player names one, and he buys or sells, whichever pays him.
    """

    his: str = ""
    yours: str = ""
    price: int | None = None
    heads_percent: int = 50
    opening: str = ""

    def rival_of(self, yours: str) -> str:
        others = (each for each in PATTERNS if each != yours)
        return self.his or min(others, key=lambda his: wins_in_100(yours, his, self.heads_percent))

    def wins(self, yours: str) -> int:
        return wins_in_100(yours, self.rival_of(yours), self.heads_percent, self.opening)

    @property
    def best(self) -> str:
        return self.yours or max(PATTERNS, key=self.wins)

    @property
    def best_gain(self) -> int:
        return max(0, self.wins(self.best) - self.price) if self.price else 0


def _given(rng: Random) -> Ticket:
    yours, his = rng.sample(PATTERNS, 2)
    return Ticket(his, yours)


def _reply(rng: Random) -> Ticket:
    # Against three of a kind the reply is too plain to be asked again and again.
    return Ticket(rng.choice(PATTERNS[1:-1]))


def _going_first(rng: Random) -> Ticket:
    return Ticket()


def _by_the_trick(rng: Random) -> Ticket:
    pattern = rng.choice(PATTERNS)
    his, yours = rng.sample((pattern, best_response(pattern)), 2)
    return Ticket(his, yours)


def _bent(rng: Random) -> Ticket:
    return Ticket(rng.choice(PATTERNS), heads_percent=rng.choice((10, 20, 80, 90)))


def _begun(rng: Random) -> Ticket:
    his = rng.choice(PATTERNS)
    return Ticket(his, opening=rng.choice([each for each in all_sequences(2) if each != his[:2]]))


def _first_on_a_bent_coin(rng: Random) -> Ticket:
    return _bent(rng)._replace(his="")


def _settled(rng: Random) -> Ticket:
    """A race that its opening has decided."""
    side = rng.choice("HT")
    other = other_side(side)
    his, yours = rng.sample((other + side * 2, side * 2 + rng.choice("HT")), 2)
    return Ticket(his, yours, opening=side + other)


# For each night: the deals with a price, of which one is a bad buy, and then the one for the player to price.
_NIGHTS: tuple[tuple[Callable[[Random], Ticket], ...], ...] = (
    (_given, _reply, _given),
    (_reply, _going_first, _begun, _by_the_trick),
    (_bent, _first_on_a_bent_coin, _begun, _settled),
)


@lru_cache(maxsize=2)
def deal_night(seed: str, night: int) -> tuple[list[Ticket], int]:
    """The tickets, and the chips that the player must end with."""
    rng = Random(seed)
    while True:
        *offered, to_price = (kind(rng) for kind in _NIGHTS[night])
        bad, tickets = rng.randrange(len(offered)), []
        for place, ticket in enumerate(offered):
            margin = rng.choice((15, 20)) * (1 if place == bad else -1)
            tickets.append(ticket._replace(price=PRICE_STEP * round((ticket.wins(ticket.best) + margin) / PRICE_STEP)))
        is_varied = len({each.his for each in tickets}) == len(tickets) and abs(to_price.wins(to_price.yours) - 50) > 15
        if is_varied and all(0 < (each.price or 0) < 100 for each in tickets):
            tickets.append(to_price)
            return tickets, FIRST_CHIPS + sum(each.best_gain for each in tickets) - _SLACK
