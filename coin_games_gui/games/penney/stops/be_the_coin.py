"""The player decides each toss of a race that has begun, and must win it or say that it cannot be won."""

from functools import cache, partial
from itertools import permutations, product

from coin_games_gui.games.penney.cast import HUSTLER
from coin_games_gui.games.penney.stops.steering import MOST_TOSSES, steering_picture, straight_at_it, winning_way
from coin_games_gui.rules.penney.game import all_sequences, matched
from coin_games_gui.rules.penney.race import Pair
from coin_games_gui.slides.notes import Notes
from coin_games_gui.slides.slide import Choice, Slide, reaction, side_choices
from coin_games_gui.slides.stops import Stop
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.words import coin_letters, tr

_LENGTHS = (3, 3, 3, 4, 4, 4)


@cache
def traps(length: int, hopeless: bool) -> list[tuple[Pair, str]]:
    """The pairs of patterns, with opening tosses, in which simply spelling out your own pattern loses.

    With `hopeless`, those that cannot be won at all. Otherwise, those whose shortest win needs both heads and tails.
    """
    found = []
    for pair, start in product(permutations(all_sequences(length), 2), all_sequences(length - 1)):
        if (start + straight_at_it(pair, start)).endswith(pair[1]):
            way = winning_way(pair, start)
            needs_steering = way is not None and len(way) <= MOST_TOSSES and len(set(way)) > 1
            if (way is None) if hopeless else needs_steering:
                found.append((pair, start))
    return found


@cache
def _races(length: int, hopeless: bool, close: bool) -> list[tuple[Pair, str]]:
    """The traps in which the Hustler starts one toss from winning if `close`, and otherwise the rest."""
    return [
        (pair, start) for pair, start in traps(length, hopeless) if (matched(pair[1], start) == length - 1) == close
    ]


def _steer(notes: Notes) -> Slide:
    deal, length = notes.dealt("hopeless"), _LENGTHS[notes.number]
    hopeless = notes.number in (deal.choice((1, 2)), deal.choice((3, 4, 5)))
    races = _races(length, hopeless, close=notes.number in (deal.choice((0, 1, 2)), deal.choice((3, 4, 5))))
    pair, start = notes.dealt(f"races/{length}").sample(races, len(races))[notes.number % len(races)]
    tosses, way = notes.get("tosses", ""), winning_way(pair, start)
    facts = {"yours": coin_letters(pair[0]), "his": coin_letters(pair[1])}
    rows, won = [(tr("The tosses"), tosses)], (start + tosses).endswith(pair[0])
    if not ("gave up" in notes or (start + tosses).endswith(pair) or len(tosses) == MOST_TOSSES):
        choices = side_choices(partial(notes.adder, "tosses"), Cue.LAND)
        choices.append(Choice(tr("It can’t be done"), "1", notes.setter(**{"gave up": True})))
        says = tr("The race has begun. Steer it so that {yours} comes before my {his}, if you can.", **facts)
        return Slide(says, steering_picture(pair, start, rows), choices)
    right = won or (way is None and "gave up" in notes)
    if won:
        says = tr("You slipped right past my {his}. Nicely steered!", **facts)
    elif way is not None:
        says = tr("There was a way to {yours} that gets round my {his}. Here it is.", **facts)
        rows.append((tr("A way to win"), way))
    elif right:
        says = tr("Well spotted. From that start, every way to {yours} runs into my {his}.", **facts)
        rows = [(tr("If you go for it"), straight_at_it(pair, start))]
    else:
        says = tr("That was a trap: from that start, every way to {yours} runs into my {his}.", **facts)
    return Slide(says, steering_picture(pair, start, rows), done=True, points=right, **reaction(right))


STOP = Stop(
    "be-the-coin",
    lambda: tr("Be the coin"),
    lambda: tr("You decide every toss, so how could you lose? Look before you leap: some races are already mine."),
    lambda: tr("The last few tosses can settle a race before it ends."),
    HUSTLER,
    [_steer] * len(_LENGTHS),
    (4, 5, 6),
    lambda count: tr("Win or spot the trap in {count} of {all} races", count=count, all=len(_LENGTHS)),
)
