"""One question on a pupil's screen, for each kind of thing that a lesson asks."""

import unicodedata
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from coin_games_gui.classroom.collecting.toss_pad import TossPad
from coin_games_gui.classroom.reading.entries import LONGEST_NAME
from coin_games_gui.slides.asks import NumberAsk, OptionAsk, TossesAsk
from coin_games_gui.ui.audio.sound import Sound
from coin_games_gui.ui.controls.buttons import BigButton
from coin_games_gui.ui.controls.field import Field
from coin_games_gui.ui.layouts import STRETCH, column, row
from coin_games_gui.ui.words import tr


class AnswerField(QWidget):
    def answer(self) -> str | int:
        """Raises ValueError with what to tell the pupil."""
        raise NotImplementedError

    def press(self, key: str) -> bool:
        """Returns whether the key was used."""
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


class TossesQuestion(AnswerField):
    def __init__(self, ask: TossesAsk, sound: Sound, complain: Callable[[str], object]) -> None:
        super().__init__()
        self._length, self.pad = ask.length, TossPad(sound, complain, ask.length)
        self.setLayout(column(self.pad))

    def answer(self) -> str:
        if left := self._length - len(self.pad.tosses):
            raise ValueError(tr("{n} tosses are still missing.", "", left))
        return self.pad.tosses

    def press(self, key: str) -> bool:
        return self.pad.press(key)
