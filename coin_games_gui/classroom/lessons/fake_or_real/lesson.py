"""Fake or real? Half the class toss a coin, half make it up, and the class and the Oracle tell them apart."""

from collections.abc import Iterator, Sequence
from random import Random

from coin_games_gui.classroom.classes.entries import (
    FAKE,
    REAL,
    SEQUENCES_LESSON,
    TOSSES_KEY,
    TRUTH_KEY,
    ClassEntry,
    Work,
)
from coin_games_gui.classroom.lessons.fake_or_real.facts import LENGTH, LONGEST, SWITCHES, TOSSES, TRUTH
from coin_games_gui.classroom.lessons.fake_or_real.handouts import plan, worksheet
from coin_games_gui.classroom.lessons.fake_or_real.steps import STEPS, results, summary
from coin_games_gui.classroom.lessons.fake_or_real.voting import Vote, call_of, verdict_on
from coin_games_gui.classroom.lessons.model import LessonRun
from coin_games_gui.classroom.lessons.spec import ClassLesson
from coin_games_gui.rules.fake_or_real import simulated_coin, simulated_faker
from coin_games_gui.storage.spreadsheet import Cell
from coin_games_gui.ui.words import tr

_SAMPLE_GROUP = 14
_COLUMNS = "sequence", "true answer", "length", "heads count", "switches", "longest run", "odds", "call", "class vote"
_CALLS, _VOTES = {True: "looks real", False: "looks fake", None: "too short"}, {True: REAL, False: FAKE, None: ""}


def _sample(rng: Random) -> list[Work]:
    makers = [(REAL, simulated_coin), (FAKE, simulated_faker)] * _SAMPLE_GROUP
    rng.shuffle(makers)
    return [{TOSSES_KEY: make(rng, LENGTH), TRUTH_KEY: truth} for truth, make in makers]


def _cells(run: LessonRun, entries: Sequence[ClassEntry]) -> Iterator[Sequence[Cell]]:
    shown = {each.place: number for number, each in enumerate(Vote(run).order, 1) if each.progress.step}
    for place, (_, work, _, progress) in enumerate(entries):
        truth = work.get(TRUTH_KEY, "")
        if tosses := work.get(TOSSES_KEY):
            verdict = verdict_on(tosses)
            judged = float(f"{verdict.odds:.4g}"), _CALLS[call_of(verdict)], _VOTES[progress.get("vote")]
            yield tosses, truth, *verdict.figures, *judged, shown.get(place, "")
        else:
            yield "", truth, LENGTH, "", work.get(SWITCHES.key, ""), work.get(LONGEST.key, ""), "", "", "", ""


LESSON = ClassLesson(
    SEQUENCES_LESSON,
    lambda: tr("Fake or real?"),
    lambda: tr("Some toss a coin, and some make it up. Can the class tell which?"),
    "lessons/fake-or-real",
    [TOSSES, TRUTH],
    _sample,
    worksheet,
    plan,
    STEPS,
    results,
    summary,
    (*_COLUMNS, "order in lesson"),
    _cells,
)
