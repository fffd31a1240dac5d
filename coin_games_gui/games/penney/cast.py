"""The characters of Penney's game."""

from coin_games_gui.rules.drama import Moment
from coin_games_gui.ui.drawing.characters import Character, Lines
from coin_games_gui.ui.words import tr


def _penny_lines() -> Lines:
    return {
        Moment.GREETING: [tr("One coin, two patterns. Race you!"), tr("Warmed up and ready to race!")],
        Moment.RETURN: [tr("There you are! Let’s finish this.")],
        Moment.MY_POINT: [tr("Mine by a nose!"), tr("Over the line!"), tr("Good race!")],
        Moment.YOUR_POINT: [tr("Fair and square. Well raced!"), tr("You got there first!"), tr("Nicely done.")],
        Moment.MY_STREAK: [tr("I’m in fine form today!"), tr("Psst: watch who chooses second.")],
        Moment.YOUR_STREAK: [tr("Slow down, I need winding up!"), tr("You know something, don’t you?")],
        Moment.MY_COMEBACK: [tr("Neck and neck again!")],
        Moment.YOUR_COMEBACK: [tr("What a comeback! All square.")],
        Moment.MY_MATCH_POINT: [tr("One more and the cup is mine!")],
        Moment.YOUR_MATCH_POINT: [tr("You need just one. I’m not done yet!")],
        Moment.I_WON: [tr("Good game! Keep an eye on who chooses second."), tr("That one’s mine. Rematch?")],
        Moment.YOU_WON: [tr("A worthy champion!"), tr("You ran me into the ground!")],
    }


def _hustler_lines() -> Lines:
    return {
        Moment.GREETING: [tr("After you, friend. I insist."), tr("Any pattern you like, friend.")],
        Moment.RETURN: [tr("I kept your seat warm, friend.")],
        Moment.MY_POINT: [
            tr("Well, fancy that."),
            tr("Bad luck. Try another pattern?"),
            tr("I never touch the coin, you know."),
        ],
        Moment.YOUR_POINT: [tr("See? Anyone can win."), tr("A natural! Go again."), tr("It happens now and then.")],
        Moment.MY_STREAK: [
            tr("Must be my lucky hat."),
            tr("Funny how that keeps happening."),
            tr("No, no. After you."),
        ],
        Moment.YOUR_STREAK: [tr("This is bad for business."), tr("Let me see that coin.")],
        Moment.MY_COMEBACK: [tr("All square. I was never worried.")],
        Moment.YOUR_COMEBACK: [tr("All square? That wasn’t the plan.")],
        Moment.MY_MATCH_POINT: [tr("One more and I shut up shop.")],
        Moment.YOUR_MATCH_POINT: [tr("Now, let’s not be hasty.")],
        Moment.I_WON: [tr("Ever wonder why I let you go first?"), tr("A pleasure doing business.")],
        Moment.YOU_WON: [tr("Outfoxed! Don’t tell anyone."), tr("Beaten at my own game.")],
    }


PENNY = Character(
    "computer", lambda: tr("Penny"), lambda: tr("A good sport. Either of you may get to choose first."), _penny_lines
)
HUSTLER = Character(
    "hustler", lambda: tr("The Hustler"), lambda: tr("Always lets you choose first. How polite."), _hustler_lines
)
