"""One screen that compares a run of moves with true chance."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QWidget

from coin_games_gui.rules.duel import Duel, Round
from coin_games_gui.rules.habits import FEWEST_MOVES, Analysis, Finding, analyse
from coin_games_gui.rules.wording import count_of
from coin_games_gui.ui.canvas import Canvas
from coin_games_gui.ui.controls import Text
from coin_games_gui.ui.dialog import Dialog
from coin_games_gui.ui.layouts import STRETCH, card, column, holder, scrolling
from coin_games_gui.ui.painting import draw_box, draw_text, square
from coin_games_gui.ui.theme import SPACE_S, SPACE_XS, colors

_KEY = (
    "The dot is what happened and the bar is what luck allows. The bars are wide enough that a truly "
    "random player falls outside any of them at most 1 time in 20."
)


class LuckBar(Canvas):
    def __init__(self, value: int, low: int, high: int, most: int) -> None:
        super().__init__(height_ems=2.7)
        self._value, self._low, self._high = value, low, high
        margin = max(high - low, 2)
        self._ends = (max(0, min(value, low) - margin), max(1, min(most, max(value, high) + margin)))
        self.describe(f"{value:,}, where luck allows {low:,} to {high:,}")

    def draw(self, painter: QPainter, area: QRectF) -> None:
        palette, em, (first, last) = colors(), self.em, self._ends
        track = QRectF(em * 0.9, em * 0.6, area.width() - em * 1.8, em * 0.3)

        def x(value: float) -> float:
            return track.left() + (value - first) / (last - first) * track.width()

        draw_box(painter, track, em * 0.15, palette.raised)
        band = QRectF(x(self._low) - em * 0.2, em * 0.3, x(self._high) - x(self._low) + em * 0.4, em * 0.9)
        draw_box(painter, band, em * 0.3, palette.you_soft, palette.you, 1)
        inside = self._low <= self._value <= self._high
        dot = square(QPointF(x(self._value), track.center().y()), em * (0.9 if inside else 1.15))
        draw_box(painter, dot, dot.height() / 2, palette.of_seat(not inside), palette.surface)
        label = QRectF(0, em * 1.45, area.width(), em * 1.2)
        draw_text(painter, label, f"luck allows {self._low:,} to {self._high:,}", em * 0.86, palette.muted)


def _finding_card(analysis: Analysis, finding: Finding) -> QWidget:
    low, high = analysis.allowed(finding)
    if finding in analysis.habits:
        verdict = Text(f"A habit. {analysis.tip(finding)}", "problem")
    elif (low, high) == (0, finding.measure.most):
        verdict = Text("Too few cases to tell.", "muted")
    else:
        verdict = Text("Within luck.", "muted")
    bar = LuckBar(finding.measure.value, low, high, finding.measure.most)
    return card(Text(finding.title, "heading"), Text(finding.sentence), bar, verdict, STRETCH, spacing=SPACE_XS)


def _headline(analysis: Analysis) -> str:
    if not analysis.findings:
        return f"Too few to tell: it takes {FEWEST_MOVES} moves, and this has {analysis.moves}."
    if not analysis.habits:
        return f"Nothing in these {analysis.moves:,} moves goes beyond what luck allows."
    return f"These {analysis.moves:,} moves show {count_of(len(analysis.habits), 'habit')} beyond what luck allows."


class HabitsWindow(Dialog):
    def __init__(self, parent: QWidget, title: str, analysis: Analysis, context: str) -> None:
        super().__init__(parent, title, 60, 36)
        grid, columns = QGridLayout(), 3 if len(analysis.findings) > 4 else 2
        grid.setSpacing(SPACE_S)
        for place, finding in enumerate(analysis.findings):
            grid.addWidget(_finding_card(analysis, finding), *divmod(place, columns))
            grid.setColumnStretch(place % columns, 1)
        parts = (
            Text(_headline(analysis), "headline"),
            Text(context),
            grid,
            Text(_KEY if analysis.findings else "", "note"),
        )
        self.fill(scrolling(holder(column(*parts, STRETCH)), title))


def show_habits(parent: QWidget, duel: Duel, rounds: Sequence[Round]) -> None:
    outcomes = [played.outcome for played in rounds]
    analysis = analyse(duel, "".join(played.move for played in rounds), outcomes)
    HabitsWindow(parent, "What gave you away", analysis, "").present()
