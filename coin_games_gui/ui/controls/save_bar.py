"""The buttons that save a picture as PNG, or numbers as a workbook or CSV."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from coin_games_gui.play.export import Ending, Export, Pieces
from coin_games_gui.storage.spreadsheet import Rows, csv_lines
from coin_games_gui.storage.workbook import SummarySheet, workbook_pieces
from coin_games_gui.ui.controls import saving_files
from coin_games_gui.ui.controls.basic import Button, Text
from coin_games_gui.ui.file_words import file_name, with_titles
from coin_games_gui.ui.layouts import STRETCH, column, row
from coin_games_gui.ui.words import tr


class SaveBar(QWidget):
    """The buttons, and a line that says how saving went. Saving goes on if the bar is closed.

    `name` is suggested for the files, so it is translated. `title` heads the saved picture. Without one, the
    picture's description does. `summary` gives the workbook a second sheet.

    Signals:
        saved: a file was written whole.
    """

    saved = Signal()

    def __init__(
        self,
        name: str,
        numbers: Callable[[], Rows] | None = None,
        picture: QWidget | None = None,
        title: Callable[[], str] = str,
        summary: Callable[[], SummarySheet | None] = lambda: None,
    ) -> None:
        super().__init__()
        self.status = Text(role="note")
        self._exports: list[Export] = []
        self.cancel = Button(tr("Cancel"), self._cancel, "quiet")
        self._buttons = row()
        shown, rows = picture or self, numbers or list
        self.png = self.offer(
            tr("Save picture"), name, "png", lambda: [saving_files.png_of(shown, title() or shown.accessibleName())]
        )
        self.workbook = self.offer(
            tr("Save workbook"), name, "xlsx", lambda: workbook_pieces(with_titles(rows()), summary())
        )
        self.csv = self.offer(tr("Save CSV"), name, "csv", lambda: csv_lines(rows()))
        self.setLayout(column(self.status, row(self._buttons, self.cancel, STRETCH), spacing=0))
        self.status.hide()
        self.png.setVisible(picture is not None)
        self.workbook.setVisible(numbers is not None)
        self.csv.setVisible(numbers is not None)
        self.cancel.hide()
        self.status.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)

    def offer(self, label: str, name: str, ending: str, pieces: Callable[[], Pieces]) -> Button:
        """Add a button that saves a file, for which `name` is suggested."""
        button = Button(label, lambda: self._save(file_name(name, ending), pieces), "quiet")
        self._buttons.addWidget(button)
        return button

    def stand_out(self) -> None:
        """Give the buttons the normal, stronger look, on a page whose main purpose is saving."""
        for button in self.findChildren(Button):
            button.setProperty("role", "")

    def show_ending(self, export: Export) -> None:
        self._exports.remove(export)
        self.cancel.setVisible(bool(self._exports))
        self.status.say(saving_files.ending_text(export))
        if export.ending is Ending.SAVED:
            self.saved.emit()

    def _save(self, name: str, pieces: Callable[[], Pieces]) -> None:
        if path := saving_files.ask_where_to_save(self, name):
            export = Export(path, pieces())
            self._exports.append(export)
            export.advanced.connect(self._show_progress)
            export.ended.connect(partial(_report, export, self))

    def _show_progress(self, rows: int) -> None:
        self.cancel.show()
        self.status.show_if_any(tr("Saving: {n} rows so far.", "", rows))

    def _cancel(self) -> None:
        for export in list(self._exports):
            export.cancel()


def _report(export: Export, bar: SaveBar) -> None:
    if isValid(bar):
        bar.show_ending(export)
    if not (isValid(bar) and bar.isVisible()):
        saving_files.warn_if_failed(export)
