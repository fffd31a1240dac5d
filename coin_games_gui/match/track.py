"""The score track above a stage: two lanes that fill towards the goal in the middle."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.match.scene import STAGE_WIDTH
from coin_games_gui.play.settings import Settings
from coin_games_gui.rules.match import Match
from coin_games_gui.ui.controls.buttons import Hotspot
from coin_games_gui.ui.drawing.art import draw_art
from coin_games_gui.ui.drawing.canvas import Board
from coin_games_gui.ui.drawing.painting import (
    LEFT,
    RIGHT,
    draw_box,
    draw_chevron,
    draw_text,
    faded,
    inset,
    moved,
    picture_for,
    square,
    stamp,
    text_width,
)
from coin_games_gui.ui.motion import Motion, hop
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import number, tr

TRACK_HEIGHT = 68
_MARGIN, _MIDDLE, _LINE = 30, STAGE_WIDTH / 2, 46
_START, _FINISH = 108, _MIDDLE - 22
_NAME_WIDTH, _POP_MS = 250, 260
# Above this, a segment for each point would be too thin to see.
_MOST_SEGMENTS = 25


def goal_name(goal: int | None) -> str:
    if goal is None:
        return tr("Endless")
    return tr("A single game") if goal == 1 else tr("First to {goal}", goal=goal)


def stopping_label(match: Match) -> str:
    return tr("End match") if match.goal is None else tr("Give up")


class Track(Board):
    def __init__(
        self, settings: Settings, pick_opponent: Callable[[], object], pick_goal: Callable[[], object]
    ) -> None:
        super().__init__(STAGE_WIDTH, TRACK_HEIGHT)
        self.match, self.names = Match(None), ("", "")
        self.opponent = Hotspot(tr("Choose an opponent"), pick_opponent)
        self.goal = Hotspot(tr("Change the goal"), pick_goal)
        self.place(self.goal, QRectF(_MIDDLE - 90, 2, 180, 64))
        self._scorer = 0
        self._pop = Motion(settings, self)
        self._pop.advanced.connect(self.update)

    def show_match(self, match: Match, names: tuple[str, str]) -> None:
        if names != self.names:
            width = min(_NAME_WIDTH, text_width(names[1], 16, True)) + 38
            self.place(self.opponent, QRectF(STAGE_WIDTH - _MARGIN + 10 - width, 0, width, 27))
        self.match, self.names = match, names
        self.describe(f"{names[0]}: {match.points.wins}, {names[1]}: {match.points.losses}. {self._caption()[0]}")

    def celebrate(self, seat: int) -> None:
        self._scorer = seat
        self._pop.run(_POP_MS)

    def _caption(self) -> tuple[str, str]:
        match, palette = self.match, colors()
        seats = [seat for seat in (0, 1) if match.at_match_point(seat) and match.goal != 1]
        if len(seats) == 2:
            return tr("Next point wins"), palette.prize
        return (tr("Match point"), palette.of_seat(seats[0])) if seats else (goal_name(match.goal), palette.muted)

    def draw_board(self, painter: QPainter) -> None:
        caption, ink = self._caption()
        urgent = ink != colors().muted
        size = 16 if urgent else 15
        draw_text(painter, QRectF(_MIDDLE - 120, 2, 226, 24), caption, size, ink, bold=True)
        draw_chevron(painter, QPointF(_MIDDLE + min(226, text_width(caption, size, True)) / 2 + 4, 15), 8, ink)
        for seat in (0, 1):
            self._draw_score(painter, seat)
            with moved(painter, QPointF(STAGE_WIDTH * seat, 0), across=-1 if seat else 1):
                self._draw_lane(painter, seat)
        center = QPointF(_MIDDLE, _LINE)
        if urgent:
            draw_box(painter, square(center, 40), 20, faded(ink, 0.22), ink, 2)
        if self.match.goal is None:
            draw_text(painter, square(center, 36), "∞", 26, colors().muted)
        else:
            draw_art(painter, "star", square(center, 32))

    def _draw_score(self, painter: QPainter, seat: int) -> None:
        ink, align = colors().of_seat(seat), RIGHT if seat else LEFT
        left = STAGE_WIDTH - _MARGIN - _NAME_WIDTH - 16 if seat else _MARGIN
        draw_text(painter, QRectF(left, 2, _NAME_WIDTH, 24), self.names[seat], 16, ink, align, bold=True)
        if seat:
            draw_chevron(painter, QPointF(STAGE_WIDTH - _MARGIN - 5, 15), 9, ink)
        swell = 1 + 0.25 * hop(self._pop.time) if seat == self._scorer else 1
        with moved(painter, QPointF(STAGE_WIDTH - _MARGIN if seat else _MARGIN, _LINE), swell, swell):
            box = QRectF(-70 * seat, -22, 70, 44)
            draw_text(painter, box, number(self.match.points[seat]), 40, ink, align, bold=True)

    def _draw_lane(self, painter: QPainter, seat: int) -> None:
        palette, (goal, points, _) = colors(), self.match
        lane, empty = QRectF(_START, _LINE - 7, _FINISH - _START, 14), faded(palette.muted, 0.22)
        if goal is None or goal > _MOST_SEGMENTS:
            draw_box(painter, lane, 7, empty)
            lane.setWidth(lane.width() * points[seat] / (goal or max(10, points.wins, points.losses)))
            draw_box(painter, lane, 7, palette.of_seat(seat))
            return
        pitch = lane.width() / goal
        segment = QRectF(lane.left(), lane.top(), pitch - 3, lane.height())
        unlit, lit = (
            picture_for(painter, segment.size(), _draw_segment, ink) for ink in (empty, palette.of_seat(seat))
        )
        for place in range(goal):
            box = segment.translated(place * pitch, 0)
            # Seat 1's lane is drawn mirrored, but `stamp` ignores mirroring, so start from the box's other corner.
            stamp(painter, box.translated(seat * box.width(), 0), lit if place < points[seat] else unlit)
        if seat == self._scorer and points[seat] and (swell := 3 * hop(self._pop.time)):
            draw_box(
                painter, inset(segment.translated((points[seat] - 1) * pitch, 0), -swell), 4, palette.of_seat(seat)
            )


def _draw_segment(ink: str, painter: QPainter, box: QRectF) -> None:
    draw_box(painter, box, 4, ink)
