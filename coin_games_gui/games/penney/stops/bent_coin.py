"""The player must beat Penny's pattern with a biased coin, which can make the usual reply (`by_the_trick`) lose."""

from coin_games_gui.games.penney.lesson.table import Deal
from coin_games_gui.games.penney.stops.coach import COACH
from coin_games_gui.games.penney.stops.replying import Task, mirrored, reply_problem
from coin_games_gui.rules.coin import FAIR, HEADS, TAILS
from coin_games_gui.slides.notes import Notes
from coin_games_gui.slides.slide import Slide
from coin_games_gui.slides.stops import Stop
from coin_games_gui.ui.words import coin_letters, percent, side_name, tr

# Penny's patterns, each with the percentages of heads to choose from. Every second problem swaps heads and tails.
_SHORT = (("HHT", (80, 90)), ("HHH", (65, 70)), ("THH", (70, 75)))
_LONG = (("HHHT", (80, 85)), ("HHHH", (75, 80)), ("THHH", (70, 75)))
_GAMES = len(_SHORT + _LONG)


def _reply(notes: Notes) -> Slide:
    order = notes.dealt("order")
    hers, bends = [_SHORT[0], *order.sample(_SHORT[1:], 2), *order.sample(_LONG, 3)][notes.number]
    bend, to_tails = notes.chance("deal").choice(bends), (notes.number + notes.dealt("side").randrange(2)) % 2
    deal = Deal(mirrored(hers), 100 - bend) if to_tails else Deal(hers, bend)
    common = TAILS if to_tails else HEADS
    asks = tr(
        "This coin lands on {side} {chance} of the time. Build a reply that usually beats my {pattern}.",
        side=side_name(common),
        chance=percent(bend / 100),
        pattern=coin_letters(deal.pattern),
    )
    if TAILS in hers:
        first = common
        advice = tr("I need a rare coin, so here you start with a common one. Then copy mine, all but the last coin.")
    else:
        first = mirrored(common)
        advice = tr(
            "I need no rare coin, so here you start with one. Unless I win straight off, it puts you ahead for good."
        )
    return reply_problem(notes, deal, Task(asks, lambda chance: chance > FAIR, first + deal.pattern[:-1], advice))


STOP = Stop(
    "bent-coin",
    lambda: tr("The bent coin"),
    lambda: tr("Oops, I sat on my coins! Now one side is rare, so think twice before you use the trick."),
    lambda: tr("A bent coin can change the best reply."),
    COACH,
    [_reply] * _GAMES,
    (4, 5, 6),
    lambda count: tr("Have the better chance in {count} of {all} games", count=count, all=_GAMES),
)
