"""A duel's replay: each move under a line, with the rounds that the headline counts lit."""

from collections.abc import Sequence
from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from coin_games_gui.games.duel.kit import DuelKit
from coin_games_gui.games.duel.review.model import ReviewModel
from coin_games_gui.games.duel.review.wording import Wording
from coin_games_gui.games.duel.strip import draw_mark, draw_move
from coin_games_gui.match.review_card import Review, ReviewCard
from coin_games_gui.match.spec import Context, GameSpec
from coin_games_gui.rules.score import Outcome
from coin_games_gui.storage.records import MatchRow
from coin_games_gui.ui.painting import (
    LEFT,
    RIGHT,
    draw_box,
    draw_line,
    draw_oval,
    draw_stroke,
    draw_text,
    faded,
    square,
    text_width,
)
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import number, percent

_AXIS_WIDTH, _LARGEST_MOVE = 38, 26
_MARK_ROW, _LONGEST_KEY = 14, 160


class DuelCard(ReviewCard):
    """The line is the opponent's confidence where it had any, and otherwise the lead."""

    def __init__(self, kit: DuelKit, model: ReviewModel, names: tuple[str, str]) -> None:
        self.model, self._kit, self._wording = model, kit, Wording(kit, model, names)
        replay, blind = model.replay, 1 / len(kit.duel.moves)
        sure = [plan and plan.confidence for plan in replay.plans]
        # Some plans expect a move without saying how surely, and the line must not make that up.
        unrated = {place for place, plan in enumerate(replay.plans) if plan and plan.expected and not plan.confidence}
        self._shows_confidence = sum(map(bool, sure)) > len(unrated)
        self._off_the_line = unrated if self._shows_confidence else set()
        self._values: Sequence[float]
        if self._shows_confidence:
            self._level, self._values = blind, [each or blind for each in sure]
        else:
            earlier_lead = replay.lead + replay.net_loss(range(len(sure)))
            self._values = list(accumulate((each.outcome.value for each in replay.rounds), initial=earlier_lead))[1:]
            self._level = 0 if replay.first_number == 1 else earlier_lead
        super().__init__(self._wording.summary(), len(replay.rounds), model.finding.lit)
        model.setParent(self)
        model.changed.connect(self._show_findings)

    def _show_findings(self) -> None:
        self.show_summary(self._wording.summary())

    def caption(self) -> str:
        if self.step is None:
            return self._wording.overview(self._shows_confidence, bool(self._off_the_line))
        return self._wording.round(self.step)

    def lane(self, area: QRectF) -> QRectF:
        return area.adjusted(_AXIS_WIDTH, 0, 0, 0)

    def draw_steps(self, painter: QPainter, area: QRectF, columns: dict[int, QRectF]) -> None:
        palette, seat, lane = colors(), self.model.seat, self.lane(area)
        side = min(_LARGEST_MOVE, next(iter(columns.values())).width() - 1.5, area.height() / 4)
        plot = lane.adjusted(0, 6, 0, 0)
        plot.setBottom(next(iter(columns.values())).bottom() - side - _MARK_ROW - 8)
        low, high = min(self._level, *self._values), max(self._level + 0.1, *self._values)

        def height_of(value: float) -> float:
            return plot.bottom() - (value - low) / (high - low) * plot.height()

        for place, box in columns.items():
            if place in self.lit:
                color = faded(palette.of_seat(self.summary.seat), 0.2)
                draw_box(painter, box.adjusted(0.7, 0, -0.7, 0), min(7, side / 2), color)
        level = height_of(self._level)
        draw_line(painter, QPointF(plot.left(), level), QPointF(plot.right(), level), palette.line, 1, dashed=True)
        for value, label in self._axis(low, high):
            if value != self._level and abs(height_of(value) - level) < 11:
                continue
            box = QRectF(area.left(), height_of(value) - 8, _AXIS_WIDTH - 5, 16)
            draw_text(painter, box, label, 12, palette.muted, RIGHT)
        drawn = [place for place in columns if place not in self._off_the_line]
        points = {place: QPointF(columns[place].center().x(), height_of(self._values[place])) for place in drawn}
        ink = palette.of_seat(1 if self._shows_confidence else seat)
        draw_stroke(painter, list(points.values()), ink, 1.6)
        for place, box in columns.items():
            played = self.model.replay.rounds[place]
            if place in points:
                draw_oval(painter, square(points[place], 4), ink)
            self._draw_mark(painter, QPointF(box.center().x(), box.bottom() - side - 4 - _MARK_ROW / 2), played.outcome)
            draw_move(
                painter, self._kit, played.move, square(QPointF(box.center().x(), box.bottom() - side / 2 - 3), side)
            )

    def draw_caption(self, painter: QPainter, box: QRectF) -> None:
        """Until a round is chosen, its upper half is the key to the marks and the shading."""
        if self.step is None:
            self._draw_key(painter, QRectF(box.left(), box.top() + 1, box.width(), box.height() / 2))
            box = box.adjusted(0, box.height() / 2, 0, 2)
        super().draw_caption(painter, box)

    def _draw_key(self, painter: QPainter, box: QRectF) -> None:
        palette, left = colors(), box.left()
        for outcome, words in [*self._wording.marks().items(), (None, self._wording.shading())]:
            center, width = QPointF(left + 6, box.center().y()), min(_LONGEST_KEY, text_width(words, 13) + 2)
            if outcome is not None:
                self._draw_mark(painter, center, outcome)
            elif words:
                draw_box(painter, square(center, 12), 3, faded(palette.of_seat(self.summary.seat), 0.3))
            draw_text(painter, QRectF(left + 17, box.top(), width, box.height()), words, 13, palette.muted, LEFT)
            left += width + 32

    def _axis(self, low: float, high: float) -> list[tuple[float, str]]:
        if self._shows_confidence:
            return [(self._level, percent(self._level)), (high, percent(high))]
        leads = {round(each) for each in (low, self._level, high)}
        return [(lead, "+" * (lead > 0) + number(lead)) for lead in leads]

    def _draw_mark(self, painter: QPainter, center: QPointF, outcome: Outcome) -> None:
        """The stage's marks, which are from the first seat's side."""
        draw_mark(painter, center, Outcome(-outcome.value) if self.model.seat else outcome, self.model.two_players)


def build_review(kit: DuelKit, spec: GameSpec, match: MatchRow, context: Context) -> QWidget | None:
    model = ReviewModel(kit.duel, kit.computers, match, context.sitting.store)
    return Review(DuelCard(kit, model, spec.names_in(match, context.sitting.store))) if model.replay.rounds else None
