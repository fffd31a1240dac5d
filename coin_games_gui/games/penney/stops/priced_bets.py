"""The boss: take the Hustler's bets that pay in the long run, and refuse the rest."""

from coin_games_gui.games.penney.cast import HUSTLER
from coin_games_gui.games.penney.stops import bets
from coin_games_gui.games.penney.stops.bet_picture import bet_picture
from coin_games_gui.match.spec import Stop
from coin_games_gui.path.notes import Notes
from coin_games_gui.path.steps import Slide, numbered, reaction
from coin_games_gui.ui.words import tr

KINDS = (bets.even_money, bets.even_race, bets.settled_race, bets.bent_race, bets.paid_wait, bets.long_odds) * 2


def _offer(notes: Notes) -> Slide:
    good = notes.number in notes.dealt("good").sample(range(len(KINDS)), len(KINDS) // 2)
    bet = KINDS[notes.number](notes.chance("bet"), good)
    if "taken" not in notes:
        says = {
            bets.even_money: tr("The same stake for both of us, friend. What could be fairer?"),
            bets.even_race: tr("My pattern is yours with every coin turned over. Do you like the price?"),
            bets.settled_race: tr("This race has already begun. Care to jump in?"),
            bets.bent_race: tr("I borrowed this coin from Penny. Don’t mind the dent."),
            bets.paid_wait: tr("No race this time. We toss until your pattern comes, and I pay for every toss."),
            bets.long_odds: tr("One of us has the trick, so I’ve changed the price. Is it worth it?"),
        }[KINDS[notes.number]]
        answers = {True: tr("Take the bet"), False: tr("Refuse it")}
        return Slide(says, bet_picture(bet, None), numbered(notes, "taken", answers))
    right, rng = notes["taken"] == good, notes.chance("coin")
    says = _verdict(notes["taken"], good, gained=bet.play(rng) > 0)
    picture = bet_picture(bet, rng.getrandbits(32))
    return Slide(says, picture, suspense_ms=1000, done=True, points=right, **reaction(right))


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
