"""The score of any game."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from coin_games_gui.rules.score import Score
from coin_games_gui.ui.canvas import Canvas
from coin_games_gui.ui.painting import LEFT, RIGHT, draw_box, draw_text
from coin_games_gui.ui.theme import colors


class Scoreboard(Canvas):
    """With a target, each side has a track that fills towards the middle."""

    def __init__(self, target: int | None = None) -> None:
        super().__init__(height_ems=3.1)
        self._target = target
        self._names, self._score, self._caption = ("", ""), Score(), ""

    def show_score(self, names: tuple[str, str], score: Score, caption: str) -> None:
        if (names, score, caption) != (self._names, self._score, self._caption):
            self._names, self._score, self._caption = names, score, caption
            self.describe(f"Score: {names[0]} {score.wins}, {names[1]} {score.losses}; {caption}")

    def draw(self, painter: QPainter, area: QRectF) -> None:
        em, center = self.em, area.center().x()
        middle = min(em * 7.0, area.width() * 0.22)
        width = min(em * (24.0 if self._target else 15.0), (area.width() - middle) / 2)
        caption = QRectF(center - middle / 2 + em * 0.3, 0, middle - em * 0.6, area.height())
        draw_text(painter, caption, self._caption, em * 0.93, colors().muted)
        self._draw_side(painter, QRectF(center - middle / 2 - width, 0, width, area.height()), 0)
        self._draw_side(painter, QRectF(center + middle / 2, 0, width, area.height()), 1)

    def _draw_side(self, painter: QPainter, box: QRectF, seat: int) -> None:
        palette, em, points = colors(), self.em, self._score[seat]
        draw_box(painter, box, em * 0.8, palette.soft_of_seat(seat))
        inner = box.adjusted(em * 0.9, 0, -em * 0.9, -em * 0.85 if self._target else 0)
        share = inner.width() * 0.58
        name = (
            inner.adjusted(inner.width() - share, 0, 0, 0) if seat else inner.adjusted(0, 0, share - inner.width(), 0)
        )
        number = inner.adjusted(0, 0, -share, 0) if seat else inner.adjusted(share, 0, 0, 0)
        draw_text(painter, name, self._names[seat], em * 1.05, palette.text, RIGHT if seat else LEFT, bold=True)
        draw_text(painter, number, f"{points:,}", em * 1.8, palette.of_seat(seat), LEFT if seat else RIGHT, True)
        if self._target:
            self._draw_track(
                painter, QRectF(inner.left(), inner.bottom(), inner.width(), em * 0.45), seat, self._target
            )

    def _draw_track(self, painter: QPainter, track: QRectF, seat: int, target: int) -> None:
        palette, pitch, points = colors(), track.width() / target, self._score[seat]
        start, stride = (track.right() - 0.8 * pitch, -pitch) if seat else (track.left(), pitch)
        for steps, color, share in (
            (range(points), palette.of_seat(seat), 1),
            (range(points, target), palette.line, 0.38),
        ):
            height, ink = track.height() * share, QColor(color)
            top = track.center().y() - height / 2
            for step in steps:
                painter.fillRect(QRectF(start + step * stride, top, pitch * 0.8, height), ink)
