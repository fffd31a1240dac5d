"""How a lesson for a whole class is written.

A lesson is one folder with a `ClassLesson`, and one line in `offered.py`. It asks each pupil for a few things, and is
shown as a list of steps. A step is a function from the `LessonRun` to the `Slide` that the room should see
now. It is called again after every change and keeps no state of its own:

    def predict(run: LessonRun) -> Slide:
        plot = DotPlot(STAGE, run.numbers(GUESS), range(1, 16), tr("Predicted longest run"))
        return Slide(tr("How long will your longest run be?"), Picture(plot.draw, plot.description), collects=[GUESS])

A slide that `collects` has the quick list under it, in which the teacher types what pupils call out.
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QRectF

from coin_games_gui.classroom.classes.model import OpenClass
from coin_games_gui.classroom.classes.pupils import Work
from coin_games_gui.classroom.lessons.model import LessonRun
from coin_games_gui.classroom.printing.handout import Handout
from coin_games_gui.slides.asks import Ask
from coin_games_gui.slides.slide import Choice, Slide
from coin_games_gui.storage.spreadsheet import Rows
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.drawing.art import Art
from coin_games_gui.ui.keys import ENTER
from coin_games_gui.ui.pages import Page
from coin_games_gui.ui.words import tr

# The area of a slide's picture, in its own units. Keep text at size 20 or more, so that the back row can read it.
STAGE = QRectF(0, 0, 880, 290)


class ClassLesson(NamedTuple):
    """The words are functions, so that they are translated when they are used.

    `asks` is what a pupil hands in from their own screen, `sample` makes up a class's work, and `export` gives the
    class's results under a header. A lesson with a `home` has a page of its own in place of the usual one,
    a `LessonHome`. `progress` replaces the usual text on the lesson's card.
    """

    key: str
    title: Callable[[], str]
    summary: Callable[[], str]
    emblem: Art
    asks: Sequence[Ask]
    sample: Callable[[Random], Sequence[Work]]
    worksheet: Callable[[], Handout]
    plan: Callable[[], Handout]
    export: Callable[[LessonRun], Rows]
    steps: Sequence[Callable[[LessonRun], Slide]] = ()
    home: Callable[[OpenClass, Context], Page] | None = None
    progress: Callable[[OpenClass], str] | None = None


def reveal(run: LessonRun, **notes: object) -> Choice:
    """The Reveal button, which saves these notes so that the step then shows its answer."""
    return Choice(tr("Reveal"), ENTER, run.keeper(**notes), cue=Cue.FLIP)
