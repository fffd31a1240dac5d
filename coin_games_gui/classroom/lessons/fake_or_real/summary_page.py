"""The truth against the Oracle's calls, what follows from them, and the call for every sequence."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QProgressBar

from coin_games_gui.classroom.lessons.fake_or_real.analysis import Analysis
from coin_games_gui.classroom.lessons.fake_or_real.documents import Report, report_pdf
from coin_games_gui.classroom.lessons.fake_or_real.findings import JudgedSequence, export_rows, findings
from coin_games_gui.classroom.lessons.fake_or_real.model import VotingClass
from coin_games_gui.classroom.lessons.fake_or_real.sequence_page import SequencePage
from coin_games_gui.classroom.lessons.fake_or_real.tally import TALLY, Tally
from coin_games_gui.classroom.lessons.fake_or_real.wording import (
    answer_text,
    call_text,
    calls_text,
    conclusion_text,
    mistakes_text,
    sure_text,
)
from coin_games_gui.classroom.printing.paper import paper_of
from coin_games_gui.play.export import Pieces
from coin_games_gui.play.rows import Column, RowsModel
from coin_games_gui.play.settings import Settings
from coin_games_gui.ui.controls.basic import Button, Text, announce
from coin_games_gui.ui.controls.save_bar import SaveBar
from coin_games_gui.ui.controls.table import Table
from coin_games_gui.ui.drawing.canvas import Board
from coin_games_gui.ui.drawing.painting import LEFT, draw_paragraph
from coin_games_gui.ui.pages import Page
from coin_games_gui.ui.theme import colors, text_px
from coin_games_gui.ui.words import number, tr

_NAMES = 1
_LETTERS_ACROSS = 45


class TallyBoard(Board):
    def __init__(self) -> None:
        super().__init__(900, TALLY.height())
        self.tally, self.words = Tally(()), ""

    def draw_board(self, painter: QPainter) -> None:
        self.tally.draw(painter, colors())
        draw_paragraph(painter, QRectF(450, 0, 450, TALLY.height()), self.words, 24, colors().text, LEFT, True)


class SummaryPage(Page):
    def __init__(self, classroom: VotingClass, analysis: Analysis, settings: Settings) -> None:
        super().__init__(tr("Summary"))
        self._classroom, self._analysis, self._settings = classroom, analysis, settings
        self.rows: RowsModel[JudgedSequence] = RowsModel(
            [
                Column(tr("No."), lambda each: number(each.number), lambda each: each.number),
                Column(tr("Name"), lambda each: each.entry.name),
                Column(tr("The truth"), lambda each: answer_text(each.entry.real)),
                Column(tr("The class"), lambda each: "" if each.vote is None else answer_text(each.vote)),
                Column(tr("The Oracle"), lambda each: call_text(each.verdict)),
                Column(tr("How sure"), lambda each: sure_text(each.verdict), lambda each: each.verdict.odds),
            ]
        )
        self.table = Table(tr("The Oracle’s answer for each sequence"), self.rows, sortable=True)
        self.table.sortByColumn(0, Qt.SortOrder.AscendingOrder)
        self.table.setProperty("role", "lead")
        self._table_px = 0
        self.table.activated.connect(self._open_sequence)
        self.board = TallyBoard()
        self.listing = Button("", self._switch_list, "quiet")
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName(tr("Progress"))
        self.names = Button(tr("Show names"), self._switch_names, "quiet")
        self._list_shown = self._names_shown = False
        self.warning = Text(tr("Names are hidden here and in the report. A spreadsheet will hold them."), "note")
        self.saving = SaveBar(tr("Fake or real - summary"), lambda: export_rows(self.rows.rows))
        self.report = self.saving.offer(tr("Save report (PDF)"), tr("Fake or real - report"), "pdf", self._report)
        self.fill(
            self.board, self.progress, self.table, self.warning, self.saving, beside_title=(self.names, self.listing)
        )
        analysis.study([each.tosses for each in classroom.entries])
        analysis.changed.connect(self._refresh)
        analysis.job.advanced.connect(self._show_progress)
        self._refresh()
        self._show_parts()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The table grows with the window, to be read from the back of a room."""
        size = max(round(text_px(self)), self.width() // _LETTERS_ACROSS)
        if size != self._table_px:
            self._table_px = size
            self.table.setStyleSheet(f"QTableView, QHeaderView {{ font-size: {size}px; }}")

    def _switch_list(self) -> None:
        self._list_shown, self._names_shown = not self._list_shown, False
        self._show_parts()

    def _switch_names(self) -> None:
        self._names_shown = not self._names_shown
        self._show_parts()

    def _show_parts(self) -> None:
        self.table.setColumnHidden(_NAMES, not self._names_shown)
        self.names.set_label(tr("Hide names") if self._names_shown else tr("Show names"))
        self.listing.set_label(tr("Totals") if self._list_shown else tr("Every sequence"))
        self.board.setVisible(not self._list_shown)
        self.table.setVisible(self._list_shown)
        self.names.setVisible(self._list_shown)
        self.warning.setVisible(not self._names_shown)

    def _show_progress(self) -> None:
        self.progress.setValue(round(self._analysis.share_done * 100))

    def _refresh(self) -> None:
        verdicts, luck, board = self._analysis.verdicts, self._analysis.luck, self.board
        if verdicts and not self.rows.rows:
            self.rows.set_rows(findings(self._classroom, verdicts))
            board.tally = Tally(self.rows.rows)
            self._show_parts()
        if verdicts and not board.tally.called:
            board.words = calls_text(board.tally)
        elif verdicts and luck:
            board.words = "\n\n".join((conclusion_text(board.tally, luck), mistakes_text(board.tally, luck)))
            announce(self, board.words)
        elif verdicts:
            board.words = tr("Tossing simulated coins, to see how many look fake by luck…")
        else:
            board.words = tr("The Oracle is reading the sequences…")
        board.describe("\n".join((board.tally.description, board.words)))
        self.progress.setVisible(luck is None)
        self.saving.setVisible(bool(verdicts))
        self.report.setVisible(luck is not None)

    def _open_sequence(self) -> None:
        found = self.rows.rows[self.table.current_row]
        self.open_page(SequencePage(found.number, found.entry, self._analysis))

    def _report(self) -> Pieces:
        classroom, analysis = self._classroom, self._analysis
        assert analysis.luck is not None
        return report_pdf(
            Report(
                classroom.name,
                classroom.score,
                sorted(self.rows.rows),
                analysis.cloud,
                analysis.luck,
                self._names_shown,
            ),
            paper_of(self._settings),
        )
