"""The Fake or real? window."""

import re
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QPlainTextEdit, QProgressBar, QWidget

from coin_games_gui.classroom.editor import Editor
from coin_games_gui.classroom.model import Classroom
from coin_games_gui.rules.habits import FALSE_ALARM_RATE, FEWEST_MOVES
from coin_games_gui.rules.wording import count_of, out_of
from coin_games_gui.storage.sheets.reading import COLUMNS, ROWS, SINGLE, Layout, Reading
from coin_games_gui.ui.controls import Button, Picker, Text, announce
from coin_games_gui.ui.dialog import Dialog
from coin_games_gui.ui.habits_window import HabitsWindow
from coin_games_gui.ui.layouts import Flow, column, holder, row
from coin_games_gui.ui.saving import SaveBar
from coin_games_gui.ui.table import Table

_P_VALUE_COLUMN = 3
_MOST_REMARKS = 200
_KEY = (
    "The p-value is how often a real coin would look at least this odd. The Oracle is Mind Reader’s "
    "best guesser; it guesses about half of a real coin’s tosses."
)
_CHOICES: dict[str, tuple[str, dict[Any, str]]] = {
    "direction": ("Layout", {ROWS: "Students in rows", COLUMNS: "Students in columns", SINGLE: "One long sequence"}),
    "header": ("Header", {True: "Header on top", False: "No header"}),
    "names": ("Line starts", {True: "Names or numbers first", False: "Tosses only"}),
}


def _how_it_was_read(reading: Reading) -> str:
    if not reading.students and not reading.remarks:
        return "How your text was read will appear here, with anything that is unclear."
    lengths = sorted(len(student.tosses) for student in reading.students) or [0]
    tosses = f"{lengths[0]:,} to " * (lengths[0] != lengths[-1]) + count_of(lengths[-1], "toss", "tosses")
    layout = ", ".join(labels[getattr(reading.layout, field)].lower() for field, (_, labels) in _CHOICES.items())
    lines = [f"Read {count_of(len(reading.students), 'sequence')} of {tosses}: {layout}."]
    if len(lengths) > 1 and lengths[-1] < FEWEST_MOVES:
        lines.append(f"If these lines belong together, choose “{_CHOICES['direction'][1][SINGLE]}”.")
    lines += map(str, reading.remarks[:_MOST_REMARKS])
    if len(reading.remarks) > _MOST_REMARKS:
        lines.append(f"And {len(reading.remarks) - _MOST_REMARKS:,} more.")
    return "\n".join(lines)


class ClassroomWindow(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "Fake or real?", 64, 45)
        # Kept when closed, so that a stray Escape does not throw away a class's typing.
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
        self.classroom = classroom = Classroom(self)
        self.editor = Editor(classroom)
        self.notes = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.notes.setAccessibleName("How it was read")
        self.notes.cursorPositionChanged.connect(self._find_line_of_note)
        self.pickers = {
            field: Picker(name, {None: f"{name}: detect", **labels}, lambda _: self._correct_layout())
            for field, (name, labels) in _CHOICES.items()
        }
        self.open_button, self.clear = Button("Open a file…", self._open_file), Button("Clear", self._clear)
        self.verdict, self.problem = Text(), Text(role="problem")
        self.table = Table("Sequences, oddest first", classroom.table, sortable=True)
        self.table.horizontalHeader().setSortIndicator(_P_VALUE_COLUMN, Qt.SortOrder.AscendingOrder)
        self.table.activated.connect(self._show_analysis)
        self.progress = QProgressBar(textVisible=False, maximum=1000)
        self.progress.setAccessibleName("Progress")
        self.cancel = Button("Cancel", classroom.job.cancel, "quiet")
        self.working = holder(row(self.progress, self.cancel))
        self.details = Button("Show the analysis", self._show_analysis, "primary")
        self.saving = SaveBar("fake-or-real", classroom.export)
        intro = Text("Some students toss a coin and the others make their tosses up. Can you tell which?", "lead")
        controls = Flow(self.open_button, self.clear, *self.pickers.values())
        body = column(
            intro,
            controls,
            row(self.editor, self.notes),
            self.problem,
            self.verdict,
            self.table,
            Text(_KEY, "note"),
            self.working,
        )
        body.setStretch(2, 2)
        body.setStretch(5, 3)
        self.fill(body, buttons=(self.details,), status=self.saving)
        self.finished.connect(classroom.job.cancel)
        classroom.changed.connect(self._refresh)
        self._shown: Reading | None = None
        self._refresh()
        self.editor.setFocus()

    def load(self, path: Path) -> None:
        if self.classroom.open_file(path):
            self.editor.show_text()
            self._show_layout()

    def _find_line_of_note(self) -> None:
        if found := re.match(r"Line (\d+)", self.notes.textCursor().block().text()):
            self.editor.go_to_line(int(found[1]))

    def _open_file(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self, "Open", "", "Text and CSV (*.txt *.csv *.tsv);;All files (*)")
        if name:
            self.load(Path(name))

    def _clear(self) -> None:
        self.editor.setReadOnly(False)
        # Unlike clear(), this can be undone.
        self.editor.selectAll()
        self.editor.insertPlainText("")
        self.classroom.set_layout(Layout())
        self._show_layout()

    def _show_layout(self) -> None:
        for field, picker in self.pickers.items():
            picker.show_value(getattr(self.classroom.layout, field))

    def _correct_layout(self) -> None:
        self.classroom.set_layout(Layout(**{field: picker.value for field, picker in self.pickers.items()}))

    def _refresh(self) -> None:
        classroom, running = self.classroom, self.classroom.job.running
        if self._shown is not classroom.reading:
            self._shown = classroom.reading
            self.notes.setPlainText(_how_it_was_read(classroom.reading))
            self.table.horizontalHeader().setSortIndicator(_P_VALUE_COLUMN, Qt.SortOrder.AscendingOrder)
        left_out = sum(remark.left_out for remark in classroom.reading.remarks)
        unread = (
            f"{count_of(left_out, 'entry', 'entries')} could not be read. Click a note above to find its line."
            if left_out
            else ""
        )
        cancelled = "Cancelled before the end." if not running and classroom.progress < 1 else ""
        self.problem.show_if_any(classroom.error or unread or cancelled)
        self.verdict.setText(self._verdict())
        self.working.setVisible(running)
        self.progress.setValue(round(classroom.progress * self.progress.maximum()))
        self.details.setEnabled(bool(classroom.table.rows))
        self.saving.csv.setEnabled(bool(classroom.table.rows))
        if not running and self.isVisible():
            announce(self.verdict, f"{self.problem.text()} {self.verdict.text()}")

    def _verdict(self) -> str:
        tested = [each for each in self.classroom.table.rows if each.p_value is not None]
        if not tested:
            return f"Each sequence needs at least {FEWEST_MOVES} tosses, and 100 or more tell best."
        flagged = sum(bool(each.habits) for each in tested)
        return (
            f"Unusual for a real coin (p at most {FALSE_ALARM_RATE}): {out_of(flagged, len(tested))}. Of this many "
            f"real sequences, luck alone would flag up to {len(tested) * FALSE_ALARM_RATE:.2g} on average, "
            "so a flag is a reason to look closer and proves nothing about anyone."
        )

    def _show_analysis(self) -> None:
        result = self.classroom.table.rows[self.table.current_row]
        guessed = (
            ""
            if result.guessed is None
            else f" The Oracle would have guessed {out_of(result.guessed, len(result.tosses))}."
        )
        HabitsWindow(self, "Analysis", result.analysis, f"{result.name}.{guessed}").present()
