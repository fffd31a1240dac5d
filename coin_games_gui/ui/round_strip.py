"""The rounds of a duel, oldest first."""

from collections.abc import Sequence
from itertools import islice
from math import ceil

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.rules.duel import Round
from coin_games_gui.rules.score import Outcome
from coin_games_gui.ui.canvas import Canvas
from coin_games_gui.ui.painting import RIGHT, draw_box, draw_chips, draw_text, square
from coin_games_gui.ui.theme import colors

_LONGEST_MATCH = 49


class RoundStrip(Canvas):
    """A column a round, in which the side that took the point has a disc.

    A whole match is always shown, on two bands if need be; an endless run shows what fits on one.
    """

    def __init__(self, whole_match: bool) -> None:
        super().__init__(height_ems=4.3 if whole_match else 3.4, grows=whole_match, opaque=True)
        self._whole_match = whole_match
        self._names = ("", "")
        self.rounds: list[Round] = []

    def show_rounds(self, names: tuple[str, str], rounds: Sequence[Round]) -> None:
        self._names = names
        self.rounds = list(islice(reversed(rounds), _LONGEST_MATCH))[::-1]
        pairs = ", ".join(f"{played.move} against {played.reply}" for played in self.rounds)
        self.describe(f"Rounds so far, oldest first: {pairs or 'none'}")

    def draw(self, painter: QPainter, area: QRectF) -> None:
        if not self.rounds:
            return
        em, rounds = self.em, self.rounds
        label = em * 5.0
        room, pitch, bands = area.width() - label, em * 1.6, 1
        if not self._whole_match:
            rounds = rounds[-max(1, int(room / pitch)) :]
        elif room / len(rounds) < min(em * 1.3, (area.height() - 3) / 4):
            bands = 2
        per_band = ceil(len(rounds) / bands)
        pitch = min(pitch, room / per_band, (area.height() - (bands - 1) * 3) / (2 * bands))
        left = area.center().x() + (label - per_band * pitch) / 2
        for band in range(bands):
            top = area.center().y() - bands * pitch + band * 2 * pitch + (3 * band - 1.5) * (bands - 1)
            shown = rounds[band * per_band : (band + 1) * per_band]
            for seat in (0, 1):
                lane = QRectF(left, top + seat * pitch, per_band * pitch, pitch)
                self._draw_lane(painter, lane, shown, seat)
                name = QRectF(left - label, lane.top(), label - em * 0.4, pitch)
                draw_text(painter, name, self._names[seat], em * 0.85, colors().muted, RIGHT)

    def _draw_lane(self, painter: QPainter, lane: QRectF, rounds: list[Round], seat: int) -> None:
        palette, pitch = colors(), lane.height()
        draw_box(painter, lane.adjusted(0, 0.5, 0, -0.5), pitch / 2, palette.soft_of_seat(seat))
        taken = Outcome.LOSS if seat else Outcome.WIN
        chips = [(played.reply if seat else played.move, played.outcome is taken) for played in rounds]
        first = square(QPointF(lane.left() + pitch / 2, lane.center().y()), pitch * 0.94)
        draw_chips(painter, first, pitch, chips, seat)
