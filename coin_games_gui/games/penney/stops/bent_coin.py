"""A coin that favours one side can spoil the trick."""

from fractions import Fraction

from coin_games_gui.games.penney.cast import PENNY
from coin_games_gui.games.penney.lesson.table import Deal
from coin_games_gui.games.penney.stops.replying import by_the_trick, mirrored, reply_problem
from coin_games_gui.match.spec import Stop
from coin_games_gui.path.notes import Notes
from coin_games_gui.path.steps import Slide
from coin_games_gui.rules.coin import FAIR, HEADS, TAILS
from coin_games_gui.rules.penney.odds import win_probability
from coin_games_gui.ui.words import coin_letters, percent, side_name, tr

# For each problem, Penny's patterns and the percent of heads. Every other problem is mirrored.
_DEALS = (
    (("HHT", 80), ("HHT", 90)),
    (("THH", 85), ("THH", 90)),
    (("HHH", 65), ("HHH", 70)),
    (("HHTH", 85), ("HHTH", 90), ("HHHT", 85)),
    (("HHHH", 70), ("HHHH", 75)),
    (("THHH", 90), ("THHH", 95)),
)


def _reply(notes: Notes) -> Slide:
    hers, bend = notes.chance("deal").choice(_DEALS[notes.number])
    to_tails = (notes.number + notes.dealt("side").randrange(2)) % 2
    deal = Deal(PENNY, mirrored(hers), 100 - bend) if to_tails else Deal(PENNY, hers, bend)
    asks = tr(
        "This coin lands on {side} {chance} of the time. Build a reply that usually beats my {pattern}.",
        side=side_name(TAILS if to_tails else HEADS),
        chance=percent(bend / 100),
        pattern=coin_letters(deal.pattern),
    )
    advice = (
        tr("Here the old trick still works. Unless I win straight off, one rare coin puts you ahead for good.")
        if win_probability(by_the_trick(hers), hers, Fraction(bend, 100)) > FAIR
        else tr("The old trick loses with this coin. Start with the common side, and let me wait for the rare one.")
    )
    return reply_problem(notes, deal, asks, lambda position: position.chance_after(0) > FAIR, advice)


STOP = Stop(
    "bent-coin",
    lambda: tr("The bent coin"),
    lambda: tr("Oops, I sat on my coins! Now one side is rare, so think twice before you use the trick."),
    lambda: tr("A bent coin can change the best reply."),
    PENNY,
    [_reply] * len(_DEALS),
    (4, 5, 6),
    lambda count: tr("Have the better chance in {count} of {all} games", count=count, all=len(_DEALS)),
)
