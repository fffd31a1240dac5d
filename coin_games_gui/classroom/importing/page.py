"""The page that shows how a file or pasted text is read, and lets that be corrected."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QSizePolicy

from coin_games_gui.classroom.importing import wording
from coin_games_gui.classroom.importing.grid import ImportGrid
from coin_games_gui.classroom.importing.model import Import
from coin_games_gui.classroom.importing.preview import Preview
from coin_games_gui.classroom.importing.remarks import Remarks
from coin_games_gui.classroom.reading.entries import TossSequence
from coin_games_gui.classroom.reading.facts import Direction, Failure, SheetNotes, Why
from coin_games_gui.ui.controls.basic import Button, Picker, Text, announce
from coin_games_gui.ui.keys import ENTER
from coin_games_gui.ui.layouts import Flow, card, column, holder, row
from coin_games_gui.ui.pages import Page
from coin_games_gui.ui.theme import SPACE_L, SPACE_M, SPACE_S
from coin_games_gui.ui.words import percent, tr

# Quicker work than this shows no progress, which would only flicker.
_PATIENCE_MS = 200
_LONGEST_TITLE = 26
_TURNABLE = set(Why) - {Why.ROWS_HOLD_SEQUENCES, Why.ONE_TOSS_TO_A_ROW}
_IN_BLOCKS = (Why.BLOCKS, Why.CHAT)
_Value = TypeVar("_Value")


def _offer(
    picker: Picker[_Value | None], labels: dict[_Value, str], value: _Value | None, question: str, asks: bool
) -> None:
    """While it `asks`, the picker shows the question and no guess."""
    picker.offer(dict(([(None, question)] if asks else []) + [*labels.items()]))
    picker.setVisible(asks or value is not None)
    if asks or value is not None:
        picker.show_value(None if asks else value)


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
        self.model = model = Import(source, wording.stand_ins(), self)
        self.job = model.job
        self.add = Button("", self._add, "primary", [ENTER])
        self.sheet: Picker[str] = Picker(tr("Sheet"), {}, model.set_sheet)
        together = {True: tr("Add all sheets"), False: tr("Add this sheet only")}
        self.all_sheets = Picker(tr("Sheets to add"), together, model.set_all_sheets)
        self.direction: Picker[Direction | None] = Picker(tr("Direction"), {}, model.set_direction)
        self.heads: Picker[str | None] = Picker(tr("Which digit is heads?"), {}, model.set_heads)
        # Names and answers start hidden, since the page may be on the projector.
        self._hidden = True
        self.reveal = Button("", self._show_or_hide, "quiet")
        self.header = Picker(tr("Header"), {True: tr("Header on top"), False: tr("No header")}, model.set_header)
        self.encoding = Picker(tr("Encoding"), wording.encoding_names(), model.set_encoding)
        self.phrase: Picker[str | None] = Picker(tr("Which answer means real?"), {}, model.set_real_phrase)
        self.swap = Button(tr("Swap rows and columns"), self._swap, "quiet")
        self.reason = Text(role="muted")
        self.grid, self.preview = ImportGrid(model.set_role, model.set_cell, self.reason.say), Preview()
        self.remarks = Remarks(self.grid.go_to)
        self.heading, self.problem = Text(role="heading"), Text(role="lead", centered=True)
        self.problem.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self.status, self.progress = Text(wraps=False), QProgressBar(textVisible=False, maximum=1000)
        self.progress.setAccessibleName(tr("Progress"))
        self.pause = Button("", self._stop_or_resume)
        self._working = card(row(self.status, self.progress, self.pause, spacing=SPACE_L))
        self._table = card(self.grid, margin=SPACE_S)
        self._result = card(self.heading, self.preview, self.problem)
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._patience.timeout.connect(self._show_progress)
        self._arrange()
        model.advanced.connect(self._show_progress)
        model.finished.connect(self._show_reading)
        self._show_reading()
        self._patience.start()

    def _arrange(self) -> None:
        panes = row(self._table, self._result, spacing=SPACE_M)
        both = holder(panes)
        for place, share in enumerate((5, 3)):
            panes.setStretch(place, share)
        for pane in (self._table, self._result):
            pane.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        controls = Flow(
            self.sheet,
            self.all_sheets,
            self.direction,
            self.header,
            self.heads,
            self.encoding,
            self.phrase,
            self.swap,
            self.reveal,
        )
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
        if self.model.is_done and (entries := self.model.reading.entries):
            self.stack.pop(self)
            self._accept(entries)

    def _show_or_hide(self) -> None:
        self._hidden = not self._hidden
        self._show_reading()
        self._show_progress()

    def _swap(self) -> None:
        self.model.set_direction(Direction.ROWS if self.direction.value is Direction.COLUMNS else Direction.COLUMNS)

    def _stop_or_resume(self) -> None:
        (self.model.stop if self.job.running else self.model.resume)()
        announce(self.status, self.status.text())

    def _show_progress(self) -> None:
        model = self.model
        if model.is_done:
            return
        if self.job.running and self._working.isHidden() and self.sender() is not self._patience:
            if not self._patience.isActive():
                self._patience.start()
            return
        share = percent(model.progress)
        self.status.setText(tr("Reading…") if self.job.running else tr("Stopped at {share}", share=share))
        self.pause.set_label(tr("Stop") if self.job.running else tr("Carry on"))
        self.progress.setValue(round(model.progress * self.progress.maximum()))
        self._working.show()
        self.add.hide()

    def _show_reading(self) -> None:
        reading = self.model.reading
        plan, entries = reading.plan, reading.entries
        self._patience.stop()
        self._working.hide()
        self._show_choices()
        self.reason.setProperty("role", "prize" if plan and plan.why is Why.SHAPE else "muted")
        self.reason.style().polish(self.reason)
        self.reason.show_if_any(wording.reason(plan) if plan and entries else "")
        self.grid.show_reading(reading, self._hidden)
        self._table.setVisible(plan is not None)
        self._result.setVisible(self.model.is_done)
        self.preview.show_entries(_anonymous(entries) if self._hidden else entries)
        self.reveal.set_label(tr("Show names and answers") if self._hidden else tr("Hide names and answers"))
        self.reveal.setVisible(plan is not None)
        self.preview.setVisible(bool(entries))
        self.heading.show_if_any(tr("What will be added") if entries else "")
        nothing = tr("Nothing can be added yet. The notes below say why.") if self.model.is_done else ""
        self.problem.show_if_any(wording.failure(reading.error) if reading.error else "" if entries else nothing)
        self.remarks.show_notes(SheetNotes() if reading.error else reading.notes, self._hidden)
        self.add.set_label(tr("Add {n} sequences", "", len(entries)))
        self.add.setVisible(bool(entries))
        if self.model.is_done:
            found = tr("{n} sequences were found.", "", len(entries))
            announce(self, " ".join([self.problem.text() or found, self.reason.text(), self.remarks.text]))

    def _show_choices(self) -> None:
        reading = self.model.reading
        plan = reading.plan
        if reading.sheets:
            numbered = {name: tr("Sheet {number}", number=place) for place, name in enumerate(reading.sheets, 1)}
            self.sheet.offer(numbered if self._hidden else {name: name for name in reading.sheets})
            self.sheet.show_value(reading.sheet)
        self.sheet.setVisible(len(reading.sheets) > 1)
        self.all_sheets.show_value(bool(reading.all_sheets))
        self.all_sheets.setVisible(reading.all_sheets is not None)
        question = reading.error.failure if reading.error else None
        digits = {digit: tr("{digit} is heads", digit=digit) for digit in "10"}
        _offer(
            self.heads,
            digits,
            plan.heads if plan else None,
            tr("Which digit is heads?"),
            question is Failure.WHICH_IS_HEADS,
        )
        way = plan.direction if plan else None
        asks_the_way = question in (Failure.WHICH_DIRECTION, Failure.NAMES_OR_TOSSES)
        _offer(self.direction, wording.direction_names(), way, tr("Which way?"), asks_the_way)
        if reading.encoding:
            names = wording.encoding_names()
            names.setdefault(reading.encoding, reading.encoding.upper())
            self.encoding.offer(names)
            self.encoding.show_value(reading.encoding)
        self.encoding.setVisible(reading.encoding is not None)
        if plan:
            self.header.show_value(plan.top > 0)
        if plan and plan.phrases:
            meanings = {each: tr("“{text}” means real", text=each[:40]) for each in plan.phrases}
            self.phrase.offer({None: tr("Which answer means real?")} | meanings)
            self.phrase.show_value(plan.real_phrase)
        self.phrase.setVisible(bool(plan and plan.phrases))
        self.header.setVisible(plan is not None and plan.why not in _IN_BLOCKS)
        could_turn = plan and plan.why in _TURNABLE and plan.direction in (Direction.ROWS, Direction.COLUMNS)
        self.swap.setVisible(bool(could_turn) and not asks_the_way)
