"""Choose second against the Hustler, with no hints."""

from coin_games_gui.games.penney.cast import HUSTLER
from coin_games_gui.games.penney.lesson.table import Deal
from coin_games_gui.games.penney.stops.replying import by_the_trick, reply_problem
from coin_games_gui.match.spec import Stop
from coin_games_gui.path.notes import Notes
from coin_games_gui.path.steps import Slide
from coin_games_gui.rules.penney.game import all_sequences
from coin_games_gui.rules.penney.odds import best_response
from coin_games_gui.ui.words import coin_letters, tr

_LENGTHS = (3, 3, 3, 4, 4)


def _reply(notes: Notes) -> Slide:
    length = _LENGTHS[notes.number]
    # With four coins the trick does not find the best reply to every pattern.
    patterns = [each for each in all_sequences(length) if by_the_trick(each) == best_response(each)]
    his = notes.dealt(f"patterns/{length}").sample(patterns, len(_LENGTHS))[notes.number]
    best, letters = by_the_trick(his), coin_letters(his)
    asks = (
        tr("I take {pattern}. Build the reply that hurts me most.", pattern=letters)
        if length == _LENGTHS[0]
        else tr("Four coins now: I take {pattern}. Can you stretch the trick?", pattern=letters)
    )
    advice = tr(
        "My second coin is {second}, so start with {flipped}. Then copy mine, all but the last coin.",
        second=letters[1],
        flipped=coin_letters(best[0]),
    )
    return reply_problem(notes, Deal(HUSTLER, his), asks, lambda position: position.patterns[0] == best, advice)


STOP = Stop(
    "hustle-back",
    lambda: tr("Hustle back"),
    lambda: tr("This time I choose first, and you get no hints. It’s your reply that scores, however the coin falls."),
    lambda: tr("With a fair coin, the best reply ends the way the other pattern begins."),
    HUSTLER,
    [_reply] * len(_LENGTHS),
    (3, 4, 5),
    lambda count: tr("Find the best reply in {count} of {all} games", count=count, all=len(_LENGTHS)),
)
