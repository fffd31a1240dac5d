"""One question on a pupil's screen, for each kind of thing that a lesson asks."""

import unicodedata
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from coin_games_gui.classroom.reading.entries import LONGEST_NAME
from coin_games_gui.rules.coin import HEADS, TAILS
from coin_games_gui.slides.asks import NumberAsk, OptionAsk, TossesAsk
from coin_games_gui.ui.audio.sound import Cue, Sound
from coin_games_gui.ui.controls.basic import Button, announce
from coin_games_gui.ui.controls.buttons import BigButton
from coin_games_gui.ui.controls.field import Field
from coin_games_gui.ui.drawing.art import COIN_ART
from coin_games_gui.ui.drawing.canvas import Board
from coin_games_gui.ui.drawing.painting import RIGHT, draw_box, draw_chip, draw_text, square
from coin_games_gui.ui.keys import BACKSPACE
from coin_games_gui.ui.layouts import STRETCH, column, row
from coin_games_gui.ui.theme import colors
from coin_games_gui.ui.words import coin_letters, number, side_name, tr

_ACROSS, _DOWN, _CELL = 10, 5, 40
_BLOCK = _ACROSS * _CELL + 60


class AnswerField(QWidget):
    def answer(self) -> str | int:
        """Raises ValueError with what to tell the pupil."""
        raise NotImplementedError

    def press(self, key: str) -> bool:
        """Returns whether the key was used. Raises ValueError with what to tell the pupil."""
        return False


class TypedQuestion(AnswerField):
    """Asks for a number or, with no `ask`, for the pupil's name."""

    def __init__(self, ask: NumberAsk | None, complain: Callable[[str], object]) -> None:
        super().__init__()
        self._ask = ask
        self.line = Field(complain, LONGEST_NAME)
        self.line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.line.setProperty("role", "name")
        self.line.setAccessibleName(ask.prompt() if ask else tr("What is your name?"))
        middle = row(STRETCH, self.line, STRETCH)
        middle.setStretch(1, 1 if ask else 3)
        self.setLayout(column(STRETCH, middle, STRETCH))
        self.setFocusProxy(self.line)

    def answer(self) -> str | int:
        typed = " ".join(self.line.text().split())
        if self._ask is None:
            if typed:
                return typed
            raise ValueError(tr("Type your name first."))
        digits, allowed = unicodedata.normalize("NFKC", typed).rstrip("% "), self._ask.allowed
        if digits.isdecimal() and int(digits) in allowed:
            return int(digits)
        raise ValueError(tr("Type a whole number from {low} to {high}.", low=allowed[0], high=allowed[-1]))


class OptionQuestion(AnswerField):
    """Choosing moves on to the next question at once, so that a neighbour cannot read the answer."""

    def __init__(self, ask: OptionAsk, onward: Callable[[], object]) -> None:
        super().__init__()
        self._onward, self._chosen = onward, ""
        options = enumerate(ask.options().items(), 1)
        buttons = [BigButton(label, partial(self._choose, value), str(key)) for key, (value, label) in options]
        self.setLayout(column(STRETCH, row(STRETCH, *buttons, STRETCH), STRETCH))

    def answer(self) -> str:
        if not self._chosen:
            raise ValueError(tr("Pick one first."))
        return self._chosen

    def _choose(self, value: str) -> None:
        self._chosen = value
        self._onward()


class TossBoxes(Board):
    """Rows of ten, as on the worksheet, in blocks of five rows."""

    def __init__(self, length: int) -> None:
        rows = -(-length // _ACROSS)
        super().__init__(-(-rows // _DOWN) * _BLOCK, min(rows, _DOWN) * _CELL)
        self.length, self.tosses = length, ""

    def draw_board(self, painter: QPainter) -> None:
        palette = colors()
        for place in range(self.length):
            line, across = divmod(place, _ACROSS)
            left = line // _DOWN * _BLOCK + (across + 0.5) * _CELL + (6 if across >= 5 else 0)
            box = square(QPointF(left, (line % _DOWN + 0.5) * _CELL), _CELL - 5)
            if place < len(self.tosses):
                draw_chip(painter, box, self.tosses[place])
            elif place == len(self.tosses):
                draw_box(painter, box, 8, palette.surface, palette.you, 3)
            else:
                draw_box(painter, box, 8, palette.surface, palette.line, 1)
            if across == _ACROSS - 1:
                count = QRectF(box.right(), box.top(), 36, box.height())
                draw_text(painter, count, number(place + 1), 16, palette.muted, RIGHT)


class TossesQuestion(AnswerField):
    def __init__(self, ask: TossesAsk, sound: Sound, press: Callable[[str], object]) -> None:
        super().__init__()
        self._sound, self.boxes = sound, TossBoxes(ask.length)
        sides = [
            BigButton(side_name(side), partial(press, side), coin_letters(side), COIN_ART[side])
            for side in (HEADS, TAILS)
        ]
        erase = Button(tr("Rub out"), partial(press, BACKSPACE), "quiet")
        self.setLayout(column(self.boxes, row(STRETCH, *sides, erase, STRETCH)))
        self._show("")

    def answer(self) -> str:
        if left := self.boxes.length - len(self.boxes.tosses):
            raise ValueError(tr("{n} tosses are still missing.", "", left))
        return self.boxes.tosses

    def press(self, key: str) -> bool:
        sides = {"H": HEADS, "T": TAILS} | {coin_letters(side): side for side in (HEADS, TAILS)}
        tosses = self.boxes.tosses
        if key == BACKSPACE:
            self._show(tosses[:-1])
        elif len(key) > 1:
            return False
        elif key not in sides:
            raise ValueError(
                tr("Use the keys {heads} and {tails}.", heads=coin_letters(HEADS), tails=coin_letters(TAILS))
            )
        elif len(tosses) == self.boxes.length:
            raise ValueError(tr("All the boxes are full."))
        else:
            self._sound.play(Cue.TICK if (len(tosses) + 1) % _ACROSS else Cue.LAND)
            self._show(tosses + sides[key])
        announce(self, self.boxes.accessibleName())
        return True

    def _show(self, tosses: str) -> None:
        self.boxes.tosses = tosses
        self.boxes.describe(tr("{n} tosses", "", len(tosses)))
