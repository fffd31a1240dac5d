"""Mind Reader's own characters."""

from coin_games_gui.rules.drama import Moment
from coin_games_gui.ui.drawing.characters import Character, Lines
from coin_games_gui.ui.words import tr


def _classic_lines() -> Lines:
    return {
        Moment.GREETING: [
            tr("A fresh page. Do try to be unpredictable."),
            tr("Pencil ready. I write everything down."),
        ],
        Moment.RETURN: [tr("Ah, there you are. I kept your page.")],
        Moment.MY_POINT: [tr("Duly noted."), tr("One for my column."), tr("Tick.")],
        Moment.YOUR_POINT: [tr("Hm. I shall make a note of that."), tr("A clerical error."), tr("Most irregular.")],
        Moment.MY_STREAK: [
            tr("Tick, tick, tick. Lovely."),
            tr("I do like a tidy column."),
            tr("I shall need a new pencil."),
        ],
        Moment.YOUR_STREAK: [
            tr("These figures can’t be right."),
            tr("Where is my eraser?"),
            tr("Have you been reading my notes?"),
        ],
        Moment.MY_COMEBACK: [tr("And the books balance again.")],
        Moment.YOUR_COMEBACK: [tr("Level? I had you down as finished!")],
        Moment.MY_MATCH_POINT: [tr("One more entry and I close the book.")],
        Moment.YOUR_MATCH_POINT: [tr("You need only one? Let me recount.")],
        Moment.I_WON: [tr("All present and correct."), tr("Case closed. Do come again.")],
        Moment.YOU_WON: [tr("I have checked it twice. You won."), tr("This will look dreadful in my report.")],
    }


def _shannon_lines() -> Lines:
    return {
        Moment.GREETING: [tr("Relays warm. Memory empty. Begin."), tr("Designed in 1953. Still listening.")],
        Moment.RETURN: [tr("Power restored. Carry on, human.")],
        Moment.MY_POINT: [tr("Click. Correct."), tr("Point logged."), tr("Click-clack.")],
        Moment.YOUR_POINT: [tr("Bzzt. Wrong."), tr("A loose wire, surely."), tr("Error noted.")],
        Moment.MY_STREAK: [tr("Click. Click. Click."), tr("Not bad for a wooden box."), tr("All systems humming.")],
        Moment.YOUR_STREAK: [tr("Does not compute."), tr("Is something burning?"), tr("Please call an engineer.")],
        Moment.MY_COMEBACK: [tr("Scores equal. Fault repaired.")],
        Moment.YOUR_COMEBACK: [tr("Scores equal. Who moved my lead?")],
        Moment.MY_MATCH_POINT: [tr("One point to go. Stand clear.")],
        Moment.YOUR_MATCH_POINT: [tr("Warning: human needs one point.")],
        Moment.I_WON: [tr("Experiment complete. Thank you, human."), tr("Eight little memories were enough.")],
        Moment.YOU_WON: [tr("Outguessed. Powering down."), tr("I have blown a fuse. Well played.")],
    }


CLASSIC = Character(
    "classic",
    lambda: tr("Classic"),
    lambda: tr("Keeps a tally of what follows your last four choices."),
    _classic_lines,
)
SHANNON = Character(
    "shannon",
    lambda: tr("Shannon"),
    lambda: tr("A 1953 machine that watches how you take a win or a loss."),
    _shannon_lines,
)
