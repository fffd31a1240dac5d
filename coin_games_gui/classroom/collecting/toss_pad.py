"""The one pad on which tosses are typed, by a pupil or by the teacher."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from coin_games_gui.rules.coin import HEADS, SIDES, TAILS
from coin_games_gui.ui.audio.sound import Cue, Sound
from coin_games_gui.ui.controls.basic import Button, announce
from coin_games_gui.ui.controls.buttons import BigButton
from coin_games_gui.ui.drawing.art import COIN_ART
from coin_games_gui.ui.drawing.canvas import Board
from coin_games_gui.ui.drawing.painting import RIGHT, draw_box, draw_chip, draw_line, draw_text, square
from coin_games_gui.ui.keys import BACKSPACE, DOWN_KEY, LEFT_KEY, RIGHT_KEY, UP_KEY
from coin_games_gui.ui.layouts import STRETCH, column, row
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import coin_letters, number, side_name, tr

_ACROSS, _DOWN, _CELL, SHEET = 10, 5, 40, 100
_BLOCK = _ACROSS * _CELL + 60
_MOVES = {LEFT_KEY: -1, RIGHT_KEY: 1, UP_KEY: -_ACROSS, DOWN_KEY: _ACROSS}


class TossBoxes(Board):
    """Rows of ten, as on the worksheet. A longer sequence shows the sheetful around the `caret`."""

    def __init__(self, count: int) -> None:
        rows = -(-count // _ACROSS)
        super().__init__(-(-rows // _DOWN) * _BLOCK, min(rows, _DOWN) * _CELL)
        self._count, self.tosses, self.caret = count, "", 0

    def draw_board(self, painter: QPainter) -> None:
        palette, first = colors(), max(0, self.caret - 1) // self._count * self._count
        for place in range(first, first + self._count):
            line, across = divmod(place - first, _ACROSS)
            left = line // _DOWN * _BLOCK + (across + 0.5) * _CELL + (6 if across >= 5 else 0)
            box = square(QPointF(left, (line % _DOWN + 0.5) * _CELL), _CELL - 5)
            if place < len(self.tosses):
                draw_chip(painter, box, self.tosses[place])
            elif place == self.caret:
                draw_box(painter, box, 8, palette.surface, palette.you, 3)
            else:
                draw_box(painter, box, 8, palette.surface, palette.line, 1)
            if place == self.caret < len(self.tosses):
                draw_line(painter, box.topLeft(), box.bottomLeft(), palette.you, 4)
            if across == _ACROSS - 1:
                count = QRectF(box.right(), box.top(), 36, box.height())
                draw_text(painter, count, number(place + 1), 16, palette.muted, RIGHT)


class TossPad(QWidget):
    """With a `length`, it takes no more tosses than that."""

    def __init__(self, sound: Sound, complain: Callable[[str], object], length: int | None = None) -> None:
        super().__init__()
        self._sound, self._complain, self._length = sound, complain, length
        self.boxes = TossBoxes(length or SHEET)
        sides = [
            BigButton(side_name(side), partial(self.press, side), coin_letters(side), COIN_ART[side]) for side in SIDES
        ]
        erase = Button(tr("Rub out"), partial(self.press, BACKSPACE), "quiet")
        self.setLayout(column(self.boxes, row(STRETCH, *sides, erase, STRETCH)))
        self.setSizePolicy(self.boxes.sizePolicy())
        self.show_tosses("", 0)

    @property
    def tosses(self) -> str:
        return self.boxes.tosses

    def press(self, key: str) -> bool:
        """Returns whether the key was meant for the pad."""
        sides = {"H": HEADS, "T": TAILS, "1": HEADS, "0": TAILS} | {coin_letters(side): side for side in SIDES}
        tosses, caret = self.tosses, self.boxes.caret
        if key in _MOVES:
            self.show_tosses(tosses, caret + _MOVES[key])
        elif key == BACKSPACE:
            self.show_tosses(tosses[: max(0, caret - 1)] + tosses[caret:], caret - 1)
        elif len(key) > 1:
            return False
        elif key not in sides:
            self._refuse(tr("“{key}” is not a toss. It was left out after toss {number}.", key=key, number=caret))
        elif len(tosses) == self._length:
            self._refuse(tr("All the boxes are full."))
        else:
            # The end of each line of the worksheet can be heard, by somebody whose eyes are on the paper.
            self._sound.play(Cue.TICK if (caret + 1) % _ACROSS else Cue.LAND)
            self.show_tosses(tosses[:caret] + sides[key] + tosses[caret:], caret + 1)
        return True

    def show_tosses(self, tosses: str, caret: int) -> None:
        caret = max(0, min(len(tosses), caret))
        self.boxes.tosses, self.boxes.caret = tosses, caret
        where = tr("Before the first toss")
        if caret:
            where = tr("After toss {number}: {side}", number=caret, side=side_name(tosses[caret - 1]))
        self.boxes.describe(where)
        if self.isVisible():
            announce(self, where)

    def _refuse(self, reason: str) -> None:
        self._sound.play(Cue.TIE)
        self._complain(reason)
