"""Both sides' throws, a column for each round, and an empty column for each throw that par still allows."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QWheelEvent

from coin_games_gui.machines.engine.rule import Source
from coin_games_gui.machines.engine.toolbox import TRUTHS_BETWEEN_LIES
from coin_games_gui.machines.model import PuzzlePosition
from coin_games_gui.machines.screens.controls import scroller
from coin_games_gui.machines.screens.tiles import draw_tile
from coin_games_gui.machines.screens.wording import round_sentence
from coin_games_gui.ui.drawing.art import draw_art
from coin_games_gui.ui.drawing.canvas import Board
from coin_games_gui.ui.drawing.marks import draw_mark
from coin_games_gui.ui.drawing.painting import LEFT, draw_box, draw_line, draw_text, faded, square
from coin_games_gui.ui.motion import LANDING, Reveal, between, hop
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import number, tr

STRIP = QRectF(0, 0, 624, 116)
_LABELS, _TOP, _LANE, _FOOT = 36, 21, 34, 17
_NARROWEST, _WIDEST, _MOST_COLUMNS, _CAPTION_COLUMNS = 30, 44, 19, 6


class StripView(NamedTuple):
    """`lit` has places of rounds. `rules_left` has the number of rules after each round that is under review."""

    position: PuzzlePosition
    lit: Collection[int] = ()
    rules_left: Mapping[int, int] = {}


class Strip(Board):
    """After a throw, it shows the old position until `beat` lands the new one."""

    def __init__(self, view: StripView, beat: Reveal[PuzzlePosition]) -> None:
        super().__init__(STRIP.width(), STRIP.height())
        self.view, self._beat = view, beat
        attempt = view.position.attempt
        self._opening = len(attempt.opening.throws)
        rules = attempt.rules_at_start
        self._caption = tr("{n} rules fitted at the start", "", rules) if rules else ""
        self.scroller = scroller(Qt.Orientation.Horizontal, tr("More rounds"), self.update)
        self.scroller.setPageStep(_MOST_COLUMNS)
        beat.advanced.connect(self._advance)

    def show_view(self, view: StripView) -> None:
        before, self.view = self.view, view
        rounds = view.position.attempt.rounds
        self.scroller.setMaximum(max(0, self._count() - _MOST_COLUMNS))
        self.place(
            self.scroller, QRectF(_LABELS, 106, STRIP.width() - _LABELS, 11) if self.scroller.maximum() else None
        )
        if view.lit != before.lit or not self.accessibleName():
            self.scroller.setValue(max(view.lit, default=len(rounds)) + 2 - _MOST_COLUMNS)
        played = (round_sentence(each.move, each.reply) for each in rounds)
        self.describe(" ".join((*played, self._caption)))

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.scroller.event(event)

    def _count(self) -> int:
        attempt = self.view.position.attempt
        allowed = self._opening + attempt.opening.par if self._opening else 0
        return len(attempt.rounds) if attempt.ending else max(len(attempt.rounds) + 1, allowed)

    def _column(self, place: int) -> QRectF:
        pitch = max(_NARROWEST, min(_WIDEST, (STRIP.width() - _LABELS - 8) / max(1, min(_MOST_COLUMNS, self._count()))))
        gap = 6 if place >= self._opening > self.scroller.value() else 0
        return QRectF(_LABELS + (place - self.scroller.value()) * pitch + gap, _TOP, pitch, 2 * _LANE + _FOOT)

    def _advance(self) -> None:
        if self._beat.coming:
            self.update_part(self._column(len(self.view.position.attempt.rounds)).adjusted(-8, -2, 8, 2))

    def draw_board(self, painter: QPainter) -> None:
        palette, first = colors(), self.scroller.value()
        for seat, name in enumerate((tr("You"), tr("It", "the machine"))):
            label = QRectF(0, _TOP + seat * _LANE, _LABELS - 3, _LANE)
            draw_text(painter, label, name, 16, palette.of_seat(seat), LEFT, True)
        if first + _CAPTION_COLUMNS <= self._opening:
            span = self._column(first).united(self._column(self._opening - 1))
            draw_line(painter, span.topLeft() + QPointF(3, -2), span.topRight() - QPointF(3, 2), palette.muted, 1.2)
            draw_text(
                painter, QRectF(span.left(), 0, span.width(), _TOP - 3), self._caption, 15, palette.prize, bold=True
            )
        for place in range(first, min(self._count(), first + _MOST_COLUMNS)):
            if self.needs_drawing(self._column(place).adjusted(-6, -_TOP, 6, 2)):
                self._draw_column(painter, place)

    def _draw_column(self, painter: QPainter, place: int) -> None:
        palette, (attempt, guesses, _), box = colors(), self.view.position, self._column(place)
        side, x = min(_LANE, box.width()), box.center().x()
        yours, its = (square(QPointF(x, _TOP + (seat + 0.5) * _LANE), side) for seat in (0, 1))
        above, foot = QRectF(x - 20, 0, 40, _TOP - 3), QRectF(box.left(), box.bottom() - _FOOT, box.width(), _FOOT)
        if place in self.view.rules_left:
            draw_text(painter, above, number(self.view.rules_left[place]), 17, palette.prize, bold=True)
        elif self._opening and place == self._opening + attempt.opening.par - 1:
            draw_text(painter, above, tr("par"), 15, palette.text, bold=True)
        # A line runs under the rounds that must be true if the player is right about a lie.
        if not attempt.ending and any(0 < place - lie <= TRUTHS_BETWEEN_LIES for lie in guesses.lies):
            draw_line(painter, foot.bottomLeft(), foot.bottomRight(), palette.prize, 2)
        if place >= len(attempt.rounds):
            draw_box(painter, box.adjusted(1, 1, -1, -_FOOT), 9, None, faded(palette.muted, 0.6), 1.2, dashed=True)
            draw_text(painter, foot, number(place + 1), 13, palette.muted)
            if place == len(attempt.rounds):
                self._draw_coming(painter, yours, its)
            return
        if place in self.view.lit:
            draw_box(painter, box.adjusted(-1, -1, 1, 0), 9, faded(palette.prize, 0.16), palette.prize, 2.5)
        played = attempt.rounds[place]
        draw_tile(painter, yours, Source.YOURS, played.move)
        draw_tile(painter, its, Source.ITS, played.reply)
        if attempt.puzzle.machine.lies_at(place) if attempt.ending else place in guesses.lies:
            draw_box(painter, foot.adjusted(1, 1, -1, 0), 6, palette.heads)
            draw_text(painter, foot, tr("lie") if attempt.ending else number(place + 1), 13, palette.ink, bold=True)
        else:
            draw_text(painter, square(foot.center() - QPointF(6, 0), 18), number(place + 1), 13, palette.muted)
            draw_mark(painter, foot.center() + QPointF(8, 0), played.outcome)

    def _draw_coming(self, painter: QPainter, yours: QRectF, its: QRectF) -> None:
        """The hands in mid-throw, or else the machine's throw as the player's marks foretell it."""
        if self._beat.coming:
            swing = hop(between(self._beat.time, 0, LANDING) * 2 % 1)
            draw_tile(painter, yours, Source.YOURS, self._beat.coming.attempt.rounds[-1].move)
            draw_art(painter, "fist-opponent", its.translated(0, -5 * swing), -1, 1, 14 * swing)
        elif len(expected := self.view.position.expected) == 1:
            draw_tile(painter, its, Source.ITS, expected, opacity=0.55)
        else:
            draw_text(painter, its, "?", 20, colors().opponent, bold=True)
