"""For the end of the Path: after its match the reader is opened, and tried on the player and then on a coin."""

from functools import partial

from coin_games_gui.games.mind_reader.stops.last_match import MOST_STUDIED, READER, Study, last_match, study_of
from coin_games_gui.games.mind_reader.stops.reader import (
    Choosing,
    Clue,
    boxes_of,
    chance_of_leans,
    filed,
    lean_of,
    right_in_100,
)
from coin_games_gui.games.mind_reader.stops.reader_picture import ReaderScore, ReaderView, clue_box, clue_name
from coin_games_gui.play.context import PlayContext
from coin_games_gui.rules.coin import HEADS, SIDES
from coin_games_gui.rules.runs import fair_tosses
from coin_games_gui.rules.tells import FALSE_ALARM_RATE
from coin_games_gui.slides.notes import Notes
from coin_games_gui.slides.slide import Choice, Slide, Step, reaction
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.keys import ENTER
from coin_games_gui.ui.words import coin_letters, percent, tr

_FRESH_TOSSES, _FILL_MS = 2000, 600
# Each clue is tried on all choices and on the match alone, and each such look is another chance for luck.
_BEYOND_LUCK = FALSE_ALARM_RATE / (2 * len(Clue))


def _clues(study: Study, notes: Notes) -> list[Clue]:
    return [Clue(notes["clue"])] if "clue" in notes else study.plain_clues


def _look_inside(study: Study, notes: Notes) -> Slide:
    played, clues = Choosing(notes["moves"], notes["guesses"]), _clues(study, notes)
    match = list(filed(clues, played))
    rounds = [*study.rounds(clues), *match]
    chance, in_match = (chance_of_leans(boxes_of(each).values(), notes.chance("luck")) for each in (rounds, match))
    # An old habit can hide a new one.
    if in_match <= _BEYOND_LUCK < chance:
        chance, rounds = in_match, match
    box, choices = max(boxes_of(rounds).items(), key=lambda each: lean_of(each[1].count(HEADS), len(each[1])))
    side = max(SIDES, key=choices.count)
    lean = tr(
        "In the framed box, {times} of your {cases} next choices are {side}.",
        side=coin_letters(side),
        times=choices.count(side),
        cases=len(choices),
    )
    if chance <= _BEYOND_LUCK:
        says = " ".join((lean, tr("Luck seldom leaves my boxes so one-sided: you have a habit, just like Pip!")))
    elif chance <= FALSE_ALARM_RATE:
        says = " ".join((lean, tr("Few coins leave my boxes so one-sided, so this may well be your habit!")))
    else:
        says = tr("Sorted by this clue, your choices are as mixed as a coin’s can be. Does another clue give you away?")
    source = (
        tr("Your choices in this match, from the fifth on")
        if rounds == match
        else tr("Your old choices, and those of this match")
    )
    lit = box if chance <= FALSE_ALARM_RATE else None
    view = ReaderView(played, clues, rounds, [ReaderScore(source, None)], fills=True, has_keys=True, lit=lit)
    buttons = [Choice(clue_name(clue), clue, notes.setter(clue=clue), spot=clue_box(clue)) for clue in Clue]
    return Slide(says, view.picture(), buttons, suspense_ms=_FILL_MS, done=True, host=READER, **reaction(not lit))


def _read_a_coin(study: Study, notes: Notes) -> Slide:
    rng, clues = notes.chance("coin"), _clues(study, notes)
    seen, fresh = (Choosing(fair_tosses(rng, size), fair_tosses(rng, size)) for size in (MOST_STUDIED, _FRESH_TOSSES))
    share = right_in_100(clues, seen, fresh) / 100
    row, rounds = Choosing(seen.choices, " " * MOST_STUDIED), list(filed(clues, seen))
    if "coin" not in notes:
        says = tr("Now I have studied a real coin, and filled my boxes with its tosses. Will that help me to guess it?")
        view = ReaderView(row, clues, rounds, [ReaderScore(tr("A real coin’s tosses"), None)], fills=True)
        ask = Choice(tr("Try it on fresh rounds"), ENTER, notes.setter(coin=True), cue=Cue.SHAKE)
        return Slide(says, view.picture(), [ask], host=READER)
    says = tr("{share}, and blind guesses get half, too. A coin gives nothing away!", share=percent(share))
    score = ReaderScore(tr("Guesses fresh ones: {fresh}", fresh=percent(share)), share)
    view = ReaderView(row, clues, rounds, [score], fills=False)
    return Slide(says, view.picture(), suspense_ms=_FILL_MS, done=True, host=READER, **reaction(True))


def own_reading(context: PlayContext) -> list[Step]:
    study = study_of(context)
    return [partial(step, study) for step in (last_match, _look_inside, _read_a_coin)]
