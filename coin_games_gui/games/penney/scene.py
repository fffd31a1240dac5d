"""Penney's game on stage: one stream of tosses, a window on the latest, and a lane for each pattern.

A `place` is a position along the stream: 0 to length - 1 are in the window, negative places are older tosses, and
higher ones are tosses still to come. A pattern slides in under the tosses that it matches, and wins when
it fills the window.
"""

from math import cos, pi

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from coin_games_gui.games.penney.position import PenneyPosition, Phase
from coin_games_gui.match.scene import Scene
from coin_games_gui.rules.coin import HEADS, TAILS
from coin_games_gui.rules.penney.game import matched
from coin_games_gui.ui.drawing.art import COIN_ART, draw_art
from coin_games_gui.ui.drawing.painting import (
    LEFT,
    RIGHT,
    draw_box,
    draw_chip,
    draw_oval,
    draw_paragraph,
    draw_text,
    faded,
    inset,
    square,
)
from coin_games_gui.ui.motion import between, hop, mix, smooth
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import coin_letters, percent, tr

OPPONENT = QRectF(738, 92, 158, 158)
_SPEECH = QRectF(632, 4, 256, 76)
_WORDS = QPointF(450, 286)
_STREAM_Y, _LANES_Y = 80, (170, 230)
_LEFT_EDGE, _RIGHT_EDGE, _FUTURE_END = 24, 556, 734
_WIDEST_WINDOW, _WIDEST_PITCH, _TRAIL_PITCH = 370, 104, 42
_WIDEST_FUTURE_PITCH = 50
# A longer pattern runs off the end of its lane, so it is spelled out under its owner's name.
_LONGEST_IN_FULL = 6
_HALF_TURNS, _LONGEST_TRAIL = 3, 12
# A coin up to this size is drawn as a lettered chip, which is easier to read than its picture.
_SMALLEST_PICTURE = 60


