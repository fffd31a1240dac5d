"""How a lesson for a whole class is written.

A lesson is one folder with a `ClassLesson`, and one line in `offered.py`. It asks each pupil for a few things, and is
shown as a list of steps. A step is a function from the `LessonRun` to the `ProjectedSlide` that the room should see
now. It is called again after every change and keeps no state of its own:

    def predict(run: LessonRun) -> ProjectedSlide:
        plot = DotPlot(STAGE, run.numbers(GUESS), range(1, 16), tr("Predicted longest run"))
        return ProjectedSlide(tr("How long will your longest run be?"), plot.draw, plot.description, collects=[GUESS])

A slide that `collects` has the quick list under it, in which the teacher types what pupils call out.
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.classroom.classes.model import OpenClass
from coin_games_gui.classroom.classes.pupils import Work
from coin_games_gui.classroom.lessons.asks import Ask
from coin_games_gui.classroom.lessons.model import LessonRun
from coin_games_gui.classroom.printing.handout import Handout
from coin_games_gui.storage.spreadsheet import Rows
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.context import Context
from coin_games_gui.ui.drawing.art import Art
from coin_games_gui.ui.pages import Page

# The room that a slide's picture has, in its own units. For the back row, no text in it is under 20 of them.
STAGE = QRectF(0, 0, 880, 290)


class SlideAction(NamedTuple):
    """A button under the picture or, given a `spot`, a clickable part of it. `key` is as `key_name` names it."""

    label: str
    key: str
    act: Callable[[], object]
    cue: Cue | None = Cue.TICK
    spot: QRectF | None = None


class ProjectedSlide(NamedTuple):
    """`draw(painter, time)` paints within STAGE; after an action, `time` runs from 0 to 1 in `motion_ms`.

    `description` is for screen readers. `point` is given each place that the mouse presses or drags to.
    """

    headline: str
    draw: Callable[[QPainter, float], None]
    description: str
    actions: Sequence[SlideAction] = ()
    collects: Sequence[Ask] = ()
    point: Callable[[QPointF], object] | None = None
    motion_ms: int = 0


class ClassLesson(NamedTuple):
    """The words are functions, so that they are translated when they are used.

    `asks` is what a pupil hands in from their own screen, `sample` makes up a class's work, and `export` gives the
    class's results under a header. A lesson with a `home` has a page of its own in place of the usual one,
    a `LessonHome`, and words its own `progress`.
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
    steps: Sequence[Callable[[LessonRun], ProjectedSlide]] = ()
    home: Callable[[OpenClass, Context], Page] | None = None
    progress: Callable[[OpenClass], str] | None = None
