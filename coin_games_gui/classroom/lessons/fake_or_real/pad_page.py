"""The entry pad: one sequence, typed or corrected, counted and saved at each toss."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QRectF
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QLineEdit

from coin_games_gui.classroom.classes.edits import EditKind
from coin_games_gui.classroom.lessons.fake_or_real.model import Member, VotingClass, fits
from coin_games_gui.classroom.lessons.fake_or_real.sequence_picture import draw_entry
from coin_games_gui.classroom.lessons.fake_or_real.wording import full_text
from coin_games_gui.classroom.reading.entries import LONGEST_NAME, TossSequence
from coin_games_gui.rules.coin import HEADS, TAILS
from coin_games_gui.ui.audio.sound import Cue, Sound
from coin_games_gui.ui.controls.basic import Button, Picker, Text, announce
from coin_games_gui.ui.controls.buttons import BigButton
from coin_games_gui.ui.controls.field import Field
from coin_games_gui.ui.drawing.art import COIN_ART
from coin_games_gui.ui.drawing.canvas import Canvas
from coin_games_gui.ui.drawing.painting import draw_box, inset
from coin_games_gui.ui.keys import BACKSPACE, ENTER, arrow_keys, key_name
from coin_games_gui.ui.layouts import STRETCH, keep_place, row
from coin_games_gui.ui.pages import Page
from coin_games_gui.ui.theme import RADIUS, colors
from coin_games_gui.ui.words import coin_letters, side_name, tr

_COUNTED_IN = 10
# Somebody may type a name without clicking its field. Up to this many tosses may be its start, as in “Theo”.
_MOST_TOSSES_IN_A_NAME = 2


def _sides() -> dict[str, str]:
    """The side that each key enters."""
    return {"H": HEADS, "T": TAILS, "1": HEADS, "0": TAILS} | {coin_letters(side): side for side in (HEADS, TAILS)}


class Pad(Canvas):
    def __init__(self, name: QLineEdit) -> None:
        super().__init__(height_ems=6, grows=True)
        self._name = name
        name.installEventFilter(self)
        self.tosses, self.caret = "", 0

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The cursor shows only while keys would go to it."""
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self.update()
        return False

    def draw(self, painter: QPainter, area: QRectF) -> None:
        draw_box(painter, area, RADIUS, colors().surface)
        draw_entry(painter, inset(area, self.em * 0.8), self.tosses, self.caret, colors(), not self._name.hasFocus())


