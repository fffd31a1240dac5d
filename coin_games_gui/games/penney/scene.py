"""The stage of Penney's game: the coin and the two sequences."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.games.penney.model import PenneyModel, Phase
from coin_games_gui.play.settings import Settings
from coin_games_gui.rules.coin import HEADS, SIDE_NAMES, TAILS
from coin_games_gui.ui.art import draw_art
from coin_games_gui.ui.canvas import Canvas
from coin_games_gui.ui.flip import Flip
from coin_games_gui.ui.painting import LEFT, draw_box, draw_chip, draw_text, inset, square
from coin_games_gui.ui.theme import colors

_LONGEST_FLIP_MS = 380
_HALF_TURNS = 3


class PenneyScene(Canvas):
    def __init__(self, model: PenneyModel, settings: Settings) -> None:
        super().__init__(height_ems=6.5, grows=True)
        self._model = model
        self._names = ("", "")
        self.flip = Flip(self, settings, _HALF_TURNS)
        model.played.connect(self._flip_coin)

    def _flip_coin(self) -> None:
        self.flip.play(min(_LONGEST_FLIP_MS, self._model.timer.interval() * 3 // 4))

    def refresh(self, names: tuple[str, str]) -> None:
        self._names = names
        self.describe(
            " ".join(
                f"{names[seat]}: {' '.join(sequence) or 'no letters'}, {self._status(seat)}."
                for seat, sequence in enumerate(self._model.sequences)
            )
        )

    def _status(self, seat: int) -> str:
        model = self._model
        if model.phase is Phase.CHOOSING:
            return "first to choose" if seat == model.opener else "second to choose"
        return "winner" if model.winner == seat else f"{model.progress(seat)} of {model.length} matched"

    def draw(self, painter: QPainter, area: QRectF) -> None:
        em, length = self.em, self._model.length
        coin = min(area.height() * 0.8, area.width() * (0.28 if length < 6 else 0.16))
        label, gap = min(em * 9.5, area.width() * 0.3), min(em * 2.0, area.width() * 0.03)
        pitch = min((area.width() - coin - label - gap - em) / length, area.height() * 0.4, em * 5.5)
        lane = QRectF(0, 0, label + pitch * length + em * 0.5, max(pitch + em * 0.4, em * 2.9))
        left = area.center().x() - (coin + gap + lane.width()) / 2
        self._draw_coin(painter, square(QPointF(left + coin / 2, area.center().y()), coin))
        for seat in (0, 1):
            top = area.center().y() + (em * 0.2 if seat else -em * 0.2 - lane.height())
            self._draw_lane(painter, lane.translated(left + coin + gap, top), seat, label, pitch)

    def _draw_coin(self, painter: QPainter, box: QRectF) -> None:
        side = self._model.tosses[-1:] or HEADS
        if self.flip.shows_back:
            side = TAILS if side == HEADS else HEADS
        lift = math.sin(self.flip.turns_left / _HALF_TURNS * math.pi) * box.height() * 0.11
        draw_art(painter, SIDE_NAMES[side], self.flip.narrowed(box.translated(0, -lift)))

    def _draw_lane(self, painter: QPainter, lane: QRectF, seat: int, label: float, pitch: float) -> None:
        model, palette, em = self._model, colors(), self.em
        color, choosing = palette.of_seat(seat), model.phase is Phase.CHOOSING
        draw_box(painter, lane, em * 0.8, palette.soft_of_seat(seat), color if model.winner == seat else None, 3)
        words = QRectF(lane.left() + em * 0.8, lane.center().y() - em * 1.3, label - em * 1.1, em * 1.4)
        draw_text(painter, words, self._names[seat], em * 1.1, color, LEFT, bold=True)
        draw_text(painter, words.translated(0, em * 1.25), self._status(seat), em * 0.86, palette.muted, LEFT)
        sequence = model.sequences[seat]
        lit = len(sequence) if choosing else model.progress(seat)
        for place in range(model.length):
            slot = square(QPointF(lane.left() + label + (place + 0.5) * pitch, lane.center().y()), pitch * 0.86)
            radius = slot.height() / 2
            if place < lit:
                draw_chip(painter, slot, sequence[place])
                if not choosing:
                    draw_box(painter, slot, radius, None, color, max(2, pitch * 0.06))
            elif place < len(sequence):
                draw_box(painter, inset(slot, 1), radius, palette.surface, palette.line)
                draw_text(painter, slot, sequence[place], slot.height() * 0.55, palette.muted)
            else:
                is_next = seat == model.chooser and place == len(sequence)
                outline = color if is_next else palette.muted
                draw_box(
                    painter,
                    slot,
                    radius,
                    palette.surface if is_next else None,
                    outline,
                    2.5 if is_next else 1,
                    not is_next,
                )
