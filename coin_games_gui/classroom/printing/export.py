"""A class's results in one lesson: a row for each pupil, and a page with the plot and the findings."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from coin_games_gui.classroom.classes.entries import SEQUENCES_LESSON, ClassEntry, by_round
from coin_games_gui.classroom.lessons.dot_plot import DotPlot
from coin_games_gui.classroom.lessons.model import LessonRun
from coin_games_gui.classroom.lessons.spec import STAGE, ClassLesson
from coin_games_gui.classroom.printing.handout import Handout, HandoutPart, heading, paragraph
from coin_games_gui.classroom.printing.paper import WIDTH
from coin_games_gui.storage.spreadsheet import Cell
from coin_games_gui.storage.workbook import SummarySheet
from coin_games_gui.ui.controls.saving_files import as_png
from coin_games_gui.ui.drawing.painting import moved
from coin_games_gui.ui.theme import LIGHT
from coin_games_gui.ui.words import tr


def _in_rows(run: LessonRun) -> list[list[ClassEntry]]:
    """The entries of each row. Nameless call-outs of different rounds share rows, leaving one for each pupil."""
    rows: list[list[ClassEntry]] = []
    nameless: list[tuple[set[str], list[ClassEntry]]] = []
    for entry in run.entries:
        rounds, can_share = set(by_round(entry.work)), not entry.pupil and run.lesson != SEQUENCES_LESSON
        if can_share and (shared := next((each for each in nameless if each[0].isdisjoint(rounds)), None)):
            shared[0].update(rounds)
            shared[1].append(entry)
        else:
            rows.append([entry])
            nameless += [(rounds, rows[-1])] if can_share else []
    return rows


def export_rows(lesson: ClassLesson, run: LessonRun) -> Iterator[Sequence[Cell]]:
    """A row's origin is "unpaired" if its numbers need not be from one pupil."""
    yield "name", *lesson.columns, "origin", "answered_at"
    rows, names = _in_rows(run), run.room.content.names
    joined = [own[0]._replace(work={key: value for each in own for key, value in each.work.items()}) for own in rows]
    for own, cells in zip(rows, lesson.cells(run, joined), strict=True):
        time, origin = max(each.latest for each in own)
        when = datetime.fromtimestamp(time).astimezone().strftime("%Y-%m-%d %H:%M:%S") if time else ""
        yield names[own[0].pupil], *cells, "unpaired" if len(own) > 1 else origin.value, when


def _plot(lesson: ClassLesson, run: LessonRun) -> DotPlot:
    results = lesson.results(run.entries)
    return DotPlot(STAGE, results.rows, results.axis, results.title)


def report(lesson: ClassLesson, run: LessonRun) -> Handout:
    """It names no pupil, so it can go on the wall."""
    plot, zoom = _plot(lesson, run), WIDTH / STAGE.width()

    def draw(painter: QPainter, box: QRectF) -> None:
        with moved(painter, box.topLeft(), zoom, zoom):
            plot.draw(painter, palette=LIGHT)

    parts = [HandoutPart(STAGE.height() * zoom + 10, draw), heading(tr("What we found"))]
    return Handout(lesson.title(), [*parts, *map(paragraph, filter(None, lesson.findings(run)))], run.room.name)


def summary_sheet(lesson: ClassLesson, run: LessonRun) -> SummarySheet:
    image = QImage(STAGE.adjusted(0, 0, 20, 20).size().toSize(), QImage.Format.Format_RGB32)
    image.fill(QColor(LIGHT.surface))
    with QPainter(image) as painter, moved(painter, QPointF(10, 10)):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _plot(lesson, run).draw(painter, palette=LIGHT)
    return SummarySheet(tr("Summary"), [lesson.title(), run.room.name, *lesson.findings(run)], as_png(image))
