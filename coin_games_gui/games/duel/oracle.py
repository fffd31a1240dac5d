"""The Oracle as a character. It plays both Mind Reader and rock-paper-scissors."""

from coin_games_gui.rules.drama import Moment
from coin_games_gui.ui.drawing.characters import Character, Lines
from coin_games_gui.ui.words import tr


def _lines() -> Lines:
    return {
        Moment.GREETING: [
            tr("I have studied many people. None of them was random."),
            tr("Sit. Choose freely, if you can."),
        ],
        Moment.RETURN: [tr("You return. We had not finished.")],
        Moment.MY_POINT: [tr("The mist thins."), tr("And so it goes."), tr("Another point drifts my way.")],
        Moment.YOUR_POINT: [tr("A cloud passed over the glass."), tr("Enjoy that one."), tr("Curious.")],
        Moment.MY_STREAK: [
            tr("Again, and again, and again."),
            tr("Do you feel watched?"),
            tr("How clear the glass is today."),
        ],
        Moment.YOUR_STREAK: [
            tr("The glass has gone cloudy."),
            tr("Who taught you that?"),
            tr("I did not foresee this."),
        ],
        Moment.MY_COMEBACK: [tr("Level again. I only needed time.")],
        Moment.YOUR_COMEBACK: [tr("Level? You were so far behind.")],
        Moment.MY_MATCH_POINT: [tr("One more, and it is written.")],
        Moment.YOUR_MATCH_POINT: [tr("You need just one. I feel a crack in the glass.")],
        Moment.I_WON: [tr("The glass was kind to me today."), tr("So it is written. Come again.")],
        Moment.YOU_WON: [tr("I looked, and I could not see you."), tr("Today the future was yours.")],
    }


def _remembering(rounds: int) -> str:
    return tr("You again. I remember {n} of your moves.", "", rounds)


ORACLE = Character(
    "oracle",
    lambda: tr("The Oracle"),
    lambda: tr("Has studied real people, and learns you fast."),
    _lines,
    _remembering,
)
