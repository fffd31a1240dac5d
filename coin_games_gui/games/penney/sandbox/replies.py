"""Every reply to one pattern, best first."""

from collections.abc import Iterator
from fractions import Fraction

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QWheelEvent
from PySide6.QtWidgets import QScrollBar

from coin_games_gui.games.penney.drawing import UNKNOWN, draw_pattern, pattern_box
from coin_games_gui.games.penney.sandbox.model import Question, SandboxModel
from coin_games_gui.games.penney.sandbox.view import HEIGHT, WIDTH, View, pairing_rows, pairing_sentence
from coin_games_gui.storage.spreadsheet import Cell
from coin_games_gui.ui.controls.basic import announce
from coin_games_gui.ui.drawing.canvas import Board
from coin_games_gui.ui.drawing.painting import LEFT, RIGHT, draw_box, draw_line, draw_text, faded
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import coin_letters, number, percent, tr

_ROWS, _ROW_HEIGHT, _TOP = 7, 38, 22
_Key = Qt.Key
_MOVES = {_Key.Key_Up: -1, _Key.Key_Down: 1, _Key.Key_PageUp: -_ROWS, _Key.Key_PageDown: _ROWS}
_MOVES |= {_Key.Key_Home: -(10**6), _Key.Key_End: 10**6}


class Ranking(Board):
    def __init__(self, model: SandboxModel) -> None:
        super().__init__(WIDTH, HEIGHT)
        self._model, self._ranked = model, False
        self.rows: list[tuple[str, Fraction | None]] = []
        self._guess: tuple[str, str] | None = None
        self.scroller = QScrollBar()
        self.scroller.setPageStep(_ROWS)
        self.scroller.setAccessibleName(tr("More replies"))
        self.scroller.valueChanged.connect(lambda: self.update())
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_rows(self, rows: list[tuple[str, Fraction | None]], ranked: bool) -> None:
        if rows != self.rows:
            self.scroller.setValue(0)
        if ranked:
            self._guess = None
        self.rows, self._ranked = rows, ranked
        self.scroller.setRange(0, max(0, len(rows) - _ROWS))
        self.place(self.scroller, QRectF(WIDTH - 16, _TOP, 16, HEIGHT - _TOP) if len(rows) > _ROWS else None)
        self.describe(tr("{odds} Up and Down choose another reply.", odds=pairing_sentence(self._model)))

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.scroller.event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        line = int((self.point_of(event).y() - _TOP) // _ROW_HEIGHT)
        if 0 <= line < min(_ROWS, len(self.rows)):
            self._select(self.scroller.value() + line)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in _MOVES:
            event.ignore()
            return
        place = [reply for reply, _ in self.rows].index(self._model.pair[0]) + _MOVES[_Key(event.key())]
        self._select(min(len(self.rows) - 1, max(0, place)))
        announce(self, pairing_sentence(self._model))

    def _select(self, place: int) -> None:
        self._guess = self.rows[place][0], self._model.pair[1]
        self._model.select(*self._guess)
        self.scroller.setValue(min(place, max(self.scroller.value(), place - _ROWS + 1)))

    def draw_board(self, painter: QPainter) -> None:
        palette, first, length = colors(), self.scroller.value(), self._model.options.length
        pitch = min(26, 200 / length)
        plate = pattern_box(QPointF(), length, pitch).width()
        left, width = 68 + plate, WIDTH - 180 - plate
        # While the ranking is hidden, highlight only a row that the player picked: any other would look like a hint.
        marked = self._model.pair[0] if self._ranked or self._guess == self._model.pair else None
        if marked is None and self.hasFocus():
            draw_box(painter, QRectF(2, _TOP, WIDTH - 22, HEIGHT - _TOP - 2), 12, None, palette.you, 2)
        for line, (reply, chance) in enumerate(self.rows[first : first + _ROWS]):
            box, chosen = QRectF(2, _TOP + line * _ROW_HEIGHT, WIDTH - 22, _ROW_HEIGHT), reply == marked
            if chosen:
                draw_box(painter, box, 12, faded(palette.you, 0.1), palette.you if self.hasFocus() else palette.line, 2)
            if self._ranked:
                draw_text(
                    painter, QRectF(4, box.top(), 40, box.height()), number(first + line + 1), 16, palette.muted, RIGHT
                )
            draw_pattern(painter, QPointF(56 + plate / 2, box.center().y()), reply, pitch, 0 if chosen else None)
            bar, wins = QRectF(left, box.center().y() - 10, width, 20), chance is not None and chance > 0.5
            draw_box(painter, bar, 6, faded(palette.muted, 0.14))
            if chance is not None:
                bar.setWidth(max(3, width * float(chance)))
                draw_box(painter, bar, 6, palette.you if wins else faded(palette.muted, 0.6))
            words = UNKNOWN if chance is None else percent(chance, 1)
            draw_text(
                painter, QRectF(left + width + 12, box.top(), 74, box.height()), words, 19, palette.text, LEFT, wins
            )
        middle, bottom = left + width / 2, _TOP + _ROW_HEIGHT * min(_ROWS, len(self.rows))
        draw_line(painter, QPointF(middle, _TOP), QPointF(middle, bottom), palette.text, 1.2, dashed=True)
        draw_text(painter, QRectF(middle - 100, 0, 200, _TOP - 2), tr("an even game"), 15, palette.muted)


class RepliesView(View[Ranking]):
    def __init__(self, model: SandboxModel) -> None:
        super().__init__(model, tr("Best replies"), Ranking(model))
        self.fill()

    @property
    def question(self) -> Question:
        return frozenset(("replies", self.model.pair[1]))

    def refresh(self) -> None:
        model, rival = self.model, self.model.pair[1]
        replies = model.odds.replies(rival)
        if self.hidden:
            # In the order of the alphabet, since the ranking is itself an answer.
            self.picture.show_rows([(reply, model.chance_of(reply, rival)) for reply in replies], ranked=False)
            self.caption.setText(tr("Which pattern does best against {rival}?", rival=coin_letters(rival)))
        else:
            ranked = sorted(replies, key=lambda reply: -replies[reply])
            self.picture.show_rows([(reply, replies[reply]) for reply in ranked], ranked=True)
            facts = {"rival": coin_letters(rival), "reply": coin_letters(ranked[0])}
            self.caption.setText(tr("Against {rival}, no pattern does better than {reply}.", **facts))

    def numbers(self) -> Iterator[list[Cell]]:
        return pairing_rows([(reply, self.model.pair[1], chance) for reply, chance in self.picture.rows])
