"""The class report, as PDF."""

from collections.abc import Iterator, Sequence
from functools import partial
from statistics import median_high
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from coin_games_gui.classroom.lessons.fake_or_real import wording
from coin_games_gui.classroom.lessons.fake_or_real.analysis import Luck
from coin_games_gui.classroom.lessons.fake_or_real.findings import JudgedSequence
from coin_games_gui.classroom.lessons.fake_or_real.scatter import Dot, Scatter, comparable, left_out_text
from coin_games_gui.classroom.lessons.fake_or_real.sequence_picture import draw_sequence
from coin_games_gui.classroom.lessons.fake_or_real.tally import Tally
from coin_games_gui.classroom.lessons.fake_or_real.voting import VoteScore
from coin_games_gui.classroom.printing.paper import GREY, HEIGHT, INK, RULE, WIDTH, DrawPage, pdf
from coin_games_gui.rules.fake_or_real import Figures
from coin_games_gui.ui.drawing.painting import LEFT, RIGHT, draw_line, draw_paragraph, draw_text, moved
from coin_games_gui.ui.theme import LIGHT
from coin_games_gui.ui.words import number, tr

_FINDING_HEIGHT, _FINDINGS_ON_A_PAGE = 112, 8
_TOP_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop


class Report(NamedTuple):
    name: str
    score: VoteScore
    findings: Sequence[JudgedSequence]
    cloud: Sequence[Figures]
    luck: Luck
    named: bool = False


def report_pdf(report: Report, paper: str) -> Iterator[bytes | None]:
    starts = range(0, len(report.findings), _FINDINGS_ON_A_PAGE)
    pages: list[DrawPage] = [partial(_draw_findings, report, first) for first in starts]
    return pdf(report.name, [partial(_draw_overview, report), *pages], paper)


def _line(painter: QPainter, top: float, text: str, size: float = 14, bold: bool = False) -> None:
    draw_text(painter, QRectF(0, top, WIDTH, size * 1.6), text, size, INK, LEFT, bold)


def _draw_overview(report: Report, painter: QPainter) -> None:
    draw_text(painter, QRectF(0, 0, WIDTH, 24), tr("Fake or real?"), 15, GREY, LEFT, True)
    draw_paragraph(painter, QRectF(0, 24, WIDTH, 52), report.name, 32, INK, LEFT, True)
    tally = Tally(report.findings)
    with moved(painter, QPointF(0, 90), 0.6, 0.6):
        tally.draw(painter, LIGHT)
    if tally.called:
        lines = [wording.conclusion_text(tally, report.luck), wording.mistakes_text(tally, report.luck)]
        lines += [wording.luck_text(report.luck)] if tally.wrong else []
        draw_paragraph(painter, QRectF(280, 100, WIDTH - 280, 180), "\n\n".join(lines), 14, INK, _TOP_LEFT)
    _line(painter, 296, tr("Switches and longest run of each sequence"), 18, True)
    dots = comparable([Dot(each.number, each.verdict.figures, each.entry.real) for each in report.findings])
    Scatter(QRectF(0, 330, WIDTH, 480), 13, dots, report.cloud).draw(painter, LIGHT)
    _line(painter, 816, left_out_text(len(report.findings) - len(dots)), 12)
    if report.score.out_of:
        _line(painter, 850, tr("The class against the Oracle"), 18, True)
        _line(painter, 884, wording.score_text(report.score))


def _draw_findings(report: Report, first: int, painter: QPainter) -> Iterator[None]:
    usual = median_high(len(each.entry.tosses) for each in report.findings)
    for place, (place_in_lesson, entry, _, verdict) in enumerate(report.findings[first : first + _FINDINGS_ON_A_PAGE]):
        top = place * _FINDING_HEIGHT
        draw_line(painter, QPointF(0, top), QPointF(WIDTH, top), RULE, 0.5)
        title = [
            tr("Sequence {number}", number=place_in_lesson),
            *([entry.name] if report.named and entry.name else []),
        ]
        draw_paragraph(painter, QRectF(0, top + 2, 380, 24), "  ·  ".join(title), 14, INK, LEFT, True)
        truth = tr("The truth: {truth}.", truth=wording.answer_text(entry.real))
        call = tr("The Oracle: {call}.", call=wording.call_text(verdict))
        answers = " ".join((truth, call, wording.sure_text(verdict))).strip()
        draw_text(painter, QRectF(0, top + 27, 380, 18), answers, 11, INK, LEFT, True)
        draw_text(painter, QRectF(0, top + 45, 380, 18), wording.figures_text(verdict.figures), 11, GREY, LEFT)
        draw_paragraph(painter, QRectF(0, top + 64, 380, 44), wording.reason_text(verdict), 11, GREY, _TOP_LEFT)
        draw_sequence(painter, QRectF(390, top + 8, 290, _FINDING_HEIGHT - 16), entry.tosses, LIGHT, slots=usual)
        yield
    foot = QRectF(0, HEIGHT - 20, WIDTH - 40, 20)
    draw_text(
        painter,
        foot,
        tr("A real coin can look fake by luck. The Oracle’s answer is evidence, not proof."),
        11,
        GREY,
        LEFT,
    )
    draw_text(painter, foot.adjusted(0, 0, 40, 0), number(first // _FINDINGS_ON_A_PAGE + 2), 11, GREY, RIGHT)
