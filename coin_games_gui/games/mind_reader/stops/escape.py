"""The open book: with Classic's table in view, the smaller number always escapes."""

from coin_games_gui.games.mind_reader.cast import CLASSIC
from coin_games_gui.games.mind_reader.lesson.pictures import notebook
from coin_games_gui.games.mind_reader.lesson.steps import side_choices
from coin_games_gui.games.mind_reader.stops.habits import deal_escape
from coin_games_gui.match.spec import Stop
from coin_games_gui.opponents.habitual import made_up_tosses
from coin_games_gui.path.notes import Notes
from coin_games_gui.path.steps import Slide, reaction
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.words import tr

ROUNDS, LIT_PROBLEMS, PLAYED = (2, 3, 3, 4, 5), 2, 60


def escape(notes: Notes) -> Slide:
    past, way = deal_escape(notes.chance("past").random(), made_up_tosses, PLAYED, ROUNDS[notes.number])
    moves, lit = notes.get("moves", ""), notes.number < LIT_PROBLEMS
    if not way.startswith(moves):
        picture = notebook(past + moves[:-1], [True] * len(moves[:-1]), caught=moves[-1])
        says = tr("Caught! This was the box for the last four, and you chose its bigger number.")
        return Slide(says, picture, done=True, **reaction(False))
    picture, left = notebook(past + moves, [True] * len(moves), lit=lit), len(way) - len(moves)
    if not left:
        says = tr("{count} escapes in a row. Have you been reading my notes?", count=len(way))
        return Slide(says, picture, done=True, points=1, **reaction(True))
    says = (
        tr("I shall guess the bigger number in the lit box. Escapes to go: {count}.", count=left)
        if lit
        else tr("Lights out: find the box for the last four yourself. Escapes to go: {count}.", count=left)
    )
    return Slide(says, picture, side_choices(notes, "moves", None), cue=Cue.POINT_YOU if moves else None)


STOP = Stop(
    "open-book",
    lambda: tr("The open book"),
    lambda: tr("I keep catching Pip, so take his place. Oh dear, I seem to have left my table open."),
    lambda: tr("Classic guesses the bigger number, so the smaller one always escapes."),
    CLASSIC,
    [escape] * len(ROUNDS),
    (3, 4, 5),
    lambda count: tr("Get Pip out of {count} of 5 matches", count=count),
)
