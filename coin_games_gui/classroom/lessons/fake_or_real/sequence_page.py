"""One sequence, opened from the plot or the summary."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.classroom.lessons.fake_or_real.analysis import Analysis
from coin_games_gui.classroom.lessons.fake_or_real.scene import ORACLE
from coin_games_gui.classroom.lessons.fake_or_real.sequence_picture import draw_sequence
from coin_games_gui.classroom.lessons.fake_or_real.wording import (
    answer_text,
    call_text,
    figures_text,
    reason_text,
    sure_text,
)
from coin_games_gui.classroom.reading.entries import TossSequence
from coin_games_gui.rules.fake_or_real import Verdict, figures_of
from coin_games_gui.ui.controls.save_bar import SaveBar
from coin_games_gui.ui.drawing.canvas import Board
from coin_games_gui.ui.drawing.characters import Mood, draw_character
from coin_games_gui.ui.drawing.painting import LEFT, RIGHT, draw_box, draw_paragraph, draw_text
from coin_games_gui.ui.pages import Page
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import tr


class SequenceBoard(Board):
    def __init__(self, entry: TossSequence) -> None:
        super().__init__(900, 370)
        self._tosses, self._figures = entry.tosses, figures_text(figures_of(entry.tosses))
        self._truth = tr("The truth: {truth}.", truth=answer_text(entry.real))
        self._call, self._sure, self._reason = "", "", ""

    def show_verdict(self, verdict: Verdict | None) -> None:
        if verdict:
            self._call, self._sure, self._reason = call_text(verdict), sure_text(verdict), reason_text(verdict)
        self.describe("\n".join((self._figures, self._truth, self._call, self._sure, self._reason)))

    def draw_board(self, painter: QPainter) -> None:
        palette = colors()
        draw_box(painter, QRectF(0, 0, 900, 260), 16, palette.surface)
        draw_sequence(painter, QRectF(16, 12, 868, 208), self._tosses, palette)
        draw_text(painter, QRectF(24, 222, 580, 32), self._figures, 20, palette.text, LEFT, True)
        draw_text(painter, QRectF(620, 222, 256, 32), self._truth, 20, palette.text, RIGHT, True)
        draw_character(painter, QRectF(0, 266, 104, 104), ORACLE, Mood.WAITING)
        draw_text(painter, QRectF(116, 276, 250, 52), self._call, 38, palette.opponent, LEFT, True)
        draw_text(painter, QRectF(116, 328, 250, 34), self._sure, 23, palette.text, LEFT, True)
        draw_paragraph(painter, QRectF(380, 270, 520, 98), self._reason, 22, palette.text, LEFT)


class SequencePage(Page):
    """It shows no name, since it is meant for the projector."""

    def __init__(self, number: int, entry: TossSequence, analysis: Analysis) -> None:
        super().__init__(title := tr("Sequence {number}", number=number))
        self._tosses, self._analysis = entry.tosses, analysis
        self.board = SequenceBoard(entry)
        self.saving = SaveBar(title, picture=self.board, title=lambda: title)
        self.fill(self.board, self.saving)
        analysis.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self.board.show_verdict(self._analysis.verdict(self._tosses))
