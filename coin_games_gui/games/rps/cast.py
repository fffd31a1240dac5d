"""The character who throws at random."""

from coin_games_gui.rules.drama import Moment
from coin_games_gui.ui.drawing.characters import Character, Lines
from coin_games_gui.ui.words import tr


def _lines() -> Lines:
    return {
        Moment.GREETING: [tr("I have no plan at all. Ready?"), tr("Even I don’t know what I’ll throw!")],
        Moment.RETURN: [tr("You’re back! What were we doing?")],
        Moment.MY_POINT: [tr("Ooh, was that good?"), tr("I didn’t even mean to!")],
        Moment.YOUR_POINT: [tr("Ha! Nice one."), tr("Whoops-a-daisy.")],
        Moment.MY_STREAK: [tr("I’m on a roll! It means nothing!"), tr("Pure luck, I promise.")],
        Moment.YOUR_STREAK: [tr("Wow! Luck comes in clumps, you know."), tr("Stop, I’m getting dizzy!")],
        Moment.MY_COMEBACK: [tr("We’re level? How did that happen?")],
        Moment.YOUR_COMEBACK: [tr("You caught me up! Wheee!")],
        Moment.MY_MATCH_POINT: [tr("Wait, I only need one more?")],
        Moment.YOUR_MATCH_POINT: [tr("One more for you. I can’t look!")],
        Moment.I_WON: [tr("I won? I wasn’t even trying!"), tr("It could just as well have been you.")],
        Moment.YOU_WON: [tr("You won! Nobody knows why!"), tr("That’s how I roll. Badly, today.")],
    }


TUMBLE = Character(
    "random", lambda: tr("Tumble"), lambda: tr("Throws at random. Can’t read you, and can’t be read."), _lines
)
