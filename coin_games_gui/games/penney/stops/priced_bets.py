"""The boss: take the Hustler's bets that pay in the long run, and refuse the rest."""

from collections.abc import Callable
from fractions import Fraction
from random import Random

from coin_games_gui.games.penney.cast import HUSTLER
from coin_games_gui.games.penney.stops import bets
from coin_games_gui.games.penney.stops.bet_picture import offer_picture, outcome_picture
from coin_games_gui.slides.notes import Notes
from coin_games_gui.slides.slide import Slide, numbered, reaction
from coin_games_gui.slides.stops import Stop
from coin_games_gui.ui.words import tr

KINDS = (bets.even_money, bets.even_race, bets.settled_race, bets.bent_race, bets.paid_wait, bets.long_odds) * 2


_FIRST_CHIPS = Fraction(50)
_Kind = Callable[[Random, bool], bets.Bet]


def _deal(notes: Notes) -> tuple[_Kind, bets.Bet]:
    """This problem's bet. Each kind comes once from easy to hard, then again in another order. Half are good."""
    rng, half = notes.dealt("good"), len(KINDS) // 2
    good = notes.number in rng.sample(range(len(KINDS)), half)
    again = rng.sample(KINDS[: half - 1], half - 1)
    again.insert(rng.randrange(1, half - 1), KINDS[-1])
    kind = [*KINDS[:half], *again][notes.number]
    return kind, kind(notes.chance("bet"), good)


def _offer(notes: Notes) -> Slide:
    kind, bet = _deal(notes)
    chips = sum((_deal(each)[1].worth for each in notes.earlier() if each.get("taken", False)), _FIRST_CHIPS)
    if "taken" not in notes:
        pitches: dict[_Kind, str] = {
            bets.even_money: tr("The same stake for both of us, friend. What could be fairer?"),
            bets.even_race: tr("My pattern is yours with every coin turned over. Do you like the price?"),
            bets.settled_race: tr("This race has already begun. Care to jump in?"),
            bets.bent_race: tr("I borrowed this coin from Penny. Don’t mind the dent."),
            bets.paid_wait: tr("No race this time. We toss until your pattern comes, and I pay for every toss."),
            bets.long_odds: tr("One of us has the trick, so I’ve changed the price. Is it worth it?"),
        }
        answers = {True: tr("Take the bet"), False: tr("Refuse it")}
        return Slide(pitches[kind], offer_picture(bet, chips), numbered(notes, "taken", answers))
    taken, good, rng = notes["taken"], bet.worth > 0, notes.chance("coin")
    tosses, right = bet.toss_out(rng), taken == good
    says = _verdict(taken, good, gained=bet.gain(tosses) > 0)
    picture = outcome_picture(bet, tosses, rng.getrandbits(32), chips, chips + bet.worth if taken else chips)
    return Slide(says, picture, suspense_ms=1800, done=True, points=right, **reaction(right))


def _verdict(taken: bool, good: bool, gained: bool) -> str:
    if not taken:
        missed = tr("Phew! That bet would have emptied my pockets in the long run.")
        return missed if good else tr("Bah, you saw through it. That bet pays me in the long run.")
    if good:
        unlucky = tr("You gained nothing this time, but the point is yours. In the long run that bet ruins me.")
        return tr("You won, and you were right to take it. Ouch!") if gained else unlucky
    lucky = tr("You won this once, but luck earns no point. Do keep playing, friend!")
    return lucky if gained else tr("Thank you kindly. I could live off that bet.")


STOP = Stop(
    "priced-bets",
    lambda: tr("Want to bet?"),
    lambda: tr(
        "Twelve bets for chips, and I set the prices. Take those that pay in the long run, and refuse the rest."
    ),
    lambda: tr("A bet is good or bad by its chance and its price together."),
    HUSTLER,
    [_offer] * len(KINDS),
    (10, 11, 12),
    lambda count: tr("Judge {count} of {all} bets rightly", count=count, all=len(KINDS)),
)
