"""Asks whose an answer is, for one unclear name after another."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSizePolicy

from coin_games_gui.classroom.classes.class_bar import short_name
from coin_games_gui.classroom.classes.entries import TOSSES_KEY
from coin_games_gui.classroom.classes.pupils import Pupil
from coin_games_gui.classroom.collecting.intake import Arrival, Fate, Intake
from coin_games_gui.classroom.collecting.wording import stamp_text
from coin_games_gui.ui.controls.basic import Button, Picker, Text, announce
from coin_games_gui.ui.controls.buttons import BigButton
from coin_games_gui.ui.keys import DOWN_KEY
from coin_games_gui.ui.layouts import STRETCH, column, row
from coin_games_gui.ui.pages import Page
from coin_games_gui.ui.words import tr

_MOST_OFFERED = 3


def _again_text(name: str, fate: Fate) -> str:
    return {
        Fate.ADDED: tr("{name} again: a second sheet", name=name),
        Fate.REPLACES: tr("{name} again: replace the earlier answer", name=name),
        Fate.OUTDATED: tr("{name} again: keep the later answer", name=name),
        Fate.ALREADY_IN: tr("{name} again: the same answer", name=name),
    }[fate]


class WhosePage(Page):
    """Once the last question is answered, it calls `finish` and closes. Going back leaves the rest unanswered.

    If it `interrupts` typing, no digit answers it, since the teacher may type on without looking up.

    Signals:
        typed_on(str): a character was typed while it interrupts. Enter comes as a carriage return.
    """

    typed_on = Signal(str)

    def __init__(self, intake: Intake, finish: Callable[[], object] = lambda: None, interrupts: bool = False) -> None:
        super().__init__(tr("Whose answer is this?"))
        self._intake, self._finish, self._interrupts = intake, finish, interrupts
        self._offered: list[Pupil] = []
        self.name, self.detail = Text(role="title", centered=True), Text(role="muted", centered=True)
        self.counter = Text(role="muted", wraps=False)
        self.likely = [BigButton("", partial(self._give_to_offered, at)) for at in range(_MOST_OFFERED)]
        self.newcomer = BigButton("", partial(self._answer, intake.give_to_newcomer), "" if interrupts else "0")
        self.others = Picker[str](tr("Somebody else"), {}, self._give_to)
        self.rest = Button(tr("All the rest are new pupils"), partial(self._answer, intake.give_rest_to_newcomers))
        self.further = Button(tr("Keep both sheets"), lambda: self._give_to(self._offered[0].id, True))
        leave_out = Button(tr("Leave it out"), partial(self._answer, intake.leave_out))
        for button in (*self.likely, self.newcomer):
            button.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        answers = row(STRETCH, column(*self.likely, self.newcomer, spacing=2), STRETCH)
        foot = row(STRETCH, self.others, self.further, leave_out, self.rest, STRETCH)
        self.fill(STRETCH, self.name, self.detail, answers, STRETCH, foot, beside_title=(self.counter,))
        self.keys[DOWN_KEY] = lambda: (self.likely[0] if self._offered else self.newcomer).setFocus()
        self._ask()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        text = event.text()
        if self._interrupts and self.hasFocus() and text and (text.isprintable() or text == "\r"):
            self.typed_on.emit(text)
        else:
            super().keyPressEvent(event)

    def _give_to_offered(self, place: int) -> None:
        self._give_to(self._offered[place].id)

    def _give_to(self, pupil: str, as_another_sheet: bool = False) -> None:
        if pupil:
            self._answer(partial(self._intake.give_to, pupil, as_another_sheet))

    def _answer(self, decide: Callable[[], object]) -> None:
        decide()
        if self._intake.unclear:
            self.setFocus()
            self._ask()
        else:
            self._finish()
            self.stack.pop(self)

    def _repeats(self, pupil: Pupil, arrival: Arrival) -> bool:
        has_a_sheet = TOSSES_KEY in arrival.work and self._intake.has_entry(pupil.id)
        return has_a_sheet or self._intake.fate_with(pupil.id, arrival) is not Fate.ADDED

    def _ask(self) -> None:
        intake, arrival = self._intake, self._intake.unclear[0]
        content, self._offered = intake.result, intake.offered(arrival)[:_MOST_OFFERED]
        names = {key: short_name(name) for key, name in content.names.items()}
        self.name.setText(name := short_name(arrival.name))
        self.detail.setText(stamp_text(arrival.stamp))
        self.counter.setText(tr("{n} names to go", "", len(intake.unclear)))
        for place, button in enumerate(self.likely):
            button.setVisible(place < len(self._offered))
        is_one_missing = not all(intake.has_entry(each.id) for each in self._offered)
        for key, (pupil, button) in enumerate(zip(self._offered, self.likely, strict=False), 1):
            # While a namesake is missing, the key that was right for the last question would overwrite an answer.
            is_risky = is_one_missing and self._repeats(pupil, arrival)
            button.set_key("" if self._interrupts or is_risky else str(key))
            again = _again_text(names[pupil.id], intake.fate_with(pupil.id, arrival))
            button.set_label(again if self._repeats(pupil, arrival) else names[pupil.id])
        is_second = any(intake.fate_with(each.id, arrival) is Fate.REPLACES for each in self._offered[:1])
        self.further.setVisible(is_second and TOSSES_KEY in arrival.work)
        self.newcomer.set_label(tr("Another pupil, called {name}", name=name))
        pupils = sorted(content.pupils, key=lambda each: (intake.has_entry(each.id), each.name.casefold()))
        others = {each.id: names[each.id] for each in pupils if each not in self._offered}
        self.others.offer_if_any({"": self.others.accessibleName()} | others, "")
        self.rest.setVisible(len(intake.unclear) > 1)
        announce(self, " ".join((self.title.text(), name)))
