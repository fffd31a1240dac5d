"""How a lesson ends: a question, and then its findings on cards."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from statistics import median

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.classroom.lessons.dot_plot import DotRow
from coin_games_gui.classroom.lessons.model import LessonRun
from coin_games_gui.classroom.lessons.spec import STAGE, reveal
from coin_games_gui.slides.slide import Picture, Slide
from coin_games_gui.ui.drawing.painting import LEFT, draw_box, draw_paragraph
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import number, tr

_GAP, _TALLEST_CARD = 10, 150


class Significance(Enum):
    CLEAR = auto()
    JUST_UNDER = auto()
    JUST_OVER = auto()
    NONE = auto()

    @classmethod
    def of(cls, p_value: float) -> "Significance":
        """The line is at 5%, and anything from 4% to 6% is borderline."""
        return list(cls)[sum(p_value >= limit for limit in (0.04, 0.05, 0.06))]

    @property
    def is_borderline(self) -> bool:
        return self in (Significance.JUST_UNDER, Significance.JUST_OVER)


def borderline_text(significance: Significance) -> str:
    if significance is Significance.JUST_UNDER:
        return tr("Borderline: only just under the 5% line.")
    return tr("Borderline: only just over the 5% line.")


def median_text(values: Sequence[int]) -> str:
    return number(median(values), int(median(values) % 1 > 0))


def with_median(row: DotRow) -> DotRow:
    if not row.dots:
        return row
    return row._replace(note=tr("Median: {median}", median=median_text(row.dots)), marker=median(row.dots))


def conclusion(run: LessonRun, question: str, evidence: Callable[[], Picture], found: Callable[[], list[str]]) -> Slide:
    """Shows the `evidence` until the teacher reveals the findings. The last of those answers the question."""
    if not run.kept("concluded", False):
        return Slide(question, evidence(), [reveal(run, concluded=True)])
    findings = found()

    def draw(painter: QPainter, time: float) -> None:
        palette, pitch = colors(), min(_TALLEST_CARD, STAGE.height() / len(findings))
        for place, line in enumerate(findings):
            box, is_answer = QRectF(2, place * pitch + 2, STAGE.width() - 4, pitch - _GAP), line is findings[-1]
            fill, edge = (palette.you_soft, palette.you) if is_answer else (palette.surface, palette.line)
            draw_box(painter, box, 16, fill, edge, 3 if is_answer else 1)
            draw_paragraph(painter, box.adjusted(24, 6, -24, -6), line, 28, palette.text, LEFT, is_answer)

    return Slide(question, Picture(draw, " ".join(findings)))