class PadPage(Page):
    """Edits the sequence at `place`, or starts a new one. A sequence with no tosses is not in the class."""

    def __init__(self, classroom: VotingClass, sound: Sound, place: int | None = None) -> None:
        super().__init__("")
        self.setAccessibleName(tr("Entry pad"))
        self._classroom, self._sound = classroom, sound
        self._others: list[Member] = []
        self._original = classroom.newcomer(TossSequence("", ""))
        self._place, self._edited, self._keys = 0, False, ""
        # What it says stays until the next sequence, since the typist's eyes are on the paper.
        self.problem = Text(role="problem")
        self.name = Field(self.problem.say, LONGEST_NAME)
        self.name.setPlaceholderText(tr("Name (press Enter to go to the tosses)"))
        self.pad = Pad(self.name)
        self.name.setAccessibleName(tr("Name"))
        self.name.setTextMargins(6, 4, 6, 4)
        self.name.textEdited.connect(self._save)
        answers = {None: tr("Truth: ask in the lesson"), True: tr("Truth: real"), False: tr("Truth: fake")}
        self.truth: Picker[bool | None] = Picker(tr("The truth"), answers, self._pick_truth)
        sides = [
            BigButton(side_name(side), partial(self._type, side), coin_letters(side), COIN_ART[side])
            for side in (HEADS, TAILS)
        ]
        self.erase = Button(tr("Rub out"), self._erase, "quiet", [BACKSPACE])
        self.another = Button(tr("Next sequence"), self._begin, "primary")
        for button in (self.erase, self.another):
            keep_place(button)
        buttons = row(self.erase, STRETCH, *sides, STRETCH, self.another)
        self.fill(row(self.name, self.truth), self.pad, self.problem, buttons)
        self.keys = {key: partial(self._type, side) for key, side in _sides().items()}
        self.keys |= {**arrow_keys(self._move_caret), ENTER: self._enter}
        self._begin(place)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        typed, pad = event.text(), self.pad
        if key_name(event) in _sides():
            self._keys += typed
            event.ignore()
        elif not (typed.isprintable() and typed.strip()):
            event.ignore()
        elif typed.isalpha() and not self.name.text() and len(self._keys) == len(pad.tosses) <= _MOST_TOSSES_IN_A_NAME:
            self.name.setText(self._keys + typed)
            self.name.setFocus()
            pad.tosses, pad.caret = "", 0
            self._save()
        else:
            self._sound.play(Cue.TIE)
            self.problem.say(
                tr("“{key}” is not a toss. It was left out after toss {number}.", key=typed, number=pad.caret)
            )

    def _enter(self) -> None:
        if self.name.hasFocus():
            self.setFocus()
        elif self.pad.tosses:
            self._begin()

    def _move_caret(self, step: int) -> None:
        self.pad.caret = max(0, min(len(self.pad.tosses), self.pad.caret + step))
        self._show()
        announce(self, self.pad.accessibleName())

    def _begin(self, place: int | None = None) -> None:
        self._others, self._edited, self._keys = list(self._classroom.members), False, ""
        self.problem.hide()
        self._place = len(self._others) if place is None else place
        self._original = self._classroom.newcomer(TossSequence("", "")) if place is None else self._others.pop(place)
        name, self.pad.tosses, real = self._original.entry
        self.pad.caret = len(self.pad.tosses)
        self.name.setText(name)
        self.truth.show_value(real)
        self._show()
        if self.isVisible():
            self.setFocus()

    def _pick_truth(self, _: bool | None) -> None:
        self._save()
        self.setFocus()

    def _type(self, side: str) -> None:
        pad = self.pad
        tosses = pad.tosses[: pad.caret] + side + pad.tosses[pad.caret :]
        if not fits([*(each.entry for each in self._others), TossSequence("", tosses)]):
            self.problem.say(full_text())
            return
        pad.tosses, pad.caret = tosses, pad.caret + 1
        # The end of each line of the worksheet can be heard, by somebody whose eyes are on the paper.
        self._sound.play(Cue.TICK if len(tosses) % _COUNTED_IN else Cue.LAND)
        self.setFocus()
        self._save()
        announce(self, self.title.text())

    def _erase(self) -> None:
        pad = self.pad
        if pad.caret:
            pad.tosses, pad.caret = pad.tosses[: pad.caret - 1] + pad.tosses[pad.caret :], pad.caret - 1
            self._keys = self._keys[:-1]
            self._save()
            announce(self, self.title.text())

    def _save(self) -> None:
        entry = TossSequence(self.name.text().strip(), self.pad.tosses, self.truth.value)
        if entry.tosses or self._edited or self._original.entry.tosses:
            # Changing the tosses resets the votes on this sequence.
            same = entry.tosses == self._original.entry.tosses
            member = self._original._replace(entry=entry) if same else self._classroom.newcomer(entry)
            kept = [member] if entry.tosses else []
            members = [*self._others[: self._place], *kept, *self._others[self._place :]]
            self._classroom.edit(members, EditKind.TYPE_SEQUENCE, self._place + 1, continued=self._edited)
            self._edited = True
        self._show()

    def _show(self) -> None:
        tosses, caret = self.pad.tosses, self.pad.caret
        self.title.setText(tr("{n} tosses", "", len(tosses)))
        self.erase.setVisible(caret > 0)
        self.another.setVisible(bool(tosses))
        where = tr("After toss {number}: {side}", number=caret, side=side_name(tosses[caret - 1])) if caret else ""
        self.pad.describe(where or tr("Before the first toss"))
