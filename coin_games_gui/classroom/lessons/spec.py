"""How a lesson for a whole class is written.

A lesson is one folder with a `ClassLesson`, and one line in `offered.py`. It asks each pupil for a few things, and is
shown as a list of steps. A step is a function from the `LessonRun` to the `Slide` that the room should see
now. It is called again after every change and keeps no state of its own:

    def predict(run: LessonRun) -> Slide:
        plot = DotPlot(STAGE, [DotRow(tr("We predicted"), run.numbers(GUESS))], range(1, 16), tr("Longest run"))
        return Slide(tr("How long will your longest run be?"), plot.picture(), collects=[GUESS])

A slide that `collects` has the quick list under it, in which the teacher types what pupils call out. A choice on
Enter is the plan's next move, which a clicker makes too. Without one, Enter goes to the next step if the slide is
`done` or has no choices.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.classroom.classes.entries import ClassEntry, Work
from coin_games_gui.classroom.lessons.dot_plot import DotRow
from coin_games_gui.classroom.lessons.model import LessonRun
from coin_games_gui.classroom.printing.handout import Handout
from coin_games_gui.slides.asks import Ask
from coin_games_gui.slides.pictures import draw_panel
from coin_games_gui.slides.slide import Choice, Picture, Slide
from coin_games_gui.storage.spreadsheet import Cell
from coin_games_gui.ui.audio.sound import Cue
from coin_games_gui.ui.drawing.art import Art
from coin_games_gui.ui.drawing.painting import draw_paragraph, draw_text
from coin_games_gui.ui.keys import ENTER
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import tr

# The area of a slide's picture, in its own units. Keep text at size 20 or more, so that the back row can read it.
STAGE = QRectF(0, 0, 880, 450)
ClassStep = Callable[[LessonRun], Slide]


class Results(NamedTuple):
    """A class's dot plot. Beside other classes it is the one row `compared`, whose name explains any rings.

    `figure` sums it up in a word and a number, and is empty while there is too little.
    """

    title: str
    axis: range
    rows: Sequence[DotRow]
    compared: DotRow
    figure: str


class ClassLesson(NamedTuple):
    """The words are functions, so that they are translated when they are used.

    `asks` is what a pupil hands in from their own screen, and `sample` makes up a class's work. `findings` are
    the sentences that sum it up. An export has the `columns`, which `cells` fills.
    """

    key: str
    title: Callable[[], str]
    summary: Callable[[], str]
    emblem: Art
    asks: Sequence[Ask]
    sample: Callable[[Random], Sequence[Work]]
    worksheet: Callable[[], Handout]
    plan: Callable[[], Handout]
    steps: Sequence[ClassStep]
    results: Callable[[Sequence[ClassEntry]], Results]
    findings: Callable[[LessonRun], Sequence[str]]
    columns: Sequence[str]
    cells: Callable[[LessonRun, Sequence[ClassEntry]], Iterable[Sequence[Cell]]]
    in_pairs: bool = False


def task_cards(tasks: Mapping[str, str]) -> Picture:
    """What each of two groups is to do, under its name."""

    def draw(painter: QPainter, time: float) -> None:
        for place, (name, task) in enumerate(tasks.items()):
            draw_panel(painter, box := QRectF(2 + place * 446, 30, 430, 380))
            draw_text(painter, box.adjusted(10, 30, -10, -280), name, 48, colors().you, bold=True)
            draw_paragraph(painter, box.adjusted(26, 110, -26, -24), task, 34, colors().text)

    return Picture(draw, " ".join(f"{name}: {task}" for name, task in tasks.items()))


def reveal(run: LessonRun, **notes: object) -> Choice:
    """The Reveal button, which saves these notes so that the step then shows its answer."""
    return Choice(tr("Reveal"), ENTER, run.keeper(**notes), cue=Cue.FLIP)
