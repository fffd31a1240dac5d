"""The page that shows how a file or pasted text is read, asks where that is unclear, and takes corrections."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QSizePolicy

from coin_games_gui.classroom.importing import wording
from coin_games_gui.classroom.importing.grid import ImportGrid
from coin_games_gui.classroom.importing.layout_choice import LayoutChoice
from coin_games_gui.classroom.importing.model import Import
from coin_games_gui.classroom.importing.preview import Preview
from coin_games_gui.classroom.importing.remarks import Remarks
from coin_games_gui.classroom.reading.entries import TossSequence
from coin_games_gui.classroom.reading.facts import Failure, SheetNotes
from coin_games_gui.ui.controls.basic import Button, Picker, Text, announce
from coin_games_gui.ui.focus import rescuing_focus
from coin_games_gui.ui.keys import ENTER
from coin_games_gui.ui.layouts import STRETCH, Flow, card, column, holder, row
from coin_games_gui.ui.pages import Page
from coin_games_gui.ui.theme import SPACE_L, SPACE_M, SPACE_S
from coin_games_gui.ui.words import tr

# Quicker work than this shows no progress, which would only flicker.
_PATIENCE_MS = 200
_LONGEST_TITLE = 26


def _title(source: Path | str) -> str:
    if isinstance(source, str):
        return tr("Pasted text")
    name = source.name
    return name if len(name) <= _LONGEST_TITLE else f"{name[: _LONGEST_TITLE - 7]}…{name[-6:]}"


def _anonymous(entries: list[TossSequence]) -> list[TossSequence]:
    return [TossSequence(tr("Sequence {number}", number=place), each.tosses) for place, each in enumerate(entries, 1)]


class ImportPage(Page):
    """Calls `accept` with the sequences, and closes."""

    def __init__(self, source: Path | str, accept: Callable[[list[TossSequence]], object]) -> None:
        super().__init__(_title(source))
        self._accept = accept
        # Names and answers start hidden, since the page may be on the projector.
        self._hidden = True
        self.model = model = Import(source, wording.stand_ins(), self)
        self.job = model.job
        self.add = Button("", self._add, "primary", [ENTER])
        self.sheet = Picker[str](tr("Sheet"), {}, model.set_sheet)
        self.all_sheets = Picker[bool | None](tr("Sheets to add"), {}, lambda each: model.correct(all_sheets=each))
        self.heads = Picker[str | None](tr("Which digit is heads?"), {}, lambda each: model.correct(heads=each))
        self.encoding = Picker[str | None](tr("Encoding"), {}, lambda each: model.correct(encoding=each))
        self.phrase = Picker[str | None](
            tr("Which answer means real?"), {}, lambda each: model.correct(real_phrase=each)
        )
        self.reveal = Button("", self._show_or_hide, "quiet")
        self.reason = Text(role="muted")
        self.grid, self.preview = ImportGrid(model.set_role, model.set_cell, self.reason.say), Preview()
        self.select = Button(tr("Read the selected cells"), self._read_selection, "quiet")
        self.unselect = Button(tr("Read the whole table"), lambda: model.set_areas(()), "quiet")
        self.other_ways = Button("", lambda: model.correct(compare=not model.choices.compare), "quiet")
        self.options, self.remarks = LayoutChoice(model.set_layout), Remarks(self.grid.go_to)
        self.heading, self.problem = Text(role="heading"), Text()
        progress = QProgressBar(textVisible=False, maximum=0)
        progress.setAccessibleName(tr("Progress"))
        self._working = card(row(Text(tr("Reading…"), wraps=False), progress, spacing=SPACE_L))
        self._table = card(self.grid, row(self.select, self.unselect, STRETCH), margin=SPACE_S, spacing=0)
        self._result = card(self.heading, self.problem, self.preview, self.options, row(self.other_ways, STRETCH))
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._patience.timeout.connect(self._working.show)
        self._arrange()
        model.started.connect(self._wait)
        model.finished.connect(self._show_reading)
        self._show_all()
        self._patience.start()

    def _arrange(self) -> None:
        panes = row(self._table, self._result, spacing=SPACE_M)
        both = holder(panes)
        for place, (pane, share) in enumerate(((self._table, 4), (self._result, 3))):
            panes.setStretch(place, share)
            pane.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        controls = Flow(self.sheet, self.all_sheets, self.heads, self.encoding, self.phrase, self.reveal)
        body = column(controls, self.reason, self._working, both, self.remarks)
        body.setStretchFactor(both, 1)
        self.fill(body, beside_title=(self.add,))

    def unsaved_work(self) -> str:
        choices = self.model.choices
        corrected = any(each.cells or each.roles for each in (choices, *choices.elsewhere.values()))
        return tr("Nothing has been added yet, and your corrections will be lost.") if corrected else ""

    def _add(self) -> None:
        # A correction that is still being read must not be passed over.
        self.job.finish()
        if entries := self.model.entries:
            self.stack.pop(self)
            self._accept(entries)

    def _read_selection(self) -> None:
        if areas := self.grid.selected_areas():
            self.model.set_areas(areas)
        else:
            self.reason.say(tr("First drag over the cells that hold the tosses, or use Shift and the arrow keys."))
            self.grid.setFocus()

    def _show_or_hide(self) -> None:
        self._hidden = not self._hidden
        self._show_all()

    def _wait(self) -> None:
        self._patience.start()
        # A correction to the sheet that is still shown would land on the one that is being read.
        self._table.setEnabled(self.model.choices.sheet in (None, self.model.reading.sheet))

    def _show_reading(self) -> None:
        self._patience.stop()
        self._table.setEnabled(True)
        with rescuing_focus(self):
            self._show_all()
        if self.window().focusWidget() is self:
            self.options.focus_first()
        found = tr("{n} sequences were found.", "", len(self.model.reading.entries))
        announce(self, " ".join([self.problem.text() or found, self.reason.text(), self.remarks.text]))

    def _show_all(self) -> None:
        reading, choices = self.model.reading, self.model.choices
        self._working.hide()
        self._show_pickers()
        self.reason.setProperty("role", "prize" if reading.is_by_shape else "muted")
        self.reason.style().polish(self.reason)
        self.reason.show_if_any(wording.reason(reading) if reading.entries else "")
        self.grid.show_reading(reading, self._hidden)
        self.reveal.set_label(tr("Show names and answers") if self._hidden else tr("Hide names and answers"))
        for part in (self._table, self.reveal):
            part.setVisible(bool(reading.lines))
        self.unselect.setVisible(bool(choices.areas))
        self.remarks.show_notes(SheetNotes() if reading.error else reading.notes, self._hidden)
        self.add.set_label(tr("Add {n} sequences", "", len(reading.entries)))
        self.add.setVisible(bool(reading.entries))
        self._show_result()

    def _show_result(self) -> None:
        reading, compares = self.model.reading, self.model.choices.compare
        entries, options = self.model.entries, reading.options
        self._result.setVisible(bool(reading.lines or reading.error))
        self.preview.show_entries(_anonymous(entries) if self._hidden else entries)
        self.preview.setVisible(bool(entries) and not options)
        self.options.offer(options)
        shown = tr("What will be added") if entries else ""
        self.heading.show_if_any(tr("Which of these is your class?") if options else shown)
        nothing = "" if entries else tr("Nothing can be added yet. The notes below say why.")
        self.problem.show_if_any(wording.failure(reading.error) if reading.error else nothing)
        self.other_ways.set_label(tr("Keep it as it is") if compares else tr("Read it another way"))
        self.other_ways.setVisible(bool(reading.tables) and not reading.error and not reading.is_chat)

    def _show_pickers(self) -> None:
        reading = self.model.reading
        numbered = {name: tr("Sheet {number}", number=place) for place, name in enumerate(reading.sheets, 1)}
        self.sheet.offer_if_any(numbered if self._hidden else {name: name for name in numbered}, reading.sheet)
        together: dict[bool | None, str] = {True: tr("Add all sheets"), False: tr("Add this sheet only")}
        self.all_sheets.offer_if_any(together, reading.all_sheets)
        encodings = wording.encoding_names(reading.encoding, self.model.choices.encoding is not None)
        self.encoding.offer_if_any(encodings, reading.encoding)
        asks = reading.error is not None and reading.error.failure is Failure.WHICH_IS_HEADS
        digits: dict[str | None, str] = {None: tr("Which digit is heads?")} if asks else {}
        digits |= {digit: tr("{digit} is heads", digit=digit) for digit in "10"}
        self.heads.offer_if_any(digits, None if asks else reading.heads)
        phrases: dict[str | None, str] = {None: tr("Which answer means real?")}
        phrases |= {each: tr("“{text}” means real", text=each[:40]) for each in reading.phrases}
        chosen = self.model.choices.real_phrase
        self.phrase.offer_if_any(phrases, chosen if chosen in phrases else None)
