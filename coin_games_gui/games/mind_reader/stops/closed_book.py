"""The boss: Classic on its own stage, with its table hidden. The row of rounds holds all that it knows."""

from functools import partial

from coin_games_gui.games.duel.model import DuelModel
from coin_games_gui.games.mind_reader.cast import CLASSIC
from coin_games_gui.games.mind_reader.lesson.steps import side_choices
from coin_games_gui.games.mind_reader.spec import SPEC
from coin_games_gui.games.mind_reader.stops.habits import deal_escape
from coin_games_gui.games.mind_reader.stops.pictures import traced
from coin_games_gui.match.spec import Stop
from coin_games_gui.opponents.classic import PATTERN_LENGTH
from coin_games_gui.path.notes import Notes
from coin_games_gui.path.steps import Choice, Slide
from coin_games_gui.path.table import LessonTable
from coin_games_gui.rules.coin import SIDES
from coin_games_gui.rules.runs import fair_tosses
from coin_games_gui.ui.characters import Mood
from coin_games_gui.ui.keys import ENTER
from coin_games_gui.ui.words import coin_letters, tr

# Few enough for every round to stay in the stage's row.
ROUNDS, PLAYED = (2, 3, 3, 3, 4), 14


def closed_book(notes: Notes) -> Slide:
    past, way = deal_escape(notes.chance("past").random(), fair_tosses, PLAYED, ROUNDS[notes.number])
    moves = notes.get("moves", "")
    if "asked" in notes:
        says = tr("The arrows show what followed those four before. You chose the likelier side, just as I guessed.")
        return Slide(says, traced(past + moves[:-1], PATTERN_LENGTH, pick=moves[-1]), mood=Mood.SMUG, done=True)

    def catch_up(model: DuelModel) -> None:
        for move in past + moves:
            model.choose(move)

    def play(move: str) -> None:
        notes.set(moves=moves + move)
        table.model.choose(move)

    table = notes.seated(lambda: LessonTable(notes.chance("match"), SPEC.build_model, catch_up))
    shown = "".join(played.move for played in table.position.rounds)
    landed = shown[PLAYED:]
    if not way.startswith(landed):
        ask = Choice(tr("Show me"), ENTER, notes.setter(asked=True))
        return Slide(tr("Caught! Shall I show you how I knew?"), choices=[ask], table=table)
    if landed == way:
        says = tr("{count} escapes in a row, with my book shut. Most irregular!", count=len(way))
        return Slide(says, table=table, done=True, points=1)
    says = tr(
        "The row ends in {pattern}, and I remember what followed that before. Escapes to go: {count}.",
        pattern=coin_letters(shown[-PATTERN_LENGTH:]),
        count=len(way) - len(landed),
    )
    choices = [
        choice._replace(action=partial(play, side))
        for side, choice in zip(SIDES, side_choices(notes, "moves", None), strict=True)
    ]
    return Slide(says, choices=choices if way[:-1].startswith(moves) else [], table=table)


STOP = Stop(
    "closed-book",
    lambda: tr("The closed book"),
    lambda: tr("Take over from Pip again, with my table hidden. All that I know is in the row of rounds."),
    lambda: tr("Find what usually follows your last four choices, and choose the other side."),
    CLASSIC,
    [closed_book] * len(ROUNDS),
    (3, 4, 5),
    lambda count: tr("Get Pip out of {count} of 5 matches", count=count),
)
