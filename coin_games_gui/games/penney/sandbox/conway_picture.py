"""Conway's calculation: one pattern slides along another, and four sums fill up."""

from fractions import Fraction

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QMouseEvent, QPainter

from coin_games_gui.games.penney.drawing import UNKNOWN, centered, draw_pattern, short_chance
from coin_games_gui.games.penney.sandbox.model import SandboxModel
from coin_games_gui.games.penney.sandbox.view import HEIGHT, WIDTH
from coin_games_gui.play.settings import Settings
from coin_games_gui.rules.penney.race import Overlap
from coin_games_gui.ui.drawing.canvas import Board
from coin_games_gui.ui.drawing.painting import draw_box, draw_paragraph, draw_text, draw_tick, faded, square
from coin_games_gui.ui.motion import Motion, mix, smooth
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import coin_letters, number, tr

_SCORES_Y, _TOP_Y, _BOTTOM_Y, _SLIDE_MS = 13, 56, 130, 240
_RESULT = QRectF(500, 176, 218, 112)


def amount(value: Fraction, most_decimals: int = 2) -> str:
    """Exact if that many decimals are enough, and otherwise rounded and marked with ≈."""
    decimals = next((places for places in range(most_decimals + 1) if (value * 10**places).denominator == 1), None)
    return f"≈{number(float(value), most_decimals)}" if decimals is None else number(float(value), decimals)


def sum_box(which: int) -> QRectF:
    return QRectF(2 + 190 * (which % 2), 176 + 59 * (which // 2), 160, 53)


class ConwayPicture(Board):
    """`step` counts through `overlaps`; one past the last is the result.

    Signals:
        dragged(int): the lower pattern was pulled to this step.
    """

    dragged = Signal(int)

    def __init__(self, model: SandboxModel, settings: Settings) -> None:
        super().__init__(WIDTH, HEIGHT)
        self._model = model
        self.overlaps: list[Overlap] = []
        self.step, self._from_shift, self._drag_offset = 0, 0, 0.0
        self._motion = Motion(settings, self)
        self._motion.advanced.connect(self.update)

    @property
    def overlap(self) -> Overlap:
        return self.overlaps[min(self.step, len(self.overlaps) - 1)]

    @property
    def finished(self) -> bool:
        return self.step == len(self.overlaps)

    @property
    def _pitch(self) -> float:
        return min(44, (WIDTH - 20) / (2 * self._model.options.length - 1))

    def go_to(self, step: int) -> None:
        self._from_shift, self.step = self.overlap.shift, step
        self._motion.run(_SLIDE_MS)

    def total(self, which: int) -> Fraction | None:
        """One of the four sums, as far as it has been counted."""
        length = self._model.options.length
        counted = self.overlaps[which * length : min(self.step + 1, (which + 1) * length)]
        return sum((each.score for each in counted), Fraction()) if counted and self._model.chance is not None else None

    def difference(self, seat: int) -> Fraction | None:
        """The first of this seat's two sums minus the second, once both are complete."""
        own, other = self.total(2 * seat), self.total(2 * seat + 1)
        complete = self.step + 1 >= (2 * seat + 2) * self._model.options.length
        return own - other if complete and own is not None and other is not None else None

    def _x(self, place: float) -> float:
        return WIDTH / 2 + (place - self._model.options.length + 1) * self._pitch

    def _place_at(self, event: QMouseEvent) -> float:
        return (self.point_of(event).x() - self._x(0)) / self._pitch

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._drag_offset = self._place_at(event) - self.overlap.shift

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        shift = min(self._model.options.length - 1, max(0, round(self._place_at(event) - self._drag_offset)))
        if shift != self.overlap.shift:
            self.dragged.emit(self.overlaps.index(self.overlap) - self.overlap.shift + shift)

    def draw_board(self, painter: QPainter) -> None:
        self._draw_overlap(painter)
        for which in range(4):
            self._draw_sum(painter, which)
        palette, chance = colors(), self._model.chance if self.finished else None
        for seat in (0, 1):
            difference, box = self.difference(seat), sum_box(2 * seat)
            draw_text(painter, QRectF(box.right(), box.top(), 30, box.height()), "−", 24, palette.muted, bold=True)
            words = f"= {UNKNOWN if difference is None else amount(difference)}"
            draw_text(painter, QRectF(360, box.top(), 130, 34), words, 28, palette.of_seat(seat), bold=True)
            meaning = tr("against {pattern}", pattern=coin_letters(self._model.pair[seat]))
            draw_text(painter, QRectF(356, box.top() + 33, 140, 20), meaning, 15, palette.muted)
        draw_box(painter, _RESULT, 14, faded(palette.you, 0.1), palette.you if self.finished else palette.line, 2)
        words = tr("The chance that {pattern} wins", pattern=coin_letters(self._model.pair[0]))
        draw_paragraph(painter, _RESULT.adjusted(10, 6, -10, -62), words, 16, palette.muted)
        answer = UNKNOWN if chance is None else short_chance(chance)
        draw_text(painter, _RESULT.adjusted(10, 46, -10, -8), answer, 38, palette.you, bold=True)

    def _draw_overlap(self, painter: QPainter) -> None:
        palette, pitch, slide, length = colors(), self._pitch, self.overlap, self._model.options.length
        top, bottom = self._model.pair[slide.top_seat], self._model.pair[slide.bottom_seat]
        shift, middle = mix(self._from_shift, slide.shift, smooth(self._motion.time)), (length - 1) / 2
        window = QRectF(self._x(shift - 0.5), 26, pitch * (length - shift), 134)
        lit = bool(slide.score) and self._motion.time == 1
        draw_box(
            painter, window, 10, faded(palette.prize if lit else palette.muted, 0.2), palette.prize if lit else None
        )
        draw_pattern(painter, QPointF(self._x(middle), _TOP_Y), top, pitch, slide.top_seat)
        draw_pattern(painter, QPointF(self._x(middle + shift), _BOTTOM_Y), bottom, pitch, slide.bottom_seat)
        for place in range(slide.shift, length if self._motion.time == 1 else 0):
            center = QPointF(self._x(place), (_TOP_Y + _BOTTOM_Y) / 2)
            if top[place] == bottom[place - slide.shift]:
                draw_tick(painter, center, 14, palette.text)
            else:
                draw_text(painter, square(center, 24), "×", 24, palette.opponent, bold=True)
        last = self.overlaps.index(slide)
        for each in self.overlaps[last - slide.shift : last + 1]:
            known = self._model.chance is not None
            # A score stands under one coin, which leaves a large one no room for decimals.
            words = amount(each.score, 2 if each.score < 100 else 0) if known else UNKNOWN
            ink = palette.prize if each.score else palette.muted
            draw_text(
                painter, centered(QPointF(self._x(each.shift), _SCORES_Y), pitch - 4, 24), words, 21, ink, bold=True
            )

    def _draw_sum(self, painter: QPainter, which: int) -> None:
        palette, box, length = colors(), sum_box(which), self._model.options.length
        first, total, current = self.overlaps[which * length], self.total(which), which == self.step // length
        draw_box(painter, box, 12, palette.window, palette.text if current else palette.line, 2.5 if current else 1)
        for line, seat in enumerate((first.top_seat, first.bottom_seat)):
            words = QRectF(box.left() + 8, box.top() + 6 + 20 * line, 72, 21)
            draw_text(painter, words, coin_letters(self._model.pair[seat]), 17, palette.of_seat(seat), bold=True)
        words_shown = UNKNOWN if total is None else amount(total)
        draw_text(painter, box.adjusted(84, 0, -6, 0), words_shown, 26, palette.text, bold=True)
