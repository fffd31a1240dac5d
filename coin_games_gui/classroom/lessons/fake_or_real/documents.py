"""The worksheet and the class report, as PDF."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from statistics import median_high
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QPageLayout, QPageSize, QPainter, QPdfWriter

from coin_games_gui.classroom.lessons.fake_or_real import wording
from coin_games_gui.classroom.lessons.fake_or_real.analysis import Luck
from coin_games_gui.classroom.lessons.fake_or_real.findings import JudgedSequence
from coin_games_gui.classroom.lessons.fake_or_real.scatter import Dot, Scatter
from coin_games_gui.classroom.lessons.fake_or_real.sequence_picture import draw_sequence
from coin_games_gui.classroom.lessons.fake_or_real.voting import VoteScore
from coin_games_gui.rules.fake_or_real import Figures
from coin_games_gui.ui.painting import LEFT, RIGHT, draw_box, draw_line, draw_paragraph, draw_text
from coin_games_gui.ui.theme import LIGHT
from coin_games_gui.ui.words import coin_letters, number, tr

# In units that fit both A4 and Letter paper.
_WIDTH, _HEIGHT = 680, 930
_FINDING_HEIGHT, _FINDINGS_ON_A_PAGE = 112, 8
_INK, _GREY, _RULE = LIGHT.text, LIGHT.muted, "#9AA0AE"
_TOP_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop
DrawPage = Callable[[QPainter], Iterator[None] | None]


class Report(NamedTuple):
    name: str
    score: VoteScore
    findings: Sequence[JudgedSequence]
    cloud: Sequence[Figures]
    luck: Luck


def worksheet_pdf() -> Iterator[bytes | None]:
    return _pdf(tr("Fake or real?"), [_draw_worksheet])


def report_pdf(report: Report) -> Iterator[bytes | None]:
    starts = range(0, len(report.findings), _FINDINGS_ON_A_PAGE)
    return _pdf(report.name, [partial(_draw_overview, report), *(partial(_draw_findings, report, at) for at in starts)])


def _pdf(title: str, pages: Sequence[DrawPage]) -> Iterator[bytes | None]:
    file = QBuffer()
    file.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(file)
    writer.setTitle(title)
    writer.setCreator("Coin Games")
    writer.setResolution(96)
    letter = QLocale().territory() in (QLocale.Country.UnitedStates, QLocale.Country.Canada)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.Letter if letter else QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF(), QPageLayout.Unit.Point)
    with QPainter(writer) as painter:
        painter.translate((writer.width() - _WIDTH) / 2, (writer.height() - _HEIGHT) / 2)
        for place, draw in enumerate(pages):
            if place:
                writer.newPage()
            yield from draw(painter) or ()
    yield bytes(file.data().data())


def _line(painter: QPainter, top: float, text: str, size: float = 14, bold: bool = False) -> None:
    draw_text(painter, QRectF(0, top, _WIDTH, size * 1.6), text, size, _INK, LEFT, bold)


def _blank(painter: QPainter, left: float, top: float, width: float, label: str) -> None:
    draw_line(painter, QPointF(left, top), QPointF(left + width, top), _RULE)
    draw_text(painter, QRectF(left, top + 2, width, 20), label, 12, _GREY, LEFT)


def _draw_worksheet(painter: QPainter) -> None:
    draw_text(painter, QRectF(0, 0, 380, 54), tr("Fake or real?"), 36, _INK, LEFT, True)
    _blank(painter, 400, 40, 280, tr("Name"))
    _line(painter, 82, tr("1. Fill in 100 tosses"), 18, True)
    task = tr(
        "Your teacher will tell you in secret which to do: toss a real coin, or make the tosses up so that they look "
        "real. Write {heads} for heads and {tails} for tails, along each line from left to right.",
        heads=coin_letters("H"),
        tails=coin_letters("T"),
    )
    draw_paragraph(painter, QRectF(0, 114, _WIDTH, 62), task, 14, _INK, _TOP_LEFT)
    for place in range(100):
        line, across = divmod(place, 10)
        cell = QRectF(across * 63 + 8 * (across >= 5), 176 + line * 44, 58, 39)
        draw_box(painter, cell, 6, None, _RULE, 1)
        if across == 9:
            draw_text(painter, QRectF(640, cell.top(), 40, 39), number(place + 1), 12, _GREY, RIGHT)
    _line(painter, 630, tr("2. Count"), 18, True)
    terms = tr(
        "A switch is a change of side. A run is a streak of one side. "
        "{example} has 2 switches, and its longest run is 3.",
        example=coin_letters("HHTTTH"),
    )
    draw_paragraph(painter, QRectF(0, 662, _WIDTH, 44), terms, 14, _INK, _TOP_LEFT)
    for place, label in enumerate((tr("Heads"), tr("Switches"), tr("Longest run"))):
        _blank(painter, place * 235, 750, 210, label)
    draw_line(painter, QPointF(0, 810), QPointF(_WIDTH, 810), _RULE, dashed=True)
    _line(painter, 826, tr("3. Tick one, then fold it back along the dashes"), 18, True)
    for place, label in enumerate((tr("Real: I tossed a coin"), tr("Fake: I made them up"))):
        draw_box(painter, QRectF(place * 340, 876, 24, 24), 4, None, _INK, 1.2)
        draw_text(painter, QRectF(place * 340 + 36, 876, 290, 24), label, 15, _INK, LEFT)


def _draw_overview(report: Report, painter: QPainter) -> None:
    draw_text(painter, QRectF(0, 0, _WIDTH, 24), tr("Fake or real?"), 15, _GREY, LEFT, True)
    draw_paragraph(painter, QRectF(0, 24, _WIDTH, 52), report.name, 32, _INK, LEFT, True)
    _line(painter, 96, wording.calls_text([each.verdict for each in report.findings]), 18, True)
    luck = wording.luck_text(report.luck, len(report.findings))
    draw_paragraph(painter, QRectF(0, 130, _WIDTH, 84), luck, 14, _INK, _TOP_LEFT)
    _line(painter, 216, tr("Switches and longest run of each sequence"), 18, True)
    dots = [Dot(each.number, each.verdict.figures, each.entry.real) for each in report.findings]
    Scatter(QRectF(0, 254, _WIDTH, 500), 13, dots, report.cloud).draw(painter, LIGHT)
    if report.score.out_of:
        _line(painter, 780, tr("The class against the Oracle"), 18, True)
        _line(painter, 814, wording.score_text(report.score))


def _draw_findings(report: Report, first: int, painter: QPainter) -> Iterator[None]:
    usual = median_high(len(each.entry.tosses) for each in report.findings)
    for place, (place_in_lesson, entry, _, verdict) in enumerate(report.findings[first : first + _FINDINGS_ON_A_PAGE]):
        top = place * _FINDING_HEIGHT
        draw_line(painter, QPointF(0, top), QPointF(_WIDTH, top), _RULE, 0.5)
        draw_paragraph(painter, QRectF(0, top + 4, 220, 26), entry.name or tr("No name"), 14, _INK, LEFT, True)
        draw_text(
            painter,
            QRectF(225, top + 4, 85, 26),
            tr("Point {number} in the plot", number=place_in_lesson),
            9,
            _GREY,
            RIGHT,
        )
        truth = tr("The truth: {truth}.", truth=wording.answer_text(entry.real))
        call = tr("The Oracle: {call}.", call=wording.call_text(verdict))
        lines = (" ".join((truth, call)), wording.odds_text(verdict.odds), wording.reason_text(verdict))
        for line, text in enumerate((*lines, wording.figures_text(verdict.figures))):
            box = QRectF(0, top + 31 + line * 18, 310, 18)
            draw_text(painter, box, text, 11, _GREY if line else _INK, LEFT, not line)
        draw_sequence(painter, QRectF(320, top + 8, 360, _FINDING_HEIGHT - 16), entry.tosses, LIGHT, slots=usual)
        yield
    foot = QRectF(0, _HEIGHT - 20, _WIDTH - 40, 20)
    draw_text(
        painter,
        foot,
        tr("A real coin can look fake by luck. The Oracle’s answer proves nothing about anybody."),
        11,
        _GREY,
        LEFT,
    )
    draw_text(painter, foot.adjusted(0, 0, 40, 0), number(first // _FINDINGS_ON_A_PAGE + 2), 11, _GREY, RIGHT)
