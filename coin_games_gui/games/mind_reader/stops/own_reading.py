"""For the end of the Path: after its match the reader is opened, and the player searches it for a habit."""

from functools import partial

from coin_games_gui.games.mind_reader.stops.last_match import READER, Study, last_match, study_of
from coin_games_gui.games.mind_reader.stops.reader import (
    Choosing,
    Clue,
    boxes_of,
    chance_of_leans,
    filed,
    lean_of,
)
from coin_games_gui.games.mind_reader.stops.reader_picture import ReaderScore, ReaderView, clue_box, clue_name
from coin_games_gui.play.context import PlayContext
from coin_games_gui.rules.coin import HEADS, SIDES
from coin_games_gui.rules.tells import FALSE_ALARM_RATE
from coin_games_gui.slides.notes import Notes
from coin_games_gui.slides.slide import Choice, Slide, Step, reaction
from coin_games_gui.ui.words import coin_letters, tr

_FILL_MS = 600
# Each clue is tried on all choices and on the match alone, and each such look is another chance for luck.
_BEYOND_LUCK = FALSE_ALARM_RATE / (2 * len(Clue))


def _look_inside(study: Study, notes: Notes) -> Slide:
    played = Choosing(notes["moves"], notes["guesses"])
    clues = [Clue(notes["clue"])] if "clue" in notes else study.plain_clues
    match = list(filed(clues, played))
    rounds = [*study.rounds(clues), *match]
    chance, in_match = (chance_of_leans(boxes_of(each).values(), notes.chance("luck")) for each in (rounds, match))
    # An old habit can hide a new one.
    if in_match <= _BEYOND_LUCK < chance:
        chance, rounds = in_match, match
    box, choices = max(boxes_of(rounds).items(), key=lambda each: lean_of(each[1].count(HEADS), len(each[1])))
    side = max(SIDES, key=choices.count)
    lean = tr(
        "In the framed box, you went on to choose {side} {times} times out of {cases}.",
        side=coin_letters(side),
        times=choices.count(side),
        cases=len(choices),
    )
    if chance <= _BEYOND_LUCK:
        says = " ".join((lean, tr("Luck seldom leaves my boxes so one-sided: you have a habit, just like Pip!")))
    elif chance <= FALSE_ALARM_RATE:
        says = " ".join((lean, tr("That may well be a habit: does another clue show more?")))
    else:
        says = tr("Luck could leave boxes like these, so this table proves nothing. Does another clue give you away?")
    source = tr("Your choices in this match") if rounds == match else tr("Your old choices, and those of this match")
    lit = box if chance <= FALSE_ALARM_RATE else None
    view = ReaderView(played, clues, rounds, [ReaderScore(source, None)], fills=True, lit=lit)
    buttons = [Choice(clue_name(clue), clue, notes.setter(clue=clue), spot=clue_box(clue)) for clue in Clue]
    return Slide(says, view.picture(), buttons, suspense_ms=_FILL_MS, done=True, host=READER, **reaction(not lit))


def own_reading(context: PlayContext) -> list[Step]:
    study = study_of(context)
    return [partial(last_match, study), partial(_look_inside, study)]
