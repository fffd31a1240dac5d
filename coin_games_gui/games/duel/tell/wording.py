"""Each habit as a sentence."""

from collections.abc import Mapping

from coin_games_gui.rules.tells import Habit, Occasion, Response
from coin_games_gui.ui.words import tr

_STAY, _SWITCH, _UP, _DOWN = Response.STAY, Response.SWITCH, Response.TO_WINNER, Response.TO_LOSER


def habit_words(habit: Habit, names: Mapping[str, str]) -> str:
    """With no full stop, so that a count can follow."""
    if habit.response is Response.PICK:
        return tr("You favour {move}", move=names[habit.move])
    if habit.response is Response.CYCLE:
        return tr("You repeat your move from {count} rounds before", count=habit.period)
    return {
        (Occasion.ANY, _STAY): tr("You repeat your last move"),
        (Occasion.ANY, _SWITCH): tr("You keep switching"),
        (Occasion.ANY, _UP): tr("You pick what beats your last throw"),
        (Occasion.ANY, _DOWN): tr("You pick what loses to your last throw"),
        (Occasion.WIN, _STAY): tr("After a win, you stay"),
        (Occasion.WIN, _SWITCH): tr("After a win, you switch"),
        (Occasion.WIN, _UP): tr("After a win, you pick what beats your last throw"),
        (Occasion.WIN, _DOWN): tr("After a win, you pick what loses to your last throw"),
        (Occasion.LOSS, _STAY): tr("After a loss, you stay"),
        (Occasion.LOSS, _SWITCH): tr("After a loss, you switch"),
        (Occasion.LOSS, _UP): tr("After a loss, you pick what beats your last throw"),
        (Occasion.LOSS, _DOWN): tr("After a loss, you pick what loses to your last throw"),
        (Occasion.TIE, _STAY): tr("After a tie, you stay"),
        (Occasion.TIE, _SWITCH): tr("After a tie, you switch"),
        (Occasion.TIE, _UP): tr("After a tie, you pick what beats your last throw"),
        (Occasion.TIE, _DOWN): tr("After a tie, you pick what loses to your last throw"),
        (Occasion.CHANGE, _STAY): tr("After a switch, you stay"),
        (Occasion.CHANGE, _SWITCH): tr("After a switch, you switch again"),
        (Occasion.RUN_OF_TWO, _STAY): tr("After two the same, you stay"),
        (Occasion.RUN_OF_TWO, _SWITCH): tr("After two the same, you switch"),
        (Occasion.RUN_OF_THREE, _SWITCH): tr("After three the same, you switch"),
    }[habit.occasion, habit.response]


def count_words(times: int, cases: int) -> str:
    return tr("{n} times out of {cases}", "", times, cases=cases)


def counted_habit(habit: Habit, times: int, cases: int, names: Mapping[str, str]) -> str:
    return tr("{habit}: {count}.", habit=habit_words(habit, names), count=count_words(times, cases))
