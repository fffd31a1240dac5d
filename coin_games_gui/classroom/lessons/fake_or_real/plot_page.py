"""The whole class in one picture, in which each point opens its sequence."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter

from coin_games_gui.classroom.lessons.fake_or_real.analysis import Analysis
from coin_games_gui.classroom.lessons.fake_or_real.model import VotingClass
from coin_games_gui.classroom.lessons.fake_or_real.scatter import Dot, Scatter, comparable, left_out_text, plot_title
from coin_games_gui.classroom.lessons.fake_or_real.sequence_page import SequencePage
from coin_games_gui.classroom.lessons.fake_or_real.summary_page import SummaryPage
from coin_games_gui.classroom.lessons.fake_or_real.wording import answer_text, figures_text, terms_text
from coin_games_gui.play.settings import Settings
from coin_games_gui.rules.fake_or_real import Figures, figures_of
from coin_games_gui.ui.controls.basic import Button, Text
from coin_games_gui.ui.controls.save_bar import SaveBar
from coin_games_gui.ui.drawing.canvas import Canvas
from coin_games_gui.ui.keys import ENTER, arrow_keys
from coin_games_gui.ui.layouts import card, row
from coin_games_gui.ui.pages import Page
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import tr


class ScatterCanvas(Canvas):
    def __init__(self, dots: Sequence[Dot], open_dot: Callable[[Dot], object]) -> None:
        super().__init__(height_ems=10, grows=True)
        self.dots, self._open_dot = dots, open_dot
        self.cloud: Sequence[Figures] = ()
        self.chosen: int | None = None
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    @property
    def scatter(self) -> Scatter:
        return Scatter(
            QRectF(self.rect()), max(self.em * 1.1, min(self.height() / 18, self.width() / 43)), self.dots, self.cloud
        )

    def draw(self, painter: QPainter, area: QRectF) -> None:
        self.scatter.draw(painter, colors(), self.chosen)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        scatter = self.scatter
        distances = [QLineF(place, event.position()).length() for place in scatter.places]
        if min(distances) < self.em * 2:
            self.chosen = distances.index(min(distances))
            self._open_dot(self.dots[self.chosen])


class PlotPage(Page):
    def __init__(self, classroom: VotingClass, analysis: Analysis, settings: Settings) -> None:
        super().__init__(tr("Which stand apart from the coins?"))
        self._classroom, self._analysis, self._settings = classroom, analysis, settings
        entries = classroom.entries
        self._entries = [entries[place] for place in classroom.order]
        dots = [Dot(number, figures_of(each.tosses), each.real) for number, each in enumerate(self._entries, 1)]
        dots = sorted(comparable(dots), key=lambda dot: dot.figures.switches / max(1, dot.figures.length - 1))
        self.plot = ScatterCanvas(dots, self._open_dot)
        how = tr("Click a point, or choose with ← and → and press Enter.")
        self.hint = Text(f"{left_out_text(len(entries) - len(dots))} {terms_text()} {how}".strip(), "note")
        self.saving = SaveBar(tr("Fake or real - plot"), picture=self.plot, title=lambda: plot_title(classroom.name))
        summary = Button(tr("Summary"), self._open_summary, "primary", ["S"])
        self.keys = {**arrow_keys(self._move_choice), ENTER: self._open_choice}
        foot = row(self.hint, self.saving)
        foot.setStretch(0, 1)
        self.fill(frame := card(self.plot), foot, beside_title=(summary,))
        frame.setSizePolicy(self.plot.sizePolicy())
        analysis.study([each.tosses for each in entries])
        analysis.changed.connect(self._refresh)
        self._refresh()

    def _move_choice(self, step: int) -> None:
        plot = self.plot
        plot.chosen = (min(0, step) if plot.chosen is None else plot.chosen + step) % len(plot.dots)
        number, figures, real = plot.dots[plot.chosen]
        facts = tr("Sequence {number}", number=number), figures_text(figures), answer_text(real)
        self.hint.say("  ·  ".join(facts))
        plot.update()

    def _open_choice(self) -> None:
        if self.plot.chosen is None:
            self._open_summary()
        else:
            self._open_dot(self.plot.dots[self.plot.chosen])

    def _refresh(self) -> None:
        self.plot.cloud = self._analysis.cloud
        self.plot.describe(plot_title(self._classroom.name))

    def _open_dot(self, dot: Dot) -> None:
        self.open_page(SequencePage(dot.number, self._entries[dot.number - 1], self._analysis))

    def _open_summary(self) -> None:
        self.open_page(SummaryPage(self._classroom, self._analysis, self._settings))
