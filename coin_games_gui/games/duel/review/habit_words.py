"""Each habit as a count, and what to try against it."""

from coin_games_gui.rules.duel import Duel
from coin_games_gui.rules.tells import Count, Habit, Occasion, Response
from coin_games_gui.ui.words import tr

_STAY, _SWITCH, _UP, _DOWN = Response.STAY, Response.SWITCH, Response.TO_WINNER, Response.TO_LOSER


def habit_sentence(found: Count, move: str) -> str:
    """`move` is the name of the favourite move, if that is the habit. A habit that is named has happened twice."""
    n = {"times": found.times, "cases": found.cases, "move": move}
    return {
        (Occasion.ANY, Response.PICK): tr("You picked {move} {times} times out of {cases}.", **n),
        (Occasion.ANY, _STAY): tr("You repeated your last move {times} times out of {cases}.", **n),
        (Occasion.ANY, _SWITCH): tr("You switched {times} times out of {cases}.", **n),
        (Occasion.ANY, _UP): tr("You picked what beats your last move {times} times out of {cases}.", **n),
        (Occasion.ANY, _DOWN): tr("You picked what loses to your last move {times} times out of {cases}.", **n),
        (Occasion.WIN, _STAY): tr("After a win you stayed {times} times out of {cases}.", **n),
        (Occasion.WIN, _SWITCH): tr("After a win you switched {times} times out of {cases}.", **n),
        (Occasion.WIN, _UP): tr("After a win you picked what beats your move {times} times out of {cases}.", **n),
        (Occasion.WIN, _DOWN): tr("After a win you picked what your move beats {times} times out of {cases}.", **n),
        (Occasion.LOSS, _STAY): tr("After a loss you stayed {times} times out of {cases}.", **n),
        (Occasion.LOSS, _SWITCH): tr("After a loss you switched {times} times out of {cases}.", **n),
        (Occasion.LOSS, _UP): tr("After a loss you picked what beats your move {times} times out of {cases}.", **n),
        (Occasion.LOSS, _DOWN): tr("After a loss you picked what your move beats {times} times out of {cases}.", **n),
        (Occasion.TIE, _STAY): tr("After a tie you stayed {times} times out of {cases}.", **n),
        (Occasion.TIE, _SWITCH): tr("After a tie you switched {times} times out of {cases}.", **n),
        (Occasion.TIE, _UP): tr("After a tie you picked what beats your move {times} times out of {cases}.", **n),
        (Occasion.TIE, _DOWN): tr("After a tie you picked what your move beats {times} times out of {cases}.", **n),
        (Occasion.CHANGE, _STAY): tr("After a switch you stayed {times} times out of {cases}.", **n),
        (Occasion.CHANGE, _SWITCH): tr("After a switch you switched again {times} times out of {cases}.", **n),
        (Occasion.RUN_OF_TWO, _STAY): tr("After two the same you stayed {times} times out of {cases}.", **n),
        (Occasion.RUN_OF_TWO, _SWITCH): tr("After two the same you switched {times} times out of {cases}.", **n),
        (Occasion.RUN_OF_THREE, _SWITCH): tr("After three the same you switched {times} times out of {cases}.", **n),
    }[found.habit.occasion, found.habit.response]


def tip(duel: Duel, habit: Habit, move: str) -> str:
    """It aims at the share that chance gives, as doing the opposite is just as easy to read."""
    share = tr("half the time") if len(duel.moves) == 2 else tr("one time in three")
    if habit.response is Response.PICK:
        return tr("Pick {move} only about {share}.", move=move, share=share)
    if habit.response in (_UP, _DOWN):
        return {
            Occasion.ANY: tr("Don’t go round the moves in order. Turn back, or stay."),
            Occasion.WIN: tr("After a win, change the other way too, or stay."),
            Occasion.LOSS: tr("After a loss, change the other way too, or stay."),
            Occasion.TIE: tr("After a tie, change the other way too, or stay."),
        }[habit.occasion]
    return {
        (Occasion.ANY, _STAY): tr("Repeat your move only about {share}.", share=share),
        (Occasion.ANY, _SWITCH): tr("Repeat your move about {share}.", share=share),
        (Occasion.WIN, _STAY): tr("After a win, stay only about {share}.", share=share),
        (Occasion.WIN, _SWITCH): tr("After a win, stay about {share}.", share=share),
        (Occasion.LOSS, _STAY): tr("After a loss, stay only about {share}.", share=share),
        (Occasion.LOSS, _SWITCH): tr("After a loss, stay about {share}.", share=share),
        (Occasion.TIE, _STAY): tr("After a tie, stay only about {share}.", share=share),
        (Occasion.TIE, _SWITCH): tr("After a tie, stay about {share}.", share=share),
        (Occasion.CHANGE, _STAY): tr("After a switch, stay only about {share}.", share=share),
        (Occasion.CHANGE, _SWITCH): tr("After a switch, stay about {share}.", share=share),
        (Occasion.RUN_OF_TWO, _STAY): tr("After two the same, play a third only about {share}.", share=share),
        (Occasion.RUN_OF_TWO, _SWITCH): tr("After two the same, play a third about {share}.", share=share),
        (Occasion.RUN_OF_THREE, _SWITCH): tr("After three the same, play a fourth about {share}.", share=share),
    }[habit.occasion, habit.response]
