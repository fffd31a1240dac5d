"""The Hustler picks a pattern, and the player builds the reply he asks for: the best, an even, or a losing one."""

from fractions import Fraction
from functools import cache

from coin_games_gui.games.penney.cast import HUSTLER
from coin_games_gui.games.penney.lesson.table import Deal
from coin_games_gui.games.penney.stops.replying import Task, by_the_trick, mirrored, reply_problem
from coin_games_gui.rules.coin import FAIR, SIDES
from coin_games_gui.rules.penney.game import all_sequences
from coin_games_gui.rules.penney.odds import best_response, win_probability
from coin_games_gui.slides.notes import Notes
from coin_games_gui.slides.slide import Slide
from coin_games_gui.slides.stops import Stop
from coin_games_gui.ui.words import coin_letters, tr

_LOSING_CHANCE = Fraction(1, 3)


@cache
def _beaten_by_the_trick(length: int) -> list[str]:
    """The patterns with both sides in them to which the trick gives the best reply. With four coins, not all are."""
    return [each for each in all_sequences(length) if len(set(each)) > 1 and by_the_trick(each) == best_response(each)]


@cache
def _easy_to_lose_to(length: int) -> list[str]:
    mixed = [each for each in all_sequences(length) if len(set(each)) > 1]
    return [his for his in mixed if all(win_probability(his[1:] + side, his) <= _LOSING_CHANCE for side in SIDES)]


def _best_reply(his: str) -> Task:
    best, letters = by_the_trick(his), coin_letters(his)
    asks = (
        tr("I take {pattern}. Build the reply that hurts me most.", pattern=letters)
        if len(his) == 3
        else tr("Four coins now: I take {pattern}. Can you stretch the trick?", pattern=letters)
    )
    advice = tr(
        "My second coin is {second}, so start with {flipped}. Then copy mine, all but the last coin.",
        second=letters[1],
        flipped=coin_letters(best[0]),
    )
    most = win_probability(best, his)
    return Task(asks, lambda chance: chance == most, best, advice)


def _even_reply(his: str) -> Task:
    asks = tr(
        "A hustler must look honest. Build a reply that makes an exactly even race with my {pattern}.",
        pattern=coin_letters(his),
    )
    advice = tr("Turn over every coin of mine. A fair coin can’t favour either of those two.")
    return Task(asks, lambda chance: chance == FAIR, mirrored(his), advice, to_win=False)


def _losing_reply(his: str) -> Task:
    asks = tr(
        "A hustler sometimes loses on purpose. Build a reply that beats my {pattern} one time in three at most.",
        pattern=coin_letters(his),
    )
    advice = tr("Play the trick on yourself: begin with my pattern, all but its first coin.")
    return Task(asks, lambda chance: chance <= _LOSING_CHANCE, his[1:] + his[0], advice, to_win=False)


_GAMES = (
    (_best_reply, 3),
    (_even_reply, 3),
    (_losing_reply, 3),
    (_best_reply, 4),
    (_losing_reply, 4),
    (_best_reply, 4),
)


def _reply(notes: Notes) -> Slide:
    task, length = _GAMES[notes.number]
    patterns = (_easy_to_lose_to if task is _losing_reply else _beaten_by_the_trick)(length)
    his = notes.dealt(f"patterns/{length}").sample(patterns, len(patterns))[notes.number % len(patterns)]
    return reply_problem(notes, Deal(his), task(his))


STOP = Stop(
    "hustle-back",
    lambda: tr("Hustle back"),
    lambda: tr("This time I choose first, and you get no hints. It’s your reply that scores, however the coin falls."),
    lambda: tr("With a fair coin, the best reply ends the way the other pattern begins."),
    HUSTLER,
    [_reply] * len(_GAMES),
    (4, 5, 6),
    lambda count: tr("Find the right reply in {count} of {all} games", count=count, all=len(_GAMES)),
)
