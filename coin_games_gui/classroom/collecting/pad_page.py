"""The page on which the teacher types a pupil's sheet of tosses, or corrects one."""

from functools import partial

from coin_games_gui.classroom.classes.edits import EditKind
from coin_games_gui.classroom.classes.entries import (
    NOTHING,
    TOSSES_KEY,
    Origin,
    Work,
    as_truth,
    new_entry,
    truth_of,
)
from coin_games_gui.classroom.collecting.intake import Fate, Intake, stamp_now
from coin_games_gui.classroom.collecting.toss_pad import SHEET, TossPad
from coin_games_gui.classroom.collecting.whose_page import WhosePage
from coin_games_gui.classroom.collecting.wording import fate_text, too_much_text
from coin_games_gui.classroom.lessons.model import LessonRun
from coin_games_gui.classroom.reading.entries import LONGEST_NAME
from coin_games_gui.ui.audio.sound import Sound
from coin_games_gui.ui.controls.basic import Button, Picker, Text
from coin_games_gui.ui.controls.field import Field
from coin_games_gui.ui.keys import ENTER
from coin_games_gui.ui.layouts import row
from coin_games_gui.ui.pages import Page
from coin_games_gui.ui.words import tr


class PadPage(Page):
    """Corrects the entry at `place`, or else takes one sheet after another."""

    def __init__(self, run: LessonRun, sound: Sound, place: int | None = None) -> None:
        super().__init__(tr("Type a sheet") if place is None else tr("Correct the sheet"))
        self._run, self._place, self._queried = run, place, ""
        self._before: Work = {} if place is None else run.entries[place].work
        # What it says stays until the next sheet, since the typist's eyes are on the paper.
        self.status = Text(role="heading")
        self.pad = TossPad(sound, self.status.say)
        self.pad.show_tosses(tosses := self._before.get(TOSSES_KEY, ""), len(tosses))
        self.name = Field(self.status.say, LONGEST_NAME)
        self.name.setAccessibleName(tr("Name"))
        self.name.setPlaceholderText(tr("Name, if you like"))
        answers = {None: tr("Truth: ask in the lesson"), True: tr("Truth: real"), False: tr("Truth: fake")}
        self.truth = Picker[bool | None](tr("The truth"), answers, lambda _: self.setFocus())
        self.truth.show_value(truth_of(self._before))
        self.save = Button(tr("Add the sheet") if place is None else tr("Save"), self._save, "primary")
        self.fill(self.pad, self.status, row(self.name, self.truth), beside_title=(self.save,))
        self.name.setVisible(place is None)
        self.status.setText(tr("Type the tosses, then press Enter."))

    def press(self, key: str) -> bool:
        if key != ENTER:
            return self.pad.press(key) or super().press(key)
        if self.name.hasFocus() and not self.pad.tosses:
            self.setFocus()
        else:
            self._save()
        return True

    def unsaved_work(self) -> str:
        is_saved = self._before.get(TOSSES_KEY, "") == self.pad.tosses
        is_saved &= truth_of(self._before) == self.truth.value
        return "" if is_saved else tr("The tosses that you typed have not been added yet.")

    def _save(self) -> None:
        tosses = self.pad.tosses
        work = {TOSSES_KEY: tosses} | as_truth(self.truth.value)
        if not tosses:
            self.status.say(tr("Type the tosses first. Escape goes back."))
        elif self._place is not None:
            self._correct(self._place, work)
        elif len(tosses) != SHEET and tosses != self._queried:
            self._queried = tosses
            self.status.say(
                tr("That is {n} tosses, not 100. Correct it, or press Enter again to keep it.", "", len(tosses))
            )
        elif (intake := self._run.intake([(" ".join(self.name.text().split()), work)])).is_too_much:
            self.status.say(too_much_text())
        elif intake.unclear:
            self.open_page(WhosePage(intake, partial(self._add, intake), interrupts=True))
        else:
            self._add(intake)

    def _correct(self, place: int, work: Work) -> None:
        """A vote on the sheet stands only if its tosses are the same."""
        if self.unsaved_work():
            before = self._run.entries[place]
            progress = before.progress if before.work[TOSSES_KEY] == work[TOSSES_KEY] else NOTHING
            entry = new_entry(before.pupil, work, stamp_now(Origin.TYPED))._replace(progress=progress)
            self._run.replace(place, entry, EditKind.CORRECT_SEQUENCE)
        self.stack.pop(self)

    def _add(self, intake: Intake) -> None:
        self._run.accept(intake)
        sheets = sum(TOSSES_KEY in each.work for each in self._run.entries)
        added = tr("A sheet of {n} tosses was added.", "", len(self.pad.tosses))
        if not intake.count(Fate.ADDED):
            added = f"{fate_text(intake.fates[0][2])}."
        self.status.say(" ".join((added, tr("Sheets so far: {count}. Type the next, or go back.", count=sheets))))
        self.pad.show_tosses("", 0)
        self.name.setText("")
        self.truth.show_value(None)
        self.setFocus()
