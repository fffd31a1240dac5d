"""The Hustler's bets: what each is worth, and the kinds that he offers."""

from fractions import Fraction
from random import Random
from typing import NamedTuple

from coin_games_gui.games.penney.stops.be_the_coin import traps
from coin_games_gui.games.penney.stops.replying import by_the_trick, mirrored
from coin_games_gui.rules.coin import FAIR, toss
from coin_games_gui.rules.penney.game import all_sequences
from coin_games_gui.rules.penney.odds import expected_tosses, odds_for


class Bet(NamedTuple):
    """You gain `prize` if the first pattern wins, and else lose `stake`.

    With one pattern only, you pay `stake` and get `prize` for every toss that it takes.
    """

    patterns: tuple[str, ...]
    stake: int
    prize: int
    start: str = ""
    p_heads: Fraction = FAIR

    @property
    def is_race(self) -> bool:
        return len(self.patterns) > 1

    @property
    def chance(self) -> Fraction:
        return odds_for(len(self.patterns[0]), self.p_heads).chance(self.patterns[0], self.patterns[1], self.start)

    @property
    def worth(self) -> Fraction:
        """The average gain."""
        if self.is_race:
            return self.chance * self.prize - (1 - self.chance) * self.stake
        return expected_tosses(self.patterns[0]) * self.prize - self.stake

    @property
    def break_even(self) -> Fraction:
        """The chance of winning, or for a single pattern the number of tosses, at which the price is fair."""
        return Fraction(self.stake, self.stake + self.prize if self.is_race else self.prize)

    def toss_out(self, rng: Random) -> str:
        tosses = self.start
        while not tosses.endswith(self.patterns):
            tosses += toss(rng, self.p_heads)
        return tosses

    def gain(self, tosses: str) -> int:
        if self.is_race:
            return self.prize if tosses.endswith(self.patterns[0]) else -self.stake
        return len(tosses) * self.prize - self.stake


def _pair_by_the_trick(rng: Random, favourite: bool) -> tuple[str, ...]:
    pattern = rng.choice(all_sequences(3))
    return (by_the_trick(pattern), pattern) if favourite else (pattern, by_the_trick(pattern))


def even_money(rng: Random, good: bool) -> Bet:
    stake = rng.randint(2, 5)
    return Bet(_pair_by_the_trick(rng, good), stake, stake)


def even_race(rng: Random, good: bool) -> Bet:
    pattern, (less, more) = rng.choice(all_sequences(3)), sorted(rng.sample(range(2, 7), 2))
    return Bet((pattern, mirrored(pattern)), less if good else more, more if good else less)


def settled_race(rng: Random, good: bool) -> Bet:
    (pair, start), lure = rng.choice(traps(3, hopeless=True)), rng.randint(6, 9)
    return Bet(pair[::-1], lure, 1, start) if good else Bet(pair, 1, lure, start)


def bent_race(rng: Random, good: bool) -> Bet:
    """A race with a coin so bent that the reply by the trick is the likely loser."""
    pair, p_heads = rng.choice(
        ((("HHT", "THH"), Fraction(9, 10)), (("TTH", "HTT"), Fraction(1, 10)), (("THH", "TTH"), Fraction(4, 5)))
    )
    stake = rng.randint(2, 5)
    return Bet(pair if good else pair[::-1], stake, stake, p_heads=p_heads)


def paid_wait(rng: Random, good: bool) -> Bet:
    return Bet((rng.choice(("HHH", "TTT") if good else ("HHT", "HTT", "THH", "TTH")),), rng.randint(10, 12), 1)


def long_odds(rng: Random, good: bool) -> Bet:
    """A reply by the trick wins between 2 in 3 and 7 in 8. Each price is good, or bad, over that whole range."""
    favourite = rng.random() < FAIR
    good_price, bad_price = ((4, 3), (12, 1)) if favourite else ((1, 12), (3, 4))
    return Bet(_pair_by_the_trick(rng, favourite), *(good_price if good else bad_price))