class PenneyScene(Scene[PenneyPosition]):
    @property
    def _pitch(self) -> float:
        return min(_WIDEST_PITCH, _WIDEST_WINDOW / self.position.length)

    @property
    def _window_left(self) -> float:
        return _RIGHT_EDGE - self._pitch * self.position.length

    def _x(self, place: float) -> float:
        last, pitch = self.position.length - 1, self._pitch
        outer = min(_TRAIL_PITCH, pitch) if place < 0 else self._future_pitch
        beyond = -place if place < 0 else max(0.0, place - last)
        # The first step out of the window also has to clear its frame.
        distance = min(1, beyond) * ((pitch + outer) / 2 + 10) + max(0, beyond - 1) * outer
        inside = self._window_left + (min(last, max(0, place)) + 0.5) * pitch
        return inside - distance if place < 0 else inside + distance

    @property
    def _future_pitch(self) -> float:
        return max(24, min(_WIDEST_FUTURE_PITCH, (_FUTURE_END - _RIGHT_EDGE - 24) / self.position.length))

    def slot(self, seat: int, place: int) -> QRectF:
        """Where a coin of a pattern lies while it is being chosen."""
        return square(QPointF(self._x(place), _LANES_Y[seat]), min(46, self._pitch - 8))

    def draw_board(self, painter: QPainter) -> None:
        self._draw_window(painter)
        for seat in (0, 1):
            self._draw_lane(painter, seat)
        if self.coming or self.position.tosses:
            self._draw_stream(painter)
        else:
            self._draw_resting_coin(painter)
        self.draw_opponent(painter, OPPONENT, _SPEECH)
        self.draw_words(painter, _WORDS + QPointF(0, self.slack * 0.6), 840, 25)

    def _draw_window(self, painter: QPainter) -> None:
        palette, position = colors(), self.position
        frame = QRectF(self._window_left - 6, 24, _RIGHT_EDGE - self._window_left + 12, 112)
        draw_box(painter, frame.adjusted(0, 0, 0, 128), 18, faded(palette.raised, 0.55), palette.line, 1)
        edge = palette.text if position.winner is None else palette.of_seat(position.winner)
        swell = 0 if position.winner is None else 4 * hop(self.consequence)
        draw_box(painter, inset(frame, -swell), 18, palette.surface, edge, 2.5)
        if position.tosses:
            caption = tr("The last {length} tosses", length=position.length)
            draw_text(painter, QRectF(frame.left(), 0, frame.width(), 22), caption, 14, palette.muted)

    def _draw_resting_coin(self, painter: QPainter) -> None:
        coin = square(QPointF(_RIGHT_EDGE - 54, _STREAM_Y), 90)
        draw_art(painter, COIN_ART[HEADS], coin)
        words = QRectF(self._window_left + 8, 36, coin.left() - self._window_left - 18, 88)
        share, says = self.position.options.heads_percent, tr("One coin for both of you")
        if share > 50:
            says = tr("One coin for both of you. It lands heads {share} of the time.", share=percent(share / 100))
        elif share < 50:
            says = tr("One coin for both of you. It lands tails {share} of the time.", share=percent(1 - share / 100))
        draw_paragraph(painter, words, says, 16, colors().muted)

    def _draw_stream(self, painter: QPainter) -> None:
        length, tosses = self.position.length, (self.coming or self.position).tosses
        lag, side = 1 - smooth(between(self.anticipation, 0, 0.6)), min(90, self._pitch - 4)
        for ago in range(min(len(tosses), length + _LONGEST_TRAIL) - 1, 0 if self.coming else -1, -1):
            place, letter = length - 1 - ago + lag, tosses[-1 - ago]
            center = QPointF(self._x(place), _STREAM_Y)
            if place > -1 and side > _SMALLEST_PICTURE:
                size = mix(min(1, 36 / side), 1, min(1, place + 1))
                draw_art(painter, COIN_ART[letter], square(center, side), size, size)
                if place >= 0:
                    draw_chip(painter, square(center + QPointF(side * 0.36, side * 0.36), 26), letter)
            elif center.x() > _LEFT_EDGE + 18:
                draw_chip(painter, square(center, side if place > -0.5 else min(36, side)), letter)
        if self.coming:
            self._draw_coin_in_the_air(painter, QPointF(self._x(length - 1), _STREAM_Y), side)

    def _draw_coin_in_the_air(self, painter: QPainter, rest: QPointF, side: float) -> None:
        """The spin is the same for heads and tails and ends edge on, so that it does not give the result away."""
        time, lift = self.anticipation, hop(self.anticipation)
        draw_oval(painter, QRectF(rest.x() - side * 0.35, rest.y() + 36, side * 0.7, 10), faded(colors().shadow, 0.7))
        turn = cos(time * (_HALF_TURNS + 0.5) * pi)
        face = COIN_ART[TAILS if turn < 0 else HEADS]
        draw_art(painter, face, square(rest - QPointF(0, 34 * lift), side), 1, max(0.08, abs(turn)))

    def _matched(self, seat: int) -> float:
        """How many of the pattern's coins are inside the window, part-way through sliding."""
        position, pattern = self.position, self.position.patterns[seat]
        if self.coming:
            if_it_matches = matched(pattern, self.coming.tosses[:-1]) + 1
            start = if_it_matches - 1 if position.tosses else position.length
            return mix(start, if_it_matches, smooth(between(self.anticipation, 0, 0.6)))
        if not position.tosses:
            return position.length
        return mix(matched(pattern, position.tosses[:-1]) + 1, position.progress(seat), smooth(self.consequence))

    def _draw_lane(self, painter: QPainter, seat: int) -> None:
        palette, position, y = colors(), self.position, _LANES_Y[seat]
        ink, pattern, length = palette.of_seat(seat), position.patterns[seat], position.length
        lane = QRectF(_LEFT_EDGE, y - 27, _FUTURE_END - _LEFT_EDGE + 2, 54)
        draw_box(painter, lane, 27, faded(ink, 0.34 if position.winner == seat else 0.13))
        status, urgent = self._status(seat)
        words = QRectF(lane.left() + 22, lane.top() + 5, self._window_left - lane.left() - 38, 24)
        draw_text(painter, words.translated(0, 0 if status else 10), self.names[seat], 18, ink, LEFT, bold=True)
        draw_text(painter, words.translated(0, 21), status, 14, palette.text if urgent else palette.muted, LEFT, urgent)
        inside, lit = self._matched(seat), position.progress(seat) if position.tosses else 0
        big, small = min(46, self._pitch - 8), self._future_pitch - 5
        for index in range(length):
            place = length - inside + index
            box = square(QPointF(self._x(place), y), mix(big, min(big, small), between(place, length - 1, length)))
            if box.right() > _FUTURE_END - 12:
                draw_text(painter, QRectF(_FUTURE_END - 14, y - 18, 14, 24), "…", 16, ink, RIGHT, True)
                break
            if index < len(pattern):
                if index < lit:
                    draw_box(painter, inset(box, -3.5), box.height(), None, ink, 3.5)
                draw_chip(painter, box, pattern[index])
            elif seat == position.chooser and index == len(pattern):
                draw_box(painter, box, box.height() / 2, faded(ink, 0.25), ink, 2.5)
            else:
                draw_box(painter, box, box.height() / 2, None, ink, 1.2, dashed=True)

    def _status(self, seat: int) -> tuple[str, bool]:
        """The line under a seat's name, and whether to stress it."""
        position = self.position
        if not position.tosses:
            return tr("first pick") if seat == position.opener else tr("second pick"), False
        if position.phase is Phase.OVER:
            return "", False
        if position.length > _LONGEST_IN_FULL:
            return coin_letters(position.patterns[seat]), False
        if position.progress(seat) == position.length - 1:
            return tr("one toss from winning"), True
        return tr("{matched} of {length} matched", matched=position.progress(seat), length=position.length), False
