"""A lesson's worksheet and plan to print, and its results to take away."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.classroom.classes.class_bar import short_name
from coin_games_gui.classroom.lessons.model import LessonRun
from coin_games_gui.classroom.lessons.spec import ClassLesson
from coin_games_gui.classroom.printing.export import export_rows, report, summary_sheet
from coin_games_gui.classroom.printing.handout import Handout, draw_handout, handout_pdf
from coin_games_gui.classroom.printing.paper import HEIGHT, PAPERS, WIDTH, paper_of
from coin_games_gui.play.settings import Settings
from coin_games_gui.ui.controls.basic import Button, Picker, Text
from coin_games_gui.ui.controls.save_bar import SaveBar
from coin_games_gui.ui.drawing.canvas import Board
from coin_games_gui.ui.drawing.painting import draw_box
from coin_games_gui.ui.layouts import STRETCH, column, row
from coin_games_gui.ui.pages import Page
from coin_games_gui.ui.theme import LIGHT, SPACE_L, colors
from coin_games_gui.ui.words import tr

_MARGIN = 50


class HandoutPicture(Board):
    def __init__(self, handout: Handout) -> None:
        super().__init__(WIDTH + 2 * _MARGIN, HEIGHT + 2 * _MARGIN)
        self._handout = handout
        self.describe(handout.title)

    def draw_board(self, painter: QPainter) -> None:
        draw_box(
            painter, QRectF(2, 2, self.units.width() - 4, self.units.height() - 4), 12, LIGHT.surface, colors().line
        )
        painter.translate(_MARGIN, _MARGIN)
        draw_handout(self._handout, painter)


class PrintPage(Page):
    """The plan holds the answers, so only the worksheet is pictured."""

    def __init__(self, lesson: ClassLesson, run: LessonRun, settings: Settings) -> None:
        super().__init__(tr("Print and export"))
        self._settings = settings
        papers = {paper: paper for paper in PAPERS}
        self.paper = Picker(tr("Paper size"), papers, lambda paper: settings.set_text("paper", paper))
        self.paper.show_value(paper_of(settings))
        title = lesson.title()
        self.printing = SaveBar(title)
        self.worksheet = self._offer(
            tr("Save worksheet (PDF)"), tr("{lesson} - worksheet", lesson=title), lesson.worksheet
        )
        self.plan = self._offer(tr("Save plan (PDF)"), tr("{lesson} - plan", lesson=title), lesson.plan)
        name = f"{title} - {short_name(run.room.name)}"
        self.saving = SaveBar(name, lambda: export_rows(lesson, run), summary=lambda: summary_sheet(lesson, run))
        self.report = self.saving.offer(
            tr("Save report (PDF)"), name, "pdf", lambda: handout_pdf(report(lesson, run), paper_of(settings))
        )
        contents = Text(
            tr("The workbook has names, answers, the plot and the findings. The report has no names."), "muted"
        )
        self.printing.stand_out()
        self.saving.stand_out()
        results = Text(tr("The class’s results"), "heading")
        choices = column(
            STRETCH,
            Text(tr("For the printer"), "heading"),
            Text(tr("A worksheet for the pupils, and a plan with timings and answers for you."), "muted"),
            self.printing,
            row(Text(tr("Paper size"), "muted", wraps=False), self.paper, STRETCH),
            STRETCH,
            results,
            contents,
            self.saving,
            STRETCH,
        )
        panes = row(HandoutPicture(lesson.worksheet()), choices, spacing=SPACE_L)
        panes.setStretch(0, 2)
        panes.setStretch(1, 3)
        self.fill(panes)
        for part in (results, contents, self.saving):
            part.setVisible(bool(run.entries))

    def _offer(self, label: str, name: str, handout: Callable[[], Handout]) -> Button:
        return self.printing.offer(label, name, "pdf", lambda: handout_pdf(handout(), paper_of(self._settings)))
